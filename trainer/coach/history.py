"""What a trainee's answers come to over time."""

from datetime import datetime

from msgspec import Struct


class Tally(Struct, frozen=True):
    """Unaided answers in one run or on one day. `seconds` is the total of the right ones."""

    at: datetime
    asked: int
    right: int
    seconds: float


class Habit(Struct, frozen=True):
    """A known mistake, by its id, with how often it was made and what that cost."""

    mistake: str
    times: int
    cents: int
