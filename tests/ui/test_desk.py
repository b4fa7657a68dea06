"""The manager's job and a sitting, through the real window."""

import io

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QPlainTextEdit

from tests.catalogue import DRILL, HOUSE
from tests.study import count, sit
from tests.trainee import Trainee
from trainer.app.exams import Exams
from trainer.app.pin import Pin
from trainer.games.catalogue import GAMES
from trainer.house.rules_file import from_toml
from trainer.practice.attempt import Ending
from trainer.practice.run import Phase
from trainer.records import sittings
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.ui.desk.screen import DeskScreen
from trainer.ui.kit import keys, theme
from trainer.ui.kit.tables import TableView
from trainer.ui.play.drill import DrillScreen

SCORE = "Vegas Three Card Rummy, Call the points"


@pytest.fixture
def computer(qtbot, tmp_path):
    opened = []

    def computer(name):
        for each in opened:
            each.window.hide()
        opened.append(Trainee(store=Store(Folder(tmp_path / name, DRILL).open())))
        opened[-1].wait()
        return opened[-1]

    yield computer
    for each in opened:
        each.leave()


def begin(trainee, exam=0):
    trainee.go("Exams")
    trainee.press(*[keys.DOWN] * exam)
    trainee.go("Start this exam", "Yes, begin")
    trainee.run = trainee.screen.run
    return trainee.run


def test_one_exam_through_two_data_folders(computer, choose, tmp_path):
    desk, returned = computer("desk"), tmp_path / "returned"
    returned.mkdir()
    desk.session.set_house(HOUSE)
    desk.go("Desk", "Add your dealers")
    desk.screen.findChild(QPlainTextEdit).setPlainText("<b>Zoë</b> Ng, 007\nSam Lee, 008")
    desk.go("Add these", "Exams", "A new exam")
    for field, text in (("Title", "Points"), (f"{SCORE}, questions", "20"), ("Pass mark", "19")):
        desk.type_in(field, text)
    assert "A 90% dealer passes 39% of the time" in desk.texts()
    choose(tmp_path / "class.dealer", tmp_path / "class.dealer", returned / "zoe.dealer")
    desk.go("Save")
    assert "Points | 20 questions, and 19 to pass. It takes 3 minutes at most." in desk.texts()
    desk.go("Files and PIN", "Save the class file")

    room = computer("classroom")
    room.go("Desk", "Files and PIN", "Open a file", "Home", "<b>Zoë</b> Ng (007)")
    assert room.session.house == HOUSE
    begin(room, 3)
    room.play(wrong=[2, 5])
    assert "✗ Not passed: 18 of 20" in room.texts()
    room.go_home()
    begin(room, 3)
    room.play(wrong=[4])
    room.go("Back", "Save my results for the trainer")

    room.window.hide()
    desk.window.show()
    desk.window.activateWindow()
    choose(returned, returned, tmp_path / "record.pdf")
    desk.go("Merge a folder", "Merge a folder")
    assert [row[1][0] for row in desk.screen.page.content.log.rows] == [
        "✓ 0 new dealers and 0 new answers. It holds 2 sittings",
        "✓ 0 new dealers and 40 new answers. It holds 2 sittings",
    ]
    desk.go("Exams")
    desk.go("Edit this exam")
    desk.type_in("Pass mark", "20")
    desk.go("Save as version 3", "Class", "Vegas Three Card Rummy")
    table = desk.screen.page.content.table
    assert [cell[0] for cell in table.rows[0][1:4]] == ["Learning", "·", "✓ 19 of 20"]
    assert table.rows[0][0] == "<b>Zoë</b> Ng (007)"
    table.setFocus()
    table.setCurrentIndex(table.model().index(0, 3))
    desk.press(keys.ENTER)
    assert (
        "<b>Zoë</b> Ng (007): questions and answers | 1 of 20" in desk.texts()
        and "Wrong" in desk.texts()
    )
    desk.go("Back", "Sittings", "Save the record as PDF")
    pages = PdfReader(io.BytesIO((tmp_path / "record.pdf").read_bytes())).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    facts = (
        "<b>Zoë</b> Ng, badge 007",
        "Points, version 1",
        "Sitting 2",
        "Passed: 19 of 20",
        "18 of 20 Not passed",
    )
    assert [
        fact
        for fact in (*facts, "Casino Étoile", "1 miss", "signature", "not a certificate")
        if fact not in text
    ] == []
    assert len(pages[1].images) == 1
    desk.session.set_house(from_toml("", GAMES))
    desk.go("Class", "Vegas Three Card Rummy")
    assert desk.screen.page.content.table.rows[0][0].startswith("*")


