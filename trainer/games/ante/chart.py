"""An Ante game's strategy chart, worked out from the pays in force."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import lru_cache

from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.games.ante.analysis import FOLD_VALUE, Analysis
from trainer.games.ante.figures import mean_raise_values
from trainer.games.ante.rules import Strength
from trainer.scene.scene import ChartCell, StrategyChart

CHART = "chart"
"""The spot where it lies."""
Plays = Mapping[Strength, bool]
"""Whether to raise with each strength of hand, the weakest first."""


@lru_cache(maxsize=8)
def best_plays(analysis: Analysis, rules: Rules) -> Plays:
    """Gives the play that is best on average, for each strength."""
    means = mean_raise_values(analysis, rules)
    return {strength: value >= FOLD_VALUE for strength, value in means.items()}


def play_cell(*, raises: bool, is_here: bool) -> ChartCell:
    """Makes one box of the chart."""
    return ChartCell(tr("Raise") if raises else tr("Fold"), raises, is_here)


class ChartMaker(ABC):
    """How one game lays its chart out, and says where the line runs."""

    @abstractmethod
    def chart(self, plays: Plays, here: Strength) -> StrategyChart:
        """Lays out the chart around one hand's place."""

    @abstractmethod
    def describe_line(self, weakest: Strength) -> str:
        """Says to raise with this strength, or any better."""

    def rule(self, plays: Plays) -> str:
        """Puts the whole chart in a sentence, where the pays allow one."""
        raises = list(plays.values())
        if all(raises):
            return tr("At these pays, raise with every hand.")
        if not any(raises) or raises != sorted(raises):
            return tr("No short rule fits these pays. Learn the chart.")
        return self.describe_line(list(plays)[raises.index(True)])
