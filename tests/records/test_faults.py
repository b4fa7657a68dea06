"""The file survives being killed, shared, filled, damaged and outgrown."""

import shutil
import sqlite3
import subprocess
import sys
import time
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, RULES
from tests.study import count, deal, dump, logbook, merge, results_file, study
from trainer.app.recovery import open_records
from trainer.app.session import Session
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records import attempts, profiles, schema
from trainer.records.backups import BACKUPS_KEPT
from trainer.records.classroom import class_view
from trainer.records.connection import format_of
from trainer.records.errors import Damaged, RecordsError, TooNew
from trainer.records.folder import Folder, usual_folder
from trainer.records.store import Store
from trainer.shift.plan import HelpLevel, LivePlan

WRITER = """
import sys
from pathlib import Path
from tests.catalogue import DRILL
from tests.study import logbook, study
from trainer.records.folder import Folder
book = logbook(Folder(Path(sys.argv[1]), DRILL))
for seed in range(int(sys.argv[2])):
    study(book, "chips.read", "w" if seed % 3 else "r", seed)
    print(len(book.store.waiting), flush=True)
book.store.close()
"""
LEFT_BY_A_CRASH = (
    "window.lock",
    "records.sqlite3-shm",
    "records.sqlite3-journal",
    "restoring.part",
    "tmpab12cd34/records.sqlite3",
    "backups/2030-01-02_3.77.part",
)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "Données 記録 #1 100%", DRILL)


def writer(folder, answers):
    command = [sys.executable, "-c", WRITER, str(folder.path), str(answers)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def filled(folder, marks="rwrw"):
    book = logbook(folder)
    study(book, "rummy.showdown", marks)
    total = count(book.store.db)
    book.store.close()
    return total


def test_a_killed_process_loses_no_answer_that_was_given(folder):
    given = 0
    for lines in (1, 7, 60):
        with writer(folder, 5000) as process:
            given += len([process.stdout.readline() for _ in range(lines)])
            process.kill()
            given += len(process.stdout.readlines())
        book = logbook(folder)
        db = book.store.db
        assert given <= count(db) <= given + 1
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        given, before = count(db), dump(db, "standings", "rounds")
        attempts.rebuild_summaries(db, book.profile.id)
        assert dump(db, "standings", "rounds") == before
        book.store.close()


def test_two_programs_on_one_file_both_keep_their_answers(folder):
    for process in [writer(folder, 150), writer(folder, 150)]:
        process.communicate(timeout=120)
        assert process.returncode == 0
    db = folder.open()
    assert (count(db), count(db, "profiles")) == (300, 1)
    assert db.execute("SELECT sum(asked) FROM tallies").fetchone() == (300,)


def test_a_full_disk_holds_the_answers_until_there_is_room(folder):
    book, told = logbook(folder), []
    book.store.on_error = told.append
    book.store.db.execute("VACUUM")
    book.store.db.execute("PRAGMA max_page_count = 1")
    run = study(book, "knockout.read", "r" * 30)
    assert "the disk is full" in str(told[-1]) and count(folder.open()) < count(book.store.db) == 30
    book.store.reopen = folder.open
    assert book.store.retry() and told[-1] is None
    assert list(attempts.of_profile(folder.open(), book.profile.id)) == run.attempts


def test_a_folder_that_cannot_be_written_still_gives_its_history(folder):
    total = filled(folder)
    before = folder.file.read_bytes()
    assert count(folder.copy_to_memory()) == total and folder.file.read_bytes() == before
    with pytest.raises(RecordsError, match="cannot be written to"):
        Folder(folder.file / "under a file", DRILL).open()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda b: b"junk" * 999,
        lambda b: b[: len(b) // 2],
        lambda b: b[:100] + b"\xff" * (len(b) - 100),
        lambda b: b"",
    ],
    ids=["junk", "cut short", "overwritten", "emptied"],
)
def test_a_damaged_file_is_set_aside_whole_and_its_backup_restores(folder, spoil):
    total = filled(folder)
    folder.back_up(date.today())
    kept = []
    for _ in range(2):
        for log in folder.path.glob("*.sqlite3-*"):
            log.unlink()
        spoiled = spoil(folder.file.read_bytes())
        folder.file.write_bytes(spoiled)
        with pytest.raises(Damaged):
            folder.open()
        kept.append((folder.set_aside() / folder.file.name, spoiled))
        folder.restore(folder.backups()[-1].file)
    assert all(file.read_bytes() == spoiled for file, spoiled in kept) and kept[0][0] != kept[1][0]
    assert count(folder.open()) == total


