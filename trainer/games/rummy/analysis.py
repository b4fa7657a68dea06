"""The exact value of raising every hand, and the house edges."""

from typing import TYPE_CHECKING

from trainer.games.ante.analysis import Analysis
from trainer.games.rummy.rules import RUMMY

if TYPE_CHECKING:
    from trainer.games.ante.counts import Counts


def _count_hands() -> "Counts":
    # Imported late, so that the window opens before numpy loads.
    from trainer.games.rummy.counts import count_hands

    return count_hands()


ANALYSIS = Analysis(RUMMY, _count_hands)
