"""Timed drills and strategy quizzes from the home screen, and days as the window shows them."""

import re

import pytest

from tests.catalogue import GAME
from tests.days import local
from tests.dealing import Dealer, open_live
from tests.ui.test_course import next_day
from tests.ui.test_fit import clipped
from trainer.drills.answers import Grouped
from trainer.practice.mode import Mode
from trainer.table.acts import Pay, Take
from trainer.table.right_acts import right_acts
from trainer.ui.kit import keys
from trainer.ui.live.screen import LiveScreen
from trainer.ui.play.drill import DrillScreen
from trainer.ui.play.results import ResultsScreen


def set_clock(trainee, moment):
    trainee.slept += moment - trainee.session.wall_clock()


@pytest.mark.parametrize("game", GAME)
def test_a_quiz_is_two_clicks_away_and_ends_on_a_score_a_cost_and_a_rule(trainee, game):
    trainee.go("Strategy quiz", GAME[game].title)
    trainee.run = trainee.screen.run
    trainee.play(mouse=True, wrong=[5, 9])
    words = trainee.texts()
    assert isinstance(trainee.screen, ResultsScreen) and clipped(trainee) == []
    assert "Your score | 8 of 10" in words and "The one rule to remember" in words
    assert re.search(r"Value given up \| \$(?!0 )", words)
    trainee.go_home()
    assert trainee.button("Strategy quiz").accessibleDescription() == str(GAME[game].title)


@pytest.mark.usefixtures("unpainted")
def test_a_clean_quiz_on_all_the_games_gives_up_nothing_and_enter_takes_it_again(trainee):
    for key in ("4", keys.ENTER):
        trainee.press("Q")
        trainee.wait()
        trainee.press(key)
        trainee.run = trainee.screen.run
        trainee.wait()
        trainee.play()
        assert len({each.drill for each in trainee.run.attempts}) == 3
        assert "10 of 10" in trainee.texts() and "Value given up | $0 " in trainee.texts()
        trainee.go_home()


@pytest.mark.parametrize("game", GAME)
@pytest.mark.usefixtures("unpainted")
def test_a_mixed_timed_drill_asks_each_dealing_skill_and_has_a_best_of_its_own(trainee, game):
    trainee.go("Timed drill", f"{GAME[game].title}: Mixed")
    run = trainee.run = trainee.screen.run
    trainee.play()
    asked = {each.drill for each in run.attempts}
    assert asked == {each.id for each in GAME[game].drills if each.trains in ("hands", "settle")}
    assert len(run.attempts) == 12 and {each.mode for each in run.attempts} == {Mode.TIMED}
    assert "New best" in trainee.texts()


def test_the_arrows_reach_every_timed_drill(trainee):
    trainee.go("Timed drill")
    assert clipped(trainee) == []
    trainee.press(keys.RIGHT, keys.DOWN, keys.ENTER)
    assert trainee.screen.run.plan.drill.id == "rummy.score"


def test_a_set_that_is_handed_back_is_not_blamed_on_a_hint(trainee):
    trainee.go("Lucky 8's: Lesson Make sets of 8", "Start", "Skip to my turn")
    run = trainee.run = trainee.screen.run
    cards = run.current.dealt.case.dealer
    trainee.by_keys(Grouped(((next(at for at, card in enumerate(cards) if 0 < card.rank < 8),),)))
    assert "Fix it" in trainee.texts()
    trainee.wait()
    trainee.press(keys.BACKSPACE, keys.BACKSPACE)
    trainee.press(*trainee.keys_for())
    assert "It took a second try" in trainee.texts() and "With a hint" not in trainee.texts()
    assert run.attempts[0].handed_back and not run.attempts[0].hinted


def practise_for(trainee, minutes):
    """Answers a question every half minute."""
    trainee.start("rummy.score", "practice", 2 * minutes)
    for _ in range(2 * minutes):
        trainee.wait(27)
        trainee.press(*trainee.keys_for())
        trainee.wait(3)
        trainee.press(keys.ENTER)
    trainee.go_home()


@pytest.mark.usefixtures("unpainted")
def test_all_practice_counts_across_midnight_and_home_wakes_to_the_new_day(trainee, qtbot):
    set_clock(trainee, local(7, 23, 48))
    practise_for(trainee, 15)
    assert "5 minutes left" in trainee.texts() and "On your own" in trainee.texts()
    practise_for(trainee, 5)
    assert "Done for today" in trainee.texts() and "1 day in a row" in trainee.texts()
    set_clock(trainee, local(8, 8))
    qtbot.waitUntil(lambda: "Today | 20 minutes" in trainee.texts())
    assert "1 day in a row" in trainee.texts()


def test_a_plan_says_on_day_one_whether_it_is_enough(trainee):
    trainee.go("Set my games and audition date")
    trainee.screen.picker.setFocus()
    trainee.press(keys.DOWN, keys.DOWN)
    (needed,) = re.findall(
        r"Not on track at 20 minutes a day. It would take about (\d+)", trainee.texts()
    )
    assert "first guess" in trainee.texts() and clipped(trainee) == []
    trainee.go(f"{needed} min", "Done")
    assert f"On track: at {needed} minutes a day" in trainee.texts() and clipped(trainee) == []


def test_day_two_leads_with_what_was_gained_and_one_next_step(trainee):
    trainee.go("Start")
    trainee.finish_lesson(wrong=[1])
    trainee.go_home()
    next_day(trainee)
    trainee.go("Progress")
    words = trainee.texts()
    assert (
        words.index("1 lesson finished")
        < words.index("Your next step")
        < words.index("Am I ready?")
    )
    assert "3 answers right" in words and "✗" not in words and "| 0 of" not in words
    trainee.go("Next step: Lesson: Make sets of 8")
    assert trainee.screen.lesson.id == "lucky8.sets"


@pytest.mark.usefixtures("unpainted")
def test_forty_of_forty_is_a_drill_mastered(trainee):
    trainee.start("rummy.score", questions=40)
    trainee.play()
    trainee.go_home()
    trainee.go("Progress")
    assert trainee.button("Call the points").accessibleDescription() == "✓ 30 of 30"


@pytest.mark.usefixtures("unpainted")
def test_a_fault_at_the_table_comes_back_next_day_in_a_short_round_and_once_passed_is_gone(trainee):
    book = trainee.session.logbook
    for subject in trainee.session.subjects:
        for lesson in subject.lessons:
            book.finish_lesson(lesson.id)
    dealer = open_live(trainee, "rummy", "audition", players=3, rounds=3)
    dealer.deal_on(until=lambda act: isinstance(act, Pay))
    act = right_acts(trainee.screen.shift.table)[0]
    dealer.do(Take(act.seat, act.bet))
    trainee.screen.shift.quit()
    trainee.window.restart()
    assert "A fault again" not in trainee.texts()
    next_day(trainee)
    assert "A fault again" in trainee.texts()
    trainee.go("Start")
    while not isinstance(trainee.screen, LiveScreen):
        if isinstance(trainee.screen, DrillScreen):
            trainee.run = trainee.screen.run
            trainee.play()
        trainee.go("Go on")
    table = trainee.screen.shift.table
    assert len(table.setup.players) == 1 and table.begun
    Dealer(trainee).deal_on()
    trainee.go("Go on")
    assert "A fault again: 1 of 1 round with no fault." in trainee.texts()
    next_day(trainee)
    assert "A fault again" not in trainee.texts()
