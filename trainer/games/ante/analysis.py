"""Prices an Ante game from its exact counts. The counts know nothing of the pays."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from trainer.core.edges import BetAnalysis, Outcome, net_at
from trainer.core.rules import Rules
from trainer.core.settlement import Action
from trainer.games.ante.rules import ANTE, BONUS, AnteRules, Result

FOLD_VALUE = Fraction(-1)
_SHOWDOWNS = (Result.NO_QUALIFY, Result.WIN, Result.TIE, Result.LOSE)


class Prospects(NamedTuple):
    """One player hand against every dealer hand that the rest of the deck can deal."""

    ways: int
    """How many of the deck's hands are this hand."""
    score: int
    showdowns: tuple[int, int, int, int]
    """Dealer hands that do not qualify, that it beats, that it ties, and that beat it."""


class Pricing:
    """What each result is worth, in antes, under one set of rules."""

    def __init__(self, game: AnteRules, rules: Rules) -> None:
        self._game, self._rules = game, rules
        self._nets = lru_cache(maxsize=None)(self._showdown_nets)

    def _showdown_nets(self, score: int) -> tuple[Fraction | int, ...]:
        """Whole numbers stay ints, which makes pricing thousands of hands quick."""
        nets = (self.net(result, score) for result in _SHOWDOWNS)
        return tuple(int(net) if net.denominator == 1 else net for net in nets)

    def net(self, result: Result, score: int) -> Fraction:
        bets = self._game.main_bets(self._rules, result, score, stake=1)
        return Fraction(sum(net_at(bet.odds) for bet in bets if bet.action is not Action.PUSH))

    def _total(self, hand: Prospects) -> Fraction | int:
        nets = self._nets(hand.score)
        return sum(count * net for count, net in zip(hand.showdowns, nets, strict=True))

    def raise_value(self, hand: Prospects) -> Fraction:
        return Fraction(self._total(hand), sum(hand.showdowns))

    def should_raise(self, hand: Prospects) -> bool:
        return self._total(hand) >= -sum(hand.showdowns)

    def ante(self, plays: Iterable[tuple[Prospects, bool]]) -> BetAnalysis:
        """The Ante with its raise, given every hand and whether the player raises it."""
        deals: Counter[tuple[Result, int]] = Counter()
        for hand, raises in plays:
            if raises:
                for result, count in zip(_SHOWDOWNS, hand.showdowns, strict=True):
                    deals[result, hand.score] += hand.ways * count
            else:
                deals[Result.FOLD, hand.score] += hand.ways * sum(hand.showdowns)
        return BetAnalysis(ANTE, tuple(o for each in Result for o in self._outcomes(each, deals)))

    def _outcomes(self, result: Result, deals: Counter[tuple[Result, int]]) -> list[Outcome]:
        """One outcome for each price that this result can have."""
        by_net: dict[Fraction, list[int]] = {}
        for score in sorted(score for each, score in deals if each is result):
            by_net.setdefault(self.net(result, score), []).append(score)
        return [
            Outcome(
                f"{result} with {_span(scores)}" if len(by_net) > 1 else str(result),
                sum(deals[result, score] for score in scores),
                net,
                staked=1 if result is Result.FOLD else 2,
            )
            for net, scores in by_net.items()
        ]

    def bonus(self, hands: Mapping[tuple[int | str, ...], int]) -> BetAnalysis:
        """The side bet, from how many hands have each of its results."""
        table = self._rules.table(BONUS)
        counts = dict.fromkeys([*table.lines, None], 0)
        for results, ways in hands.items():
            counts[table.line(*results)] += ways
        outcomes = (
            Outcome(line.key if line else "lose", count, net_at(line.odds if line else None))
            for line, count in counts.items()
        )
        return BetAnalysis(BONUS, tuple(outcomes))


def _span(scores: list[int]) -> str:
    return str(scores[0]) if len(scores) == 1 else f"{scores[0]}-{scores[-1]}"
