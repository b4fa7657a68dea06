"""A shift as it is stored: what it was to be, how it went, and every fault of each round."""

from collections.abc import Sequence
from datetime import date
from typing import Self
from uuid import UUID

from msgspec import Struct, structs

from trainer.core.duties import Duties, Duty
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt
from trainer.practice.mode import Mode
from trainer.shift.plan import LEAST_ROUNDS, HelpLevel
from trainer.table.books import Books
from trainer.table.faults import FALSE_ALARM, TASK_OF_DUTY, FaultMark, Task
from trainer.table.referee.ruling import Ruling
from trainer.table.round import Deal, Round

ROUNDS_KEPT = 80
"""How many of a trainee's latest rounds at one table the coach reads."""

_SECONDS_A_PLAYER = {Duty.CALLS: 5, Duty.PROVE: 6, Duty.APPROVAL: 1, Duty.REPORT: 1}
_SECONDS_A_ROUND = {Duty.SECURITY: 10}
_SECONDS_A_TRANSACTION = {Duty.SECURITY: 10, Duty.GUESTS: 10}
_SECONDS_A_NEW_DECK = 90
_SECONDS_A_GUEST_EVENT = 30


def seconds_for_duties(deal: Deal) -> int:
    """Gives the time that the pace allows for a round's duties, on top of its targets."""
    seconds = 0
    for duty in deal.duties:
        seconds += _SECONDS_A_ROUND.get(duty, 0)
        seconds += _SECONDS_A_PLAYER.get(duty, 0) * len(deal.players)
        seconds += _SECONDS_A_TRANSACTION.get(duty, 0) * len(deal.transactions)
    if deal.new_deck:
        seconds += _SECONDS_A_NEW_DECK
    if deal.question or deal.disputes:
        seconds += _SECONDS_A_GUEST_EVENT
    return seconds


class RoundRecord(Struct, frozen=True, array_like=True):
    """One round, with all that the standard asks of it."""

    at: int
    """The second at which it ended."""
    players: int
    transactions: int
    seats: int = 6
    has_money: bool = True
    """Whether transactions and the floor's approvals were among its tasks."""
    floor_stops: bool = False
    """Whether the floor stopped the game at a fault, to have it put right."""
    helped: bool = False
    """By a guide, or by a hint or a pause before any fault. The floor's stop for a fault is no help."""
    cut_short: bool = False
    card_ms: int = 0
    money_ms: int = 0
    """The dealer's own time, on the round and on its transactions."""
    faults: tuple[FaultMark, ...] = ()
    duties: Duties = ()
    duty_ms_left: int = 0
    """Of the time that is allowed for its duties. Any more than that counts in `card_ms`."""
    day: date = date.min
    seats_settled: int = 0
    troubles_met: int = 0
    level: HelpLevel | None = None
    """That of its shift, where the coach has read it."""

    @classmethod
    def _blank(cls, dealt: Round, at: int, seats: int, *, floor_stops: bool, helped: bool) -> Self:
        return cls(
            at=at,
            players=len(dealt.deal.players),
            transactions=len(dealt.deal.transactions),
            seats=seats,
            has_money=not dealt.deal.cards_only,
            floor_stops=floor_stops,
            helped=helped,
            cut_short=dealt.cut_short,
            duties=dealt.deal.duties,
            duty_ms_left=1000 * seconds_for_duties(dealt.deal),
        )

    @classmethod
    def of_ruling(cls, ruling: Ruling, level: HelpLevel, *, helped: bool) -> Self:
        """Records a round that has just been dealt."""
        seats = ruling.rules.seats
        record = cls._blank(ruling.round, 0, seats, floor_stops=level.floor_stops, helped=helped)
        for step, ms in ruling.spent.items():
            task, _ = step
            faults = tuple(each.mark for each in ruling.faults if each.step == step)
            record = record._with_task(task, ms, faults)
        return record

    @classmethod
    def begun_by(cls, attempt: Attempt, case: LiveCase, at: int, day: date) -> Self:
        """Starts the record of a stored round. Each of its attempts is then added by `after`."""
        floor_stops = attempt.mode is Mode.PRACTICE
        seats = attempt.rules.seats
        blank = cls._blank(case.round, at, seats, floor_stops=floor_stops, helped=attempt.hinted)
        return structs.replace(blank, day=day)

    def after(self, attempt: Attempt) -> Self:
        """Adds the attempt at one of the round's tasks."""
        task = Task(attempt.step.rpartition(".")[2])
        return self._with_task(task, round(attempt.seconds * 1000), attempt.faults)

    def _with_task(self, task: Task, ms: int, faults: tuple[FaultMark, ...]) -> Self:
        marked = structs.replace(self, faults=self.faults + faults)
        if task is Task.SETTLE:
            marked = structs.replace(marked, seats_settled=self.seats_settled + 1)
        if task is Task.TROUBLE and all(each.kind != FALSE_ALARM.id for each in faults):
            marked = structs.replace(marked, troubles_met=self.troubles_met + 1)
        if task is Task.MONEY:
            return structs.replace(marked, money_ms=self.money_ms + ms)
        allowed = min(ms, self.duty_ms_left) if task in TASK_OF_DUTY.values() else 0
        card_ms = self.card_ms + ms - allowed
        return structs.replace(marked, card_ms=card_ms, duty_ms_left=self.duty_ms_left - allowed)

    @property
    def is_clean(self) -> bool:
        """Whether it was dealt to its end with no fault."""
        return not (self.faults or self.cut_short)

    @property
    def share_dealt(self) -> float:
        """How much of it was dealt, by its seats."""
        return min(1, self.seats_settled / self.players) if self.cut_short else 1

    @property
    def is_evidence(self) -> bool:
        """Whether it shows what the dealer can do alone. With help it does not, whatever its faults."""
        return not self.helped and bool(self.share_dealt or self.faults)


class ShiftHead(Struct, frozen=True):
    """All that is stored of a shift beside its rounds."""

    run: UUID
    level: HelpLevel
    rounds_due: int
    """The fewest whole rounds that can pass."""
    rounds_begun: int
    finished: bool
    """Whether it was dealt to its planned end."""
    pauses: int = 0
    books: Books | None = None

    @classmethod
    def read_from(cls, run: UUID, rounds: Sequence[RoundRecord]) -> Self:
        """Stands in for a head that is not stored, with what the rounds alone can show."""
        if not rounds[0].floor_stops:
            level = HelpLevel.AUDITION
        elif all(each.helped for each in rounds):
            level = HelpLevel.GUIDED
        else:
            level = HelpLevel.WATCHED
        return cls(run, level, LEAST_ROUNDS, len(rounds), finished=not rounds[-1].cut_short)


class ShiftRecord(Struct, frozen=True):
    """A whole shift, at one game's live table."""

    head: ShiftHead
    drill: str
    rounds: tuple[RoundRecord, ...]
    in_exam: bool = False

    @property
    def has_verdict(self) -> bool:
        """Practice is neither passed nor failed."""
        return self.head.level is HelpLevel.AUDITION

    @property
    def whole_rounds(self) -> int:
        """How many rounds were dealt to their end."""
        return sum(not each.cut_short for each in self.rounds)

    @property
    def faults(self) -> list[FaultMark]:
        """Every fault, round by round."""
        return [fault for each in self.rounds for fault in each.faults]

    @property
    def overpaid(self) -> int:
        """Cents, never netted against those underpaid."""
        return sum(each.overpaid for each in self.faults)

    @property
    def underpaid(self) -> int:
        """Cents, never netted against those overpaid."""
        return sum(each.underpaid for each in self.faults)
