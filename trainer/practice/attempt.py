"""The record of one answer. It holds all that is needed to show and grade it again."""

from datetime import UTC, datetime
from enum import StrEnum
from uuid import UUID

from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.answers import Answer, Stopped
from trainer.drills.cases import Case
from trainer.practice.mode import Mode
from trainer.table.faults import FaultMark

MOST_READING_SECONDS = 60
"""Whoever stays longer on one page of an example or of feedback has walked away."""


class Ending(StrEnum):
    """How a question came to an end."""

    ANSWERED = "answered"
    TIMED_OUT = "timed out"
    ABANDONED = "abandoned"
    """Earlier releases stored a question that was left by Esc as a miss. It counts for nothing."""


def local_moment(seconds: float) -> datetime:
    """Dates work in this computer's time zone. It keeps that zone, so that its day never moves."""
    return datetime.fromtimestamp(seconds, UTC).astimezone()


class Attempt(Struct, frozen=True, kw_only=True):
    """One answer to one step, with its verdict. It is stored."""

    id: UUID
    run: UUID
    at: datetime
    """In the time zone where it was given."""
    drill: str
    revision: int
    """The drill's, when the answer was given."""
    mode: Mode
    number: int
    """Which case of the run this is, from 1."""
    turn: int
    """Puts the answers to one case in the order given."""
    case: Case
    rules: Rules
    step: str
    """The step's key, such as seat3.pay."""
    skills: tuple[str, ...]
    answer: Answer | None
    ending: Ending
    right: bool
    seconds: float
    hinted: bool
    replayed: bool
    mistake: str
    """The id of a known misconception, or empty."""
    overpaid: int
    underpaid: int
    expected_cost: int
    units: float
    """How many of its drill's unit the step was, so that its time compares with the target."""
    tested: tuple[str, ...] | None = None
    """The step's own skills, in a stored attempt whose `skills` are its whole case's."""
    faults: tuple[FaultMark, ...] = ()
    """At the live table, every fault in this duty. `mistake` is the first."""
    handed_back: bool = False
    """An earlier try was unfinished or impossible, and was handed back."""
    untimed_seconds: float = 0
    """Practice that led up to it off the clock: reading an example or feedback, or waiting for players."""

    @property
    def helped(self) -> bool:
        """Whether it says nothing of what the trainee can do alone."""
        return self.hinted or self.handed_back

    @property
    def cents_lost(self) -> int:
        """What the miss cost: all that was mispaid, and a misread hand's average cost."""
        return self.overpaid + self.underpaid + self.expected_cost

    @property
    def card_seconds(self) -> float | None:
        """The time for each card, where the answer was dealt card by card."""
        if isinstance(self.answer, Stopped) and self.answer.cards_dealt:
            return self.seconds / self.answer.cards_dealt
        return None
