"""How the window answers to a hurried person."""

from gettext import NullTranslations

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.catalogue import DRILL, RULES, every_drill
from tests.dealing import open_live
from trainer.core.language import ENGLISH, Language, use_language
from trainer.practice.attempt import Ending
from trainer.practice.mode import Mode
from trainer.practice.run import Phase
from trainer.scene.scene import SHOE, Chips, Scene
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys
from trainer.ui.kit.buttons import Button
from trainer.ui.play.results import ResultsScreen
from trainer.ui.screens.help import HelpScreen

KEYPAD = Qt.KeyboardModifier.KeypadModifier


def test_a_timed_drill_is_three_clicks_away_and_is_remembered(trainee):
    trainee.go("Knockout 52", "Read a layout", "Timed")
    run = trainee.screen.run
    assert run.plan.drill.id == "knockout.read"
    assert (run.plan.mode, run.phase) == (Mode.TIMED, Phase.ASKING)
    trainee.go_home()
    trainee.session.use(trainee.session.store)
    trainee.go("Knockout 52")
    trainee.press(keys.ENTER)
    remembered = trainee.screen.run.plan
    assert (remembered.drill.id, remembered.mode) == ("knockout.read", Mode.TIMED)


def test_a_path_by_keyboard_alone_reaches_every_stop_and_option(trainee):
    trainee.wait()
    trainee.press("1")
    path = trainee.screen
    seen = set()
    for _ in path.columns:
        for arrow in (keys.UP,) * 12 + (keys.DOWN,) * 12:
            trainee.press(arrow)
            seen.add(path.chosen)
        trainee.press(keys.RIGHT)
    assert seen == {tile for tiles in path.columns for tile in tiles}
    trainee.click("Raise or fold")
    trainee.press(keys.TAB, keys.RIGHT, keys.TAB, keys.RIGHT, "T")
    plan = trainee.screen.run.plan
    assert (plan.mode, plan.questions) == (Mode.TIMED, 20)
    assert ("hands", "close") in plan.contest.settings


def test_the_keypad_works_with_num_lock_on_or_off(trainee):
    run = trainee.start("rummy.score")
    trainee.press("2", modifier=KEYPAD)
    trainee.send(Qt.Key.Key_Home, modifier=KEYPAD)
    trainee.send(Qt.Key.Key_Enter, modifier=KEYPAD)
    assert run.attempts[0].answer.number == (2 if keys._MAC else 27)


@pytest.mark.parametrize("positions", [True, False])
def test_digits_work_on_azerty(trainee, positions):
    run = trainee.start("rummy.score")
    codes = {digit: code for code, digit in keys.BY_POSITION.items()}
    for key, text, digit in ((Qt.Key.Key_Eacute, "é", "2"), (Qt.Key.Key_Minus, "-", "6")):
        trainee.send(key, text, scan=codes[digit] if positions else 0)
    trainee.press(keys.ENTER)
    assert run.attempts[0].answer.number == 26


def test_f1_shows_the_keys_and_rules_and_stops_the_clock(trainee):
    run = trainee.start("lucky8.set")
    trainee.press(keys.HELP)
    assert isinstance(trainee.screen, HelpScreen) and run.phase is Phase.PAUSED
    assert "Close the set" in trainee.texts() and "A tie loses both" in trainee.texts()
    trainee.press(keys.ESCAPE)
    assert trainee.screen.run is run


def test_a_right_answer_moves_on_and_a_wrong_one_waits_with_the_clock_stopped(trainee):
    run = trainee.start("rummy.score", Mode.SPRINT)
    trainee.press(*trainee.keys_for())
    assert (run.phase, len(run.played)) == (Phase.ASKING, 2)
    trainee.press(*trainee.keys_for(right=False))
    left = run.time_left
    trainee.wait(30)
    assert (run.phase, run.time_left) == (Phase.FEEDBACK, left)
    assert "Wrong" in trainee.texts() and "Say:" in trainee.texts()


@pytest.mark.parametrize("drill", ["lucky8.set", "lucky8.strategy", "rummy.score"])
@pytest.mark.parametrize("right", [True, False])
def test_a_doubled_or_held_key_answers_nothing_and_skips_nothing(trainee, drill, right):
    run = trainee.start(drill)
    typed = trainee.keys_for(right)
    trainee.press(*typed)
    trainee.wait(0.15)
    trainee.press(typed[-1], keys.ENTER)
    trainee.wait(2)
    trainee.send(Qt.Key.Key_Return, repeat=True)
    trainee.send(Qt.Key.Key_1, "1", repeat=True)
    assert (len(run.attempts), run.phase) == (1, Phase.ASKING if right else Phase.FEEDBACK)


def test_a_double_enter_on_feedback_does_not_submit_the_next_hand(trainee):
    run = trainee.start("lucky8.set")
    trainee.press(*trainee.keys_for(right=False))
    trainee.wait()
    trainee.press(keys.ENTER, keys.ENTER)
    assert (len(run.attempts), run.phase) == (1, Phase.ASKING)


