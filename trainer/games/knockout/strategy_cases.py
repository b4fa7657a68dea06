"""Deals the pairs of bets that the Knockout quiz compares."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

from trainer.core.money import DOLLAR
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.drills.cases import BetFigure, BetsCase
from trainer.drills.drill import DealRequest
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.rules import BET_NAMES, price

STAKE = 100 * DOLLAR
"""The bet that the quiz works with."""
FALSE_ODDS = [Odds(win) for win in (1, 2, 4, 5, 8, 15, 20, 25, 40, 60, 100)]
FALSE_CHANCES = [
    Fraction(thousandths, 1000)
    for thousandths in (8, 11, 45, 58, 125, 160, 333, 420, 500, 770, 850)
]
"""A stored case's decoys are places in these two lists, so their order stays."""

_FIGURES: tuple[BetFigure, ...] = ("edge", "pays", "chance")
_OPTIONS = 8
_EARLIER_FIRST = list(combinations(BET_NAMES, 2))
_SHORT_OFFERS = [Odds(1, 3), Odds(1, 2), Odds(2, 3), Odds(1), Odds(3, 2), Odds(5, 2)]
_LONG_OFFERS = [Odds(win) for win in (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 75)]
_OWN_PRICES_SHARE = 0.35
_CLEAR_GAP = Fraction(5, 100)
_WILD_GAP = Fraction(35, 100)
"""Two edges are asked about only when they differ by more than a head can tell, and not absurdly."""

_Comparison = tuple[tuple[str, str], Odds | None]
"""Two bets, and any price that another table offers on the second."""


def is_capped(rules: Rules, odds: Odds) -> bool:
    """Whether the house's cap cuts short a win at these odds on the quiz's bet."""
    return rules.settled("", STAKE, odds).capped


def _fair_comparisons(
    rules: Rules, offers: Sequence[Odds | None], *, earlier_is_better: bool
) -> list[_Comparison]:
    """Lists the comparisons that can be done in the head, and that come out the way that is asked."""
    win_chance = {each.bet: each.win_chance for each in analyze(rules)}

    @cache
    def edge(bet: str, odds: Odds) -> Fraction:
        winnings = Fraction(rules.settled(bet, STAKE, odds).net, STAKE)
        return 1 - win_chance[bet] * (1 + winnings)

    def is_fair(pair: tuple[str, str], offer: Odds | None) -> bool:
        first, second = pair
        if offer == price(rules, second):
            return False
        first_odds = price(rules, first)
        second_odds = offer or price(rules, second)
        gap = edge(second, second_odds) - edge(first, first_odds)
        first_is_better = gap > 0
        first_should_be_better = earlier_is_better == (pair in _EARLIER_FIRST)
        if first_is_better != first_should_be_better or not _CLEAR_GAP < abs(gap) < _WILD_GAP:
            return False
        # A cap would make the hint's arithmetic wrong.
        return not is_capped(rules, first_odds) and not is_capped(rules, second_odds)

    pairs = permutations(BET_NAMES, 2)
    return [(pair, offer) for pair in pairs for offer in offers if is_fair(pair, offer)]


def _deal_edge(request: DealRequest) -> BetsCase:
    """Deals two bets, of which the later round is the better as often as the earlier.

    At a house's own prices it hardly ever is, so most questions bring another table's price.
    """
    rng = request.rng
    rules = request.rules
    earlier_is_better = rng.random() < 0.5
    comparisons = []
    if rng.random() < _OWN_PRICES_SHARE:
        comparisons = _fair_comparisons(rules, [None], earlier_is_better=earlier_is_better)
    if not comparisons:
        offers = _SHORT_OFFERS + _LONG_OFFERS
        comparisons = _fair_comparisons(rules, offers, earlier_is_better=earlier_is_better)
    if not comparisons:
        comparisons = [(pair, None) for pair in _EARLIER_FIRST]
    pair, offer = rng.choice(comparisons)
    return BetsCase(pair, "edge", rules.decks, offer=offer)


def deal_bets(ask: BetFigure | None, request: DealRequest) -> BetsCase:
    """Deals two bets to compare by this figure, or with None by any."""
    rng = request.rng
    figure = rng.choice((ask,) if ask else _FIGURES)
    if figure == "edge":
        return _deal_edge(request)
    first, second = rng.sample(list(BET_NAMES), 2)
    decoys = sorted(rng.sample(range(len(FALSE_ODDS)), _OPTIONS - len(BET_NAMES)))
    return BetsCase((first, second), figure, request.rules.decks, tuple(decoys))
