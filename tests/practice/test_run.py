from random import Random

import msgspec
import pytest

from tests.catalogue import DRILL, RULES, changed, judged
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.contest import Score
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan, replay_plan
from trainer.practice.run import Phase, Run
from trainer.practice.summary import summarise
from trainer.ui.scripted.player import SteppedClock, model_answer


class Driver:
    def __init__(self, mode, drill="rummy.score", questions=5, lead_in=0):
        self.clock = SteppedClock()
        self.attempts = []
        plan = drill_plan(DRILL[drill], RULES[drill], mode, questions)
        self.run = Run(plan, Random(1), self.clock, lead_in, self.attempts.append)

    def answer(self, right=True, after=1):
        self.run.advance()
        self.clock.now += after
        model = model_answer(self.run)
        return self.run.answer(model if right else changed(self.run.question.form, model))


def test_a_run_yields_complete_attempts_that_grade_again():
    driver = Driver(Mode.TIMED, "rummy.showdown", questions=2)
    driver.answer(right=False, after=2.5)
    while driver.run.phase is not Phase.FINISHED:
        driver.answer()
    assert driver.attempts[0].seconds == 2.5
    assert len({attempt.id for attempt in driver.attempts}) == len(driver.attempts) > 4
    for attempt in driver.attempts:
        stored = msgspec.json.decode(msgspec.json.encode(attempt), type=Attempt)
        assert stored == attempt and stored.skills and stored.run == driver.run.id
        verdict = judged(DRILL[stored.drill], stored.case, stored.rules, stored.step, stored.answer)
        assert verdict.right == stored.right
    assert [played.right for played in driver.run.scored] == [False, True]


def test_the_limit_covers_all_the_steps_of_a_case():
    driver = Driver(Mode.TIMED, "rummy.showdown")
    driver.answer(after=20)
    assert driver.answer(after=11) is None
    assert (driver.attempts[-1].ending, driver.attempts[-1].seconds) == (Ending.TIMED_OUT, 10)
    driver.run.advance()
    assert (len(driver.run.played), driver.run.step, driver.run.time_left) == (2, 0, 30)


def test_a_sprint_lasts_three_minutes_and_a_miss_costs_ten_seconds():
    driver = Driver(Mode.SPRINT)
    driver.answer(after=5)
    driver.answer(right=False, after=5)
    driver.clock.now += 100
    assert driver.run.time_left == 160
    assert driver.answer(after=160) is None
    assert driver.run.phase is Phase.FINISHED
    assert summarise(driver.run).score == Score(1, 2, 5)


def test_a_case_with_two_wrong_steps_costs_ten_seconds_once():
    driver = Driver(Mode.SPRINT, "rummy.showdown")
    driver.answer(right=False)
    driver.answer(right=False)
    assert driver.run.time_left == 168


def test_the_deal_animation_is_not_on_the_clock():
    driver = Driver(Mode.TIMED, lead_in=0.25)
    driver.answer(after=1.25)
    driver.answer(after=0.125)
    assert [attempt.seconds for attempt in driver.attempts] == [1, 0]


@pytest.mark.parametrize("right", [True, False])
def test_half_a_case_is_unscored_either_way_but_its_answers_are_kept(right):
    driver = Driver(Mode.TIMED, "rummy.showdown", questions=1)
    driver.answer(right=right)
    driver.run.advance()
    driver.run.pause()
    driver.run.resume()
    assert driver.run.phase is Phase.ASKING and len(driver.run.played) == 2
    summary = summarise(driver.run)
    assert summary.score.asked == 0 and summary.no_best
    assert [each.right for each in driver.attempts] == [right]


@pytest.mark.parametrize(
    ("mode", "questions", "reason"),
    [(Mode.TIMED, 5, ""), (Mode.TIMED, 4, "at least 5"), (Mode.PRACTICE, 5, "Practice")],
)
def test_a_best_takes_a_finished_timed_run_with_enough_answers(mode, questions, reason):
    driver = Driver(mode, questions=questions)
    for _ in range(questions):
        driver.answer()
    no_best = summarise(driver.run).no_best
    assert reason in no_best and bool(no_best) == bool(reason)


def test_hints_and_replays_are_practice_only_and_are_marked():
    assert Driver(Mode.TIMED).run.hint() == ""
    driver = Driver(Mode.PRACTICE)
    assert driver.run.hint()
    driver.answer(right=False)
    replay = Run(replay_plan([driver.run.current.dealt]), Random(), driver.clock)
    replay.answer(model_answer(replay))
    assert driver.attempts[0].hinted and replay.current.attempts[0].replayed
    assert summarise(replay).no_best


def test_accuracy_ranks_before_speed():
    assert Score(20, 20, 9).beats(Score(19, 20, 1))
    assert Score(30, 30, 6).beats(Score(58, 60, 2))
    assert Score(20, 20, 2).beats(Score(20, 20, 3))