def test_hidden_damage_never_pushes_out_a_good_backup(folder):
    filled(folder, "rw" * 20)
    folder.back_up(date(2030, 1, 1))
    data = folder.file.read_bytes()
    folder.file.write_bytes(data[:-4096] + b"\xff" * 4096)
    with pytest.raises(Damaged):
        folder.back_up(date(2030, 1, 2))
    assert [each.name for each in (folder.path / "backups").iterdir()] == ["2030-01-01_1.sqlite3"]


def test_one_backup_a_day_and_the_last_few_are_kept(folder):
    filled(folder)
    days = [date(2030, 1, 1) + timedelta(n) for n in range(8)]
    for day in sorted(days * 2):
        folder.back_up(day)
    assert [each.file.name[:10] for each in folder.backups()] == [
        str(day) for day in days[-BACKUPS_KEPT:]
    ]


def test_a_newer_file_is_refused_untouched(folder):
    filled(folder)
    db = sqlite3.connect(folder.file)
    db.execute(f"PRAGMA user_version = {len(schema.LADDER) + 1}")
    db.close()
    before = {each: each.read_bytes() for each in folder.path.iterdir()}
    with pytest.raises(TooNew):
        folder.open()
    assert {each: each.read_bytes() for each in folder.path.iterdir()} == before


def test_a_migration_backs_up_first_and_is_all_or_nothing(folder, monkeypatch):
    total, now = filled(folder), len(schema.LADDER)
    steps = (
        lambda db, *more: db.execute("ALTER TABLE profiles ADD COLUMN shift TEXT"),
        lambda db, *more: db.execute("not sql"),
    )
    monkeypatch.setattr(schema, "LADDER", (*schema.LADDER, *steps))
    with pytest.raises(RecordsError):
        folder.open()
    monkeypatch.setattr(schema, "LADDER", schema.LADDER[:-1])
    db = folder.open()
    assert (format_of(db), count(db)) == (now + 1, total)
    backup = sqlite3.connect(folder.backups()[-1].file)
    assert (format_of(backup), count(backup)) == (now, total)


def test_backups_from_a_clock_that_was_ahead_are_the_first_to_go(folder):
    filled(folder)
    for day in (
        *(date(2036, 1, n + 1) for n in range(BACKUPS_KEPT)),
        date(2027, 5, 1),
        date(2027, 5, 2),
    ):
        folder.back_up(day)
    assert [each.file.name[:10] for each in folder.backups()] == [
        *("2036-01-03", "2036-01-04", "2036-01-05", "2027-05-01", "2027-05-02")
    ]


@pytest.mark.parametrize("year", [1970, 1999, 2036, 2099])
def test_work_under_a_wrong_clock_travels_and_stops_nothing(year):
    session = Session(SUBJECTS, wall_clock=lambda: datetime(year, 1, 2, tzinfo=UTC).timestamp())
    session.switch_to(session.roster.save("Al Bo", "1"))
    study(session.logbook, "rummy.score", "rw")
    deal(
        session.logbook,
        LivePlan(DRILL["rummy.live"], RULES["rummy.live"], HelpLevel.AUDITION, 3, 6),
    )
    session.wall_clock = time.time
    study(session.logbook, "rummy.score", "rw")
    merge(desk := Store(), results_file(session.logbook))
    assert count(desk.db) == count(session.store.db)
    (dealer,) = class_view(desk, SUBJECTS, SUBJECTS, time.time())
    assert dealer.next_step.words and 0 <= (dealer.chance(GAME["rummy"]) or 0) <= 1


def test_a_rename_outlasts_one_made_under_a_clock_that_was_ahead():
    old = logbook(name="Al Bo")
    ahead = structs.replace(old.profile, changed="2036-01-01T00:00:00.000000+00:00")
    profiles.put(old.store.db, ahead)
    study(old, "rummy.score", "r")
    before = results_file(old)
    profiles.save(old.store.db, "Al Bow", old=ahead)
    merge(old.store, before)
    assert [each.name for each in profiles.everyone(old.store.db)] == ["Al Bow"]


