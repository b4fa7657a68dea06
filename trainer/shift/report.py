"""What a shift at the live table comes to: its attempts, its figures, and an audition's verdict."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from uuid import uuid4

from msgspec import Struct

from trainer.core.words import counted
from trainer.drills.answers import Acted
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.graded import regrade
from trainer.practice.mode import Mode
from trainer.shift.live import DealtRound, LiveShift
from trainer.shift.plan import (
    LEAST_PLAYERS,
    LEAST_ROUNDS,
    ROUNDS_TO_A_SLIP,
    SECONDS_A_TRANSACTION,
    HelpLevel,
)
from trainer.table.faults import MISPAID, TROUBLE_MISSED, Duty, Fault, FaultKind


def round_attempts(shift: LiveShift, at: datetime) -> list[Attempt]:
    """Makes the attempts of the round just dealt: one for each duty that came up in it."""
    plan, dealt = shift.plan, shift.rounds[-1]
    case, attempts = LiveCase(dealt.round), []
    steps = zip(plan.drill.judged_steps(case, plan.rules), dealt.ruling.spent.values(), strict=True)
    for turn, (step, ms) in enumerate(steps):
        blank = Attempt(
            id=uuid4(),
            run=shift.id,
            at=at,
            drill=plan.drill.id,
            revision=plan.drill.revision,
            mode=Mode.EXAM
            if plan.run
            else Mode.TIMED
            if plan.level is HelpLevel.AUDITION
            else Mode.PRACTICE,
            number=len(shift.rounds),
            turn=turn,
            case=case,
            rules=plan.rules,
            step=step.question.key,
            skills=(),
            answer=Acted(),
            ending=Ending.ANSWERED,
            right=False,
            seconds=ms / 1000,
            hinted=dealt.helped,
            replayed=plan.start is not None,
            mistake="",
            overpaid=0,
            underpaid=0,
            expected_cost=0,
            units=1,
        )
        attempts.append(regrade(blank, step))
    # In half a round, a duty with no fault yet was not done rightly: it was not done.
    return [each for each in attempts if not (dealt.round.cut_short and each.right)]


class ShiftReport(Struct, frozen=True):
    rounds: int
    clean_rounds: int
    seconds: float
    """On the rounds that were finished."""
    seconds_a_player: float
    """Without the time on transactions."""
    seconds_a_transaction: float
    faults: tuple[Fault, ...]
    overpaid: int
    underpaid: int
    rack_over: int
    caught: int

    @property
    def rounds_an_hour(self) -> float:
        return self.rounds * 3600 / self.seconds if self.seconds else 0

    def count(self, kind: FaultKind) -> int:
        return sum(each.kind is kind for each in self.faults)

    @property
    def by_kind(self) -> list[tuple[FaultKind, int]]:
        return Counter(each.kind for each in self.faults).most_common()


def report_on(rounds: Sequence[DealtRound]) -> ShiftReport:
    whole = [each for each in rounds if not each.round.cut_short and each.round.acts]
    seconds = sum(each.round.acts[-1].ms for each in whole) / 1000
    players = sum(len(each.round.deal.players) for each in whole)
    on_money = sum(each.ruling.spent.get((Duty.MONEY, 0), 0) for each in whole) / 1000
    transactions = sum(len(each.round.deal.transactions) for each in whole)
    rulings = [each.ruling for each in rounds]
    return ShiftReport(
        len(whole),
        sum(not each.ruling.faults for each in whole),
        seconds,
        (seconds - on_money) / players if players else 0,
        on_money / transactions if transactions else 0,
        tuple(fault for each in rulings for fault in each.faults),
        sum(each.overpaid for each in rulings),
        sum(each.underpaid for each in rulings),
        sum(each.rack_over for each in rulings),
        sum(len(each.caught) for each in rulings),
    )


def why_not_passed(shift: LiveShift) -> list[str]:
    """Lists what keeps an audition from a pass. With nothing, it is passed."""
    report, target = report_on(shift.rounds), shift.plan.drill.target
    mispaid, missed = report.count(MISPAID), report.count(TROUBLE_MISSED)
    in_money = sum(each.costs_money and each.kind.duty is Duty.MONEY for each in report.faults)
    slips, allowed = (
        len(report.faults) - mispaid - missed - in_money,
        report.rounds // ROUNDS_TO_A_SLIP,
    )
    players = min(LEAST_PLAYERS, shift.plan.rules.seats)
    reasons = {
        "You left before the end.": shift.was_quit,
        "It was paused.": shift.was_paused,
        f"It takes at least {players} players.": shift.plan.players < players,
        f"It takes at least {LEAST_ROUNDS} rounds.": report.rounds < LEAST_ROUNDS
        and not shift.was_quit,
        f"{counted(mispaid, 'bet')} ended wrong.": mispaid,
        f"Money ended wrong {counted(in_money, 'time')} between rounds.": in_money,
        "It was dealt with the money turned off.": not shift.plan.money,
        f"You took {report.seconds_a_transaction:.0f} s a transaction. The target is {SECONDS_A_TRANSACTION}.": (
            report.seconds_a_transaction > SECONDS_A_TRANSACTION
        ),
        f"You missed trouble {counted(missed, 'time')}.": missed,
        f"You made {counted(slips, 'small fault')}. A pass allows one in {ROUNDS_TO_A_SLIP} rounds.": slips
        > allowed,
        f"You took {report.seconds_a_player:.0f} s a player, and the target is {target:g}.": (
            report.seconds_a_player > target
        ),
    }
    return [reason for reason, holds in reasons.items() if holds]
