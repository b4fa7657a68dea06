"""One flipped bit costs one row at most, and is never taken for a true value."""

import shutil
from contextlib import closing
from datetime import date
from random import Random

import pytest

from tests.catalogue import DRILL, HOUSE
from tests.study import count, dump, sit, study
from trainer.app.exams import Exams
from trainer.app.recovery import open_records
from trainer.cli.main import main
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records import attempts, profiles
from trainer.records.damage import has_damaged_rows
from trainer.records.errors import DamagedRow
from trainer.records.folder import Folder
from trainer.records.mending import mend_rows

SEALED = {
    "attempts": "body",
    "cases": "body",
    "rules": "body",
    "exams": "body",
    "settings": "value",
}


def launch(folder):
    opened = open_records(folder, Progress())
    return opened.session(SUBJECTS, 0, folder, None), opened.note


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("sound"), DRILL)
    session, _ = launch(folder)
    session.set_house(HOUSE)
    session.switch_to(session.roster.save("Al Bo", "1"))
    study(session.logbook, "rummy.score", "rw" * 5)
    sit(session.logbook, Exams(session).on_offer[1], "rw")
    session.close()
    return folder


@pytest.fixture
def folder(original, tmp_path):
    shutil.copyfile(original.file, (copy := Folder(tmp_path, DRILL)).file)
    return copy


def flip(folder, query, rng, before=0):
    """Flips a bit of the file itself: in a value, or in the bytes just before it."""
    with closing(folder.open()) as db:
        value = rng.choice(db.execute(query).fetchall())[0][:200]
    data = bytearray(folder.file.read_bytes())
    at, offset, bit = (
        -1,
        -rng.randint(1, before) if before else rng.randrange(len(value)),
        1 << rng.randrange(8),
    )
    while (at := data.find(value, at + 1)) > 0:
        data[at + offset] ^= bit
    folder.file.write_bytes(data)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("table", [*SEALED, "standings", "an attempt's columns"])
def test_a_flipped_bit_fails_the_backup_and_the_last_one_puts_the_row_back(folder, table, seed):
    folder.back_up(date(2030, 1, 1))
    with closing(folder.open()) as db:
        sound = dump(db, *SEALED, "standings", "tallies")
    if " " in table:
        flip(folder, "SELECT body FROM attempts", Random(seed), before=30)
    else:
        column = SEALED.get(table, "body")
        flip(folder, f"SELECT {column} FROM {table} WHERE length({column}) > 12", Random(seed))
    with pytest.raises(DamagedRow):
        folder.back_up(date(2030, 1, 2))
    with closing(folder.open()) as db:
        assert "set aside" in mend_rows(db, folder.backups()[-1].file, Progress())
        assert dump(db, *sound) == sound and count(db, "unreadable") >= 1
    folder.back_up(date(2030, 1, 2))


def test_with_no_backup_an_export_sets_one_row_aside_and_then_works(folder, capsys):
    flip(folder, "SELECT body FROM attempts", Random(1))
    command = [
        "export",
        "attempts",
        "-o",
        str(out := folder.path / "a.csv"),
        "--data-dir",
        str(folder.path),
    ]
    assert (
        main(command) == 2
        and "1 damaged row of the records was set aside" in capsys.readouterr().err
    )
    assert main(command) == 0 and len(out.read_text("utf-8").splitlines()) == 12
    assert not list(folder.path.glob("damaged-*"))


def test_damaged_house_rules_are_told_and_the_app_opens(folder):
    flip(folder, "SELECT value FROM settings WHERE name = 'house'", Random(2))
    session, note = launch(folder)
    assert (
        "check the house rules" in note and session.house != HOUSE and count(session.store.db) == 12
    )


def test_house_rules_that_were_damaged_before_an_upgrade_do_not_stop_the_app(folder):
    session, _ = launch(folder)
    session.store.set_setting("", "house", "[rummz]")
    assert "rummz" in launch(folder)[0].house_fault


@pytest.mark.parametrize(
    "spoil",
    [
        "runs SET started = 'x'",
        "profiles SET changed = 'x'",
        "profiles SET name = CAST(x'41ff' AS TEXT)",
    ],
)
def test_a_damaged_run_or_profile_keeps_its_answers(folder, spoil):
    with closing(folder.open()) as db:
        db.execute(f"UPDATE {spoil}")
        assert "Everything else is kept" in mend_rows(db, None, Progress())
        people = profiles.everyone(db)
        assert sum(
            len(list(attempts.of_profile(db, each.id))) for each in people
        ) == 12 and not has_damaged_rows(db)


def test_a_name_that_was_garbled_before_it_was_typed_is_no_damage(folder):
    session, _ = launch(folder)
    session.roster.save("Jos\ufffd Ruiz")
    assert not has_damaged_rows(session.store.db)


def test_a_backup_puts_back_only_the_row_that_was_damaged(folder):
    folder.back_up(date(2030, 1, 1))
    session, _ = launch(folder)
    (db := session.store.db).execute("DELETE FROM attempts")
    study(session.logbook, "rummy.score", "r")
    db.execute("UPDATE attempts SET step = 'x'")
    assert (
        "Nothing was lost" not in mend_rows(db, folder.backups()[-1].file, Progress())
        and count(db) == 0
    )


SPOILT_ID = "profiles SET id = CAST(x'ff' AS TEXT) || substr(id, 2)"


@pytest.mark.parametrize(
    ("spoil", "backed_up", "told", "left"),
    [
        (SPOILT_ID, True, "Nothing was lost", 12),
        (SPOILT_ID, False, "cannot be shown", 0),
        ("runs SET profile = CAST(x'ff' AS TEXT)", False, "cannot be shown", 0),
        ("attempts SET step = 'x', at = 5 WHERE number = 1", True, "Nothing was lost", 12),
    ],
)
def test_mending_says_truly_what_is_left(folder, spoil, backed_up, told, left):
    folder.back_up(date(2030, 1, 1))
    with closing(folder.open()) as db:
        db.execute(f"UPDATE {spoil}")
        assert told in mend_rows(db, folder.backups()[-1].file if backed_up else None, Progress())
        shown = sum(len(list(attempts.of_profile(db, each.id))) for each in profiles.everyone(db))
        assert shown == left and not has_damaged_rows(db)


def test_a_damaged_profile_stays_archived(folder):
    with closing(folder.open()) as db:
        db.execute("UPDATE profiles SET changed = 'x', archived = 1")
        mend_rows(db, None, Progress())
        assert {each.archived for each in profiles.everyone(db, archived=True)} == {True}


def test_a_summary_whose_drill_id_is_not_text_begins_no_subject(folder):
    def begun():
        known = (
            open_records(folder, Progress()).session(SUBJECTS, 1, folder, None).logbook.knowledge()
        )
        return [each for each in SUBJECTS if known.has_answered_in(each)]

    assert begun()
    with closing(folder.open()) as db:
        db.execute("UPDATE standings SET drill = CAST(drill AS BLOB)")
    assert not begun()
