"""A long job leaves the window alive, has its own connection, and can be cancelled."""

import threading
from itertools import count as endless

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest

from tests.study import count
from trainer.app.jobs import records_job
from trainer.core.errors import InputError
from trainer.core.progress import Cancelled
from trainer.records import profiles
from trainer.ui.kit import keys
from trainer.ui.kit.jobs import ProgressOverlay, run_job


def test_the_window_runs_on_but_takes_no_input_until_the_job_is_done(trainee):
    window = trainee.window
    released = threading.Event()
    seen = []

    def meanwhile():
        trainee.press("S")
        trainee.click("Start")
        trainee.slept += 3600
        QTest.mouseMove(window.windowHandle(), trainee.place("Settings"))
        seen.extend([window.is_busy, window.close(), trainee.screen is window.home])
        released.set()

    def work(store, progress):
        released.wait(30)
        assert store.db is not trainee.session.store.db
        return store.db.execute("SELECT name FROM profiles ORDER BY name").fetchall()

    trainee.session.roster.save("Zoë")
    trainee.wait()
    QTimer.singleShot(0, meanwhile)
    job = records_job(trainee.session.store, "Saving", work)
    assert run_job(window.home, job) == [("Trainee",), ("Zoë",)]
    assert seen == [True, False, True] and not window.is_busy
    trainee.press("S")
    assert "Who is training?" in trainee.texts()


def test_the_error_of_a_long_job_reaches_its_caller(trainee):
    released = threading.Event()

    def job(progress):
        released.wait(30)
        raise InputError("the disk is full")

    QTimer.singleShot(0, released.set)
    with pytest.raises(InputError, match="disk is full"):
        run_job(trainee.window, job)
    assert not trainee.window.is_busy


@pytest.mark.parametrize("mouse", [False, True])
def test_a_job_is_cancelled_by_key_or_by_mouse_and_changes_nothing(trainee, mouse):
    window = trainee.window

    def cancel():
        button = window.findChild(ProgressOverlay).cancel
        trainee.settle()
        place = button.mapTo(window, button.rect().center())
        if mouse:
            trainee.click(place)
        else:
            trainee.press(keys.ESCAPE)

    def work(store, progress):
        with store.transaction() as db:
            profiles.save(db, "Zoë")
            for turn in progress.count(endless(), 3000):
                assert turn < 3000 and not threading.Event().wait(0.01)

    trainee.wait()
    QTimer.singleShot(0, cancel)
    with pytest.raises(Cancelled):
        run_job(window, records_job(trainee.session.store, "Merging", work))
    assert count(trainee.session.store.db, "profiles") == 1 and not window.is_busy