def test_a_name_that_release_1_stored_untidily_still_travels():
    book = logbook()
    profiles.put(book.store.db, structs.replace(book.profile, name="Alpha  Example"))
    study(book, "rummy.score", "r")
    merge(desk := Store(), results_file(book))
    assert [each.name for each in profiles.everyone(desk.db)] == ["Alpha Example"]


def test_history_in_the_log_is_read_where_no_index_of_it_can_be_made(folder, tmp_path):
    study(book := logbook(folder), "rummy.score", "rwr")
    stick = Folder(tmp_path / "stick", DRILL)
    shutil.copytree(folder.path, stick.path, ignore=shutil.ignore_patterns("*-shm"))
    # Nobody can make a file here, not even an administrator.
    (stick.path / "records.sqlite3-shm").mkdir()
    before = {each: each.read_bytes() for each in stick.path.iterdir() if each.is_file()}
    assert count(stick.copy_to_memory()) == count(book.store.db) == 3
    assert {each: each.read_bytes() for each in before} == before


def test_python_from_the_microsoft_store_keeps_the_records_out_of_its_own_folder(
    monkeypatch, tmp_path
):
    private = Folder(tmp_path / "LocalCache", DRILL)
    total = filled(private)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(
        "trainer.records.folder.user_data_path", lambda *given, **more: private.path
    )
    assert usual_folder() == private.path
    with monkeypatch.context() as store:
        store.setattr(
            sys, "base_prefix", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12"
        )
        moved = usual_folder()
    shutil.rmtree(private.path)
    assert moved == usual_folder() and count(Folder(moved, DRILL).open()) == total


def test_opening_a_file_takes_the_answers_that_are_still_in_its_log(folder, tmp_path):
    before = filled(folder)
    book = logbook(folder)
    study(book, "rummy.score", "r" * 10)
    (stick := tmp_path / "stick").mkdir()
    for name in ("records.sqlite3", "records.sqlite3-wal"):
        shutil.copy(folder.path / name, stick)
    book.store.close()
    new = Folder(tmp_path / "new", DRILL)
    new.open().close()
    new.replace_with(stick / "records.sqlite3", date(2030, 1, 1), Progress())
    assert count(new.open()) == before + 10


def test_an_old_backup_that_cannot_be_deleted_stops_no_other(folder, monkeypatch):
    filled(folder)
    folder.back_up(date(2030, 1, 1))
    (stuck,) = (each.file for each in folder.backups())
    unlink = Path.unlink

    def as_on_windows(file, **how):
        if file == stuck:
            raise PermissionError
        unlink(file, **how)

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    for day in range(2, 10):
        folder.back_up(date(2030, 1, day))
    assert [int(each.file.name[8:10]) for each in folder.backups()] == [1, 5, 6, 7, 8, 9]


def test_what_a_mac_leaves_beside_a_backup_is_no_backup(folder):
    filled(folder)
    folder.back_up(date(2030, 1, 1))
    (folder.path / "backups" / "._2030-01-02_2.sqlite3").write_bytes(b"\0\5\26\7")
    assert [each.file.name for each in folder.backups()] == ["2030-01-01_1.sqlite3"]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(1, 4), st.sampled_from(LEFT_BY_A_CRASH)), max_size=4))
def test_every_answer_outlives_any_run_of_crashes_and_what_they_leave(tmp_path_factory, crashes):
    """A copy of an open folder is what a crash at that moment would leave."""
    folder = Folder(tmp_path_factory.mktemp("start"), DRILL)
    given_so_far = 0
    for answers, left in [*crashes, (1, "window.lock")]:
        opened = open_records(folder, Progress())
        session = opened.session(SUBJECTS, 0, folder, None)
        assert not session.save_error and count(session.store.db) == given_so_far
        study(session.logbook, "rummy.score", "r" * answers)
        given_so_far += answers
        crashed = Folder(tmp_path_factory.mktemp("crashed"), DRILL)
        shutil.copytree(
            folder.path, crashed.path, ignore=shutil.ignore_patterns("*-shm"), dirs_exist_ok=True
        )
        session.close()
        (crashed.path / left).parent.mkdir(exist_ok=True)
        (crashed.path / left).write_bytes(b"half" * answers)
        folder = crashed
