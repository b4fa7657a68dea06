"""How often a dealer of each true accuracy would pass an exam."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from trainer.core.language import tr
from trainer.core.words import percent
from trainer.practice.exam import pass_chance
from trainer.ui.kit import theme
from trainer.ui.kit.charts import Chart, Point
from trainer.ui.kit.widgets import Label, Panel, Slot, aside, column

_CHARTED = [Fraction(per_cent, 100) for per_cent in range(80, 101)]
_SPELT_OUT = [Fraction(per_cent, 100) for per_cent in (90, 95, 98)]


def _describe_chances(chances: Mapping[Fraction, Fraction]) -> str:
    return " ".join(
        tr(
            "A {accuracy} dealer passes {chance} of the time.",
            accuracy=percent(accuracy, 0),
            chance=percent(chances[accuracy], 0),
        )
        for accuracy in _SPELT_OUT
    )


class PassChances(Panel):
    """A chart of the chance of a pass against a dealer's accuracy, with three of its points in words."""

    def __init__(self) -> None:
        self._words = aside("")
        self._chart = Slot()
        title = Label(tr("How often a dealer passes the questions"), theme.LARGE, weight=theme.BOLD)
        super().__init__(column(title, self._words, (self._chart, 1), gap=2, margin=(20, 14)))

    def show_for(self, sections: Sequence[tuple[int, int]], pass_mark: int) -> None:
        """Charts an exam. Each section is how many are asked, and how many of those are needed."""
        questions = sum(asked for asked, _ in sections)
        chances = dict.fromkeys(_CHARTED, Fraction(0))
        if not questions:
            words = tr("Give some questions.")
        elif not 0 < pass_mark <= questions:
            words = tr("Give a pass mark from 1 to {most}.", most=questions)
        else:
            chances = {each: pass_chance(sections, pass_mark, each) for each in _CHARTED}
            words = _describe_chances(chances)
        self._words.setText(words)
        points = [
            Point(percent(accuracy, 0), 100 * float(chance)) for accuracy, chance in chances.items()
        ]
        self._chart.put(
            Chart(tr("Chance of passing"), points, lambda value: f"{value:g}%", top=100)
        )
