"""What release 1 stored gives the same results, opened or merged. Never edit these fixtures.

Release 1 wrote both folders, with their CSV files. The second holds what the first lacks: personal
bests, irregular tables, capped payouts, answers out of time, and replays.
"""

import csv
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import astuple

from tests.catalogue import DRILL, SUBJECT
from tests.study import count, dump, merge, results_file
from tests.trainee import Trainee
from trainer.app.logbook import Logbook
from trainer.app.recovery import open_records
from trainer.coach.reviews import due_reviews
from trainer.coach.standing import DAY
from trainer.core.progress import Cancelled, Progress
from trainer.games.catalogue import SUBJECTS
from trainer.practice.graded import GradedAttempt
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.records import attempts, profiles, sittings
from trainer.records.connection import format_of
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.ui.kit import keys
from trainer.ui.play.review import review

FIXTURES = Path(__file__).parent.parent / "fixtures"
FIRST, SECOND = FIXTURES / "release-1", FIXTURES / "release-1-bests"
both = pytest.mark.parametrize("fixture", [FIRST, SECOND], ids=["first", "second"])
either_way = pytest.mark.parametrize("way", ["opened", "merged"])


def copied(fixture, tmp_path):
    tmp_path.mkdir(exist_ok=True)
    folder = Folder(tmp_path, DRILL)
    shutil.copyfile(fixture / "records.sqlite3", folder.file)
    return folder


def records(fixture, way, tmp_path):
    if way == "opened":
        return Store(copied(fixture, tmp_path).open())
    store = Store()
    for file in sorted(fixture.glob("*.dealer")):
        merge(store, file.read_bytes())
    return store


def as_stored(fixture, query):
    uri = f"{(fixture / 'records.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as db:
        return db.execute(query).fetchall()


def rows(file):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))


def exported(fixture, way, tmp_path, *, reworded=False):
    """The attempts and the sittings, as the command line gives them."""
    files = [str(each) for each in sorted(fixture.glob("*.dealer"))]
    if way == "opened":
        copied(fixture, tmp_path)
    exports = (["export", what, "-o", str(tmp_path / what)] for what in ("attempts", "sittings"))
    commands = [
        [*each, "--data-dir", str(tmp_path)]
        for each in (*[["merge", *files]] * (way == "merged"), *exports)
    ]
    each_alone = [["trainer", *each] for each in commands]
    for program in [["tests.reworded", json.dumps(commands)]] if reworded else each_alone:
        subprocess.run(
            [sys.executable, "-m", *program], check=True, env=os.environ | {"TZ": "UTC0"}
        )
    return rows(tmp_path / "attempts"), rows(tmp_path / "sittings")


def only(columns, table):
    return [{column: row[column] for column in columns} for row in table]


@both
@either_way
def test_the_exports_are_those_of_release_1(fixture, way, tmp_path):
    given, sat = exported(fixture, way, tmp_path)
    before = rows(fixture / "attempts.csv")
    assert list(given[0])[: len(before[0])] == list(before[0])
    assert only(before[0], given) == before
    if fixture is FIRST:
        before = rows(fixture / "sittings.csv")
        assert only(before[0], sat) == before
        assert {row["badge"] for row in sat} >= {'="007"', '="0420"'}


@both
@either_way
def test_rewording_every_label_and_inserting_a_step_changes_no_result(fixture, way, tmp_path):
    given, sat = exported(fixture, way, tmp_path, reworded=True)
    before = rows(fixture / "attempts.csv")
    results = [column for column in before[0] if column not in ("step", "mistake")]
    assert only(results, given) == only(results, before)
    for words in ("step", "mistake"):
        assert [row[words] for row in given] == [row[words].upper() for row in before]
    if fixture is FIRST:
        before = rows(fixture / "sittings.csv")
        assert only(before[0], sat) == before


def test_todays_files_outlive_a_rewording_too(tmp_path):
    store = records(SECOND, "opened", tmp_path / "today")
    (profile,) = profiles.everyone(store.db)
    (tmp_path / "results.dealer").write_bytes(results_file(Logbook(store, profile)))
    given, _ = exported(tmp_path, "merged", tmp_path / "later", reworded=True)
    results = ("run", "question", "right", "overpaid", "underpaid", "answer")
    assert only(results, given) == only(results, rows(SECOND / "attempts.csv"))


@both
@either_way
def test_the_habits_lessons_and_exams_are_the_same(fixture, way, tmp_path):
    store = records(fixture, way, tmp_path)
    habits = (
        (who, drill, str(SUBJECT[drill].glossary.mistake_words(id)), times, cents)
        for who, drill, id, times, cents, _ in store.db.execute("SELECT * FROM habits")
    )
    assert sorted(habits) == sorted(as_stored(fixture, "SELECT * FROM habits"))
    lessons = "SELECT * FROM settings WHERE name = 'lessons'"
    assert all(
        store.setting(who, name, []) == json.loads(done)
        for who, name, done in as_stored(fixture, lessons)
    )
    exams = sittings.exams(store.db)
    assert all(exams[id].id == id for (id,) in as_stored(fixture, "SELECT id FROM exams"))


