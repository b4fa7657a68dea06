"""The Knockout 52 drills, in the order that they are listed."""

from trainer.games.knockout import table
from trainer.games.knockout.drills import DEAL, READ
from trainer.games.knockout.payouts import AUDIT, PAYOUT
from trainer.games.knockout.questions import QUESTIONS
from trainer.games.knockout.strategy import STRATEGY

DRILLS = (DEAL, READ, PAYOUT, table.TABLE, table.LIVE, AUDIT, STRATEGY, QUESTIONS)
