"""Where a trainee stands on one skill, and whether that is enough to call it ready."""

from collections.abc import Mapping
from math import sqrt
from statistics import median

from msgspec import Struct

from trainer.core.language import Phrase, PhraseEnum, tr

WINDOW = 30
"""Only this many of the latest unaided answers count."""
RECENT_DAYS = 60
READY_ACCURACY = 0.85
DAY = 86_400
_Z = 1.645
"""For a one-sided bound at 95% confidence."""


class Answered(Struct, frozen=True, array_like=True):
    """One unaided answer, with its time and its date."""

    right: bool
    seconds: float
    at: int


class Standing(Struct, frozen=True):
    """The latest answers at one skill, oldest first."""

    answers: tuple[Answered, ...] = ()

    def after(self, right: bool, seconds: float, at: float) -> "Standing":
        """Adds an answer, and lets go of any that is too far back to count."""
        answers = (*self.answers, Answered(right, round(seconds, 2), int(at)))
        return Standing(answers[-WINDOW:])


Standings = Mapping[tuple[str, str], Standing]
"""By drill and skill."""


class Level(PhraseEnum):
    """How good a trainee is at one skill."""

    UNTRIED = Phrase("Not tried")
    WEAK = Phrase("Needs work")
    BUILDING = Phrase("Getting there")
    SLOW = Phrase("Too slow")
    READY = Phrase("Ready")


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

    @classmethod
    def of(cls, standing: Standing, target: float, now: float) -> "Readiness":
        """Sums up those of a standing's answers that are still recent."""
        recent = [each for each in standing.answers if now - each.at <= RECENT_DAYS * DAY]
        times = [each.seconds for each in recent if each.right]
        return cls(len(recent), len(times), median(times) if times else None, target)

    @property
    def level(self) -> Level:
        """Accuracy comes first: only a skill that is proved accurate can be too slow."""
        if not self.asked:
            return Level.UNTRIED
        if lower_bound(self.right, self.asked) < READY_ACCURACY:
            return Level.WEAK if self.right < READY_ACCURACY * self.asked else Level.BUILDING
        return Level.SLOW if (self.seconds or 0) > self.target else Level.READY

    def __str__(self) -> str:
        if not self.asked:
            return tr("No recent answers")
        if self.seconds is None:
            return tr("{right} of {asked} right", right=self.right, asked=self.asked)
        return tr(
            "{right} of {asked} right, in {seconds} s each",
            right=self.right,
            asked=self.asked,
            seconds=f"{self.seconds:.1f}",
        )
