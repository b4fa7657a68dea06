"""An import shows what it will do, and all of that can be changed first."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.records.test_roster import INPUTS, ONE_AND_TWO, SHEET, THE_TWO, workbook
from tests.ui.test_fit import clipped
from trainer.ui.kit import keys


@pytest.fixture
def preview(trainee, choose):
    def preview(file):
        choose(file)
        trainee.go("Desk", "Roster", "Import a file")
        return trainee.screen

    return preview


def people(trainee):
    return [(each.name, each.badge) for each in trainee.session.people if not each.placeholder]


def listed(screen):
    return [(name, badge, told[0]) for _, name, badge, told in screen.table.rows]


def test_rows_that_are_left_out_come_first_and_a_click_takes_one(trainee, preview):
    screen = preview(INPUTS / "subtotal.csv")
    assert listed(screen)[0] == ("Day shift", "", "– Left out: it looks like a heading")
    assert (
        "2 new, 0 already here, and 2 rows left out" in trainee.texts() and clipped(trainee) == []
    )
    for at in (0, 3):
        cell = screen.table.visualRect(screen.table.model().index(at, 1)).center()
        trainee.click(screen.table.viewport().mapTo(trainee.window, cell))
    assert people(trainee) == []
    trainee.go("Add 2 dealers")
    assert (
        people(trainee) == [THE_TWO[0], ("Day shift", "")] and "2 rows left out" in trainee.texts()
    )


def test_an_unknown_encoding_is_asked_for_and_chosen_by_keyboard(trainee, preview):
    screen = preview(INPUTS / "gbk.csv")
    assert screen.menus["encoding"].hasFocus() and not trainee.button("Done").isEnabled()
    QApplication.setKeyboardInputInterval(60_000)  # One word, however busy this machine is.
    QTest.keyClicks(screen.menus["encoding"], "chi")
    QApplication.setKeyboardInputInterval(400)
    assert [name for name, _, _ in listed(screen)] == ["荷官甲", "荷官乙", "荷官丙"]
    trainee.press(*[keys.TAB] * 6)
    trainee.wait()
    trainee.press(keys.ENTER)
    assert len(people(trainee)) == 3


def test_columns_in_doubt_are_suggested_and_can_be_changed(trainee, preview):
    screen = preview(INPUTS / "spanish.csv")
    assert "Número de empleado' the badge?" in trainee.texts() and screen.menus["badge"].hasFocus()
    assert [each[:2] for each in listed(screen)] == THE_TWO
    trainee.press(keys.UP, keys.UP)
    assert [each[:2] for each in listed(screen)] == [(name, "") for name, _ in THE_TWO]
    trainee.go("Cancel")
    assert people(trainee) == []


def test_one_sheet_of_several_is_chosen(trainee, preview, tmp_path):
    (file := tmp_path / "two.xlsx").write_bytes(workbook(SHEET, [["Name"], ["Al Bo"]]))
    preview(file)
    trainee.press(keys.DOWN)
    trainee.go("Add 1 dealer")
    assert people(trainee) == [("Al Bo", "")]


def test_another_format_is_named_and_opens_no_preview(trainee, preview):
    preview(INPUTS / "web-page.xls")
    assert "this is a web page" in trainee.texts()


def test_a_column_that_may_be_part_of_the_name_is_asked_about(trainee, preview):
    screen = preview(INPUTS / "half-known.csv")
    assert "'Apellido' part of the name?" in trainee.texts() and screen.menus["rest"].hasFocus()
    trainee.go("Add 2 dealers")
    assert people(trainee) == ONE_AND_TWO


def test_a_third_part_of_a_name_gets_a_menu_of_its_own(trainee, preview, tmp_path):
    (file := tmp_path / "three.csv").write_text("First name,Segundo,Last name,Badge\nAl,Cy,Bo,1")
    trainee.window.resize(910, 450)
    screen = preview(file)
    assert screen.menus["middle"].hasFocus() and clipped(trainee) == []
    trainee.press(keys.DOWN)
    trainee.go("Add 1 dealer")
    assert people(trainee) == [("Al Cy Bo", "1")]
