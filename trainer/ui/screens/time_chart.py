"""A bar for each question's time. A miss is hollow and carries a cross."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.ui import theme
from trainer.ui.theme import px
from trainer.ui.widgets import RIGHT, draw_box, draw_text, smooth_painter

_STEPS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300)


class TimeChart(QWidget):
    def __init__(self, times: Sequence[float], right: Sequence[bool], median: float) -> None:
        super().__init__()
        self._bars, self._median = list(zip(times, right, strict=True)), median
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Time for each question")
        self.setAccessibleDescription(", ".join(f"{time:.1f} seconds" for time in times))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = QRectF(self.rect()).adjusted(px(44), px(18), 0, -px(20))
        longest = max(0.1, *(time for time, _ in self._bars))
        step = next((each for each in _STEPS if each * 3 >= longest), ceil(longest / 3))
        lines = ceil(longest / step)
        small, pitch = theme.font(px(12)), plot.width() / len(self._bars)

        def height(time: float) -> float:
            return plot.bottom() - plot.height() * time / (step * lines)

        with smooth_painter(self) as painter:
            for line in range(lines + 1):
                y = height(line * step)
                painter.setPen(theme.RAISED)
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                axis = QRectF(0, y - 8, plot.left() - px(8), 16)
                draw_text(painter, axis, f"{line * step:g} s", small, theme.MUTED, RIGHT)
            width, every = min(pitch * 0.66, px(44)), ceil(px(26) / pitch)
            for index, (time, right) in enumerate(self._bars):
                left, top = plot.left() + pitch * (index + 0.5) - width / 2, height(time)
                bar = QRectF(left, top, width, max(2, plot.bottom() - top))
                if right:
                    draw_box(painter, bar, px(3), theme.faded(theme.RIGHT, 0.85))
                else:
                    draw_box(
                        painter, bar, px(3), theme.faded(theme.WRONG, 0.15), theme.WRONG, px(1.5)
                    )
                    cross = QRectF(left, top - px(18), width, px(16))
                    draw_text(painter, cross, "✗", theme.font(px(13), theme.BOLD), theme.WRONG)
                if (index + 1) % every == 0:
                    under = QRectF(left, plot.bottom() + px(4), width, px(16))
                    draw_text(painter, under, str(index + 1), small, theme.MUTED)
            y = height(self._median)
            painter.setPen(QPen(theme.ACCENT, px(1.2), Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
