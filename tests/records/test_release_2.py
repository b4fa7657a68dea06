"""What release 2 stored gives the same results, opened or merged. Never edit these fixtures."""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections import defaultdict
from contextlib import closing

import pytest

from tests.catalogue import DRILL
from tests.records.test_release_1 import FIXTURES, as_stored, copied, either_way, only, rows
from tests.study import count, dump, merge, standings
from tests.trainee import Trainee
from trainer.app.pin import Pin
from trainer.app.recovery import open_records
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.drills.cases import LiveCase
from trainer.games.catalogue import SUBJECTS
from trainer.practice.graded import GradedAttempt
from trainer.records import attempts, exports, profiles
from trainer.records.connection import format_of
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.ui.kit import keys
from trainer.ui.play.review import review

FIXTURE = FIXTURES / "release-2"
FILES = [FIXTURE / f"{name}.dealer" for name in ("class-earlier", "class", "results")]
ANSWERS = rows(FIXTURE / "attempts.csv")


def records(way, tmp_path):
    if way == "opened":
        return Store(copied(FIXTURE, tmp_path).open())
    store = Store()
    for file in FILES:
        merge(store, file.read_bytes())
    return store


@either_way
def test_the_exports_are_those_of_release_2(way, tmp_path):
    here = ["--data-dir", str(tmp_path)]
    if way == "opened":
        copied(FIXTURE, tmp_path)
    else:
        merging = [sys.executable, "-m", "trainer", "merge", *FILES, *here]
        subprocess.run(merging, check=True, env=os.environ | {"TZ": "UTC0"})
    for what in ("roster", "attempts", "sittings"):
        export = [sys.executable, "-m", "trainer", "export", what, "-o", tmp_path / what, *here]
        subprocess.run(export, check=True, env=os.environ | {"TZ": "UTC0"})
        before = rows(FIXTURE / f"{what}.csv")
        if way == "merged" or what == "roster":
            # The profile that nobody has named is on no roster, and never leaves its computer.
            before = [row for row in before if row["name"] != "Trainee"]
        after = rows(tmp_path / what)
        assert list(after[0])[: len(before[0])] == list(before[0])
        assert only(before[0], after) == before


@either_way
def test_the_same_people_have_passed_under_the_same_pin(way, tmp_path):
    store = records(way, tmp_path)
    earned = {
        (name, game, status)
        for game in ("lucky8", "rummy", "knockout")
        for name, status in standings(store, game).items()
        if status in ("Passed", "Signed off")
    }
    assert earned == {
        ("Dealer One", "lucky8", "Passed"),
        ("Dealer One", "knockout", "Passed"),
        ("Dealer One", "rummy", "Signed off"),
        ("Dealer Muñoz", "rummy", "Passed"),
    }
    Pin(store).check("4321")
    with pytest.raises(InputError):
        Pin(store).check("1234")


def test_opened_and_merged_are_one_record_and_merge_into_each_other(tmp_path):
    opened = records("opened", tmp_path)
    merged = records("merged", tmp_path)
    tables = ("attempts", "sittings", "standings", "tallies", "habits", "rounds")
    assert dump(opened.db, *tables) == dump(merged.db, *tables)
    assert "0 new answers" in merge(opened, FILES[-1].read_bytes())


def test_every_answer_and_round_still_gets_its_verdict(tmp_path):
    db = records("opened", tmp_path).db
    stored = [each for who in profiles.by_id(db) for each in attempts.of_profile(db, who)]
    assert len(stored) == len(ANSWERS)
    for each in stored:
        assert GradedAttempt(DRILL[each.drill], each).verdict.right == each.right


@pytest.mark.usefixtures("unpainted")
def test_every_miss_and_every_round_opens_on_the_felt(qtbot, tmp_path):
    trainee = Trainee(store=records("opened", tmp_path))
    db = trainee.session.store.db
    stored = [each for who in profiles.by_id(db) for each in attempts.of_profile(db, who)]
    misses = [each for each in stored if not each.right]
    rounds = {(e.run, e.number): e for e in stored if isinstance(e.case, LiveCase)}
    assert len(misses) == sum(row["right"] == "no" for row in ANSWERS) and rounds
    review(trainee.window, shown := [*misses, *rounds.values()], "Everyone")
    for _ in shown:
        assert trainee.screen.felt.scene.items
        trainee.wait()
        trainee.press(keys.RIGHT)
    trainee.leave()


def test_an_upgrade_keeps_the_file_as_it_was(tmp_path):
    folder = copied(FIXTURE, tmp_path)
    folder.open().close()
    (backup,) = folder.backups()
    with closing(sqlite3.connect(backup.file)) as old:
        assert format_of(old) == 2
        assert old.execute("SELECT * FROM attempts").fetchall() == as_stored(
            FIXTURE, "SELECT * FROM attempts"
        )


def test_a_row_that_was_damaged_before_the_upgrade_is_told_of_and_costs_no_other(tmp_path):
    folder = copied(FIXTURE, tmp_path)
    with closing(sqlite3.connect(folder.file)) as db, db:
        db.execute("""UPDATE attempts SET step = step || 'x'
            WHERE id = (SELECT id FROM attempts LIMIT 1)""")
    opened = open_records(folder, Progress())
    assert "left out 1 damaged row" in opened.note and not opened.store.error
    assert count(opened.store.db) == len(ANSWERS) - 1


def test_a_file_that_was_killed_in_the_middle_of_a_change_opens_as_it_was_before(tmp_path):
    killed = tmp_path / "killed"
    folder = copied(FIXTURE, tmp_path / "at work")
    with closing(sqlite3.connect(folder.file, isolation_level=None)) as db:
        db.executescript("""PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1;
            BEGIN; DELETE FROM attempts WHERE number; DELETE FROM cases WHERE drill != ''""")
        shutil.copytree(folder.path, killed)
    assert (killed / "records.sqlite3-journal").exists()
    opened = open_records(Folder(killed, DRILL), Progress())
    assert count(opened.store.db) == len(ANSWERS) and not opened.store.error


@either_way
def test_its_shifts_are_exported_as_its_attempts_add_up(way, tmp_path):
    by_run = defaultdict(list)
    for row in ANSWERS:
        if row["drill"].endswith(".live") and row["replayed"] == "no":
            by_run[row["run"]].append(row)
    heading, *shifts = exports.shift_rows(records(way, tmp_path).db, SUBJECTS)
    shifts = [dict(zip(heading, each, strict=True)) for each in shifts]
    assert {str(each["run"]) for each in shifts} == by_run.keys()
    for shift in shifts:
        steps = by_run[str(shift["run"])]
        assert (shift["name"], f"{shift['game']}.live") == (steps[0]["name"], steps[0]["drill"])
        assert (shift["level"] == "exam") == (steps[0]["mode"] == "exam")
        assert shift["rounds"] == len({each["question"] for each in steps})
        assert shift["faults"] >= sum(each["right"] == "no" for each in steps)
        for cost in ("overpaid", "underpaid"):
            assert shift[cost] == sum(float(each[cost]) for each in steps)
