"""What the window says and does when the records are in trouble."""

import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from datetime import date
from unittest.mock import Mock

import pytest

from tests.catalogue import DRILL, HOUSE, HOUSE_FILE
from tests.study import count, logbook, spoil, study
from tests.trainee import Trainee
from tests.ui.test_fit import clipped
from trainer.app.recovery import open_records
from trainer.core.progress import Progress
from trainer.records import profiles, sittings
from trainer.records.errors import RecordsError
from trainer.records.folder import Folder
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.recovery import RecordsWatcher

not_on_windows = pytest.mark.skipif(
    os.name == "nt", reason="Windows does not move a file that is open"
)


@pytest.fixture
def folder(tmp_path):
    made = Folder(tmp_path / "Données", DRILL)
    book = logbook(made)
    study(book, "knockout.read", "rw" * 10)
    book.store.close()
    return made


@pytest.fixture
def launch(qtbot):
    opened = []

    def launch(folder):
        records = open_records(folder, Progress())
        trainee = Trainee(store=records.store, folder=folder)
        trainee.watcher = RecordsWatcher(trainee.window, folder, records)
        opened.append(trainee)
        trainee.wait()
        return trainee

    yield launch
    for trainee in opened:
        trainee.leave()


def answer_one(trainee):
    run = trainee.start("knockout.read")
    trainee.press(*trainee.keys_for())
    assert run.played[0].right
    return trainee.window.banner.label.text()


def back_up(trainee):
    trainee.watcher.back_up()
    # With some builds of SQLite, damage shows as the file opens, and no backup starts.
    if trainee.watcher.backing_up.ident:
        trainee.watcher.backing_up.join()
    trainee.settle()


def test_a_file_that_turns_read_only_is_named_and_practice_goes_on(launch, folder):
    trainee = launch(folder)
    trainee.session.store.db.execute("PRAGMA query_only = 1")
    assert "cannot be written to" in answer_one(trainee)
    trainee.press("F8")
    assert not trainee.window.banner.isVisible()
    trainee.watcher.retry()
    assert "nothing was lost" in answer_one(trainee) and count(folder.open()) == 22


@pytest.mark.skipif(os.name == "nt" or os.geteuid() == 0, reason="permissions do not bind here")
def test_a_read_only_folder_shows_its_history(launch, folder):
    folder.file.chmod(0o444)
    folder.path.chmod(0o555)
    trainee = launch(folder)
    assert "Nothing is being saved" in answer_one(trainee) and count(trainee.session.store.db) == 21


def test_a_folder_that_cannot_be_made_is_named_and_practice_goes_on(launch, folder):
    assert "Nothing is being saved" in answer_one(launch(Folder(folder.file / "x", DRILL)))


def test_a_newer_file_is_named_and_left_alone(launch, folder):
    db = sqlite3.connect(folder.file)
    db.execute("PRAGMA user_version = 99")
    db.close()
    before = folder.file.read_bytes()
    assert "newer version" in answer_one(launch(folder)) and folder.file.read_bytes() == before


@pytest.mark.parametrize(("choice", "answers"), [([], 20), ([keys.TAB], 0)])
def test_a_damaged_file_offers_the_last_backup(launch, folder, choice, answers):
    first = launch(folder)
    back_up(first)
    first.session.store.close()
    folder.file.write_bytes(b"junk" * 999)
    launch(folder)
    trainee = launch(folder)
    assert "The last backup is from" in trainee.texts()
    trainee.press(*choice, keys.ENTER)
    assert trainee.screen is trainee.window.home and count(folder.open()) == answers
    assert next(folder.path.glob("damaged-*/*.sqlite3")).read_bytes() == b"junk" * 999


@pytest.mark.parametrize("has_todays_backup", [False, True])
def test_damage_to_an_answer_is_found_soon_after_every_start(launch, folder, has_todays_backup):
    if has_todays_backup:
        folder.back_up(date.today())
    with closing(folder.open()) as db:
        spoil(db, "attempts SET run = zeroblob(16) WHERE number = 3")
    back_up(trainee := launch(folder))
    told = "Nothing was lost" if has_todays_backup else "1 answer cannot be shown"
    assert told in trainee.window.banner.label.text()


def test_a_page_of_answers_that_is_overwritten_is_a_damaged_file(launch, folder):
    with closing(folder.open()) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'attempts'"
        ).fetchone()
    with folder.file.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)
    back_up(trainee := launch(folder))
    assert "There is no backup yet" in trainee.texts()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown_with_the_records_safe(launch, folder, monkeypatch):
    trainee = launch(folder)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    trainee.watcher.catch_errors()
    Button("Fail", lambda: 1 / 0).click()
    assert "ZeroDivisionError" in answer_one(trainee)
    assert "Traceback" in folder.log.read_text("utf-8") and count(folder.open()) == 21


def test_a_spoiled_summary_is_met_before_the_home_screen(launch, folder):
    with closing(folder.open()) as db:
        spoil(db, "standings SET body = x'7b78'")
    trainee = launch(folder)
    assert "Nothing was lost" in trainee.window.banner.label.text()
    assert trainee.session.logbook.knowledge().standings and not list(folder.path.glob("damaged-*"))


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.usefixtures("unpainted")
def test_an_exam_taken_on_a_disk_that_was_full_at_launch_is_saved_once_there_is_room(
    launch, folder, monkeypatch, readable
):
    def full(*given, **more):
        raise RecordsError("the disk is full")

    with monkeypatch.context() as disk:
        disk.setattr(Folder, "open", full)
        disk.setattr(Folder, "_to_read", Folder._to_read if readable else full)
        trainee = launch(folder)
        trainee.go("Exams", "Start this exam", "Yes, begin")
        trainee.run = trainee.screen.run
        trainee.play()
        trainee.go("Give up")
        assert "not saved yet" in trainee.texts() and "the disk is full" in trainee.texts()
        trainee.go_home()
        trainee.go("Settings", "Save")
        assert (
            "Nothing can be saved now" in trainee.texts()
            and "is saved as you" not in trainee.texts()
        )
    trainee.watcher.retry()
    trainee.settle()
    (result,) = sittings.results(db := folder.open())
    assert result.right == 40 and result.sitting.profile in profiles.by_id(db) and count(db) == 60
    assert "works again" in trainee.window.banner.label.text()


