"""The ready-made Lucky 8's audition."""

from trainer.drills.drill import Drill
from trainer.games.ante.terms import COMPARE, QUALIFY, SETTLE
from trainer.games.lucky8.drills import (
    CHECK,
    COUNT,
    LIVE,
    PAYOUT,
    SET,
    SHOWDOWN,
)
from trainer.games.shared import chips
from trainer.practice.exam import ExamPart, ExamQuestion, all_right, part_of, ready_exam


def _half_need_a_trade(drill: Drill, *others: str) -> ExamPart:
    """One hand that defeats the natural method for each of these skills, whose hands do not."""
    slots = (
        slot
        for skill in others
        for slot in (ExamQuestion("trade"), ExamQuestion(skill, but_not="trade"))
    )
    return ExamPart(drill.id, round(drill.limit), tuple(slots))


EXAM = ready_exam(
    "lucky8",
    "Lucky 8's",
    _half_need_a_trade(SET, *["long-set"] * 3, "joker", "few-sets", "two-ways", "plain"),
    _half_need_a_trade(COUNT, "long-set", "joker", "few-sets"),
    part_of(CHECK, 4),
    ExamPart(
        SHOWDOWN.id,
        round(SHOWDOWN.limit),
        (
            *(ExamQuestion(skill, step=QUALIFY.id) for skill in ("joker", "no-qualify")),
            *(ExamQuestion(skill, step=COMPARE.id) for skill in ("tie", "side-cards")),
            *(ExamQuestion(skill, step=SETTLE.id) for skill in ("tie", "no-qualify")),
        ),
    ),
    all_right(part_of(PAYOUT, 8)),
    part_of(chips.READ, 2),
    live=LIVE,
)
