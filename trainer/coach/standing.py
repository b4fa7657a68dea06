"""Where a trainee stands on one skill, and whether that is enough to call it mastered."""

from collections.abc import Mapping
from datetime import date
from math import sqrt
from statistics import median

from msgspec import Struct

from trainer.core.language import Phrase, PhraseEnum, tr

WINDOW = 30
"""Only this many of the latest unaided answers count."""
RECENT_DAYS = 60
MASTERY_ACCURACY = 0.85
DAY = 86_400
WHOLE_DRILL = ""
"""Stands for a skill, in the standing that has every answer of a drill."""
_MISSES_TO_BE_WEAK = 3
_Z = 1.645
"""For a one-sided bound at 95% confidence."""


class Answered(Struct, frozen=True, array_like=True):
    """One answer, with its time and its date."""

    right: bool
    seconds: float
    at: int
    day: date


class Standing(Struct, frozen=True):
    """The latest answers at one skill, oldest first. Those with help are kept apart."""

    answers: tuple[Answered, ...] = ()
    with_help: tuple[Answered, ...] = ()

    def after(self, answer: Answered, *, helped: bool = False) -> "Standing":
        """Adds an answer, and lets go of any that is too far back to count."""
        if helped:
            return Standing(self.answers, (*self.with_help, answer)[-WINDOW:])
        return Standing((*self.answers, answer)[-WINDOW:], self.with_help)

    @property
    def last_seen(self) -> int:
        """When it was last answered, with help or without, or 0."""
        return max((each.at for each in (*self.answers, *self.with_help)), default=0)


Standings = Mapping[tuple[str, str], Standing]
"""By drill and skill."""


class Level(PhraseEnum):
    """How good a trainee is at one skill."""

    UNTRIED = Phrase("Not tried")
    HELPED = Phrase("With help")
    WEAK = Phrase("Needs work")
    BUILDING = Phrase("Getting there")
    SLOW = Phrase("Too slow")
    MASTERED = Phrase("Mastered")


def lower_bound(right: int, asked: int) -> float:
    """Wilson's lower bound on true accuracy: three lucky answers prove little.

    >>> [round(lower_bound(right, asked), 2) for right, asked in ((3, 3), (16, 16), (29, 30))]
    [0.53, 0.86, 0.86]
    """
    if not asked:
        return 0
    spread = _Z * sqrt(right * (asked - right) / asked + _Z**2 / 4)
    return (right + _Z**2 / 2 - spread) / (asked + _Z**2)


class Readiness(Struct, frozen=True):
    """What the recent answers at one skill come to."""

    asked: int
    right: int
    seconds: float | None
    """The median time of the right answers."""
    target: float
    helped: bool = False
    """There is no answer without help, so these are the ones with it."""

    @classmethod
    def of(cls, standing: Standing, target: float, now: float) -> "Readiness":
        """Sums up those of a standing's answers that are still recent."""
        since = now - RECENT_DAYS * DAY
        alone = [each for each in standing.answers if each.at >= since]
        with_help = [each for each in standing.with_help if each.at >= since]
        recent = alone or with_help
        times = [each.seconds for each in recent if each.right]
        seconds = median(times) if times else None
        return cls(len(recent), len(times), seconds, target, helped=bool(recent) and not alone)

    @property
    def level(self) -> Level:
        """Accuracy comes first: only a skill that is proved accurate can be too slow."""
        if not self.asked:
            return Level.UNTRIED
        if self.helped:
            return Level.HELPED
        if lower_bound(self.right, self.asked) >= MASTERY_ACCURACY:
            return Level.SLOW if (self.seconds or 0) > self.target else Level.MASTERED
        misses = self.asked - self.right
        is_weak = misses >= _MISSES_TO_BE_WEAK and self.right < MASTERY_ACCURACY * self.asked
        return Level.WEAK if is_weak else Level.BUILDING

    @property
    def score(self) -> str:
        """How many of how many were right."""
        return tr("{right} of {asked}", right=self.right, asked=self.asked)

    def __str__(self) -> str:
        if not self.asked:
            return tr("No recent answers")
        if self.helped:
            return tr("{score} right, with help", score=self.score)
        if self.seconds is None:
            return tr("{score} right", score=self.score)
        seconds = f"{self.seconds:.1f}"
        return tr("{score} right, in {seconds} s each", score=self.score, seconds=seconds)
