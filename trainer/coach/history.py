"""What a trainee's answers come to over time."""

from collections.abc import Collection, Mapping
from datetime import date, timedelta

from msgspec import Struct

MINUTES_FOR_A_TICK = 5


class Tally(Struct, frozen=True):
    """Unaided answers in one run or on one day. `seconds` is the total of the right ones."""

    day: date
    asked: int
    right: int
    seconds: float

    @property
    def accuracy(self) -> float:
        """The share that was right."""
        return self.right / self.asked

    @property
    def seconds_each(self) -> float:
        """The average time of a right answer, of which there must be one."""
        return self.seconds / self.right


class Habit(Struct, frozen=True):
    """A known mistake, by its id, with how often it was made and what that cost."""

    mistake: str
    times: int
    cents: int


def ticked_days(seconds: Mapping[date, float]) -> set[date]:
    """Picks the days with practice enough to count in a streak."""
    return {day for day, spent in seconds.items() if spent >= 60 * MINUTES_FOR_A_TICK}


def streak(days: Collection[date], today: date) -> int:
    """Counts the days in a row with practice. Today's is not missed until the day is over.

    >>> streak({date(2030, 1, day) for day in (2, 4, 5, 6)}, date(2030, 1, 7))
    3
    """
    last = today if today in days else today - timedelta(1)
    in_a_row = 0
    while last - timedelta(in_a_row) in days:
        in_a_row += 1
    return in_a_row
