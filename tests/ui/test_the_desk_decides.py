"""What keeps an exam honest, and the pages on which a trainer decides, through real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tests.catalogue import DRILL
from tests.signoff.office import Computer, pays
from tests.trainee import Trainee
from tests.ui.test_fit import clipped
from tests.ui.test_sign_off import RUMMY, begin, open_row, pages, rows_of
from trainer.app.exams import Exams
from trainer.app.recovery import open_records
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records.folder import Folder
from trainer.ui.kit import keys

ANN, BO = "Ann Roe", "Bo Li"


@pytest.fixture
def desk(tmp_path):
    return Computer(tmp_path, on_disk=True).open_a_class()


@pytest.fixture
def window_on(qtbot):
    opened = []

    def window_on(computer, *, at_the_desk=True):
        opened.append(trainee := Trainee(store=computer.session.store, folder=computer.folder))
        if at_the_desk:
            trainee.go("Trainer's desk")
            trainee.press(*computer.pin, keys.ENTER)
        else:
            trainee.go("Ann Roe (1)")
        return trainee

    yield window_on
    for each in opened:
        each.leave()


def test_a_seed_deals_the_same_practice_but_never_the_same_exam(desk, window_on):
    def first_hands(room):
        started = open_records(Folder(desk.home / "seeded", DRILL), Progress())
        seeded = started.session(SUBJECTS, 7, desk.folder, None)
        room.session.rng, room.session.exam_rng = seeded.rng, seeded.exam_rng
        started.store.close()
        practice = room.start("rummy.score").question
        room.go_home()
        begin(room, "1111")
        room.play()
        exam = [each.case for each in room.run.attempts]
        room.go_home()
        return practice, exam

    room = window_on(desk, at_the_desk=False)
    (practice, exam), (practice_again, exam_again) = first_hands(room), first_hands(room)
    assert practice == practice_again and exam != exam_again


def test_a_released_exam_fills_the_screen_and_notes_each_time_that_it_is_left(desk, window_on):
    room = window_on(desk, at_the_desk=False)
    begin(room, "1111")
    room.press(Qt.Key.Key_F11)
    assert room.window.isFullScreen()
    other = QWidget()
    other.show()
    for window in (other, room.window, other, room.window):
        window.activateWindow()
        room.settle()
    other.close()
    room.play()
    assert not room.window.isFullScreen()
    assert [each.sitting.times_left for each in Exams(room.session).results()] == [2]


@pytest.mark.parametrize(("awake", "asleep"), [(601, 0), (0, 601), (601, -601)])
def test_a_release_runs_out(desk, window_on, awake, asleep):
    room = window_on(desk, at_the_desk=False)
    room.go(f"{RUMMY}: Exam", "Choose", "Start this exam", "My trainer is here")
    room.type_in("Trainer's name", "Pat")
    room.type_in("PIN", "1111")
    room.go("Release it")
    room.clock.now += awake
    room.slept += asleep
    room.go("I am ready")
    assert "The release has run out" in room.texts() and not Exams(room.session).results()


def test_a_pdf_that_the_dealer_saves_says_so_and_has_nowhere_to_sign(desk, window_on, choose):
    desk.sit(ANN)
    room = window_on(desk, at_the_desk=False)
    choose(desk.home / "own.pdf")
    room.go("Exams", "Save the record as PDF")
    first, *_ = pages(desk.home / "own.pdf")
    assert "NOT SAVED AT THE TRAINER'S DESK" in first and "signature" not in first


def test_a_double_click_accepts_one_thing_only(desk, window_on):
    laptop = Computer(desk.home).follow(desk)
    laptop.erase(ANN)
    laptop.erase(BO)
    desk.merge(laptop.results())
    trainer = window_on(desk)
    trainer.go("2 things wait for you")
    place = trainer.place("Accept for Ann Roe (1): Erase their whole record, for good.")
    for _ in range(2):
        trainer.wait()
        trainer.click(place)
    trainer.press(keys.ENTER, " ")
    assert set(desk.people) == {BO, "Cy Oh"}


def test_nothing_is_merged_until_the_trainer_agrees(desk, window_on, choose):
    laptop = Computer(desk.home).follow(desk)
    laptop.train_and_sign(ANN)
    choose(*[laptop.results()] * 2)
    trainer = window_on(desk)
    trainer.go("Files and PIN", "Open a file")
    assert rows_of(trainer)[0] == ["! Ann Roe (1)", f"{RUMMY}: Not signed off → Signed off."]
    trainer.go("Cancel")
    assert desk.status(ANN) == "Not started"
    trainer.go("Open a file", "Merge")
    assert desk.status(ANN) == "Signed off"


def test_removing_the_pin_names_whose_sign_off_is_put_up(desk, window_on):
    desk.train_and_sign(ANN)
    trainer = window_on(desk)
    trainer.go("Files and PIN", "Remove the PIN")
    assert rows_of(trainer) == [["! Ann Roe (1)", f"{RUMMY}: Signed off → To confirm."]]
    assert desk.session.pin.is_set
    trainer.go("Remove it")
    assert "No PIN is set" in trainer.texts() and desk.status(ANN) == "To confirm"


def test_voiding_a_pass_says_that_the_sign_off_goes_with_it(desk, window_on):
    desk.train_and_sign(ANN)
    trainer = window_on(desk)
    open_row(trainer, "Ann Roe (1)")
    trainer.screen.table.selectRow(2)
    trainer.go("Void this result")
    assert "Their sign-off rests on it" in trainer.texts()


@pytest.mark.parametrize("size", [(910, 450), (1920, 1080)])
def test_the_pages_fit_when_all_is_odd(desk, window_on, choose, size):
    laptop = Computer(desk.home).follow(desk)
    desk.train_and_sign(ANN)
    desk.set_pin("2222")
    desk.session.set_house(pays(2))
    laptop.train_and_sign(BO)
    laptop.erase(ANN)
    choose(laptop.results(), laptop.class_file())
    trainer = window_on(desk)
    trainer.window.resize(*size)
    for step in (
        "Files and PIN",
        "Open a file",
        "Merge",
        "Open a file",
        "Cancel",
        "Waiting",
        "Class",
    ):
        trainer.go(step)
        assert clipped(trainer) == [], step
    open_row(trainer, "Ann Roe (1)")
    assert "Test again" in trainer.texts() and clipped(trainer) == []
    trainer.go(f"Sign off in {RUMMY}")
    assert "The exam had other pays" in trainer.texts() and clipped(trainer) == []


def test_the_sheet_has_thirty_dealers_on_one_page(desk, window_on, choose):
    for number in range(27):
        desk.session.roster.save(f"Dealer Number {number}", f"9{number}")
    for name in desk.people:
        desk.train_and_sign(name)
    choose(desk.home / "sheet.pdf")
    window_on(desk).go("Save the sign-off sheet")
    (page,) = pages(desk.home / "sheet.pdf")
    assert page.count("by Kay") == 30


def test_an_erasure_names_whom_it_takes_once_a_join_is_accepted(desk, window_on):
    one, other = (Computer(desk.home).follow(desk) for _ in range(2))
    one.join(BO, ANN)
    other.erase(BO)
    desk.merge(one.results(), other.results())
    trainer = window_on(desk)
    trainer.go("Waiting", "Accept for Bo Li (2): Move all their work to Ann Roe (1).")
    assert trainer.button("Accept for Ann Roe (1): Erase their whole record, for good.").isEnabled()


def test_a_file_that_changes_after_its_preview_is_not_merged(desk, window_on, choose):
    laptop = Computer(desk.home).follow(desk)
    laptop.sit(BO)
    choose(file := laptop.results(BO))
    trainer = window_on(desk)
    trainer.go("Files and PIN", "Open a file")
    laptop.erase(ANN)
    file.write_bytes(laptop.class_file().read_bytes())
    trainer.go("Merge")
    assert "the files have changed" in trainer.texts() and ANN in desk.people
