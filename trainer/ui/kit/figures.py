"""A par sheet's figures, for the screen and for paper."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from trainer.house.par_sheet import Bars, Heat
from trainer.ui.kit import theme
from trainer.ui.kit.charts import Chart, Drawing, Point
from trainer.ui.kit.paint import RIGHT, draw_box, draw_text
from trainer.ui.kit.theme import Inks, px


class HeatMap(Drawing):
    """Every cell carries its figure, so the colour is only an aid."""

    def __init__(self, heat: Heat) -> None:
        super().__init__(heat.title)
        self._heat = heat

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        heat = self._heat
        small = theme.font(px(12))
        plot = rect.adjusted(px(68), px(20), 0, 0)
        width = plot.width() / len(heat.columns)
        height = min(plot.height() / len(heat.rows), 1.6 * width)

        def cell(row: int, column: int) -> QRectF:
            return QRectF(plot.left() + column * width, plot.top() + row * height, width, height)

        for at, name in enumerate(heat.columns):
            draw_text(
                painter,
                QRectF(cell(0, at).left(), rect.top(), width, px(18)),
                name,
                small,
                inks.muted,
            )
        for at, name in enumerate(heat.rows):
            draw_text(
                painter,
                QRectF(0, cell(at, 0).top(), px(60), height),
                name,
                small,
                inks.muted,
                RIGHT,
            )
        pivot = heat.pivot or 0
        reach = max(abs(value - pivot) for value, _ in heat.cells.values()) or 1
        for place, (value, text) in heat.cells.items():
            colour = (
                theme.ACCENT if heat.pivot is None else inks.good if value >= pivot else inks.bad
            )
            fill = theme.faded(colour, 0.1 + 0.45 * (abs(value - pivot) / reach) ** 0.6)
            draw_box(painter, cell(*place).adjusted(1, 1, -1, -1), px(4), fill)
            draw_text(painter, cell(*place), text, theme.font(px(12), theme.SEMIBOLD), inks.text)


def figure_widget(figure: Bars | Heat) -> Drawing:
    if isinstance(figure, Heat):
        return HeatMap(figure)
    points = [Point(label, value, value < figure.rule) for label, value in figure.values.items()]
    return Chart(figure.title, points, lambda value: f"{value:+g}", figure.rule)
