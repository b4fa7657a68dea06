"""A game's picture, wherever one is chosen: its felt, its name and a few of its cards, large enough to read."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.app.preferences import Preferences
from trainer.core.cards import read_cards
from trainer.house.game import Game
from trainer.scene.layout import HEIGHT, WIDTH, Arc
from trainer.ui.felt.art import SMOOTH
from trainer.ui.felt.card_art import FACE, MARGIN, paper, print_card
from trainer.ui.felt.names import name_table
from trainer.ui.felt.table_top import draw_arc, draw_table_top
from trainer.ui.kit.theme import px

_USUAL_WIDTH = 420
_CARD_HEIGHT = 350
_CARD_PITCH = 205
_CARD_DROP = 9
_CARD_TILT = 7
_CARDS_Y = 400
_NAME_Y = 160


class Emblem(QWidget):
    """A small table with a fan of cards. It gives up height first when the window is short."""

    clicked = Signal()

    def __init__(self, game: Game, preferences: Preferences) -> None:
        super().__init__()
        self._game = game
        self._preferences = preferences
        self.setAccessibleName(name_table(game))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(px(_USUAL_WIDTH), px(_USUAL_WIDTH * HEIGHT / WIDTH))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_table_top(painter, self.width(), self.height(), scale, QColor(self._game.cloth))
            painter.translate(self.width() / 2, (self.height() - HEIGHT * scale) / 2)
            painter.scale(scale, scale)
            name = str(self._game.title).upper().replace("'", "’")
            draw_arc(painter, Arc(name, (0, _NAME_Y), size=76, radius=3000, title=True))
            self._draw_cards(painter, scale * self.devicePixelRatioF())

    def _draw_cards(self, painter: QPainter, scale: float) -> None:
        cards = read_cards(self._game.emblem)
        blank = paper(round(_CARD_HEIGHT * scale))
        edges = FACE.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
        enlarged = _CARD_HEIGHT / FACE.height()
        for place, card in enumerate(cards):
            from_middle = place - (len(cards) - 1) / 2
            painter.save()
            painter.translate(from_middle * _CARD_PITCH, _CARDS_Y + _CARD_DROP * from_middle**2)
            painter.rotate(from_middle * _CARD_TILT)
            painter.scale(enlarged, enlarged)
            painter.translate(-FACE.center())
            painter.drawPixmap(edges, blank, QRectF(blank.rect()))
            print_card(painter, card, self._preferences.four_colour)
            painter.restore()
