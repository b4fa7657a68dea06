"""The Knockout 52 drills, in the order that they are listed."""

from trainer.games.knockout import table
from trainer.games.knockout.drills import DEAL, READ
from trainer.games.knockout.payouts import AUDIT, PAYOUT
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.questions import QUESTIONS
from trainer.games.knockout.strategy import STRATEGY
from trainer.games.shared.deck_check import deck_drill

DRILLS = (
    DEAL,
    READ,
    PAYOUT,
    deck_drill(PROCEDURE),
    table.TABLE,
    table.LIVE,
    AUDIT,
    STRATEGY,
    QUESTIONS,
)