def test_a_double_click_answers_once(trainee):
    run = trainee.start("rummy.strategy")
    label = {"1": "Raise", "2": "Fold"}[trainee.keys_for()[0]]
    QTest.mouseDClick(
        trainee.window.windowHandle(), Qt.MouseButton.LeftButton, pos=trainee.place(label)
    )
    assert len(run.attempts) == 1


@pytest.mark.parametrize(("drill", "gap"), [("lucky8.set", 0.01), ("rummy.strategy", 0.3)])
def test_a_fast_second_answer_is_never_swallowed(trainee, drill, gap):
    run = trainee.start(drill, questions=10)
    for _ in range(10):
        trainee.press(*trainee.keys_for())
        trainee.wait(gap)
    assert sum(played.right for played in run.played) == 10


def test_a_held_key_deals_one_card(trainee):
    trainee.start("knockout.deal")
    trainee.press(keys.SPACE)
    for _ in range(5):
        trainee.send(Qt.Key.Key_Space, " ", repeat=True)
    assert sum(card.laid.face_up for card in trainee.screen.felt.placed.cards) == 1


@pytest.mark.parametrize("noticed", [True, False])
def test_a_key_just_after_the_time_ran_out_lands_nowhere(trainee, noticed):
    run = trainee.start("rummy.score")
    typed = trainee.keys_for()
    trainee.wait(6.9)
    trainee.clock.now += 0.2
    if noticed:
        trainee.wait(0.4)
    trainee.press(*typed)
    assert [attempt.ending for attempt in run.attempts] == [Ending.TIMED_OUT]
    assert run.phase is Phase.FEEDBACK and "Out of time" in trainee.texts()


def lose_focus(trainee):
    other = QWidget()
    other.show()
    other.activateWindow()
    trainee.settle()
    other.close()
    trainee.window.activateWindow()


def minimise(trainee):
    trainee.window.showMinimized()
    trainee.settle()
    trainee.window.showNormal()
    trainee.window.activateWindow()


def sleep_unseen(trainee):
    trainee.slept += 600


def sleep_counted(trainee):
    trainee.clock.now += 600


@pytest.mark.parametrize("interrupt", [lose_focus, minimise, sleep_unseen, sleep_counted])
def test_an_interruption_pauses_hides_the_cards_and_deals_afresh(trainee, interrupt):
    run = trainee.start("rummy.score")
    interrupt(trainee)
    trainee.wait(20)
    assert (run.phase, trainee.screen.felt.placed.cards) == (Phase.PAUSED, ())
    assert run.time_left == 7
    trainee.press(keys.ENTER)
    assert run.current.dealt.case != run.played[0].dealt.case
    trainee.play()
    assert trainee.screen.summary.score.right == trainee.screen.summary.score.asked == 5
    assert "A paused run sets no personal best" in trainee.texts()


def test_practice_goes_on_with_the_same_hand_and_the_answer_so_far(trainee):
    run = trainee.start("rummy.score", Mode.PRACTICE)
    trainee.press("1")
    lose_focus(trainee)
    trainee.wait(20)
    trainee.press(keys.ENTER, "2", keys.ENTER)
    assert (run.attempts[0].answer.number, run.attempts[0].seconds) == (12, 1)


def test_the_clock_stops_on_the_results_and_a_finished_run_sets_a_best(trainee):
    run = trainee.start("rummy.score")
    trainee.play()
    left = run.time_left
    trainee.wait(60)
    assert run.time_left == left and "New best" in trainee.texts()


@pytest.mark.parametrize("mode", [Mode.TIMED, Mode.SPRINT, Mode.PRACTICE])
def test_esc_invents_no_miss(trainee, mode):
    trainee.start("rummy.score", mode)
    trainee.press(*trainee.keys_for())
    trainee.wait(3)
    if mode is Mode.PRACTICE:
        trainee.press(keys.ENTER)
    trainee.press(keys.ESCAPE, keys.ESCAPE)
    assert "1 of 1 right" in trainee.texts() and trainee.screen.summary.no_best
    assert trainee.session.logbook.knowledge().readiness(DRILL["rummy.score"]).asked == 1
    assert ("right in 4 seconds" in trainee.texts()) == (mode is Mode.SPRINT)


def test_animation_delays_no_input_and_can_be_turned_off(trainee):
    trainee.wait()
    trainee.click("Settings", "Animation: off", "Home")
    run = trainee.start("rummy.score")
    trainee.press(*trainee.keys_for())
    felt = trainee.screen.felt
    felt.show_scene(felt.scene)
    assert felt.sliding
    trainee.press(*trainee.keys_for())
    assert [attempt.seconds for attempt in run.attempts] == pytest.approx([0.85, 0])


