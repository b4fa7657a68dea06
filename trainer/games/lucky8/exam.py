"""The ready-made Lucky 8's audition."""

from trainer.drills.drill import Drill
from trainer.games.ante.terms import COMPARE, QUALIFY, SETTLE
from trainer.games.lucky8.drills import CHECK, COUNT, LIVE, PAYOUT, SET, SHOWDOWN
from trainer.games.shared import chips
from trainer.practice.exam import ExamPart, ExamQuestion, all_right, part_of, ready_exam


def _half_need_a_trade(drill: Drill, *skills: str) -> ExamPart:
    """Asks, for each of these skills, one hand that needs a trade and one of the skill that does not."""
    questions = []
    for skill in skills:
        questions.append(ExamQuestion("trade"))
        questions.append(ExamQuestion(skill, but_not="trade"))
    return ExamPart(drill.id, round(drill.limit), tuple(questions))


_SHOWDOWN_QUESTIONS = (
    ExamQuestion("joker", step=QUALIFY.id),
    ExamQuestion("no-qualify", step=QUALIFY.id),
    ExamQuestion("tie", step=COMPARE.id),
    ExamQuestion("side-cards", step=COMPARE.id),
    ExamQuestion("tie", step=SETTLE.id),
    ExamQuestion("no-qualify", step=SETTLE.id),
)

EXAM = ready_exam(
    "lucky8",
    "Lucky 8's",
    _half_need_a_trade(
        SET, "long-set", "long-set", "long-set", "joker", "few-sets", "two-ways", "plain"
    ),
    _half_need_a_trade(COUNT, "long-set", "joker", "few-sets"),
    part_of(CHECK, 4),
    ExamPart(SHOWDOWN.id, round(SHOWDOWN.limit), _SHOWDOWN_QUESTIONS),
    all_right(part_of(PAYOUT, 8)),
    part_of(chips.READ, 2),
    live=LIVE,
)
