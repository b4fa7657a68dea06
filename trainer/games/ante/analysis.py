"""Prices an Ante game from its exact counts: the value of raising, and the house edges."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil
from typing import TYPE_CHECKING

from trainer.core.cards import Cards
from trainer.core.edges import BetAnalysis, Outcome
from trainer.core.pays import Line
from trainer.core.rules import Rules
from trainer.games.ante.rules import ANTE, BONUS, AnteRules, Result

if TYPE_CHECKING:
    from trainer.games.ante.counts import Counts, Flags

FOLD_VALUE = Fraction(-1)
SHOWDOWNS = (Result.NO_QUALIFY, Result.WIN, Result.TIE, Result.LOSE)


def play(raises: bool) -> str:
    return "raise" if raises else "fold"


def antes(value: Fraction) -> str:
    return f"{float(value):+.4f}".replace("-", "−")


class Pricing:
    """What every hand is worth under one set of rules, at the stake that they state."""

    def __init__(self, game: AnteRules, counts: "Counts", rules: Rules) -> None:
        self._game = game
        self.counts = counts
        self._rules = rules
        scores = {kind.score for kind in counts.kinds}
        self._cents = {
            (result, score): sum(
                bet.net for bet in game.main_bets(rules, result, score, rules.stake)
            )
            for result in Result
            for score in scores
        }
        nets = [[self._cents[each, kind.score] for each in SHOWDOWNS] for kind in counts.kinds]
        self._totals = counts.raise_totals(nets)
        self._fold = -rules.stake * counts.dealer_hands
        self.optimal: Flags = self._totals >= self._fold
        """Whether each hand should raise."""

    def net(self, result: Result, score: int) -> Fraction:
        return Fraction(self._cents[result, score], self._rules.stake)

    def raise_value(self, row: int) -> Fraction:
        return Fraction(int(self._totals[row]), -self._fold)

    def worth_between(self, low: Fraction | None, high: Fraction | None) -> "Flags":
        """Flags the hands whose raise is worth `low` or more, and less than `high`."""
        flags = self.counts.ways > 0
        if low is not None:
            flags &= self._totals >= ceil(low * -self._fold)
        if high is not None:
            flags &= self._totals < ceil(high * -self._fold)
        return flags

    def ante(self, raises: "Flags") -> BetAnalysis:
        """The Ante with its raise, given whether the player raises each hand."""
        counts = self.counts
        columns = {Result.FOLD: counts.ways * ~raises * counts.dealer_hands}
        for at, result in enumerate(SHOWDOWNS):
            columns[result] = counts.ways * raises * counts.showdowns[:, at]
        outcomes = (
            o
            for result, deals in columns.items()
            for o in self._outcomes(result, counts.by_kind(deals))
        )
        return BetAnalysis(ANTE, tuple(outcomes))

    def _outcomes(self, result: Result, deals: list[int]) -> list[Outcome]:
        """One outcome for each price that this result can have."""
        by_cents: dict[int, Counter[int]] = {}
        for score, count in sorted(
            (k.score, n) for k, n in zip(self.counts.kinds, deals, strict=True) if n
        ):
            by_cents.setdefault(self._cents[result, score], Counter())[score] += count
        return [
            Outcome(
                f"{result} with {_spans(list(scores))}" if len(by_cents) > 1 else str(result),
                scores.total(),
                Fraction(cents, self._rules.stake),
                staked=1 if result is Result.FOLD else 2,
            )
            for cents, scores in by_cents.items()
        ]

    def bonus(self, raises: "Flags") -> BetAnalysis:
        """The side bet. Where it falls with a fold, the folds are still those of the Ante alone."""
        counts = self.counts
        rules = self._rules
        table = self._rules.table(BONUS)
        standing = counts.by_kind(counts.ways * (raises | self._game.bonus_survives_fold(rules)))
        line_of = cache(table.line)
        hands: dict[Line | None, int] = dict.fromkeys([*table.lines, None], 0)
        for kind, ways in zip(counts.kinds, standing, strict=True):
            hands[line_of(*kind.bonus_results)] += ways
        hands[None] += int(counts.ways.sum()) - sum(standing)
        outcomes = (
            Outcome(
                line.key if line else "lose", count, rules.unit_net(line.odds if line else None)
            )
            for line, count in hands.items()
        )
        return BetAnalysis(BONUS, tuple(outcomes))


def _spans(scores: list[int]) -> str:
    """
    >>> _spans([0, 2, 3, 4])
    '0, 2-4'
    """
    starts = [each for each in scores if each - 1 not in scores]
    ends = [each for each in scores if each + 1 not in scores]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(starts, ends, strict=True))


class Analysis:
    """One Ante game's solver. The hands are counted once, when first needed."""

    def __init__(self, game: AnteRules, count_hands: Callable[[], "Counts"]) -> None:
        self.game = game
        self.counts = cache(count_hands)
        self.pricing = lru_cache(maxsize=16)(lambda rules: Pricing(game, self.counts(), rules))

    def raise_value(self, cards: Cards, rules: Rules) -> Fraction:
        """What raising is worth, in antes. Folding is worth -1."""
        return self.pricing(rules).raise_value(self.counts().row(cards))

    def analyze(self, rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
        pricing = self.pricing(rules)
        raises = self.counts().chart if strategy == "chart" else pricing.optimal
        return pricing.ante(raises), pricing.bonus(raises)
