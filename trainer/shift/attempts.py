"""Turns a round at the live table into attempts, so that it is stored, merged and coached as any answer is."""

from datetime import datetime
from uuid import uuid4

from trainer.drills.answers import Acted
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.graded import regrade
from trainer.shift.live import LiveShift


def round_attempts(shift: LiveShift, at: datetime) -> list[Attempt]:
    """Makes the attempts of the round just dealt: one for each task that came up in it."""
    plan = shift.plan
    dealt = shift.rounds[-1]
    case = LiveCase(dealt.round)
    attempts = []
    steps = zip(plan.drill.judged_steps(case, plan.rules), dealt.ruling.spent.values(), strict=True)
    for turn, (step, ms) in enumerate(steps):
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
        )
        attempts.append(regrade(blank, step))
    # In half a round, a task with no fault yet was not done rightly: it was not done.
    return [each for each in attempts if not (dealt.round.cut_short and each.right)]
