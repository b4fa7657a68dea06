"""Rummy's strategy chart: one row, by points."""

from itertools import groupby

from trainer.core.language import tr, tr_count
from trainer.games.ante.chart import CHART, ChartMaker, Plays, play_cell
from trainer.games.ante.rules import Strength
from trainer.scene.scene import StrategyChart

_SHOWN_BESIDE_THE_LINE = 2


def _columns(raises: dict[int, bool], here: int) -> list[list[int]]:
    """Groups the scores. The hand's own has a column to itself, and so has each that is near the first fold."""
    first_fold = min((points for points in raises if not raises[points]), default=here)
    near = range(first_fold - _SHOWN_BESIDE_THE_LINE, first_fold + _SHOWN_BESIDE_THE_LINE)

    def column_of(points: int) -> tuple[bool, int | None]:
        stands_alone = points == here or points in near
        return raises[points], points if stands_alone else None

    return [list(group) for _, group in groupby(sorted(raises), column_of)]


class RummyChart(ChartMaker):
    """A strength is the points, with a minus."""

    def chart(self, plays: Plays, here: Strength) -> StrategyChart:
        raises = {-strength: play for (strength,), play in plays.items()}
        points = -here[0]
        columns = _columns(raises, points)
        titles = tuple(f"{each[0]}–{each[-1]}" if each[1:] else str(each[0]) for each in columns)
        cells = tuple(play_cell(raises=raises[each[0]], is_here=points in each) for each in columns)
        return StrategyChart(CHART, tr("Points"), titles, ((tr("Best play"), cells),))

    def describe_line(self, weakest: Strength) -> str:
        return tr_count(
            "Raise with {count} point or less, and fold with more.",
            "Raise with {count} points or less, and fold with more.",
            -weakest[0],
        )
