"""The chip tray: one button for each chip."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent

from trainer.core.chips import Chip
from trainer.core.language import tr
from trainer.core.money import dollars
from trainer.ui.felt.chip_art import chip_pixmap
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px


class ChipButton(Button):
    """A picture of a chip, over the letter that picks it up."""

    def __init__(self, chip: Chip, key: str, action: Callable[[], object]) -> None:
        super().__init__(tr("{value} chip", value=dollars(chip.cents)), action, key)
        self._chip = chip

    def sizeHint(self) -> QSize:
        return QSize(px(62), px(62))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        ratio = self.devicePixelRatioF()
        width = px(54)
        pixmap = chip_pixmap(self._chip, round(width * ratio), turned=False)
        corner = QPointF((self.width() - width) // 2, px(6 if self.isDown() else 4))
        chip = QRectF(corner, pixmap.size().toSizeF() / ratio)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), theme.RAISED.lighter(130 if self.underMouse() else 100))
            painter.drawPixmap(chip, pixmap, pixmap.rect())
            cap = QRectF(0, rect.height() - px(19), rect.width(), px(18))
            draw_text(painter, cap, self._key, theme.font(px(12), theme.BOLD), theme.MUTED)
