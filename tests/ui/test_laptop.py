"""A trainee's own laptop: its keyboard, its touch screen, its slow disk and its paper."""

import io
import re

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale, QPoint
from PySide6.QtGui import QInputDevice, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.dealing import open_live
from tests.trainee import LEFT, PLAIN
from trainer.practice.run import Phase
from trainer.records import profiles, store
from trainer.shift.live import ShiftPhase
from trainer.shift.plan import HelpLevel
from trainer.ui.kit import files, keys
from trainer.ui.kit.paint import left_to_right
from trainer.ui.printing.document import Document

CODE = {character: code for code, character in keys.BY_POSITION.items()}


@pytest.mark.parametrize("letter", ["ы", "Ы", "σ", "س", "ห"], ids=ascii)
def test_a_letter_key_works_by_its_place_on_a_keyboard_with_no_latin_letters(trainee, letter):
    trainee.wait()
    trainee.send(ord(letter.upper()), letter, scan=CODE["S"])
    assert "Four-colour deck: off" in [each.label for each in trainee.buttons()]


def test_a_latin_letter_is_taken_as_printed_wherever_it_is(trainee):
    trainee.wait()
    trainee.send(ord("S"), "s", scan=CODE["P"])
    assert "Your records" in trainee.texts()


@pytest.fixture(scope="module")
def finger():
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)


@pytest.mark.parametrize(
    ("seconds", "pixels", "system_ms"), [(0.45, 0, 400), (0.2, 10, 400), (0.8, 0, 900)]
)
def test_a_slow_or_loose_double_click_answers_once(trainee, seconds, pixels, system_ms):
    before = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(system_ms)
    run = trainee.start("rummy.score")
    trainee.click(point := trainee.place(str(run.asking.judge(None).model.number)))
    trainee.wait(seconds)
    trainee.click(point + QPoint(pixels, 0))
    QApplication.setDoubleClickInterval(before)
    assert len(run.attempts) == 1


def test_a_double_tap_answers_once_though_the_finger_moves(trainee, finger):
    run, window = trainee.start("rummy.score"), trainee.window.windowHandle()
    point = trainee.place(str(run.asking.judge(None).model.number))
    for at in (point, point + QPoint(30, 0)):
        QTest.touchEvent(window, finger, False).press(0, at, window).commit()
        QTest.touchEvent(window, finger, False).release(0, at, window).commit()
        trainee.wait(0.2)
    assert len(run.attempts) == 1


def test_a_list_scrolls_under_a_finger(trainee, finger, qtbot):
    for number in range(80):
        profiles.put(
            trainee.session.store.db,
            profiles.new(trainee.session.store.db, f"Dealer {number}", str(number)),
        )
    trainee.go("Desk", "Roster")
    window, table = trainee.window.windowHandle(), trainee.screen.page.content.table
    QTest.touchEvent(window, finger, False).press(0, QPoint(200, 600), window).commit()
    for y in range(580, 300, -20):
        qtbot.wait(10)
        QTest.touchEvent(window, finger, False).move(0, QPoint(200, y), window).commit()
    QTest.touchEvent(window, finger, False).release(0, QPoint(200, 320), window).commit()
    qtbot.waitUntil(lambda: table.verticalScrollBar().value() > 100)


@pytest.mark.parametrize(("pixels", "rest_ms"), [(0, 0), (150, 0), (150, 400)])
@pytest.mark.parametrize("way", [("Desk", "Roster"), ("Trainee is training. Change",)])
def test_a_tap_chooses_a_dealer_and_a_swipe_does_not(trainee, finger, qtbot, way, pixels, rest_ms):
    for number in range(80):
        profiles.save(trainee.session.store.db, f"Dealer {number}", str(number))
    trainee.go(*way)
    screen, window, opened = trainee.screen, trainee.window.windowHandle(), []
    if "Roster" in way:
        screen.page.content.table.opened.connect(lambda *cell: opened.append(cell))
    start = (
        QPoint(200, 600) if "Roster" in way else trainee.place(screen._tiles[16].accessibleName())
    )
    QTest.touchEvent(window, finger, False).press(0, start, window).commit()
    for moved in range(0, pixels + 1, 10):
        qtbot.wait(25)
        QTest.touchEvent(window, finger, False).move(
            0, at := start - QPoint(0, moved), window
        ).commit()
    qtbot.wait(rest_ms)
    QTest.touchEvent(window, finger, False).release(0, at, window).commit()
    trainee.settle()
    assert bool(opened or trainee.screen is not screen) == (not pixels)


def test_a_double_click_answers_once_though_the_repaint_is_slow(trainee):
    run = trainee.start("rummy.score")
    point, window = (
        trainee.place(str(run.asking.judge(None).model.number)),
        trainee.window.windowHandle(),
    )
    for _ in range(2):
        QTest.mouseClick(window, LEFT, PLAIN, point, 1)
        trainee.wait(0.9)
    assert len(run.attempts) == 1


