"""What got better in a day's practice."""

from collections.abc import Mapping, Sequence
from datetime import date

from msgspec import Struct

from trainer.coach.day import Day, PartKind
from trainer.coach.history import Tally
from trainer.coach.knowledge import Knowledge
from trainer.coach.outlook import chance_in_points
from trainer.coach.today import Coach
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.practice.lesson import Lesson

_LEAST_ANSWERS = 3
"""On each of the two days that are compared."""
_CLEAR_CHANGE = 0.08
_MOST_GAINS = 4


class BetterChance(Struct, frozen=True):
    """The chance of a pass has risen, or is known for the first time."""

    before: float | None
    now: float


class FinishedLessons(Struct, frozen=True):
    """The lessons that were finished today."""

    lessons: Sequence[Lesson]


class BetterAccuracy(Struct, frozen=True):
    """A greater share of a drill was right than on the last day that it was done."""

    drill: Drill
    before: float
    now: float

    @property
    def size(self) -> float:
        """The share that was gained."""
        return self.now - self.before


class BetterSpeed(Struct, frozen=True):
    """A drill took fewer seconds for each of its units than on the last day that it was done."""

    drill: Drill
    before: float
    now: float

    @property
    def size(self) -> float:
        """The share of the time that was saved."""
        return 1 - self.now / self.before


class RoundsWithNoFault(Struct, frozen=True):
    """The clean rounds that were dealt today."""

    rounds: int


DrillGain = BetterAccuracy | BetterSpeed
Gain = BetterChance | FinishedLessons | DrillGain | RoundsWithNoFault


def _gain_in(drill: Drill, days: Sequence[Tally], today: date) -> DrillGain | None:
    """Compares today with the last day of a drill. Speed is no gain if it cost accuracy."""
    if len(days) < 2:
        return None
    before, now = days[-2:]
    if now.day != today or min(before.asked, now.asked) < _LEAST_ANSWERS:
        return None
    if now.accuracy >= before.accuracy + _CLEAR_CHANGE:
        return BetterAccuracy(drill, before.accuracy, now.accuracy)
    if not (before.right and now.right) or now.accuracy < before.accuracy - _CLEAR_CHANGE:
        return None
    if now.seconds_each < before.seconds_each * (1 - _CLEAR_CHANGE):
        return BetterSpeed(drill, before.seconds_each, now.seconds_each)
    return None


def _drill_gains(histories: Mapping[Drill, Sequence[Tally]], today: date) -> list[DrillGain]:
    """Lists the drills that went better, the greatest gain first."""
    compared = (_gain_in(drill, days, today) for drill, days in histories.items())
    gains = [gain for gain in compared if gain]
    return sorted(gains, key=lambda gain: gain.size, reverse=True)


def _lessons_of(day: Day, coach: Coach) -> list[Lesson]:
    finished = {part.lesson for part in day.done if part.finished}
    lessons = [each for subject in coach.subjects for each in subject.lessons]
    lessons += coach.game_of(day).duty_lessons
    return [each for each in lessons if each.id in finished]


def gains_of(day: Day, coach: Coach, histories: Mapping[Drill, Sequence[Tally]]) -> list[Gain]:
    """Lists the few gains that matter most. `histories` has a tally for each day of each drill."""
    gains = list[Gain]()
    chance = coach.chance(coach.game_of(day))
    if chance is not None and chance_in_points(chance) > chance_in_points(day.chance or 0):
        gains.append(BetterChance(day.chance, chance))
    lessons = _lessons_of(day, coach)
    if lessons:
        gains.append(FinishedLessons(lessons))
    gains += _drill_gains(histories, day.on)
    clean_rounds = sum(part.right for part in day.done if part.kind is PartKind.LIVE)
    if clean_rounds:
        gains.append(RoundsWithNoFault(clean_rounds))
    return gains[:_MOST_GAINS]


class WorkSoFar(Struct, frozen=True):
    """All that a trainee has behind them in one subject."""

    seconds: float
    lessons: int
    answers_right: int
    """In its drills, with no help."""
    rounds: int
    clean_rounds: int
    """Of the latest whole rounds, with help or without."""


def work_so_far(known: Knowledge, subject: Subject, answers_right: int) -> WorkSoFar:
    """Counts it up."""
    dealt = known.rounds_of(subject) if isinstance(subject, Game) else ()
    whole = [each for each in dealt if not each.cut_short]
    clean = sum(each.is_clean for each in whole)
    lessons = len(known.finished_lessons(subject))
    return WorkSoFar(known.seconds_in(subject), lessons, answers_right, len(whole), clean)
