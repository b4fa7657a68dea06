"""The law of the records under damage: a flipped bit changes nothing that is shown, or the user is told."""

import os
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date
from random import Random

import pytest
from msgspec import structs

from tests.catalogue import DRILL, HOUSE, RULES
from tests.study import count, deal, dump, release, sit, spoil, study
from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.app.recovery import Recovery, open_records
from trainer.cli.main import main
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records import attempts, exports, profiles
from trainer.records.damage import TABLES, check_everything
from trainer.records.errors import Damaged, DamagedRow
from trainer.records.folder import Folder
from trainer.records.mending import mend_rows
from trainer.shift.plan import HelpLevel, LivePlan

FLIPS = int(os.environ.get("BIT_FLIPS", 1000))
PARTS = 4
ANSWERS = 10 + 2 + 7
KEPT = [each for each in TABLES if each != "unreadable"]


def launch(folder):
    opened = open_records(folder, Progress())
    return opened.session(SUBJECTS, 0, folder, None), opened.note


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Records with a row in every table, and a backup of them."""
    folder = Folder(tmp_path_factory.mktemp("sound"), DRILL)
    with pytest.MonkeyPatch.context() as patch:
        # The same ids on every run, so that a seed flips the same rows.
        patch.setattr(os, "urandom", Random(0).randbytes)
        fill(folder)
    folder.back_up(date(2030, 1, 1))
    return folder


def fill(folder):
    session, _ = launch(folder)
    session.set_house(HOUSE)
    session.switch_to(session.roster.save("Al Bo", "1"))
    study(session.logbook, "lucky8.set", "rw" * 5)
    exam = Exams(session).on_offer[1]
    sit(session.logbook, exam, "rw", released=release(session.store, exam, session.profile))
    no_duties = structs.replace(RULES["rummy.live"], duties=())
    plan = LivePlan(DRILL["rummy.live"], no_duties, HelpLevel.AUDITION, 2, 1)
    deal(session.logbook, plan)
    Classroom(session).assign([session.profile], ["rummy"], date(2030, 1, 1))
    assert all(count(session.store.db, table) for table in KEPT)
    session.store.db.execute("VACUUM")
    session.close()


@pytest.fixture
def folder(original, tmp_path):
    shutil.copyfile(original.file, (copy := Folder(tmp_path, DRILL)).file)
    return copy


def answers_shown(db):
    return sum(len(list(attempts.of_profile(db, each.id))) for each in profiles.everyone(db))


def all_that_is_shown(session):
    """What the screens and the exports are made from."""
    db = session.store.db
    members = Classroom(session).members()
    return (
        list(exports.attempt_rows(db, SUBJECTS, Progress())),
        exports.sitting_rows(db),
        list(exports.shift_rows(db, SUBJECTS)),
        exports.roster_rows(db),
        [(each.profile, each.coach.known.standings, each.coach.goal) for each in members],
        session.house,
        session.pin.mark,
        session.logbook.seconds_by_day(),
    )


def start_and_look(folder):
    """Starts as the window does, with its check in the background. Gives what it told, and what it shows."""
    session, told = launch(folder)
    with closing(session):
        if isinstance(session.save_error, Damaged):
            return "the file is damaged", None
        assert not session.save_error
        recovery = Recovery(session, folder, print)
        try:
            try:
                recovery.look_after(back_up=False)
            except DamagedRow:
                told += recovery.mend(Progress())
                session.reload()
        except Damaged:
            return "the file is damaged", None
        return told, all_that_is_shown(session)


def places_to_flip(data, rng, flips):
    """Most of a small file is empty, so all but a tenth of the flips fall where something is written."""
    written = [at for at in range(len(data)) if any(data[at : at + 4])]
    return [rng.choice(written) if n % 10 else rng.randrange(len(data)) for n in range(flips)]


def flip_and_judge(original, tmp_path, places, rng):
    sound = original.file.read_bytes()
    _, before = start_and_look(original)
    outcomes = Counter()
    for number, at in enumerate(places):
        folder = Folder(tmp_path / "flipped", DRILL)
        shutil.rmtree(folder.path, ignore_errors=True)
        folder.path.mkdir()
        has_backup = number % 2
        if has_backup:
            shutil.copytree(original.path / "backups", folder.path / "backups")
        bit = 1 << rng.randrange(8)
        folder.file.write_bytes(sound[:at] + bytes([sound[at] ^ bit]) + sound[at + 1 :])
        told, after = start_and_look(folder)
        where = f"byte {at}, bit {bit}: {told}"
        if after is None:
            folder.set_aside()
            if has_backup:
                folder.restore(folder.backups()[-1].file)
                assert start_and_look(folder) == ("", before), where
            outcomes["a damaged file"] += 1
        elif not told or "Nothing was lost" in told:
            assert after == before, where
            outcomes["mended whole" if told else "harmless"] += 1
        else:
            lost = len(before[0]) - len(after[0])
            assert lost <= 0 or f"{lost} answer" in told, where
            assert start_and_look(folder) == ("", after), where
            outcomes["told of a loss"] += 1
    return outcomes


@pytest.mark.parametrize("part", range(PARTS))
def test_no_flipped_bit_is_unnoticed_and_wrong_and_none_is_fatal(original, tmp_path, part):
    rng = Random(part)
    places = places_to_flip(original.file.read_bytes(), rng, FLIPS // PARTS)
    outcomes = flip_and_judge(original, tmp_path, places, rng)
    print(outcomes)
    assert outcomes.keys() == {"harmless", "mended whole", "told of a loss", "a damaged file"}


def test_nor_is_one_in_any_byte_of_the_header(original, tmp_path):
    assert flip_and_judge(original, tmp_path, range(100), Random(0))["a damaged file"] > 16


@pytest.mark.parametrize("table", KEPT)
def test_a_change_to_any_column_of_any_table_is_found(original, folder, table):
    with closing(folder.open()) as db:
        columns = [each[1] for each in db.execute(f"PRAGMA table_info({table})")]
        for column in columns:
            db.execute("BEGIN")
            check_everything(db)
            changed = f"""CASE typeof("{column}") WHEN 'integer' THEN ~"{column}"
                WHEN 'blob' THEN CAST("{column}" || 'x' AS BLOB) ELSE ifnull("{column}", '') || 'x' END"""
            spoil(db, f'{table} SET "{column}" = {changed}')
            with pytest.raises(DamagedRow):
                check_everything(db)
            db.execute("ROLLBACK")


@pytest.mark.parametrize(
    "change",
    [
        "attempts SET step = 'x' WHERE number = 1",
        "attempts SET run = zeroblob(16), turn = 99 WHERE number = 7",
        "cases SET drill = 'x'",
        "rules SET id = ~id",
        "exams SET issued = 0",
        "sittings SET release = NULL",
        "pins SET mark = 'ab'",
        "settings SET profile = profile || 'x'",
        "desk_acts SET trusted = 0",
        "profiles SET id = 'x' || substr(id, 2)",
        "runs SET profile = 'x'",
        "tallies SET asked = 99",
    ],
)
def test_damage_fails_the_backup_and_the_last_one_puts_the_rows_back(original, folder, change):
    shutil.copytree(original.path / "backups", folder.path / "backups")
    with closing(folder.open()) as db:
        sound = dump(db, *KEPT)
        spoil(db, change)
        with pytest.raises(DamagedRow):
            folder.back_up(date(2030, 1, 2))
        assert "Nothing was lost" in mend_rows(db, folder.backups()[-1].file, Progress())
        assert dump(db, *sound) == sound and count(db, "unreadable") >= 1
    folder.back_up(date(2030, 1, 2))


@pytest.mark.parametrize(
    ("change", "told", "left"),
    [
        ("runs SET started = 'x'", "A personal best may be missing", ANSWERS),
        ("runs SET profile = 'x' || substr(profile, 2)", "A personal best", ANSWERS),
        ("runs SET id = CAST(x'00' || substr(id, 2) AS BLOB)", "A personal best", ANSWERS),
        ("profiles SET changed = 'x'", "Check the names", ANSWERS),
        ("profiles SET id = 'x' || substr(id, 2)", "Check the names", ANSWERS),
        ("attempts SET step = 'x' WHERE number = 7", "1 answer cannot be shown", ANSWERS - 1),
        ("cases SET rules = 0 WHERE drill = 'rummy.live'", "7 answers cannot be shown", 12),
        ("sittings SET name = 'x'", "check the exam results", ANSWERS),
    ],
)
def test_with_no_backup_mending_says_truly_what_is_left(folder, change, told, left):
    with closing(folder.open()) as db:
        spoil(db, change)
        assert told in mend_rows(db, None, Progress())
        assert answers_shown(db) == left
        check_everything(db)


def test_a_row_that_has_changed_since_the_backup_is_not_called_whole(original, folder):
    shutil.copytree(original.path / "backups", folder.path / "backups")
    session, _ = launch(folder)
    session.pin.set("9999")
    spoil(session.store.db, "settings SET value = x'00' WHERE name = 'pin'")
    told = mend_rows(session.store.db, folder.backups()[-1].file, Progress())
    assert "check the house rules and the PIN" in told and session.pin.is_set


def test_an_export_sets_a_damaged_row_aside_and_then_works(folder, capsys):
    with closing(folder.open()) as db:
        spoil(db, "attempts SET run = zeroblob(16) WHERE number = 7")
    out = folder.path / "a.csv"
    command = ["export", "attempts", "-o", str(out), "--data-dir", str(folder.path)]
    assert main(command) == 2 and not out.exists()
    assert "1 damaged row of the records was set aside" in capsys.readouterr().err
    assert main(command) == 0 and len(out.read_text("utf-8").splitlines()) == ANSWERS


def test_damaged_house_rules_are_told_and_the_app_opens(folder):
    with closing(folder.open()) as db:
        spoil(db, "settings SET name = 'mouse' WHERE name = 'house'")
    session, note = launch(folder)
    assert "check the house rules" in note and session.house != HOUSE
    assert count(session.store.db) == ANSWERS


def test_house_rules_that_were_damaged_before_an_upgrade_do_not_stop_the_app(folder):
    session, _ = launch(folder)
    session.store.set_setting("", "house", "[rummz]")
    assert "rummz" in launch(folder)[0].house_fault


@pytest.mark.parametrize(
    ("old", "new"), [(b"trusted INTEGER", b"trustee INTEGER"), (b"NOT NULL", b"NOT NULM")]
)
def test_a_damaged_schema_is_a_damaged_file(folder, old, new):
    # Every copy of the words, since some builds of SQLite leave dead ones in free space.
    folder.file.write_bytes(folder.file.read_bytes().replace(old, new))
    with pytest.raises(Damaged):
        folder.open()


def test_a_name_that_was_garbled_before_it_was_typed_is_no_damage(folder):
    session, _ = launch(folder)
    session.roster.save("Jos\ufffd Ruiz")
    assert mend_rows(session.store.db, None, Progress()) == ""


def test_a_backup_puts_back_only_the_row_that_was_damaged(folder):
    folder.back_up(date(2030, 1, 1))
    session, _ = launch(folder)
    (db := session.store.db).execute("DELETE FROM attempts")
    study(session.logbook, "rummy.score", "r")
    spoil(db, "attempts SET step = 'x'")
    assert "1 answer cannot" in mend_rows(db, folder.backups()[-1].file, Progress())
    assert count(db) == 0


def test_a_damaged_profile_stays_archived(folder):
    with closing(folder.open()) as db:
        spoil(db, "profiles SET changed = 'x', archived = 1")
        mend_rows(db, None, Progress())
        people = profiles.everyone(db, archived=True)
        assert [(each.name, each.archived) for each in people] == [
            ("Al Bo", True),
            ("Trainee", True),
        ]


def test_any_program_can_still_read_the_file(folder):
    with closing(sqlite3.connect(folder.file)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert count(db) == ANSWERS


def test_a_page_that_has_lost_count_of_its_rows_is_a_damaged_file(folder):
    with closing(folder.open()) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'settings'"
        ).fetchone()
    data = bytearray(folder.file.read_bytes())
    data[4096 * (page - 1) + 4] -= 1
    folder.file.write_bytes(data)
    assert start_and_look(folder) == ("the file is damaged", None)
