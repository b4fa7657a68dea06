"""How often a dealer of each true accuracy would pass an exam."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.core.words import percent
from trainer.practice.exam import pass_chance
from trainer.ui.kit import theme
from trainer.ui.kit.charts import Chart, Point
from trainer.ui.kit.widgets import Label, Panel, Slot, aside, column

_ACCURACIES = range(80, 101)
_TOLD = (90, 95, 98)


class PassChances(Panel):
    def __init__(self) -> None:
        self._words = aside("")
        self._chart = Slot()
        title = Label("How often a dealer passes the questions", theme.LARGE, weight=theme.BOLD)
        super().__init__(column(title, self._words, (self._chart, 1), gap=2, margin=(20, 14)))

    def show_for(self, sections: Sequence[tuple[int, int]], mark: int) -> None:
        questions = sum(asked for asked, _ in sections)
        chances = {each: pass_chance(sections, mark, Fraction(each, 100)) for each in _ACCURACIES}
        told = (f"A {n}% dealer passes {percent(chances[n], 0)} of the time." for n in _TOLD)
        sound = 0 < mark <= questions
        advice = f"Give a pass mark from 1 to {questions}." if questions else "Give some questions."
        self._words.setText(" ".join(told) if sound else advice)
        points = [Point(f"{n}%", 100 * float(p) if sound else 0) for n, p in chances.items()]
        self._chart.put(Chart("Chance of passing", points, lambda value: f"{value:g}%", top=100))
