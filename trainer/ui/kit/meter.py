"""A slim bar that fills."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, smooth_painter
from trainer.ui.kit.theme import px


class Meter(QWidget):
    def __init__(self, name: str, width: int) -> None:
        super().__init__()
        self._width, self._filled, self._colour = width, 0, theme.ACCENT
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def fill(self, share: float, *, urgent: bool = False) -> None:
        filled, colour = round(share * 400), theme.WRONG if urgent else theme.ACCENT
        if (filled, colour) != (self._filled, self._colour):
            self._filled, self._colour = filled, colour
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._width), px(6))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(3), theme.LINE)
            rect.setWidth(rect.width() * self._filled / 400)
            draw_box(painter, rect, px(3), self._colour)


def filled_meter(name: str, share: float, width: int = 100) -> Meter:
    meter = Meter(name, width)
    meter.fill(min(1, share))
    return meter
