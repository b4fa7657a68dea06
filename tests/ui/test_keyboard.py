"""The pages behind home, by keyboard alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QScrollArea

from tests.trainee import CODES
from trainer.records import profiles
from trainer.ui.kit import keys
from trainer.ui.kit.focus import shows_focus

PAGES = [
    ("Progress",),
    ("Settings",),
    ("For trainers",),
    ("Lucky 8's",),
    ("Set my games and audition date",),
    ("Exams",),
    ("House rules",),
    ("Lab",),
    ("Lab", "Par sheet"),
    ("Lab", "Print"),
    ("Desk",),
    ("Desk", "Roster"),
    ("Desk", "Exams"),
    ("Desk", "Exams", "A new exam"),
    ("Desk", "Waiting"),
    ("Desk", "Files and PIN"),
]


def focused():
    return QApplication.focusWidget()


def one_lap(trainee, modifier=Qt.KeyboardModifier.NoModifier):
    stops = []
    trainee.press(keys.TAB, modifier=modifier)
    while focused() not in stops:
        assert shows_focus(focused())
        stops.append(focused())
        trainee.press(keys.TAB, modifier=modifier)
    return stops


def should_be_a_stop(button):
    takes_tab = button.focusPolicy() & Qt.FocusPolicy.TabFocus
    return takes_tab and button.isEnabled() and (button.isChecked() or not button.group())


def tab_to(trainee, name):
    for _ in range(80):
        trainee.press(keys.TAB)
        if focused().accessibleName() == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


@pytest.mark.parametrize("page", PAGES, ids=" ".join)
def test_tab_reaches_everything_and_help_comes_back_to_the_same_place(trainee, page):
    trainee.go(*page)
    screen = trainee.screen
    stops = one_lap(trainee)
    wanted = [button for button in trainee.buttons() if should_be_a_stop(button)]
    wanted += [each for each in screen.findChildren(QLineEdit) if each.isVisible()]
    assert [each.accessibleName() for each in wanted if each not in stops] == []
    assert one_lap(trainee, Qt.KeyboardModifier.ShiftModifier) == stops[::-1]
    here = focused().accessibleName()
    trainee.press(keys.HELP)
    assert "Keys here" in trainee.texts()
    trainee.wait()
    trainee.press(keys.ESCAPE)
    assert (trainee.screen, focused().accessibleName()) == (screen, here)


def test_tab_follows_the_page_and_a_line_that_was_added(trainee):
    trainee.go("House rules", "Add a line to Lucky 8")
    names = [each.accessibleName() for each in one_lap(trainee)]
    assert names[:3] == ["Lucky 8, line 8 pays", "Add a line to Lucky 8", "Seats"]
    assert names[names.index("Apply") + 1 :][:2] == ["Lucky 8's", "Ante pays"]


def test_long_figures_are_scrolled_by_keyboard(trainee):
    trainee.go("Lab", "Par sheet", "Knockout 52")
    trainee.press(keys.TAB, keys.DOWN)
    assert isinstance(focused(), QScrollArea) and focused().verticalScrollBar().value() > 0


def test_anyone_in_a_large_class_is_chosen_by_arrows_or_by_mouse(trainee):
    for number in range(70):
        profiles.save(trainee.session.store.db, f"Dealer {number:02}")
    trainee.wait()
    trainee.press("U", keys.DOWN, keys.DOWN, keys.RIGHT)
    assert focused().accessibleName() == "Dealer 04"
    tab_to(trainee, "Show all 71")
    trainee.wait()
    trainee.press(keys.ENTER, keys.DOWN, keys.DOWN)
    trainee.go("Dealer 66")
    assert trainee.session.profile.name == "Dealer 66"


def test_closing_the_window_asks_before_an_edit_is_lost(trainee):
    trainee.go("House rules")
    trainee.type_in("Ante pays", "2:1")
    assert not trainee.window.close() and "not kept yet" in trainee.texts()
    trainee.go("Keep the window open")
    assert focused().text() == "2:1"
    trainee.go("Back", "Leave without them")
    assert trainee.screen is trainee.window.home


def test_a_paste_outlasts_a_look_at_another_page(trainee):
    trainee.go("Desk", "Roster")
    tab_to(trainee, "Pasted dealers")
    trainee.press(*"Al Bo")
    trainee.go("Exams", "Roster")
    assert trainee.screen.findChild(QPlainTextEdit).toPlainText() == "Al Bo"


def test_f11_fills_the_screen_even_from_a_text_field(trainee):
    trainee.go("Lab")
    trainee.field("Ante").setFocus()
    for wanted in (True, False):
        trainee.press("F11")
        trainee.send(CODES["F11"], repeat=True)
        assert trainee.window.isFullScreen() is wanted
