"""One sitting of an exam, and its result."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from msgspec import Struct

from trainer.core.words import counted
from trainer.practice.exam import Exam
from trainer.shift.plan import (
    LEAST_PLAYERS,
    ROUNDS_TO_A_SLIP,
    SECONDS_A_PLAYER,
    SECONDS_A_TRANSACTION,
)
from trainer.shift.record import RoundMarks
from trainer.signoff.desk_acts import DeskAct, Void


class Release(Struct, frozen=True):
    """A trainer's word, given with the PIN, that they are watching."""

    trainer: str
    computer: str
    pin: str
    """The PIN's mark."""
    dealer: str
    """The profile for which it was given."""


class Sitting(Struct, frozen=True, omit_defaults=True):
    """Who sat which exam. It is stored before the first question, with the name as confirmed."""

    run: UUID
    profile: str
    exam: str
    started: str
    name: str
    badge: str
    release: Release | None = None

    @property
    def who(self) -> str:
        return f"{self.name} ({self.badge})" if self.badge else self.name


def time_in_words(stamp: str) -> str:
    at = datetime.fromisoformat(stamp).astimezone()
    return f"{at.day} {at:%b %Y, %H:%M}"


class SittingResult(Struct, frozen=True):
    sitting: Sitting
    exam: Exam
    number: int
    """Which of this dealer's sittings it was, over all versions of the exam."""
    answered: int
    by_part: tuple[int, ...]
    """The right answers in each of the exam's parts."""
    rounds: Sequence[RoundMarks]
    issued: bool
    """This exam, under these rules, was issued here or came in a class file."""
    known_pin: bool
    void: DeskAct | None = None

    @property
    def right(self) -> int:
        return sum(self.by_part)

    @property
    def rounds_dealt(self) -> int:
        return sum(not each.cut_short for each in self.rounds)

    @property
    def finished(self) -> bool:
        table = self.exam.table
        return self.answered == self.exam.questions and self.rounds_dealt >= (
            table.rounds if table else 0
        )

    @property
    def table_failures(self) -> list[str]:
        """Lists what keeps the live rounds from a pass."""
        if not (table := self.exam.table):
            return []
        rounds, least = self.rounds, min(LEAST_PLAYERS, self.exam.rules[table.drill].seats)
        grave, small = sum(len(e.grave) for e in rounds), sum(len(e.small) for e in rounds)
        seconds = sum(e.seconds for e in rounds) / (sum(e.players for e in rounds) or 1)
        money = sum(e.money_seconds for e in rounds) / (sum(e.transactions for e in rounds) or 1)
        reasons = {
            f"{self.rounds_dealt} of {table.rounds} rounds dealt": self.rounds_dealt < table.rounds,
            "not dealt as the exam asks": any(
                each.helped or each.players < least for each in rounds
            ),
            f"{counted(grave, 'fault')} with money or trouble": grave,
            counted(small, "small fault"): small > table.rounds // ROUNDS_TO_A_SLIP,
            f"too slow, at {seconds:.0f} s a player": seconds > SECONDS_A_PLAYER,
            f"too slow, at {money:.0f} s a transaction": money > SECONDS_A_TRANSACTION,
        }
        return [reason for reason, holds in reasons.items() if holds]

    @property
    def made_the_mark(self) -> bool:
        """Whether the work was good enough, whoever watched it."""
        parts = all(
            right >= part.least for right, part in zip(self.by_part, self.exam.parts, strict=True)
        )
        return (
            self.finished
            and self.right >= self.exam.pass_mark
            and parts
            and not self.table_failures
        )

    @property
    def is_from_release_1(self) -> bool:
        """Release 1 had no trainer's release, so its sittings need none."""
        return not self.exam.raw_cards

    @property
    def why_a_mock(self) -> str:
        """Says why this sitting does not count. One that counts gets nothing."""
        if not (self.sitting.release or self.is_from_release_1):
            return "no trainer released it"
        if not self.issued:
            return "this desk did not issue the exam, or its rules"
        return (
            "" if self.known_pin or self.is_from_release_1 else "it was released with another PIN"
        )

    @property
    def counts(self) -> bool:
        return not (self.why_a_mock or self.void)

    @property
    def passed(self) -> bool:
        return self.counts and self.made_the_mark

    @property
    def voiding(self) -> Void | None:
        return self.void.deed if self.void and isinstance(self.void.deed, Void) else None

    @property
    def outcome(self) -> str:
        """A mock never says "passed"."""
        if self.void:
            return "Void"
        if self.why_a_mock:
            return "Mock: " + (
                "unfinished"
                if not self.finished
                else "good enough"
                if self.made_the_mark
                else "not good enough"
            )
        if not self.finished:
            return "Interrupted, not passed"
        return "Passed" if self.passed else "Not passed"

    @property
    def score(self) -> str:
        return f"{self.right} of {self.exam.questions}"

    @property
    def when(self) -> str:
        return time_in_words(self.sitting.started)

    @property
    def standing(self) -> str:
        """Says whether it counts, and on whose word."""
        if self.void and (void := self.voiding):
            return f"Voided by {void.trainer} on {time_in_words(self.void.at)}: {void.reason}"
        if self.why_a_mock:
            return f"This is a mock, and does not count: {self.why_a_mock}."
        if release := self.sitting.release:
            return f"Released by {release.trainer}, on the computer “{release.computer}”."
        return "It was taken with release 1, which did not record a trainer."
