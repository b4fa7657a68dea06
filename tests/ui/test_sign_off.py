"""A sign-off through the real window: the whole job for a class, and the tricks that must not work."""

import io
import platform
import re
from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QPlainTextEdit

from tests.catalogue import DRILL, HOUSE
from tests.dealing import Dealer
from tests.study import count, sit, study
from tests.trainee import Trainee
from tests.ui.test_fit import clipped
from trainer.app.course import Course
from trainer.app.exams import Exams
from trainer.records.damage import check_everything
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.ui.kit import files, keys
from trainer.ui.kit.tables import TableView

PIN, ZOE, RUMMY = "482916", "<b>Zoë</b> Ng (007)", "Vegas Three Card Rummy"


@pytest.fixture
def computer(qtbot, tmp_path):
    """Opens a window on a data folder."""
    opened = []

    def computer(name):
        opened.append(Trainee(store=Store(Folder(tmp_path / name, DRILL).open())))
        return turn_to(opened[-1], *opened)

    def turn_to(wanted, *others):
        for each in others or opened:
            each.window.setVisible(each is wanted)
        wanted.window.activateWindow()
        wanted.wait()
        return wanted

    computer.turn_to = turn_to
    yield computer
    for each in opened:
        each.leave()


def set_pin(trainee, pin):
    for field in ("New PIN", "The same again"):
        trainee.type_in(field, pin)
    trainee.go("Set the PIN")


@pytest.fixture
def desk(computer, choose, tmp_path):
    """A desk with two dealers and a PIN, on its files page, which has saved its class file."""
    desk = computer("desk")
    desk.session.set_house(HOUSE)
    desk.go("Desk", "Add your dealers")
    desk.screen.findChild(QPlainTextEdit).setPlainText("<b>Zoë</b> Ng, 007\nSam Lee, 008")
    desk.go("Add these", "Add 2 dealers", "Files and PIN")
    set_pin(desk, PIN)
    choose(tmp_path / "class.dealer")
    desk.go("Save the class file")
    (tmp_path / "returned").mkdir()
    return desk


@pytest.fixture
def laptop(desk, computer, choose, tmp_path):
    """Opens the class file on a new computer, and has someone say who they are."""

    def laptop(name, who=ZOE):
        room = computer(name)
        choose(tmp_path / "class.dealer")
        room.go("Desk", "Files and PIN", "Open a file")
        assert "Casino Étoile" in room.texts() and "PIN" in room.texts() and clipped(room) == []
        room.go("Open it", who)
        return room

    return laptop


def begin(room, pin=PIN, trainer="Pat Ode"):
    room.go(f"{RUMMY}: Exam", "Choose", "Start this exam", "My trainer is here")
    room.type_in("Trainer's name", trainer)
    room.type_in("PIN", pin)
    room.go("Release it")
    if "are you ready?" in room.texts():
        room.wait(60)
        assert clipped(room) == []
        room.go("I am ready")
        assert room.screen.run.attempts == []
    room.run = getattr(room.screen, "run", None)


def pass_the_exam(room, **how):
    begin(room, **how)
    with room.not_looking():
        room.play()
    room.go("Deal")
    Dealer(room).deal_on()
    told = room.texts()
    room.go_home()
    return told


@pytest.fixture
def hand_in(desk, computer, choose, tmp_path):
    def hand_in(room, name="one"):
        choose(tmp_path / "returned" / f"{name}.dealer", tmp_path / "returned")
        room.go("Save for my trainer", "Done")
        computer.turn_to(desk).go("Files and PIN", "Merge a folder")
        assert clipped(desk) == []
        hand_in.proposal = " | ".join(map(" ".join, rows_of(desk)))
        desk.go("Merge")
        return " ".join(row[1][0] for row in desk.screen.page.content.log.rows)

    return hand_in


def rows_of(desk):
    """The words of the first table that shows."""
    tables = [each for each in desk.screen.findChildren(TableView) if each.isVisible()]
    rows = tables[0].rows if tables else []
    return [[str(cell[0] if isinstance(cell, tuple) else cell) for cell in row] for row in rows]


def decide(desk, choice):
    desk.go(next(each.accessibleName() for each in desk.buttons() if each.label == choice))


