"""One sitting of an exam, and its result."""

from datetime import datetime
from uuid import UUID

from msgspec import Struct

from trainer.core.language import Phrase, PhraseEnum, tr
from trainer.core.words import time_in_words
from trainer.practice.exam import Exam
from trainer.shift.record import ShiftRecord
from trainer.shift.standard import Demand, Shortfall, shortfalls
from trainer.signoff.desk_acts import Decision, DeskAct, Void

MINUTES_TO_BEGIN = 10
"""A release runs out after this long."""


class Release(Struct, frozen=True, omit_defaults=True):
    """A trainer's word, given with the PIN, that they are watching."""

    trainer: str
    computer: str
    pin: str
    """The PIN's mark."""
    dealer: str
    """The profile for which it was given."""
    at: str = ""

    def has_run_out(self, now: float, seconds_awake: float) -> bool:
        """The wall clock can be put back, and a steady one can stop in sleep, so either may say so."""
        by_the_wall = abs(now - datetime.fromisoformat(self.at).timestamp())
        return max(by_the_wall, seconds_awake) > MINUTES_TO_BEGIN * 60


class Sitting(Struct, frozen=True, omit_defaults=True):
    """Who sat which exam. It is stored before the first question, with the name as confirmed."""

    run: UUID
    profile: str
    exam: str
    started: str
    name: str
    badge: str
    release: Release | None = None
    times_left: int = 0
    """How often the window was left while it went on."""

    @property
    def who(self) -> str:
        """The name that was confirmed, with any badge number."""
        return f"{self.name} ({self.badge})" if self.badge else self.name


class NotCounted(PhraseEnum):
    """Why a sitting does not count."""

    NOT_RELEASED = Phrase("This is a mock, and does not count: no trainer released it.")
    WAITING = Phrase("It does not count until a trainer accepts it at the desk.")
    REFUSED = Phrase("It does not count: a trainer refused it at the desk.")


class SittingOutcome(PhraseEnum):
    """What a sitting or an audition came to. A mock never says "passed"."""

    PASSED = Phrase("Passed")
    NOT_PASSED = Phrase("Not passed")
    INTERRUPTED = Phrase("Interrupted, not passed")
    VOID = Phrase("Void")
    MOCK_GOOD_ENOUGH = Phrase("Mock: good enough")
    MOCK_NOT_GOOD_ENOUGH = Phrase("Mock: not good enough")
    MOCK_UNFINISHED = Phrase("Mock: unfinished")
    WAITING = Phrase("Waiting for a trainer")
    REFUSED = Phrase("Refused")


class SittingResult(Struct, frozen=True):
    """A sitting with its marks. It is never stored: it follows from the attempts."""

    sitting: Sitting
    exam: Exam
    number: int
    """Which of this dealer's sittings it was, over all versions of the exam."""
    answered: int
    by_part: tuple[int, ...]
    """The right answers in each of the exam's parts."""
    shift: ShiftRecord | None
    """Its live rounds, if any were dealt."""
    issued: bool
    """This exam, under these rules, was issued here or came in a class file."""
    decision: Decision
    void: DeskAct | None = None

    @property
    def right(self) -> int:
        """How many questions were answered rightly."""
        return sum(self.by_part)

    @property
    def rounds_dealt(self) -> int:
        """How many live rounds were dealt to their end."""
        return self.shift.whole_rounds if self.shift else 0

    @property
    def finished(self) -> bool:
        """Whether every question was answered, and every round dealt."""
        if self.exam.table and self.rounds_dealt < self.exam.table.rounds:
            return False
        return self.answered == self.exam.questions

    @property
    def table_shortfalls(self) -> list[Shortfall]:
        """Lists what keeps the live rounds from a pass."""
        if self.shift:
            return shortfalls(self.shift)
        return [Shortfall(Demand.TO_THE_END)] if self.exam.table else []

    @property
    def made_the_mark(self) -> bool:
        """Whether the work was good enough, whoever watched it."""
        if not self.finished or self.table_shortfalls:
            return False
        parts = zip(self.by_part, self.exam.parts, strict=True)
        if any(right < part.least for right, part in parts):
            return False
        return self.right >= self.exam.pass_mark

    @property
    def is_mock(self) -> bool:
        """Whether no trainer released it. Release 1's exams needed no release."""
        return self.exam.supervised and not self.sitting.release

    @property
    def not_counted(self) -> NotCounted | None:
        """Why this sitting does not count, unless that is a void."""
        if self.is_mock:
            return NotCounted.NOT_RELEASED
        if self.decision is Decision.WAITING:
            return NotCounted.WAITING
        return NotCounted.REFUSED if self.decision is Decision.REFUSED else None

    @property
    def counts(self) -> bool:
        """Whether it stands on the dealer's record, as a pass or as a failure."""
        return not (self.not_counted or self.void)

    @property
    def passed(self) -> bool:
        """Whether it counts, and was good enough."""
        return self.counts and self.made_the_mark

    @property
    def voiding(self) -> Void | None:
        """Who voided it, and why."""
        return self.void.deed if self.void and isinstance(self.void.deed, Void) else None

    @property
    def outcome(self) -> SittingOutcome:
        """What it came to."""
        if self.void:
            return SittingOutcome.VOID
        if self.not_counted is NotCounted.WAITING:
            return SittingOutcome.WAITING
        if self.not_counted is NotCounted.REFUSED:
            return SittingOutcome.REFUSED
        if not self.finished:
            return SittingOutcome.MOCK_UNFINISHED if self.is_mock else SittingOutcome.INTERRUPTED
        if self.made_the_mark:
            return SittingOutcome.MOCK_GOOD_ENOUGH if self.is_mock else SittingOutcome.PASSED
        return SittingOutcome.MOCK_NOT_GOOD_ENOUGH if self.is_mock else SittingOutcome.NOT_PASSED

    @property
    def score(self) -> str:
        """The right answers out of the questions, in words."""
        return tr("{right} of {asked}", right=self.right, asked=self.exam.questions)

    @property
    def when(self) -> str:
        """When it was begun, in words."""
        return time_in_words(datetime.fromisoformat(self.sitting.started))

    @property
    def standing(self) -> str:
        """Says whether it counts, and on whose word."""
        if self.void and self.voiding:
            return describe_void(self.void.at, self.voiding)
        if self.not_counted:
            return str(self.not_counted.value)
        if release := self.sitting.release:
            return tr(
                "Released by {trainer}, on the computer “{computer}”.",
                trainer=release.trainer,
                computer=release.computer,
            )
        return tr("It was taken with release 1, which did not record a trainer.")


def describe_void(at: str, void: Void) -> str:
    """Says who voided a result, when and why."""
    return tr(
        "Voided by {trainer} on {time}: {reason}",
        trainer=void.trainer,
        time=time_in_words(datetime.fromisoformat(at)),
        reason=void.reason,
    )
