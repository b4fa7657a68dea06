"""Turns a round at the live table into attempts, so that it is stored, merged and coached as any answer is."""

from datetime import datetime
from uuid import uuid4

from trainer.drills.answers import Acted
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.graded import regrade
from trainer.shift.live import LiveShift
from trainer.table.acts import HOUSE
from trainer.table.faults import Task
from trainer.table.state import TableState


def _is_in_hand(table: TableState, task: Task, seat: int) -> bool:
    """Whether a task was begun and not finished. With no fault so far, it is neither right nor wrong."""
    if task is Task.MONEY:
        return table.work is not None
    if task is Task.DEAL:
        return table.next_to_be_dealt is not None
    if task is Task.READ and seat == HOUSE:
        return not table.announced
    if task in (Task.READ, Task.SETTLE):
        bets = table.places[seat].bets
        return any(bet.is_open and table.due(seat, name).net for name, bet in bets.items())
    return False


def round_attempts(shift: LiveShift, at: datetime) -> list[Attempt]:
    """Makes the attempts of the round just dealt: one for each task that came up in it."""
    plan = shift.plan
    dealt = shift.rounds[-1]
    case = LiveCase(dealt.round)
    attempts = list[Attempt]()
    steps = zip(plan.drill.judged_steps(case, plan.rules), dealt.ruling.spent.items(), strict=True)
    for turn, (step, ((task, seat), ms)) in enumerate(steps):
        blank = Attempt(
            id=uuid4(),
            run=shift.id,
            at=at,
            drill=plan.drill.id,
            revision=plan.drill.revision,
            mode=plan.mode,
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
            untimed_seconds=0 if attempts else dealt.untimed_seconds,
        )
        attempt = regrade(blank, step)
        is_half_done = dealt.round.cut_short and _is_in_hand(shift.table, task, seat)
        if not (is_half_done and attempt.right):
            attempts.append(attempt)
    return attempts
