"""The ready-made Vegas Three Card Rummy audition."""

from trainer.games.rummy.drills import LIVE, PAYOUT, SCORE, SHOWDOWN
from trainer.games.shared import chips
from trainer.practice.exam import all_right, part_of, ready_exam

EXAM = ready_exam(
    "rummy",
    "Vegas Three Card Rummy",
    part_of(SCORE, 18),
    part_of(SHOWDOWN, 8),
    all_right(part_of(PAYOUT, 12)),
    part_of(chips.READ, 2),
    live=LIVE,
)
