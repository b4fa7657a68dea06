"""A long job leaves the window alive, and nothing gets at the records meanwhile."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from trainer.core.errors import InputError
from trainer.records import profiles
from trainer.ui.kit.jobs import run_job


def test_the_window_runs_on_but_takes_no_input_until_the_job_is_done(trainee):
    window, released, seen = trainee.window, threading.Event(), []

    def meanwhile():
        trainee.press("S")
        trainee.click("Start")
        trainee.slept += 3600
        QTest.mouseMove(window.windowHandle(), trainee.place("Desk"))
        seen.extend([window.is_busy, window.close(), trainee.screen is window.home])
        released.set()

    def job():
        released.wait(30)
        return trainee.session.store.db.execute("SELECT name FROM profiles").fetchall()

    profiles.save(trainee.session.store.db, "Zoë")
    trainee.wait()
    QTimer.singleShot(0, meanwhile)
    assert run_job(window.home, job, lambda: "Saving") == [("Trainee",), ("Zoë",)]
    assert seen == [True, False, True] and not window.is_busy
    trainee.press("S")
    assert "Who is training?" in trainee.texts()


def test_the_error_of_a_long_job_reaches_its_caller(trainee):
    released = threading.Event()

    def job():
        released.wait(30)
        raise InputError("the disk is full")

    QTimer.singleShot(0, released.set)
    with pytest.raises(InputError, match="disk is full"):
        run_job(trainee.window, job, lambda: "Saving")
    assert not trainee.window.is_busy