def test_a_sitting_shows_nothing_and_cannot_be_paused(trainee):
    run = begin(trainee, 1)
    trainee.press("H", "P", keys.HELP)
    trainee.window.showMinimized()
    trainee.window.showNormal()
    trainee.window.activateWindow()
    trainee.wait()
    for right in (True, False):
        trainee.press(*trainee.keys_for(right))
        assert (run.phase, trainee.screen.note.text()) == (Phase.ASKING, "")
        trainee.wait()
    assert isinstance(trainee.screen, DrillScreen) and "Streak" not in trainee.texts()
    assert len(run.attempts) == 2 and not run.attempts[0].hinted


def test_a_late_key_or_sleep_gains_nothing_in_an_exam(trainee):
    run = begin(trainee, 1)
    typed = trainee.keys_for()
    trainee.wait(7.1)
    trainee.press(*typed)
    assert run.time_left == 8
    trainee.slept += 60
    trainee.wait()
    assert [each.ending for each in run.attempts] == [Ending.TIMED_OUT] * 2


def test_leaving_a_sitting_takes_two_presses_and_is_kept(trainee):
    run = begin(trainee)
    trainee.press(keys.ESCAPE)
    assert run.phase is Phase.ASKING
    trainee.wait()
    trainee.press(keys.ESCAPE)
    assert [each.outcome for each in sittings.results(trainee.session.store.db)] == [
        "Interrupted, not passed"
    ]


def test_a_dealer_is_renamed_and_archived_with_their_record_kept(trainee):
    trainee.start("rummy.score", questions=1)
    trainee.play()
    trainee.go_home()
    trainee.go("Desk", "Roster")
    for step in ("Save", "Archive"):
        trainee.screen.page.content.table.opened.emit(0, 0)
        trainee.settle()
        trainee.type_in("Name", "Kim")
        trainee.go(step)
    assert trainee.window.windowTitle().startswith("Kim") and "Trainee" not in trainee.texts()
    assert trainee.screen.page.content.table.hasFocus()
    assert trainee.screen.page.content.table.rows[0] == ["Kim", "", ("Archived", theme.MUTED)]
    trainee.go("Home")
    assert (trainee.session.profile.name, count(trainee.session.store.db)) == ("Trainee", 1)


def test_a_pin_guards_the_desk_and_the_house_rules_and_is_not_stored_as_typed(trainee):
    trainee.go("Desk", "Files and PIN")
    assert not trainee.button("Remove the PIN").isEnabled()
    for field in ("New PIN", "The same again"):
        trainee.type_in(field, "482916")
    trainee.go("Set the PIN", "Home", "House rules")
    trainee.press(*"1111", keys.ENTER)
    assert "not the PIN" in trainee.texts()
    trainee.go("Back", "Desk")
    trainee.press(*"482916", keys.ENTER)
    assert isinstance(trainee.screen, DeskScreen)
    store, other = trainee.session.store, Store()
    Pin(other).set("482916")
    assert "482916" not in "".join(store.db.iterdump()) and store.setting(
        "", "pin", ""
    ) != other.setting("", "pin", "")


def test_the_chosen_sitting_stays_chosen_after_a_look_at_its_hands(trainee):
    for marks in ("w", "rr"):
        sit(trainee.session.logbook, Exams(trainee.session).on_offer[1], marks)
        trainee.wait()
    trainee.go("Exams")
    (table,) = (
        t for t in trainee.screen.findChildren(TableView) if t.accessibleName() == "Sittings"
    )
    table.setFocus()
    trainee.press(keys.DOWN, keys.ENTER)
    assert "1 of 1" in trainee.texts()
    trainee.go("Back")
    assert table.hasFocus() and table.chosen == 1


def test_an_exam_is_retired_and_offered_again_and_one_always_stays(trainee):
    trainee.go("Desk", "Exams")
    for _ in range(3):
        trainee.go("Retire it")
        trainee.press(keys.DOWN)
    assert "One exam must stay" in trainee.texts()
    trainee.press(keys.UP)
    trainee.go("Offer it again", "Home", "Exams")
    assert [each.family for each in Exams(trainee.session).on_offer] == [
        "rummy.exam",
        "knockout.exam",
    ]
    assert "Vegas Three Card Rummy dealing test" in trainee.texts()


def test_two_exams_cannot_share_a_title(trainee):
    trainee.go("Desk", "Exams", "Edit this exam")
    trainee.type_in("Title", "knockout 52 dealing test")
    trainee.go("Save as version 3")
    assert "Another exam is called" in trainee.texts()


def test_behind_a_pin_a_trainee_names_themselves_only_once(trainee):
    trainee.session.pin.set("1234")
    trainee.go("Settings")
    trainee.type_in("Name", "Kim")
    trainee.go("Save", "Settings")
    assert "Kim | Your trainer can change" in trainee.texts()