def test_the_four_colour_deck_changes_the_cards(trainee):
    trainee.wait()
    before = trainee.window.grab().toImage().copy(0, 440, 1366, 170)
    trainee.click("Settings", "Four-colour deck: off", "Home")
    assert trainee.window.grab().toImage().copy(0, 440, 1366, 170) != before


@every_drill
def test_controls_and_cards_have_accessible_names(trainee, drill):
    trainee.start(drill.id)
    felt = trainee.screen.felt
    assert all(button.accessibleName() for button in trainee.buttons())
    names = [tag.accessibleName() for tag in felt.findChildren(QWidget) if tag.isVisible()]
    cards = [card.laid for card in felt.placed.cards]
    assert all(names) and names[: len(cards)] == [
        each.card.name if each.face_up else "face-down card" for each in cards
    ]


class Capitals(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else message.upper()

    def ngettext(self, singular, plural, count):
        return plural.replace("chips of", "CHIPS OF")


@pytest.fixture
def change_language():
    yield lambda: use_language(Language(ENGLISH.locale, Capitals()))
    use_language(ENGLISH)


def test_chips_that_were_named_before_are_named_in_a_new_language(trainee, change_language):
    def name_of_chips():
        felt = FeltView(trainee.session.preferences)
        scene = Scene("any/chips", (Chips(SHOE, ((500, 500),)),))
        felt.show_scene(scene, RULES["chips.buy-in"])
        return felt.findChild(QWidget).accessibleName()

    assert name_of_chips() == "2 chips of $5"
    change_language()
    assert name_of_chips() == "2 CHIPS OF $5"


def test_the_banner_s_button_follows_a_change_of_language(trainee, change_language):
    banner = trainee.window.banner
    change_language()
    banner.tell("News")
    assert banner.findChild(Button).label == "CLOSE"


def test_a_late_key_does_not_restart_a_sprint_that_has_just_ended(trainee):
    trainee.start("knockout.read", Mode.SPRINT)
    trainee.wait(179)
    trainee.press("A")
    assert isinstance(trainee.screen, ResultsScreen)


def test_a_slow_stray_enter_does_not_submit_an_untouched_hand(trainee):
    run = trainee.start("lucky8.set")
    trainee.press(keys.ENTER)
    assert run.attempts == []
    assert "No sets at all?" in trainee.texts()


def test_a_question_that_is_paused_and_left_is_not_stored(trainee):
    run = trainee.start("rummy.score")
    trainee.press("P", keys.ESCAPE)
    assert run.attempts == [] and trainee.screen is trainee.window.home


def test_the_last_verdict_does_not_linger_over_the_next_hand(trainee):
    trainee.start("rummy.score")
    trainee.press(*trainee.keys_for())
    assert "The last one was right" in trainee.texts()
    trainee.wait(2)
    assert "The last one" not in trainee.texts()


def test_a_game_s_page_states_the_limit_that_the_clock_then_shows(trainee):
    trainee.go("Knockout 52: Deal to the match", "Pace: 1.2 s")
    assert "112 seconds for each question" in trainee.texts()
    trainee.click("Timed")
    assert round(trainee.screen.run.time_limit) == 112


def test_tab_enters_a_row_of_options_at_the_chosen_one(trainee):
    trainee.go("Lucky 8's: Set the hand")
    trainee.press(keys.TAB, keys.TAB)
    assert trainee.window.focusWidget().accessibleName() == "Time limit: Standard"


def test_the_progress_bar_does_not_give_away_how_many_steps_are_left(trainee):
    bars = set()
    for _ in range(6):
        run = trainee.start("rummy.showdown", Mode.PRACTICE, 1)
        trainee.press(*trainee.keys_for())
        bars.add((run.current.length, trainee.screen.status._done._filled))
        trainee.window.pop()
    assert len({length for length, _ in bars}) == 2 and len({bar for _, bar in bars}) == 1


def test_a_miss_keeps_its_number_when_an_earlier_hand_was_replaced(trainee):
    trainee.start("rummy.score", questions=2)
    trainee.press("P")
    trainee.wait()
    trainee.press("P")
    trainee.play(wrong=[3])
    assert trainee.button("Question 2, step 1: Score")


@pytest.mark.parametrize("table", ["live", "drill"])
def test_time_that_runs_out_on_a_dropped_screen_does_not_take_home_away(trainee, table):
    if table == "live":
        open_live(trainee, "knockout", "model", rounds=1, players=1)
    else:
        trainee.start("rummy.score", Mode.SPRINT)
    timers = trainee.screen.findChildren(QTimer)
    assert any(timer.isActive() for timer in timers)
    trainee.window.restart()
    for _ in range(400):  # Qt deletes nothing while it is inside a job or a dialog
        trainee.clock.now += 1
        for timer in filter(QTimer.isActive, timers):
            timer.timeout.emit()
    assert trainee.screen is trainee.window.home
