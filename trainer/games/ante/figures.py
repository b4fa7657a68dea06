"""What the Ante games' par sheets share."""

from collections import Counter
from fractions import Fraction

from trainer.core.rules import Rules
from trainer.games.ante.analysis import SHOWDOWNS, Analysis
from trainer.games.ante.rules import Strength


def mean_raise_values(analysis: Analysis, rules: Rules) -> dict[Strength, Fraction]:
    """The value of raising, averaged over all deals of each strength."""
    counts = analysis.counts()
    pricing = analysis.pricing(rules)
    totals: dict[Strength, Fraction] = {}
    deals: Counter[Strength] = Counter()
    for result, column in zip(SHOWDOWNS, counts.showdowns.T, strict=True):
        for kind, count in zip(counts.kinds, counts.by_kind(counts.ways * column), strict=True):
            totals[kind.strength] = totals.get(kind.strength, 0) + count * pricing.net(
                result, kind.score
            )
            deals[kind.strength] += count
    return {strength: totals[strength] / deals[strength] for strength in sorted(totals)}
