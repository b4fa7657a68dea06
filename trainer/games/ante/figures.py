"""What the Ante games' par sheets share."""

from collections import Counter, defaultdict
from fractions import Fraction

from trainer.core.rules import Rules
from trainer.games.ante.analysis import SHOWDOWNS, Analysis
from trainer.games.ante.rules import Strength


def mean_raise_values(analysis: Analysis, rules: Rules) -> dict[Strength, Fraction]:
    """Gives the value of raising, averaged over all deals of each strength."""
    counts = analysis.counts()
    pricing = analysis.pricing(rules)
    totals: defaultdict[Strength, Fraction] = defaultdict(Fraction)
    deals: Counter[Strength] = Counter()
    for result, column in zip(SHOWDOWNS, counts.showdowns.T, strict=True):
        deals_by_kind = counts.by_kind(counts.ways * column)
        for kind, count in zip(counts.kinds, deals_by_kind, strict=True):
            totals[kind.strength] += count * pricing.net(result, kind.score)
            deals[kind.strength] += count
    return {strength: totals[strength] / deals[strength] for strength in sorted(totals)}
