"""What a trainee's answers come to over time."""

from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from itertools import count
from math import floor

from msgspec import Struct

_ENOUGH = 3
_CLEAR_GAIN = 0.08


class Tally(Struct, frozen=True):
    """Unaided answers in one run or on one day. `seconds` is the total of the right ones."""

    at: datetime
    asked: int
    right: int
    seconds: float


def streak(days: Collection[date], today: date) -> int:
    """Counts the days in a row with practice. Today's is not missed until the day is over.

    >>> streak({date(2030, 1, day) for day in (2, 4, 5, 6)}, date(2030, 1, 7))
    3
    """
    last = today if today in days else today - timedelta(1)
    return next(back for back in count() if last - timedelta(back) not in days)


def improvement(days: Sequence[Tally], today: date, unit: str) -> tuple[float, str] | None:
    """Says how a drill went better today than on the last day that it was done, and by how much."""
    if (
        len(days) < 2
        or days[-1].at.date() != today
        or min(days[-1].asked, days[-2].asked) < _ENOUGH
    ):
        return None
    before, now = days[-2:]
    was, share = (each.right / each.asked for each in (before, now))
    if share >= was + _CLEAR_GAIN:
        return share - was, f"{floor(100 * share)}% right, up from {floor(100 * was)}%"
    if not (before.right and now.right) or share < was - _CLEAR_GAIN:
        return None
    took, takes = (each.seconds / each.right for each in (before, now))
    told = f"{takes:.1f} s a {unit}, down from {took:.1f} s"
    return (1 - takes / took, told) if takes < took * (1 - _CLEAR_GAIN) else None


class Habit(Struct, frozen=True):
    """A known mistake, by its id, with how often it was made and what that cost."""

    mistake: str
    times: int
    cents: int
