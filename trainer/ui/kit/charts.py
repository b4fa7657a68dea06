"""Small charts in the app's own theme: bars, and a line."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.language import Text, tr
from trainer.ui.kit import theme
from trainer.ui.kit.paint import RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import Inks, px

_LABEL_SIZE = 12


class Point(Struct, frozen=True):
    """One bar of a chart, or one point of its line."""

    label: Text
    value: float
    bad: bool = False
    """Drawn hollow, under a cross."""


def _ticks(low: float, high: float) -> list[float]:
    """Picks a few round values that span the data.

    >>> _ticks(0, 70)
    [0, 20, 40, 60, 80]
    """
    rough_step = (high - low or 1) / 4
    power = 10 ** floor(log10(rough_step))
    step = next(each * power for each in (1, 2, 2.5, 5, 10) if each * power >= rough_step)
    first = floor(low / step)
    last = max(ceil(high / step), first + 1)
    return [steps * step for steps in range(first, last + 1)]


class Drawing(QWidget):
    """Something that draws itself in any rectangle, in the inks of the screen or of paper."""

    def __init__(self, name: Text) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(str(name))

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        """Fills a rectangle with the drawing."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter, QRectF(self.rect()), theme.SCREEN)


class Chart(Drawing):
    """A chart of bars or a line.

    `written` writes a value with its unit, and the axis reaches at least to `top`.
    `rule` is a dashed line across the chart, such as a median or a target.
    """

    def __init__(
        self,
        name: Text,
        points: Sequence[Point],
        written: Callable[[float], str],
        rule: float | None = None,
        *,
        line: bool = False,
        top: float = 0,
    ) -> None:
        super().__init__(name)
        self._points = points
        self._write_value = written
        self._rule = rule
        self._is_line = line
        values = [0, top, rule or 0, *(point.value for point in points)]
        self._ticks = _ticks(min(values), max(values))
        self.setAccessibleDescription(", ".join(map(self._describe, points)))

    def _describe(self, point: Point) -> str:
        value = self._write_value(round(point.value, 2))
        return tr("{label}: {value}", label=point.label, value=value)

    def _y(self, plot: QRectF, value: float) -> float:
        low = self._ticks[0]
        high = self._ticks[-1]
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    def _pitch(self, plot: QRectF) -> float:
        return plot.width() / max(1, len(self._points))

    def _place(self, plot: QRectF, index: int) -> QPointF:
        x = plot.left() + self._pitch(plot) * (index + 0.5)
        return QPointF(x, self._y(plot, self._points[index].value))

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        plot = rect.adjusted(px(48), px(18), -px(4), -px(20))
        self._draw_axis(painter, plot, inks)
        self._draw_labels(painter, plot, inks)
        if self._is_line:
            self._draw_line(painter, plot, inks.good)
        else:
            self._draw_bars(painter, plot, inks)
        if self._rule is not None:
            painter.setPen(QPen(inks.rule, px(1.2), Qt.PenStyle.DashLine))
            _draw_across(painter, plot, self._y(plot, self._rule))

    def _draw_axis(self, painter: QPainter, plot: QRectF, inks: Inks) -> None:
        font = theme.font(px(_LABEL_SIZE))
        for tick in self._ticks:
            y = self._y(plot, tick)
            painter.setPen(inks.grid)
            _draw_across(painter, plot, y)
            beside = QRectF(0, y - 8, plot.left() - px(8), 16)
            draw_text(painter, beside, self._write_value(round(tick, 6)), font, inks.muted, RIGHT)

    def _draw_labels(self, painter: QPainter, plot: QRectF, inks: Inks) -> None:
        """Labels as many of the points as there is room for."""
        font = theme.font(px(_LABEL_SIZE))
        labels = [str(point.label) for point in self._points]
        widest = max(map(QFontMetricsF(font).horizontalAdvance, labels), default=0)
        stride = ceil((widest + px(12)) / self._pitch(plot))
        for index in range(len(labels))[::stride]:
            under = QRectF(self._place(plot, index).x(), plot.bottom() + px(4), 0, px(16))
            draw_text(painter, under, labels[index], font, inks.muted)

    def _draw_line(self, painter: QPainter, plot: QRectF, colour: QColor) -> None:
        places = [self._place(plot, index) for index in range(len(self._points))]
        painter.setPen(QPen(colour, px(2)))
        painter.drawPolyline(places)
        painter.setBrush(colour)
        for place in places:
            painter.drawEllipse(place, px(2.5), px(2.5))

    def _draw_bars(self, painter: QPainter, plot: QRectF, inks: Inks) -> None:
        base = self._y(plot, 0)
        width = min(self._pitch(plot) * 0.66, px(44))
        for index, point in enumerate(self._points):
            end = self._place(plot, index)
            height = max(2, abs(base - end.y()))
            bar = QRectF(end.x() - width / 2, min(end.y(), base), width, height)
            if point.bad:
                _draw_bad_bar(painter, bar, inks.bad)
            else:
                draw_box(painter, bar, px(3), theme.faded(inks.good, 0.85))


def _draw_across(painter: QPainter, plot: QRectF, y: float) -> None:
    painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))


def _draw_bad_bar(painter: QPainter, bar: QRectF, colour: QColor) -> None:
    draw_box(painter, bar, px(3), theme.faded(colour, 0.15), colour, px(1.5))
    cross = QRectF(bar.left(), bar.top() - px(18), bar.width(), px(16))
    draw_text(painter, cross, "✗", theme.font(px(13), theme.BOLD), colour)


def seconds(value: float) -> str:
    """Writes a time for a chart's axis."""
    return tr("{seconds} s", seconds=f"{value:g}")
