"""Every game, imported plainly so that a frozen build finds them."""

from trainer.games.knockout.game import GAME as KNOCKOUT
from trainer.games.lucky8.game import GAME as LUCKY8
from trainer.games.rummy.game import GAME as RUMMY
from trainer.games.shared.chips import CHIP_WORK

GAMES = (LUCKY8, RUMMY, KNOCKOUT)
SUBJECTS = (*GAMES, CHIP_WORK)