def open_row(desk, name):
    table = desk.screen.page.content.table
    table.setFocus()
    table.selectRow(next(at for at, row in enumerate(table.rows) if row[0] == name))
    desk.wait()
    desk.press(keys.ENTER)
    desk.wait()


def sheet(desk):
    desk.go("Class")
    return {row[0]: (row[3][0], row[5][0]) for row in desk.screen.page.content.table.rows}


def pages(file):
    return [
        " ".join(each.extract_text().split())
        for each in PdfReader(io.BytesIO(file.read_bytes())).pages
    ]


def test_the_whole_job_on_three_data_folders(desk, laptop, hand_in, choose, tmp_path):
    desk.go("Class")
    open_row(desk, ZOE)
    desk.go("Set games and date", RUMMY)
    desk.screen.picker.setFocus()
    desk.press(keys.DOWN, keys.DOWN)
    assert clipped(desk) == []
    choose(tmp_path / "class.dealer")
    desk.go("Save for the whole class", "Back", "Files and PIN", "Save the class file")

    room = laptop("zoe")
    assert room.session.house == HOUSE and Course(room.session).goal.games == ("rummy",)
    assert "Audition in 14 days" in room.texts() and "✓ Passed, 40 of 40" in pass_the_exam(room)
    hand_in(room, "zoe")
    other = laptop("sam", "Sam Lee (008)")
    for _ in range(2):
        begin(other)
        other.play(wrong=[28])
        other.go("Give up")
        other.go_home()
    hand_in(other, "sam")
    assert sheet(desk) == {
        "Sam Lee (008)": (
            "✗ Stuck, 2 exams failed",
            f"Help with {RUMMY}: failed the exam 2 times. Last time: missed 1 in Payouts.",
        ),
        ZOE: ("✓ Passed, 1 try", f"Hold their {RUMMY} audition."),
    }

    open_row(desk, ZOE)
    assert "Released by Pat Ode, on the computer" in desk.texts() and clipped(desk) == []
    desk.go("Record an audition", "Edit the checklist")
    desk.screen.findChild(QPlainTextEdit).setPlainText("Smiles\n\n Clears  hands ")
    desk.go("Save", "Smiles", "Day before", "Save as passed")
    assert "assessor's name is needed" in desk.texts()
    desk.type_in("Assessor's name", "Lee Roy")
    desk.go("Save as passed")
    assert "Not every point is ticked" in desk.texts() and clipped(desk) == []
    choose(tmp_path / "returned", tmp_path / "sitting.pdf")
    desk.go("Clears hands", "Save as passed")
    assert "Signed off" not in desk.texts()
    desk.go(f"Sign off in {RUMMY}", "Sign them off")
    assert "Nothing looks odd" in desk.texts() and "trainer's name is needed" in desk.texts()
    assert clipped(desk) == []
    desk.type_in("Trainer's name", "Kay Boss")
    desk.go("Sign them off", "Back", "Save every dealer's PDF")
    standing, advice = sheet(desk)[ZOE]
    assert standing.startswith("★ Signed off, ") and advice == "Nothing. They are signed off."
    files = sorted((tmp_path / "returned").glob("*.pdf"), key=lambda file: "Zoë" in file.name)
    sam, zoe = (pages(each)[0] for each in files)
    facts = (
        "<b>Zoë</b> Ng",
        "Badge 007",
        f"Signed off to deal {RUMMY}",
        "signature",
        "Pat Ode",
        "Lee Roy",
        "by Kay Boss",
        "Saved at the trainer's desk",
    )
    assert [each for each in facts if each not in zoe] == [] and "Not signed off" in sam
    assert "%" not in zoe + sam and "Stuck" not in sam
    desk.go("Sittings", "Save the record as PDF")
    first, *_ = pages(tmp_path / "sitting.pdf")
    assert [
        each
        for each in ("Pat Ode", "Time limit", "Casino Étoile", "signature")
        if each not in first
    ] == []
    choose(tmp_path / "sheet.pdf")
    desk.go("Class", "Save the sign-off sheet")
    (page,) = pages(tmp_path / "sheet.pdf")
    assert re.search(
        r"Zoë</b> Ng \(007\) – ✓ .*, by Kay Boss Audition .*, Lee Roy – Sam Lee \(008\) – – –", page
    )


