"""Past shifts are listed in Progress and at the desk, and open on their report and their tape."""

import pytest

from tests.records.test_release_2 import records
from tests.shift.test_one_verdict import audition, deal, drops_a_colour_up
from tests.trainee import Trainee
from tests.ui.test_fit import SIZES, clipped
from trainer.shift.plan import HelpLevel
from trainer.ui.kit import keys
from trainer.ui.kit.tables import TableView
from trainer.ui.live.report import ShiftScreen
from trainer.ui.live.tape import TapeScreen


def shifts_table(trainee):
    tables = trainee.screen.findChildren(TableView)
    return next(each for each in tables if each.isVisible() and each.accessibleName() == "Shifts")


def open_dealer(trainee, name):
    table = next(each for each in trainee.screen.findChildren(TableView) if each.isVisible())
    at = next(at for at, row in enumerate(table.rows) if name in str(row[0]))
    cell = table.visualRect(table.model().index(at, 0)).center()
    trainee.wait()
    trainee.click(table.viewport().mapTo(trainee.window, cell))


@pytest.mark.parametrize("size", [SIZES[0], SIZES[3]], ids=str)
def test_progress_lists_each_shift_with_its_verdict_and_opens_its_tape(trainee, size):
    trainee.window.resize(*size)
    trainee.go("Progress", "Vegas Three Card Rummy", "Shifts")
    assert "No shift yet" in trainee.texts()
    trainee.go_home()
    book = trainee.session.logbook
    for plan in (audition(1, HelpLevel.GUIDED), audition(3)):
        deal(book, plan)
        trainee.wait()
    deal(book, audition(10), drops_a_colour_up(skips_its_proof=True), seed=1)
    trainee.go("Progress", "Vegas Three Card Rummy", "Shifts")
    table = shifts_table(trainee)
    assert [(*row[1:4], row[-1][0]) for row in table.rows] == [
        ("Mock audition", "10", "2", "✗ Not passed"),
        ("Mock audition", "3", "0", "✓ Passed"),
        ("Guided", "1", "0", "Practice"),
    ]
    assert "Money ended wrong 1 time" in trainee.texts() and clipped(trainee) == []
    table.setFocus()
    trainee.press(keys.ENTER)
    assert "✗ Not passed" in trainee.texts() and "Closing rack" in trainee.texts()
    assert "9 of 10" in trainee.texts() and clipped(trainee) == []
    trainee.wait()
    trainee.press("T")
    assert isinstance(trainee.screen, TapeScreen) and "Spread the last cut" in trainee.texts()
    for _ in range(2):
        trainee.wait()
        trainee.press(keys.ESCAPE)
    assert len(shifts_table(trainee).rows) == 3


@pytest.mark.usefixtures("unpainted")
def test_every_shift_of_release_2_opens_from_its_dealers_page(qtbot, tmp_path):
    trainee = Trainee(store=records("opened", tmp_path))
    trainee.window.resize(*SIZES[0])
    trainee.go("Trainer's desk")
    trainee.press(*"4321", keys.ENTER)
    open_dealer(trainee, "Dealer One")
    trainee.go("Shifts")
    count = len(shifts_table(trainee).rows)
    assert count >= 3 and clipped(trainee) == []
    for at in range(count):
        shifts_table(trainee).selectRow(at)
        trainee.go("Open the report")
        assert isinstance(trainee.screen, ShiftScreen) and trainee.screen.felt.scene.items
        assert "Dealer One  ·  " in trainee.texts()
        trainee.go("Back")
        assert shifts_table(trainee).chosen == at
    trainee.leave()
