"""A deck laid out in two rows of buttons, for choosing cards by mouse."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent

from trainer.core.cards import RANKS, Card
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.card_art import ink_of
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, grid


class _CardButton(Button):
    """The text fields serve the keyboard, so Tab passes these by."""

    def __init__(self, card: Card, pick: Callable[[Card], object], four_colour: bool) -> None:
        super().__init__(card.name, partial(pick, card))
        self._card = card
        self._ink = ink_of(card, four_colour)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(px(42), px(28))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        suit = self._card.suit
        rect = QRectF(self.rect())
        rank_rect = rect.translated(-px(8), 0) if suit else rect
        pip_rect = QRectF(rect.center().x() + px(3), rect.center().y() - px(13) / 2, px(13), px(13))
        font = theme.font(px(theme.BODY), theme.BOLD)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(5), theme.ACCENT if self.underMouse() else theme.TEXT)
            draw_text(painter, rank_rect, RANKS[self._card.rank], font, QColor(self._ink))
            if suit:
                draw_art(painter, suit.name.lower(), pip_rect, self._ink)


def card_picker(deck: Iterable[Card], pick: Callable[[Card], object], *, four_colour: bool) -> Box:
    """Makes a button for each different card of a deck, suit by suit."""
    cards = sorted(set(deck), key=lambda card: (card.suit is None, str(card.suit), card.rank))
    if len(cards) % 2:
        # The joker ends the first row, so that the second starts with a suit.
        joker = cards.pop()
        cards.insert(len(cards) // 2, joker)
    buttons = [_CardButton(card, pick, four_colour) for card in cards]
    return grid(buttons, ceil(len(buttons) / 2), gap=3)
