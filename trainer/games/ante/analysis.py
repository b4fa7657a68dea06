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
"""In antes."""
SHOWDOWNS = (Result.NO_QUALIFY, Result.WIN, Result.TIE, Result.LOSE)
"""How a raise can end, in the order of the columns of `Counts.showdowns`."""


def play(raises: bool) -> str:
    """Gives the id of a play, as it is stored and as the solver prints it."""
    return "raise" if raises else "fold"


def antes(value: Fraction) -> str:
    """Writes a value in antes, with its sign."""
    return f"{float(value):+.4f}".replace("-", "−")


class Pricing:
    """What every hand is worth under one set of rules, at the stake that they state."""

    def __init__(self, game: AnteRules, counts: "Counts", rules: Rules) -> None:
        self._game = game
        self.counts = counts
        self._rules = rules
        self._cents: dict[tuple[Result, int], int] = {}
        """The player's net on the Ante and the raise together, by result and score."""
        for score in {kind.score for kind in counts.kinds}:
            for result in Result:
                bets = game.main_bets(rules, result, score, rules.stake)
                self._cents[result, score] = sum(bet.net for bet in bets)
        nets = [[self._cents[each, kind.score] for each in SHOWDOWNS] for kind in counts.kinds]
        self._raise_totals = counts.raise_totals(nets)
        self._one_ante = rules.stake * counts.dealer_hands
        """What one ante comes to, summed over all dealer hands as the totals are."""
        self.optimal: Flags = self._raise_totals >= -self._one_ante
        """Whether each hand should raise."""

    def net(self, result: Result, score: int) -> Fraction:
        """Gives the player's gain in antes, from a hand of this score that ends so."""
        return Fraction(self._cents[result, score], self._rules.stake)

    def raise_value(self, row: int) -> Fraction:
        """Gives what raising is worth in antes, for the hand in this row of the counts."""
        return Fraction(int(self._raise_totals[row]), self._one_ante)

    def worth_between(self, low: Fraction | None, high: Fraction | None) -> "Flags":
        """Flags the hands whose raise is worth `low` or more, and less than `high`."""
        flags = self.counts.ways > 0
        if low is not None:
            flags &= self._raise_totals >= ceil(low * self._one_ante)
        if high is not None:
            flags &= self._raise_totals < ceil(high * self._one_ante)
        return flags

    def ante(self, raises: "Flags") -> BetAnalysis:
        """Analyses the Ante with its raise, given whether the player raises each hand."""
        counts = self.counts
        folded_deals = counts.ways * ~raises * counts.dealer_hands
        outcomes = self._outcomes(Result.FOLD, counts.by_kind(folded_deals))
        for column, result in enumerate(SHOWDOWNS):
            deals = counts.ways * raises * counts.showdowns[:, column]
            outcomes += self._outcomes(result, counts.by_kind(deals))
        return BetAnalysis(ANTE, tuple(outcomes))

    def _outcomes(self, result: Result, deals_by_kind: list[int]) -> list[Outcome]:
        """One outcome for each price that this result can have."""
        deals_by_score: Counter[int] = Counter()
        for kind, deals in zip(self.counts.kinds, deals_by_kind, strict=True):
            if deals:
                deals_by_score[kind.score] += deals
        scores_by_cents: dict[int, list[int]] = {}
        for score in sorted(deals_by_score):
            scores_by_cents.setdefault(self._cents[result, score], []).append(score)
        has_one_price = len(scores_by_cents) == 1
        return [
            Outcome(
                result.value,
                sum(deals_by_score[score] for score in scores),
                Fraction(cents, self._rules.stake),
                staked=1 if result is Result.FOLD else 2,
                scores="" if has_one_price else _spans(scores),
            )
            for cents, scores in scores_by_cents.items()
        ]

    def bonus(self, raises: "Flags") -> BetAnalysis:
        """Analyses the side bet. Where it falls with a fold, the folds are still those of the Ante alone."""
        counts = self.counts
        rules = self._rules
        table = rules.table(BONUS)
        in_play = raises | self._game.bonus_survives_fold(rules)
        line_of = cache(table.line)
        hands_by_line: Counter[Line | None] = Counter()
        for kind, ways in zip(counts.kinds, counts.by_kind(counts.ways * in_play), strict=True):
            hands_by_line[line_of(*kind.bonus_results)] += ways
        wins = [
            Outcome(line.key, hands_by_line[line], rules.unit_net(line.odds))
            for line in table.lines
        ]
        losing_hands = int(counts.ways.sum()) - sum(win.count for win in wins)
        return BetAnalysis(BONUS, (*wins, Outcome("lose", losing_hands, rules.unit_net(None))))


def _spans(scores: list[int]) -> str:
    """Writes scores that are in order, with neighbours as a range.

    >>> _spans([0, 2, 3, 4])
    '0, 2-4'
    """
    starts = [score for score in scores if score - 1 not in scores]
    ends = [score for score in scores if score + 1 not in scores]
    return ", ".join(
        str(start) if start == end else f"{start}-{end}"
        for start, end in zip(starts, ends, strict=True)
    )


class Analysis:
    """One Ante game's solver. The hands are counted once, when first needed."""

    def __init__(self, game: AnteRules, count_hands: Callable[[], "Counts"]) -> None:
        self.game = game
        self.counts = cache(count_hands)
        self.pricing = lru_cache(maxsize=16)(lambda rules: Pricing(game, self.counts(), rules))

    def raise_value(self, cards: Cards, rules: Rules) -> Fraction:
        """Gives what raising is worth, in antes. Folding is worth -1."""
        return self.pricing(rules).raise_value(self.counts().row(cards))

    def analyze(self, rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
        """Gives the exact outcomes of the Ante and the side bet, by the strategy "optimal" or "chart"."""
        pricing = self.pricing(rules)
        raises = self.counts().chart if strategy == "chart" else pricing.optimal
        return pricing.ante(raises), pricing.bonus(raises)
