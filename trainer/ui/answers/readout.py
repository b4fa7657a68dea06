"""Shows what has been typed. The screen keeps the keyboard, so this is no text field."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.language import Text
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px


class Readout(QWidget):
    """A box with what is typed so far, or while that is nothing the name of what is wanted."""

    def __init__(self, placeholder: Text, width: int) -> None:
        super().__init__()
        self._placeholder = placeholder
        self._width = width
        self.setAccessibleName(str(placeholder))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.text = ""

    def set_text(self, text: str) -> None:
        """Changes what it shows, for the eye and for screen readers."""
        if text != self.text:
            self.text = text
            self.setAccessibleDescription(text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._width), px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), theme.BACKGROUND, theme.ACCENT, px(1.4))
            if self.text:
                font = theme.font(px(theme.HEADING), theme.BOLD)
                draw_text(painter, rect, self.text, font, theme.TEXT)
            else:
                font = theme.font(px(theme.BODY))
                draw_text(painter, rect, self._placeholder, font, theme.MUTED)
