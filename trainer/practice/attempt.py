"""The record of one answer. It holds all that is needed to show and grade it again."""

from datetime import datetime
from enum import StrEnum
from uuid import UUID

from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.answers import Answer, Stopped
from trainer.drills.drill import Case
from trainer.practice.plan import Mode


class Ending(StrEnum):
    ANSWERED = "answered"
    TIMED_OUT = "timed out"
    ABANDONED = "abandoned"


class Attempt(Struct, frozen=True, kw_only=True):
    id: UUID
    run: UUID
    at: datetime
    drill: str
    mode: Mode
    number: int
    """Which case of the run this is, from 1."""
    case: Case
    rules: Rules
    step: int
    last: bool
    """No step of its case comes after it in this run."""
    step_name: str
    skills: tuple[str, ...]
    answer: Answer | None
    ending: Ending
    right: bool
    seconds: float
    hinted: bool
    replayed: bool
    mistake: str
    overpaid: int
    underpaid: int
    expected_cost: int
    units: int

    @property
    def cents_lost(self) -> int:
        return self.overpaid + self.underpaid + self.expected_cost

    @property
    def card_seconds(self) -> float | None:
        """The time for each card, where the answer was dealt card by card."""
        if isinstance(self.answer, Stopped) and self.answer.cards_dealt:
            return self.seconds / self.answer.cards_dealt
        return None