@pytest.mark.usefixtures("unpainted")
def test_trick_1_a_pass_under_easy_pays_waits_and_can_be_refused(desk, computer, hand_in):
    room = computer("cheat")
    room.go("Settings")
    room.type_in("Name", "Sam Lee")
    room.type_in("Badge number", "008")
    room.go("Save", "House rules", RUMMY)
    room.type_in("Raise, line 1 pays", "1:1")
    room.go("Apply", "Desk", "Files and PIN")
    set_pin(room, PIN)
    room.go("Back")
    assert "✓ Passed" in pass_the_exam(room)
    hand_in(room)
    assert "Passed" not in str(sheet(desk)["Sam Lee (008)"])
    desk.go("1 thing waits for you")
    assert "did not issue the exam" in desk.texts() and "another PIN" in desk.texts()
    assert clipped(desk) == []
    decide(desk, "Refuse")
    assert "✗ Refused" in desk.texts() and "Passed" not in str(sheet(desk)["Sam Lee (008)"])
    desk.go("Files and PIN")
    assert [(row[0], row[3]) for row in rows_of(desk)] == [
        (ZOE, ""),
        ("Sam Lee (008)", "✗ Old rules: send the class file"),
    ]
    assert rows_of(desk)[0][1] == "Not handed in"


@pytest.mark.usefixtures("unpainted")
def test_the_desk_s_own_exam_under_a_pin_of_one_s_own_waits_until_it_is_accepted(
    desk, laptop, hand_in
):
    room = laptop("cheat")
    begin(room, "1111")
    assert "not the PIN" in room.texts()
    room.go_home()
    room.session.pin.set("1111")
    pass_the_exam(room, pin="1111")
    hand_in(room)
    assert "Waiting for a trainer" in hand_in.proposal and "Passed" not in sheet(desk)[ZOE][0]
    desk.go("Waiting")
    decide(desk, "Accept")
    assert f"Accepted for {ZOE}" in rows_of(desk)[0][1]
    assert sheet(desk)[ZOE][0] == "✓ Passed, 1 try"


@pytest.mark.usefixtures("unpainted")
def test_trick_2_no_key_reaches_the_lab_or_help_in_an_exam(laptop):
    """A second window does not open at all: see tests/cli/test_start.py."""
    begin(room := laptop("zoe"))
    exam = room.screen
    for key in (keys.HELP, "B", "T", "H"):
        room.wait()
        room.press(key)
        assert room.screen is exam


@pytest.mark.usefixtures("unpainted")
def test_whoever_opens_the_class_file_is_not_left_in_the_desk(laptop):
    room = laptop("sam", "Sam Lee (008)")
    room.go("Desk")
    assert "Enter the PIN" in room.texts()


@pytest.mark.usefixtures("unpainted")
def test_a_sleep_at_the_exam_s_table_is_no_time_to_think(laptop):
    begin(room := laptop("zoe"))
    room.play()
    room.go("Deal")
    room.screen.shift.pause()
    room.screen.shift.go_on()
    Dealer(room).deal_on()
    assert "Not passed" in room.texts()


@pytest.mark.usefixtures("unpainted")
def test_trick_3_a_pass_stands_until_a_trainer_voids_it(desk, laptop, hand_in):
    room = laptop("zoe")
    pass_the_exam(room)
    room.go(f"{RUMMY}: Exam", "Choose", "Start this exam", "Take a mock")
    assert "Mock exam" in room.texts()
    room.go_home()
    begin(room)
    room.go_home()
    hand_in(room)
    assert sheet(desk)[ZOE][0] == "✓ Passed, 2 tries"
    open_row(desk, ZOE)
    desk.screen.table.selectRow(2)
    desk.go("Void this result")
    desk.type_in("Trainer's name", "Pat")
    desk.go("Void it")
    assert "reason is needed" in desk.texts()
    desk.type_in("Reason", "Used a phone")
    desk.go("Void it")
    desk.screen.table.selectRow(2)
    assert "Voided by Pat" in desk.texts() and "Used a phone" in desk.texts()
    desk.go("Back")
    assert "Passed" not in sheet(desk)[ZOE][0]


