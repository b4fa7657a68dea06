"""The exact value of raising every hand, and the house edges."""

from typing import TYPE_CHECKING

from trainer.games.ante.analysis import Analysis
from trainer.games.lucky8.rules import LUCKY8

if TYPE_CHECKING:
    from trainer.games.ante.counts import Counts


def _count_hands() -> "Counts":
    # Imported late, so that the window opens before numpy loads.
    from trainer.games.lucky8.counts import count_hands

    return count_hands()


ANALYSIS = Analysis(LUCKY8, _count_hands)
