"""The exact value of raising every Rummy hand, and the house edges."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from trainer.core.cards import Cards
from trainer.core.edges import BetAnalysis
from trainer.core.rules import Rules
from trainer.games.ante.analysis import Pricing, Prospects
from trainer.games.ante.cost import Misreading
from trainer.games.rummy.rules import QUALIFYING_POINTS, RUMMY, bonus_results

if TYPE_CHECKING:
    from trainer.games.rummy.counts import Field

Shape = tuple[tuple[int, ...], ...]


def shape(cards: Cards) -> Shape:
    """A hand without the names of its suits: the ranks in each suit."""
    suits = {card.suit for card in cards}
    return tuple(sorted(tuple(sorted(c.rank for c in cards if c.suit == suit)) for suit in suits))


@cache
def _counted() -> dict[Cards, Prospects]:
    # Imported late, so that the window opens before numpy loads.
    from trainer.games.rummy.counts import count_hands

    return count_hands()


@cache
def _by_shape() -> dict[Shape, Prospects]:
    return {shape(hand): each for hand, each in _counted().items()}


@lru_cache(maxsize=8)
def pricing(rules: Rules) -> Pricing:
    return Pricing(RUMMY, rules)


def raise_value(cards: Cards, rules: Rules) -> Fraction:
    """What raising is worth, in antes. Folding is worth -1."""
    return pricing(rules).raise_value(_by_shape()[shape(cards)])


@lru_cache(maxsize=8)
def _raising_hands(rules: Rules) -> "Field":
    from trainer.games.rummy.counts import Field

    return Field([pricing(rules).should_raise(each) for each in _counted().values()])


MISREADING = Misreading(RUMMY, pricing, lambda dealer, rules: _raising_hands(rules).beside(dealer))


def analyze(rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
    """Rummy's chart is one line: raise any hand that would qualify."""
    hands, prices = _counted(), pricing(rules)
    results: Counter[tuple[int | str, ...]] = Counter()
    for hand, each in hands.items():
        results[bonus_results(hand)] += each.ways
    plays = (
        (
            each,
            each.score <= QUALIFYING_POINTS if strategy == "chart" else prices.should_raise(each),
        )
        for each in hands.values()
    )
    return prices.ante(plays), prices.bonus(results)