@pytest.mark.usefixtures("unpainted")
def test_trick_4_a_pass_under_a_misspelt_name_is_noticed_and_joined(desk, laptop, hand_in):
    room = laptop("sam")
    room.press("U")
    room.type_in("Name", "Sam Lea")
    room.go("Add and start")
    assert "Is this Sam Lee (008)" in room.texts()
    room.go("Add and start")
    pass_the_exam(room)
    assert "Sam Lea and Sam Lee (008) may be one person" in hand_in(room)
    desk.go("Roster")
    open_row(desk, "Sam Lea")
    desk.go("Join")
    desk.go("Next")
    assert "Choose the record to keep" in desk.texts() and clipped(desk) == []
    desk.screen.table.selectRow(0)
    desk.go("Next")
    assert rows_of(desk)[0] == ["! Sam Lea", "Joined to Sam Lee (008)."] and clipped(desk) == []
    desk.go("Join them")
    assert {name: row[0] for name, row in sheet(desk).items()} == {
        "Sam Lee (008)": "✓ Passed, 1 try",
        ZOE: "Not started",
    }


@pytest.mark.usefixtures("unpainted")
def test_trick_5_an_older_class_file_is_told_and_keeps_the_new_pays(desk, choose, tmp_path):
    desk.go("Back", ZOE, "House rules")
    desk.press(*PIN, keys.ENTER)
    desk.type_in("Ante pays", "2:1")
    desk.go("Apply", "Desk")
    desk.press(*PIN, keys.ENTER)
    newer = desk.session.house
    choose(*[tmp_path / "class.dealer"] * 2)
    desk.go("Files and PIN", "Open a file")
    assert (
        "older than your rules" in desk.texts() and "Ante pays 2:1 | Ante pays 1:1" in desk.texts()
    )
    desk.go("Keep my rules, take its dealers")
    assert desk.session.house == newer != HOUSE
    desk.go("Open a file", "Use it all")
    assert desk.session.house == HOUSE


def test_a_person_is_erased_here_and_by_the_class_file_on_their_laptop(
    desk, laptop, hand_in, computer, choose, tmp_path
):
    room = laptop("sam", "Sam Lee (008)")
    sit(room.session.logbook, Exams(room.session).on_offer[1], "rw")
    hand_in(room)
    desk.go("Roster")
    open_row(desk, "Sam Lee")
    desk.go("Erase", "Erase for good")
    assert (
        "type “Sam Lee”" in desk.texts() and "cannot reach" in desk.texts() and clipped(desk) == []
    )
    desk.type_in("Type their name", "sam  lee")
    desk.go("Erase for good")
    assert "Left out: 1 erased dealer" in hand_in(computer.turn_to(room)) and list(sheet(desk)) == [
        ZOE
    ]
    choose(*[tmp_path / "class.dealer"] * 2)
    desk.go("Files and PIN", "Save the class file")
    computer.turn_to(room).go("Desk")
    room.press(*PIN, keys.ENTER)
    room.go("Files and PIN", "Open a file")
    assert rows_of(room) == [["! Sam Lee (008)", "Erased, for good."]]
    room.go("Open it")
    assert count(room.session.store.db) == count(desk.session.store.db) == 0


def test_importing_an_archived_dealer_offers_to_bring_them_back(desk):
    desk.go("Roster")
    open_row(desk, "Sam Lee")
    desk.go("Archive")
    desk.screen.findChild(QPlainTextEdit).setPlainText("Sam Lee, 008")
    desk.go("Add these", "Done", "Bring them back")
    assert "Sam Lee (008)" in sheet(desk)


def test_an_exam_is_made_with_a_section_to_pass_and_live_rounds_and_a_retired_one_travels(
    desk, laptop, choose, tmp_path
):
    desk.go("Exams", "Retire it", "A new exam")
    score = f"{RUMMY}, Call the points"
    typed = {
        "Title": "Points",
        f"{score}, questions": "20",
        "Pass mark": "19",
        f"{score}, needed": "21",
        f"{RUMMY}, live rounds": "2",
    }
    for field, text in typed.items():
        desk.type_in(field, text)
    desk.go("Save")
    assert "so 21 cannot be right" in desk.texts()
    desk.type_in(f"{score}, needed", "18")
    assert "A 90% dealer passes 39% of the time" in desk.texts()
    choose(tmp_path / "class.dealer")
    desk.go("Save", "Files and PIN", "Save the class file")
    *ready, own = Exams(laptop("zoe").session).on_offer
    assert [each.family for each in ready] == ["rummy.exam", "knockout.exam"]
    assert (own.parts[0].least, own.table.drill, own.table.rounds) == (18, "rummy.live", 2)


