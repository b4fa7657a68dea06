"""The ready-made Knockout 52 audition."""

from trainer.games.knockout import table
from trainer.games.knockout.drills import DEAL, READ
from trainer.games.knockout.payouts import PAYOUT
from trainer.games.shared import chips
from trainer.practice.exam import all_right, part_of, ready_exam

EXAM = ready_exam(
    "knockout",
    "Knockout 52",
    part_of(DEAL, 10, 70),
    part_of(READ, 12),
    all_right(part_of(PAYOUT, 15)),
    part_of(chips.READ, 3),
    live=table.LIVE,
)
