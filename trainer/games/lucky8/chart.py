"""The Lucky 8's strategy chart: sets against Side Cards."""

from trainer.core.language import tr, tr_count
from trainer.games.ante.chart import CHART, ChartMaker, Plays, play_cell
from trainer.games.ante.rules import Strength
from trainer.games.lucky8.setting import HAND_SIZE
from trainer.games.lucky8.words import so_many_sets
from trainer.scene.scene import ChartCell, StrategyChart

_ROWS = 4


class Lucky8Chart(ChartMaker):
    """A strength is the sets, and then the Side Cards with a minus."""

    def chart(self, plays: Plays, here: Strength) -> StrategyChart:
        def cell(sets: int, side_cards: int) -> ChartCell | None:
            strength = (sets, -side_cards)
            if strength not in plays:
                return None
            return play_cell(raises=plays[strength], is_here=strength == here)

        most_sets = max(_ROWS - 1, here[0])
        side_cards = range(HAND_SIZE + 1)
        rows = tuple(
            (str(so_many_sets(sets)), tuple(cell(sets, each) for each in side_cards))
            for sets in range(most_sets, most_sets - _ROWS, -1)
        )
        return StrategyChart(CHART, tr("Side Cards"), tuple(map(str, side_cards)), rows)

    def describe_line(self, weakest: Strength) -> str:
        sets, minus_side_cards = weakest
        return tr_count(
            "Raise with {more} or more, or with {sets} and at most {count} Side Card.",
            "Raise with {more} or more, or with {sets} and at most {count} Side Cards.",
            -minus_side_cards,
            more=so_many_sets(sets + 1),
            sets=so_many_sets(sets),
        )
