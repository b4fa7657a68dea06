"""A trainee's goal, and the parts that a day's practice is made of."""

from collections.abc import Sequence
from datetime import date, datetime
from enum import StrEnum

from msgspec import Struct

from trainer.coach.aim import Aim
from trainer.coach.table_work import TableTrap, Taught
from trainer.house.game import Subject
from trainer.practice.lesson import Lesson
from trainer.shift.plan import HelpLevel
from trainer.table.players import TROUBLE_SHARE

MINUTES = (10, 15, 20, 30, 45, 60)
"""The lengths of day that a trainee chooses from."""
_TROUBLE_IN_PRACTICE = 0.6
"""Of rounds."""


class Goal(Struct, frozen=True):
    """What a trainee is working towards. With no games, it is those that they have begun."""

    games: tuple[str, ...] = ()
    audition: date | None = None
    minutes: int = 20

    def coming_audition(self, today: date) -> date | None:
        """Gives the audition's day, unless it has gone by."""
        return self.audition if self.audition and self.audition >= today else None

    def days_left(self, today: date) -> int | None:
        """Counts the days to the audition, if one is to come."""
        audition = self.coming_audition(today)
        return (audition - today).days if audition else None


class PartKind(StrEnum):
    """The kinds of practice that a day is made of."""

    REVIEW = "review"
    LESSON = "lesson"
    DRILL = "drill"
    TRAP = "trap"
    LIVE = "live"


class DonePart(Struct, frozen=True):
    """A part of the day, as it went."""

    kind: PartKind
    seconds: float
    finished: bool = True
    lesson: str = ""
    right: int = 0
    asked: int = 0
    """Questions, or at the live table rounds."""
    trap: str = ""


class Day(Struct, frozen=True):
    """One day's practice so far."""

    on: date
    game: str
    chance: float | None = None
    """Of passing that game's audition, as the day began."""
    done: tuple[DonePart, ...] = ()
    skipped: tuple[PartKind, ...] = ()
    until: float = 0
    """The seconds that it runs to, where the trainee has asked for more than their plan."""
    own_seconds: float = 0
    """Practice that the trainee chose for themselves. It counts as the course's parts do."""
    own_table_seconds: float = 0
    """As much of that as was at the live table."""

    def seconds(self, *kinds: PartKind) -> float:
        """Adds up the time spent on some kinds of part."""
        return sum(part.seconds for part in self.done if part.kind in kinds)

    @property
    def seconds_spent(self) -> float:
        """All of the day's practice."""
        return self.own_seconds + self.seconds(*PartKind)

    def has_had(self, kind: PartKind) -> bool:
        """Whether a part of this kind was finished, or the kind was skipped."""
        if kind in self.skipped:
            return True
        return any(part.kind is kind and part.finished for part in self.done)


class DayPart(Struct, frozen=True):
    """A part of the day, as it is planned."""

    kind: PartKind
    subject: Subject
    seconds: float
    """About how long it will take."""
    lesson: Lesson | None = None
    aims: Sequence[Aim] = ()
    """A review asks each of these in turn, and a drill picks among them."""
    count: int = 0
    """Of questions, or of rounds."""
    level: HelpLevel = HelpLevel.WATCHED
    taught: Taught = Taught()
    trap: TableTrap | None = None

    @property
    def trouble_share(self) -> float:
        """Trouble is too rare to learn from at a real table's rate, so only an audition keeps to that."""
        if not self.taught.trouble:
            return 0
        return TROUBLE_SHARE if self.level is HelpLevel.AUDITION else _TROUBLE_IN_PRACTICE


def local_day(at: float) -> date:
    """Gives the day that a moment falls on, in this computer's time zone."""
    return datetime.fromtimestamp(at).date()
