"""Every game, imported plainly so that a frozen build finds them."""

from trainer.core.rules import rules_for_any_game
from trainer.games.chips.subject import ChipWork
from trainer.games.knockout.game import GAME as KNOCKOUT
from trainer.games.lucky8.game import GAME as LUCKY8
from trainer.games.rummy.game import GAME as RUMMY

GAMES = (LUCKY8, RUMMY, KNOCKOUT)
_CHIP_WORK = ChipWork().with_rules(rules_for_any_game([game.rules for game in GAMES]))
SUBJECTS = (*GAMES, _CHIP_WORK)
"""All that can be drilled: the games, and then the chips that they share."""
