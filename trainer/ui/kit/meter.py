"""A slim bar that fills."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, smooth_painter
from trainer.ui.kit.theme import px

THICKNESS = 6


def draw_meter(painter: QPainter, rect: QRectF, share: float, colour: QColor) -> None:
    draw_box(painter, rect, px(3), theme.LINE)
    draw_box(painter, rect.adjusted(0, 0, (share - 1) * rect.width(), 0), px(3), colour)


class Meter(QWidget):
    def __init__(self, name: str, width: int) -> None:
        super().__init__()
        self._width = width
        self._filled = 0
        self._colour = theme.ACCENT
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def fill(self, share: float, *, urgent: bool = False) -> None:
        filled = round(share * 400)
        colour = theme.WRONG if urgent else theme.ACCENT
        if (filled, colour) != (self._filled, self._colour):
            self._filled = filled
            self._colour = colour
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._width), px(THICKNESS))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_meter(painter, QRectF(self.rect()), self._filled / 400, self._colour)


def filled_meter(name: str, share: float, width: int = 100) -> Meter:
    meter = Meter(name, width)
    meter.fill(min(1, share))
    return meter