@pytest.mark.parametrize(
    "delay", ["a stall", "the clock is put forward", "the clock is put back", "a slow disk"]
)
def test_the_app_s_own_delay_costs_nothing_in_an_exam(trainee, monkeypatch, delay):
    trainee.go("Exams", "Start this exam", "Yes, begin")
    run = trainee.screen.run
    left, write = run.time_left, store._write
    if delay == "a slow disk":
        monkeypatch.setattr(
            store, "_write", lambda *given: (setattr(trainee.clock, "now", 99), write(*given))
        )
        trainee.session.logbook.finish_lesson("any")
    elif delay == "a stall":
        trainee.clock.now += 28
    else:
        trainee.slept += 20 if "forward" in delay else -600
    trainee.screen.tick()
    assert (run.phase, run.attempts, run.time_left) == (Phase.ASKING, [], pytest.approx(left))


def test_a_stall_while_a_question_is_shown_is_given_back_and_locks_no_key(trainee, monkeypatch):
    trainee.go("Exams", "Start this exam", "Yes, begin")
    trainee.run, felt = trainee.screen.run, trainee.screen.felt
    *typed, last = trainee.keys_for()
    trainee.press(*typed)
    with monkeypatch.context() as slow:
        slow.setattr(
            felt, "show_scene", lambda *given: setattr(trainee.clock, "now", trainee.clock.now + 10)
        )
        trainee.press(last)
    trainee.wait()
    assert trainee.run.seconds < 2
    trainee.press(*trainee.keys_for())
    assert [each.right for each in trainee.run.attempts] == [True, True]


def test_short_sleeps_add_up_and_cost_the_question(trainee):
    trainee.go("Exams", "Start this exam", "Yes, begin")
    run = trainee.screen.run
    for lost in ([], [False]):
        trainee.slept += 20
        trainee.screen.tick()
        assert [each.right for each in run.attempts] == lost


def test_esc_does_not_hide_a_sleep_from_an_audition(trainee):
    shift = open_live(trainee, "rummy", HelpLevel.AUDITION).shift
    trainee.slept += 300
    trainee.press(keys.ESCAPE)
    assert shift.head.pauses == 1 and shift.phase is ShiftPhase.PAUSED


def test_a_stall_does_not_pause_or_slow_an_audition(trainee):
    shift = open_live(trainee, "rummy", HelpLevel.AUDITION).shift
    before = shift.seconds
    trainee.clock.now += 5
    trainee.screen.tick()
    assert (shift.phase, shift.seconds) == (ShiftPhase.DEALING, pytest.approx(before))


def test_each_stake_is_named_by_its_chips(trainee):
    run = trainee.start("rummy.payout")
    tags = (each for each in trainee.screen.felt.findChildren(QWidget) if each.isVisible())
    named = {each.accessibleDescription(): each.accessibleName() for each in tags}
    for bet, cents in run.current.dealt.case.seat.bets.items():
        assert (
            sum(
                100 * int(n) * float(v)
                for n, v in re.findall(r"(\d+) chips? of \$([\d.]+)", named[bet])
            )
            == cents
        )


def test_a_badge_after_an_arabic_name_keeps_its_order(trainee):
    def places(text):
        layout = QTextLayout(text)
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        return [line.cursorToX(text.index(each) + 1)[0] for each in ("12", "345")]

    first, second = places(text := "سعيد علي (12-345), sitting 1")
    assert first > second
    first, second = places(left_to_right(text))
    assert first < second


@pytest.mark.parametrize("name", ["علی\u200cرضا حسینی", "כהן, דוד", "ג’ורג לוי"], ids=ascii)
def test_a_right_to_left_name_is_not_broken_up(name):
    assert name in left_to_right(f"{name} (12-345)")


@pytest.mark.parametrize(
    ("locale", "width"), [("es_MX", 612), ("es_PR", 612), ("fil_PH", 612), ("es_ES", 595)]
)
def test_paper_follows_the_country_and_a_long_name_hides_no_badge(trainee, locale, width):
    usual, name = QLocale(), "W" * 80
    QLocale.setDefault(QLocale(locale))
    (page,) = PdfReader(io.BytesIO(Document("Record", "", footer=f"{name} (A-12)").pdf())).pages
    QLocale.setDefault(usual)
    assert (
        page.mediabox.width == width
        and "(A-12)" in page.extract_text()
        and name not in page.extract_text()
    )


def test_a_long_name_suggests_a_file_that_can_be_written(tmp_path):
    name = files.safe_file_name("𠮷" * 80 + " (A-12) sitting 3.pdf")
    (tmp_path / name).write_bytes(b"")
    assert name.endswith("(A-12) sitting 3.pdf")
    usual = "Nguyễn Thị Hương (0042) Vegas Three Card Rummy dealing test sitting 1.pdf"
    assert files.safe_file_name(usual) == usual
    assert files.safe_file_name("María del Carmen " * 4 + usual).endswith(usual[16:])
