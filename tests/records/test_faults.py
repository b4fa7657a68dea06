"""The file survives being killed, shared, filled, damaged and outgrown."""

import sqlite3
import subprocess
import sys
from datetime import date, timedelta

import pytest

from tests.catalogue import DRILL
from tests.study import count, dump, logbook, study
from trainer.records import attempts, schema
from trainer.records.errors import Damaged, RecordsError, TooNew
from trainer.records.folder import BACKUPS_KEPT, Folder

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


def test_two_windows_on_one_file_both_keep_their_answers(folder):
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
    assert "the disk is full" in str(told[-1]) and count(book.store.db) < 30
    book.store.db.execute("PRAGMA max_page_count = 100000")
    book.store.keep()
    assert told[-1] is None
    assert list(attempts.of_profile(book.store.db, book.profile.id)) == run.attempts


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
    folder.back_up_daily(date.today())
    kept = []
    for _ in range(2):
        for log in folder.path.glob("*.sqlite3-*"):
            log.unlink()
        spoiled = spoil(folder.file.read_bytes())
        folder.file.write_bytes(spoiled)
        with pytest.raises(Damaged):
            folder.open()
        kept.append((folder.set_aside() / folder.file.name, spoiled))
        folder.restore(folder.backups()[-1])
    assert all(file.read_bytes() == spoiled for file, spoiled in kept) and kept[0][0] != kept[1][0]
    assert count(folder.open()) == total


def test_hidden_damage_never_pushes_out_a_good_backup(folder):
    filled(folder, "rw" * 20)
    folder.back_up_daily(date(2030, 1, 1))
    data = folder.file.read_bytes()
    folder.file.write_bytes(data[:-4096] + b"\xff" * 4096)
    with pytest.raises(Damaged):
        folder.back_up_daily(date(2030, 1, 2))
    assert [each.name for each in (folder.path / "backups").iterdir()] == ["2030-01-01.sqlite3"]


def test_one_backup_a_day_and_the_last_few_are_kept(folder):
    filled(folder)
    days = [date(2030, 1, 1) + timedelta(n) for n in range(8)]
    for day in sorted(days * 2):
        folder.back_up_daily(day)
    assert [each.stem for each in folder.backups()] == [str(day) for day in days[-BACKUPS_KEPT:]]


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
    assert (schema.format_of(db), count(db)) == (now + 1, total)
    backup = sqlite3.connect(folder.backups()[-1])
    assert (schema.format_of(backup), count(backup)) == (now, total)
