"""The exact value of raising every Lucky 8's hand, and the house edges."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from trainer.core.cards import Cards
from trainer.core.edges import BetAnalysis
from trainer.core.rules import Rules
from trainer.games.ante.analysis import Pricing, Prospects
from trainer.games.ante.cost import Misreading
from trainer.games.lucky8.rules import LUCKY8, chart_raises
from trainer.games.lucky8.setting import SET_TOTAL, Values, best_count, values

if TYPE_CHECKING:
    from trainer.games.lucky8.counts import Field


@cache
def prospects() -> dict[Values, Prospects]:
    # Imported late, so that the window opens before numpy loads.
    from trainer.games.lucky8.counts import count_hands

    return count_hands()


@lru_cache(maxsize=8)
def pricing(rules: Rules) -> Pricing:
    return Pricing(LUCKY8, rules)


def raise_value(cards: Cards, rules: Rules) -> Fraction:
    """What raising is worth, in antes. Folding is worth -1."""
    return pricing(rules).raise_value(prospects()[values(cards)])


@lru_cache(maxsize=8)
def _raising_hands(rules: Rules) -> "Field":
    from trainer.games.lucky8.counts import Field

    return Field([hand for hand, each in prospects().items() if pricing(rules).should_raise(each)])


MISREADING = Misreading(
    LUCKY8, pricing, lambda dealer, rules: _raising_hands(rules).beside(values(dealer))
)


def analyze(rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
    hands, prices = prospects(), pricing(rules)
    eights: Counter[tuple[int | str, ...]] = Counter()
    for hand, each in hands.items():
        eights[(hand.count(SET_TOTAL),)] += each.ways
    if strategy == "chart":
        plays = ((each, chart_raises(best_count(hand))) for hand, each in hands.items())
    else:
        plays = ((each, prices.should_raise(each)) for each in hands.values())
    return prices.ante(plays), prices.bonus(eights)
