"""Only a living window holds a records folder, and a start that fails says why."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.catalogue import DRILL
from tests.study import count
from trainer.cli.main import main
from trainer.records.folder import Folder
from trainer.ui import one_window, start
from trainer.ui.one_window import FolderLock

ENDED_BY_THE_SYSTEM = """
import os, sys
from trainer.cli.main import main
from trainer.ui import start

def never_return(app):
    from tests.study import study

    window = next(each for each in app.topLevelWidgets() if hasattr(each, "session"))
    study(window.session.logbook, "rummy.score", "rw")
    app.aboutToQuit.emit()
    os._exit(0)

start.QApplication.exec = never_return
main()
"""


def run_until_the_system_ends_it(folder):
    command = [sys.executable, "-c", ENDED_BY_THE_SYSTEM, "--data-dir", str(folder.path)]
    subprocess.run(command, check=True, capture_output=True, timeout=120)


@pytest.mark.parametrize(
    "left", [b"", b"4242\ndealer-trainer\nANOTHER-PC\n\n\n"], ids=["empty", "another computer's"]
)
def test_a_lock_that_was_left_holds_nobody_out_and_a_shutdown_saves_all(tmp_path, left):
    for name in ("window.lock", "window.bell"):
        (tmp_path / name).write_bytes(left)
    run_until_the_system_ends_it(folder := Folder(tmp_path, DRILL))
    assert not list(tmp_path.glob("*-wal")) and not (tmp_path / "window.lock").exists()
    assert len(folder.backups()) == 1 and count(folder.open()) == 2


def test_a_lock_that_cannot_be_written_or_opened_holds_nobody_out(tmp_path):
    (tmp_path / "read-only").mkdir()
    (tmp_path / "read-only" / "window.lock").touch(0o444)
    (tmp_path / "a folder" / "window.lock").mkdir(parents=True)
    for folder in tmp_path.iterdir():
        lock = FolderLock(folder)
        assert lock.take() is None
        lock.release()


@pytest.fixture
def boxes(qtbot, monkeypatch):
    """Notes what each message box says, as if there were a screen to show it on."""
    shown = []
    monkeypatch.setattr("trainer.cli.window.load_qt", lambda on_screen: None)
    monkeypatch.setattr("trainer.cli.window.has_no_console", lambda: False)
    monkeypatch.setattr(QApplication, "platformName", lambda: "a screen")
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.append(box.text()))
    return shown


def test_a_window_that_does_not_answer_is_named_in_a_box(tmp_path, boxes, monkeypatch):
    monkeypatch.setattr(one_window, "ANSWER_SECONDS", 0.2)
    hung = FolderLock(tmp_path)
    hung.take()
    assert main(["--data-dir", str(tmp_path)]) == 2
    hung.release()
    assert len(boxes) == 1 and "does not answer" in boxes[0]


def test_a_start_that_fails_says_why_in_a_box_and_in_the_log(tmp_path, boxes, monkeypatch):
    monkeypatch.setattr(start, "run", lambda *given: 1 / 0)
    assert main(["--data-dir", str(tmp_path)]) == 2
    assert len(boxes) == 1 and "division by zero" in boxes[0] and "errors.log" in boxes[0]
    assert "Traceback" in (tmp_path / "errors.log").read_text("utf-8")