def test_a_lone_trainee_meets_no_pin_and_a_demonstration_records_nothing(trainee):
    trainee.go("Demonstrate")
    before = list(trainee.session.store.db.iterdump())
    trainee.go("Start")
    trainee.finish_lesson()
    assert "Demonstration" in trainee.texts()
    trainee.go_home()
    trainee.go("Lucky 8's: Payouts", "Timed")
    trainee.go_home()
    trainee.go("End the demonstration")
    assert list(trainee.session.store.db.iterdump()) == before
    trainee.go("Exams", "Start this exam")
    assert "PIN" not in trainee.texts() and "mock" in trainee.texts()


@pytest.mark.parametrize("typed", [PIN, "482 916"])
@pytest.mark.usefixtures("unpainted")
def test_a_pin_typed_as_the_trainer_s_name_is_not_shown_to_the_dealer(laptop, typed):
    begin(room := laptop("zoe"), trainer=typed)
    assert room.run is None and "not the PIN" in room.texts()


@pytest.mark.usefixtures("unpainted")
def test_a_trainer_reaches_the_desk_without_being_a_dealer(desk):
    desk.go("Back")
    assert "Who is training?" in desk.texts() and clipped(desk) == []
    desk.go("Trainer's desk")
    desk.type_in("PIN", PIN)
    desk.go("Open", "Roster", "Back")
    assert "Who is training?" in desk.texts()


def test_an_idle_desk_lets_its_trainer_back_in_with_the_pin(desk):
    was = desk.screen
    desk.slept += 3600
    desk.press("1")
    assert "Who is training?" in desk.texts()
    desk.go("Trainer's desk")
    for typed in ("0000", PIN):
        assert desk.screen is not was
        desk.type_in("PIN", typed)
        desk.go("Open")
    assert desk.screen is was
    desk.press(keys.ESCAPE)
    assert desk.screen is not was


@pytest.mark.parametrize(("is_mine", "at_once"), [(True, True), (True, False), (False, True)])
def test_practice_from_before_the_class_file_can_be_claimed_and_handed_in(
    desk, computer, hand_in, choose, tmp_path, is_mine, at_once
):
    room = computer("laptop")
    study(room.session.logbook, "rummy.score", "rrw")
    room.session.logbook.finish_lesson("rummy.round")
    choose(tmp_path / "class.dealer")
    room.go("Desk", "Files and PIN", "Open a file", "Open it")
    room.session.switch_to(next(each for each in room.session.people if str(each) == ZOE))
    room.go(*() if at_once else ("Trainee", "Save for my trainer", "Choose my name"), ZOE)
    assert "Is the earlier practice yours?" in room.texts() and clipped(room) == []
    room.go("Yes, it is mine" if is_mine else "No, it is not")
    assert room.screen is room.window.home
    book, names = room.session.logbook, [each.name for each in room.session.people]
    assert str(book.profile) == ZOE and ("Trainee" in names) != is_mine
    assert ("rummy.round" in book.lessons_finished()) == bool(book.seconds_by_day()) == is_mine
    check_everything(book.store.db)
    if is_mine:
        assert "3 new answers" in hand_in(room)
    else:
        room.go("Save for my trainer")
        assert "There is nothing to save yet" in room.texts()


def test_a_dealer_s_files_from_two_computers_have_two_names(laptop, monkeypatch):
    room, names = laptop("laptop"), []
    study(room.session.logbook, "rummy.score", "r")
    monkeypatch.setattr(files, "ask_to_save", lambda parent, name: names.append(name))
    for name in ("room-1", "zoes-laptop"):
        monkeypatch.setattr(platform, "node", name.lower)
        room.go("Save for my trainer")
        assert "No file was saved." in room.texts()
        room.go("Done")
    assert names == [f"{ZOE} {date.today()} {each}.dealer" for each in ("room-1", "zoes-laptop")]
