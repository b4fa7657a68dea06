"""Small charts in the app's own theme: bars, and a line."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.paint import RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import Inks, px


class Point(Struct, frozen=True):
    label: str
    value: float
    bad: bool = False
    """Drawn hollow, under a cross."""


def _ticks(low: float, high: float) -> list[float]:
    """Three to five round values that span the data."""
    rough = (high - low or 1) / 4
    power = 10 ** floor(log10(rough))
    step = next(each * power for each in (1, 2, 2.5, 5, 10) if each * power >= rough)
    return [
        n * step
        for n in range(floor(low / step), max(ceil(high / step), floor(low / step) + 1) + 1)
    ]


class Drawing(QWidget):
    """Something that draws itself in any rectangle, in the inks of the screen or of paper."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(name)

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter, QRectF(self.rect()), theme.SCREEN)


class Chart(Drawing):
    """A chart of bars or a line.

    `rule` is a dashed line across it, such as a median or a target.
    """

    def __init__(
        self,
        name: str,
        points: Sequence[Point],
        written: Callable[[float], str],
        rule: float | None = None,
        *,
        line: bool = False,
        top: float = 0,
    ) -> None:
        super().__init__(name)
        self._points = points
        self._written = written
        self._rule = rule
        self._line = line
        values = [0, top, rule or 0, *(point.value for point in points)]
        self._ticks = _ticks(min(values), max(values))
        self.setAccessibleDescription(
            ", ".join(f"{p.label}: {written(round(p.value, 2))}" for p in points)
        )

    def _y(self, plot: QRectF, value: float) -> float:
        low = self._ticks[0]
        high = self._ticks[-1]
        return plot.bottom() - plot.height() * (value - low) / (high - low)

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        plot = rect.adjusted(px(48), px(18), -px(4), -px(20))
        small = theme.font(px(12))
        pitch = plot.width() / max(1, len(self._points))
        widest = max(
            (QFontMetricsF(small).horizontalAdvance(p.label) for p in self._points), default=0
        )
        every = ceil((widest + px(12)) / pitch)
        places = [
            QPointF(plot.left() + pitch * (at + 0.5), self._y(plot, p.value))
            for at, p in enumerate(self._points)
        ]
        for tick in self._ticks:
            y = self._y(plot, tick)
            painter.setPen(inks.grid)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            axis = QRectF(0, y - 8, plot.left() - px(8), 16)
            draw_text(painter, axis, self._written(round(tick, 6)), small, inks.muted, RIGHT)
        for point, place in list(zip(self._points, places, strict=True))[::every]:
            under = QRectF(place.x(), plot.bottom() + px(4), 0, px(16))
            draw_text(painter, under, point.label, small, inks.muted)
        if self._line:
            _draw_line(painter, places, inks.good)
        else:
            for point, place in zip(self._points, places, strict=True):
                _draw_bar(
                    painter, place, self._y(plot, 0), min(pitch * 0.66, px(44)), point.bad, inks
                )
        if self._rule is not None:
            y = self._y(plot, self._rule)
            painter.setPen(QPen(inks.rule, px(1.2), Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))


def _draw_line(painter: QPainter, places: list[QPointF], colour: QColor) -> None:
    painter.setPen(QPen(colour, px(2)))
    painter.drawPolyline(places)
    painter.setBrush(colour)
    for place in places:
        painter.drawEllipse(place, px(2.5), px(2.5))


def _draw_bar(
    painter: QPainter, end: QPointF, base: float, width: float, bad: bool, inks: Inks
) -> None:
    bar = QRectF(end.x() - width / 2, min(end.y(), base), width, max(2, abs(base - end.y())))
    if not bad:
        draw_box(painter, bar, px(3), theme.faded(inks.good, 0.85))
        return
    draw_box(painter, bar, px(3), theme.faded(inks.bad, 0.15), inks.bad, px(1.5))
    cross = QRectF(bar.left(), bar.top() - px(18), width, px(16))
    draw_text(painter, cross, "✗", theme.font(px(13), theme.BOLD), inks.bad)


def seconds(value: float) -> str:
    return f"{value:g} s"