@either_way
def test_the_bests_are_the_same_and_a_new_run_competes_with_them(way, tmp_path):
    store = records(SECOND, way, tmp_path)
    book = Logbook(store, *profiles.everyone(store.db))
    bests = {
        id: {contest.describe(drill): list(astuple(score)) for contest, score in found.items()}
        for id, drill in DRILL.items()
        if (found := book.bests(drill))
    }
    assert bests == json.loads((SECOND / "bests.json").read_text("utf-8"))
    drill = DRILL["knockout.deal"]
    pace = [drill.switches[0].setting("900")]
    plan = drill_plan(drill, SUBJECT[drill.id].rules, Mode.TIMED, 5, 1.5, pace)
    assert book.bests(drill)[plan.contest].right == 3


@both
def test_opened_and_merged_are_one_record_and_merge_into_each_other(fixture, tmp_path):
    opened, merged = (records(fixture, way, tmp_path) for way in ("opened", "merged"))
    tables = ("runs", "cases", "attempts", "sittings", "standings", "tallies", "habits", "rounds")
    assert dump(opened.db, *tables) == dump(merged.db, *tables)
    assert "0 new answers" in merge(opened, (fixture / "results.dealer").read_bytes())


@both
def test_every_answer_is_still_to_its_own_question_and_gets_its_verdict(fixture, tmp_path):
    db = records(fixture, "opened", tmp_path).db
    for profile in profiles.everyone(db):
        for each in attempts.of_profile(db, profile.id):
            graded = GradedAttempt(DRILL[each.drill], each)
            assert graded.verdict.right == each.right
            assert graded.step.question.key == each.step


@both
def test_every_miss_opens_on_the_felt_and_comes_back_as_a_review(fixture, qtbot, tmp_path):
    trainee = Trainee(store=records(fixture, "opened", tmp_path))
    store, shown = trainee.session.store, 0
    for profile in trainee.session.people:
        misses = [each for each in attempts.of_profile(store.db, profile.id) if not each.right]
        review(trainee.window, misses, profile.name)
        for _ in misses:
            assert trainee.screen.felt.scene.items and "Right |" not in trainee.texts()
            trainee.wait()
            trainee.press(keys.RIGHT)
            shown += 1
        known = Logbook(store, profile, lambda: time.time() + DAY).knowledge()
        still_dealt = {each.drill for each in misses if not DRILL[each.drill].is_retired}
        assert still_dealt <= {each.drill.id for each in due_reviews(SUBJECTS, known)}
    assert shown == sum(row["right"] == "no" for row in rows(fixture / "attempts.csv"))
    trainee.leave()


def test_an_upgraded_file_takes_at_most_450_bytes_an_attempt(tmp_path):
    folder = copied(FIRST, tmp_path)
    with closing(folder.open()) as db:
        assert folder.file.stat().st_size <= 450 * count(db)


KILLED = """
import os, sys
from pathlib import Path
from tests.catalogue import DRILL
from trainer.core.progress import Progress
from trainer.records.folder import Folder

rows = iter(range(int(sys.argv[2]), -1, -1))
Folder(Path(sys.argv[1]), DRILL).open(Progress(on_advance=lambda: next(rows) or os._exit(9)))
"""


def test_an_upgrade_survives_being_killed_or_cancelled_and_shows_its_progress(tmp_path):
    whole, folder = records(FIRST, "opened", tmp_path / "whole"), copied(FIRST, tmp_path)
    for after in (3, 500, 1200):
        killed = subprocess.run([sys.executable, "-c", KILLED, str(tmp_path), str(after)])
        assert killed.returncode == 9 and folder.needs_upgrade()
    with pytest.raises(Cancelled):
        folder.open(progress := Progress(on_advance=lambda: setattr(progress, "cancelled", True)))
    seen = []
    db = folder.open(progress := Progress(on_advance=lambda: seen.append(progress.done)))
    assert count(db) == 721 and 721 in seen and not folder.needs_upgrade()
    assert dump(db, "attempts", "standings") == dump(whole.db, "attempts", "standings")
    (backup,) = folder.backups()
    with closing(sqlite3.connect(backup.file)) as old:
        assert (format_of(old), count(old)) == (1, 721)


def test_a_damaged_row_is_kept_apart_and_told_of_and_costs_no_other(tmp_path):
    folder = copied(FIRST, tmp_path)
    with closing(sqlite3.connect(folder.file)) as db, db:
        db.execute("UPDATE attempts SET body = replace(body, 'drill', 'grill') WHERE rowid = 7")
    opened = open_records(folder, Progress())
    assert "left out 1 damaged row" in opened.note and not opened.store.error
    assert (count(opened.store.db), count(opened.store.db, "unreadable")) == (720, 1)
