"""What a page shows while it has nothing to list: a picture, and what to do next."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.core.cards import read_cards
from trainer.core.language import Text
from trainer.ui.felt.art import SMOOTH
from trainer.ui.felt.card_art import card_pixmap
from trainer.ui.kit import theme
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Label, Strip, column, row

_CARDS = (None, *read_cards("8h As"))
"""The first is face down."""
_DEGREES_APART = 14


class _Fan(QWidget):
    """A fan of three cards. It gives up height first when the page is short."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(130))

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self.height() * 0.78
        ratio = self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            # The cards turn about a point below the widget, as in a hand.
            painter.translate(self.width() / 2, height * 2)
            painter.rotate(-_DEGREES_APART)
            for card in _CARDS:
                pixmap = card_pixmap(card, max(1, round(height * ratio)), False)
                size = pixmap.size().toSizeF() / ratio
                place = QRectF(-size.width() / 2, -height * 1.96, size.width(), size.height())
                painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))
                painter.rotate(_DEGREES_APART)


class Empty(Strip):
    """A fan of cards over a title, some advice, and any buttons that follow it."""

    def __init__(self, title: Text, advice: Text, *buttons: QWidget) -> None:
        heading = Label(title, theme.LARGE, weight=theme.BOLD, align=CENTRE)
        words = Label(advice, colour=theme.MUTED, wrap=True, align=CENTRE)
        actions = row(None, *buttons, None)
        super().__init__(column(None, _Fan(), heading, words, actions, None, margin=(24, 0)))
