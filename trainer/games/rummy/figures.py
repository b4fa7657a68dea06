"""The figure on the Rummy par sheet."""

from trainer.core.rules import Rules
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.figures import mean_raise_values
from trainer.games.rummy.analysis import ANALYSIS
from trainer.house.par_sheet import Bars, Figure


def figures(rules: Rules) -> tuple[Figure, ...]:
    means = reversed(mean_raise_values(ANALYSIS, rules).items())
    values = {str(-strength): float(value) for (strength,), value in means}
    return (
        Bars(
            "Average value of raising, in antes, by points. A fold is −1",
            values,
            float(FOLD_VALUE),
        ),
    )
