"""The figure on the Rummy par sheet."""

from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.figures import mean_raise_values
from trainer.games.rummy.analysis import ANALYSIS
from trainer.house.par_sheet import Bars, Figure


def figures(rules: Rules) -> tuple[Figure, ...]:
    """Charts what raising is worth at each score, from 0 points up."""
    means = mean_raise_values(ANALYSIS, rules)
    by_points = {-strength: float(value) for (strength,), value in means.items()}
    bars = {str(points): by_points[points] for points in sorted(by_points)}
    title = tr("Average value of raising, in antes, by points. A fold is −1")
    return (Bars(title, bars, float(FOLD_VALUE)),)
