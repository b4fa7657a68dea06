"""A par sheet's figures, for the screen and for paper."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from trainer.house.par_sheet import Bars, Heat
from trainer.ui.kit import theme
from trainer.ui.kit.charts import Chart, Drawing, Point
from trainer.ui.kit.paint import RIGHT, draw_box, draw_text
from trainer.ui.kit.theme import Inks, px

_TEXT_SIZE = 12


class HeatMap(Drawing):
    """A grid of tinted cells. Every cell carries its figure, so the colour is only an aid."""

    def __init__(self, heat: Heat) -> None:
        super().__init__(heat.title)
        self._heat = heat

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        plot = rect.adjusted(px(68), px(20), 0, 0)
        self._draw_headings(painter, plot, rect.top(), inks)
        self._draw_cells(painter, plot, inks)

    def _cell(self, plot: QRectF, row: int, column: int) -> QRectF:
        width = plot.width() / len(self._heat.columns)
        height = min(plot.height() / len(self._heat.rows), 1.6 * width)
        return QRectF(plot.left() + column * width, plot.top() + row * height, width, height)

    def _draw_headings(self, painter: QPainter, plot: QRectF, top: float, inks: Inks) -> None:
        font = theme.font(px(_TEXT_SIZE))
        for column, name in enumerate(self._heat.columns):
            cell = self._cell(plot, 0, column)
            above = QRectF(cell.left(), top, cell.width(), px(18))
            draw_text(painter, above, name, font, inks.muted)
        for row, name in enumerate(self._heat.rows):
            cell = self._cell(plot, row, 0)
            beside = QRectF(0, cell.top(), px(60), cell.height())
            draw_text(painter, beside, name, font, inks.muted, RIGHT)

    def _draw_cells(self, painter: QPainter, plot: QRectF, inks: Inks) -> None:
        font = theme.font(px(_TEXT_SIZE), theme.SEMIBOLD)
        pivot = self._heat.pivot or 0
        furthest = max(abs(value - pivot) for value, _ in self._heat.cells.values()) or 1
        for (row, column), (value, text) in self._heat.cells.items():
            cell = self._cell(plot, row, column)
            strength = (abs(value - pivot) / furthest) ** 0.6
            fill = theme.faded(self._tint(value, inks), 0.1 + 0.45 * strength)
            draw_box(painter, cell.adjusted(1, 1, -1, -1), px(4), fill)
            draw_text(painter, cell, text, font, inks.text)

    def _tint(self, value: float, inks: Inks) -> QColor:
        if self._heat.pivot is None:
            return theme.ACCENT
        return inks.good if value >= self._heat.pivot else inks.bad


def figure_widget(figure: Bars | Heat) -> Drawing:
    """Makes the drawing that suits a figure."""
    if isinstance(figure, Heat):
        return HeatMap(figure)
    points = [Point(label, value, value < figure.rule) for label, value in figure.values.items()]
    return Chart(figure.title, points, lambda value: f"{value:+g}", figure.rule)
