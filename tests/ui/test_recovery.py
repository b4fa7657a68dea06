"""What the window says and does when the records are in trouble."""

import os
import sqlite3
import sys
import threading
from contextlib import closing

import pytest

from tests.catalogue import DRILL
from tests.study import count, logbook, study
from tests.trainee import Trainee
from trainer.app.recovery import open_records
from trainer.core.progress import Progress
from trainer.records.errors import Damaged
from trainer.records.folder import Folder
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.recovery import RecordsWatcher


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
    trainee.watcher.backing_up.join()
    trainee.settle()


def test_a_file_that_turns_read_only_is_named_and_practice_goes_on(launch, folder):
    trainee = launch(folder)
    trainee.session.store.db.execute("PRAGMA query_only = 1")
    assert "cannot be written to" in answer_one(trainee)
    trainee.press("F8")
    assert not trainee.window.banner.isVisible()
    trainee.session.store.db.execute("PRAGMA query_only = 0")
    assert "nothing was lost" in answer_one(trainee) and count(trainee.session.store.db) == 22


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


def test_damage_found_by_the_daily_backup_is_handled_too(launch, folder):
    folder.file.write_bytes(folder.file.read_bytes()[:-4096] + b"\xff" * 4096)
    trainee = launch(folder)
    back_up(trainee)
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
    with closing(sqlite3.connect(folder.file)) as db, db:
        db.execute("UPDATE standings SET body = x'7b78'")
    assert "The records cannot be read" in launch(folder).texts()
    # SQLite removes its log on letting go of a file, and Windows moves a file only after that.
    assert [each.name for each in folder.path.glob("damaged-*/*")] == ["records.sqlite3"]


@pytest.mark.skipif(os.name == "nt", reason="Windows does not move a file that is open")
def test_a_second_window_takes_up_the_file_that_the_first_restored(launch, folder):
    first, second = launch(folder), launch(folder)
    back_up(first)
    for trainee in (first, second):
        trainee.session.store.on_error(Damaged())
        trainee.wait()
        if trainee is first:
            trainee.screen.findChildren(Button)[0].click()
    assert len(list(folder.path.glob("damaged-*"))) == 1
    assert second.screen is second.window.home and count(second.session.store.db) == 20


def test_closing_with_answers_unsaved_asks_first(launch, folder):
    trainee = launch(folder)
    trainee.session.store.db.execute("PRAGMA query_only = 1")
    answer_one(trainee)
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
