"""Says whether the minutes a day will get a trainee ready by their audition, and how many would.

Faults fall by about the same share with each hour of practice. So the way to go is measured in the
logarithm of the faults that the chance of a pass implies, and the steps so far set the pace.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil, log

from msgspec import Struct

from trainer.coach.day import MINUTES
from trainer.coach.forecast import READY_CHANCE
from trainer.coach.today import Coach
from trainer.house.game import Game

USUAL_HOURS = 8.0
"""For one game, from nothing. It is the median of the simulated learners."""
_SHARE_LEFT_WITHOUT_A_CHANCE = 0.5
_STEPS_FROM_NOTHING = 5.0
_STEPS_AT_THE_USUAL_PACE = 2.0
"""A trainee's own pace is blended with the usual one, which counts for so many steps."""
_SLOWING = 1.5
"""The last faults are the rarest, so the steps to come take longer than those so far."""
_LEAST_CHANCE = 0.001
_MINUTES_STEP = 15


def _steps_to_go(chance: float) -> float:
    if chance >= READY_CHANCE:
        return 0
    return log(log(max(chance, _LEAST_CHANCE)) / log(READY_CHANCE))


def hours_to_go(coach: Coach, game: Game) -> float:
    """Estimates the practice that is left before a trainee is ready for one game's audition."""
    on_money = sum(map(coach.known.seconds_in, coach.money_subjects)) / len(coach.games)
    spent = (coach.known.seconds_in(game) + on_money) / 3600
    chance = coach.chance(game)
    if chance is None:
        return max(USUAL_HOURS - spent, _SHARE_LEFT_WITHOUT_A_CHANCE * USUAL_HOURS)
    to_go = _steps_to_go(chance)
    usual_hours = _STEPS_AT_THE_USUAL_PACE * USUAL_HOURS / _STEPS_FROM_NOTHING
    steps_behind = _STEPS_FROM_NOTHING - to_go + _STEPS_AT_THE_USUAL_PACE
    return _SLOWING * to_go * (spent + usual_hours) / steps_behind


class Track(Struct, frozen=True):
    """The practice that is left, against the plan."""

    hours: float
    minutes_a_day: int
    today: date
    audition: date | None
    is_first_guess: bool
    """It rests on the usual learner, since there are too few rounds of the trainee's own."""

    @property
    def ready_on(self) -> date:
        """The morning after the last day that it takes."""
        return self.today + timedelta(ceil(60 * self.hours / self.minutes_a_day))

    @property
    def is_in_time(self) -> bool:
        return self.audition is None or self.ready_on <= self.audition

    @property
    def minutes_needed(self) -> int:
        """The shortest day that would be in time. Where it can be, it is one that a plan offers."""
        days_left = max(1, (self.audition - self.today).days) if self.audition else 1
        needed = 60 * self.hours / days_left
        longer = _MINUTES_STEP * ceil(needed / _MINUTES_STEP)
        return next((minutes for minutes in MINUTES if minutes >= needed), longer)


def track(coach: Coach, games: Sequence[Game]) -> Track:
    """Sets what some games still take against a trainee's plan."""
    today = coach.known.today
    return Track(
        sum(hours_to_go(coach, game) for game in games),
        coach.goal.minutes,
        today,
        coach.goal.coming_audition(today),
        is_first_guess=any(coach.chance(game) is None for game in games),
    )