@not_on_windows
def test_a_drive_that_drops_out_and_returns_gets_every_answer(launch, folder):
    trainee, away = launch(folder), folder.path.with_name("away")
    shutil.copytree(folder.path, away)
    shutil.rmtree(folder.path)
    assert "cannot be reached" in answer_one(trainee)
    trainee.watcher.retry()
    assert not folder.path.exists()
    away.rename(folder.path)
    trainee.watcher.retry()
    assert "nothing was lost" in answer_one(trainee) and count(folder.open()) == 22


@not_on_windows
def test_a_shutdown_saves_held_answers_or_is_asked_to_wait(launch, folder):
    trainee, away, manager = launch(folder), folder.path.with_name("away"), Mock()
    folder.path.rename(away)
    answer_one(trainee)
    trainee.window.prepare_for_shutdown(manager)
    assert manager.cancel.call_count == 1 and "not saved" in trainee.texts()
    away.rename(folder.path)
    trainee.window.prepare_for_shutdown(manager)
    assert manager.cancel.call_count == 1 and count(folder.open()) == 21


@not_on_windows
def test_held_answers_outlast_a_file_that_returns_damaged_and_a_restore_that_fails(
    launch, folder, monkeypatch
):
    back_up(trainee := launch(folder))
    folder.path.rename(away := folder.path.with_name("away"))
    answer_one(trainee)
    for each in away.glob("records.sqlite3*"):
        each.write_bytes(b"junk" * 999)
    away.rename(folder.path)
    trainee.watcher.retry()
    trainee.settle()
    assert "The records cannot be read" in trainee.texts()
    trainee.wait()
    with monkeypatch.context() as disk:
        disk.setattr(Folder, "restore", Mock(side_effect=RecordsError("the disk is full")))
        trainee.press(keys.ENTER)
    assert (
        "try again" in trainee.window.banner.label.text() and count(trainee.session.store.db) == 1
    )
    trainee.wait()
    trainee.press(keys.ENTER)
    assert count(folder.open()) == 21 and not trainee.window.banner.isVisible()


def test_the_first_day_has_a_backup(launch, tmp_path):
    trainee = launch(folder := Folder(tmp_path / "new", DRILL))
    trainee.watcher.back_up()
    answer_one(trainee)
    trainee.watcher.back_up_at_exit()
    assert [count(sqlite3.connect(each.file)) for each in folder.backups()] == [1]


def test_a_chosen_backup_is_restored_and_that_can_be_undone(launch, folder):
    trainee = launch(folder)
    trainee.go("Settings", "Backups", "Back up now")
    assert "made, and checked" in trainee.texts() and clipped(trainee) == []
    study(trainee.session.logbook, "rummy.score", "rrr")
    for row, answers in ((0, 20), (0, 23), (2, 20)):
        trainee.go_home()
        trainee.go("Settings", "Backups")
        trainee.screen.table.selectRow(row)
        trainee.go("Restore this backup", "Replace them")
        assert count(trainee.session.store.db) == count(folder.open()) == answers


@pytest.mark.parametrize("source", ["saved", "release 1", "junk", "cut short"])
def test_everything_moves_to_a_new_computer_in_one_file(launch, folder, tmp_path, choose, source):
    old, file = launch(folder), tmp_path / "all.records"
    old.session.set_house(HOUSE)
    choose(file, file)
    old.go("Settings", "Backups", "Save everything to one file")
    old.window.hide()
    if source == "release 1":
        shutil.copyfile(HOUSE_FILE.parent / "release-1" / "records.sqlite3", file)
    elif source != "saved":
        file.write_bytes(b"junk" if source == "junk" else file.read_bytes()[:9000])
    new = launch(Folder(tmp_path / "new", DRILL))
    new.go("Settings", "Backups", "Open such a file")
    if source in ("saved", "release 1"):
        new.go("Replace them")
    assert count(new.session.store.db) == {"saved": 20, "release 1": 721}.get(source, 0)
    assert (new.session.house == HOUSE) == (source in ("saved", "release 1"))
    assert ("✗ all.records" in new.texts()) == (source in ("junk", "cut short"))


@not_on_windows
def test_closing_with_answers_unsaved_asks_first(launch, folder):
    trainee = launch(folder)
    folder.path.rename(folder.path.with_name("gone"))
    answer_one(trainee)
    trainee.go_home()
    trainee.go("Exams", "Start this exam")
    assert not trainee.window.close() and "not saved" in trainee.texts()
    trainee.wait()
    trainee.click("Close anyway")
    assert not trainee.window.isVisible()


def test_the_log_is_moved_into_the_file_between_answers(launch, folder):
    trainee = launch(folder)
    trainee.start("rummy.score", questions=30)
    trainee.play()
    with closing(sqlite3.connect(f"{folder.file.as_uri()}?immutable=1", uri=True)) as file_alone:
        assert 40 < count(file_alone) < count(trainee.session.store.db) == 50
