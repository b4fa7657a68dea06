"""Draws playing cards, 100 units by 140, and keeps them as pixmaps at the screen's own pixels."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from trainer.core.cards import ACE, JACK, JOKER, RANK_NAMES, RANKS, Card, Suit
from trainer.ui.felt.art import blank, draw_art, painting
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box

FACE = QRectF(0, 0, 100, 140)
ASPECT = FACE.width() / FACE.height()
MARGIN = 7
"""Room round the card for its shadow."""
CORNER = 7
_LARGE = 260

_PAPER = QColor("#fdfbf5")
_BLACK = "#1b1e26"
_RED = "#cf2233"
_PURPLE = "#6b35b0"
_BACK = QColor("#1d2b4f")
_TWO_COLOURS = {Suit.SPADES: _BLACK, Suit.HEARTS: _RED, Suit.DIAMONDS: _RED, Suit.CLUBS: _BLACK}
_FOUR_COLOURS = {**_TWO_COLOURS, Suit.DIAMONDS: "#1660cf", Suit.CLUBS: "#12823b"}

_L = 37
_M = 50
_R = 63
_CORNERS = [(x, y) for x in (_L, _R) for y in (30, 110)]
_SIX = [*_CORNERS, (_L, 70), (_R, 70)]
_EIGHT_AT_SIDES = [(x, y) for x in (_L, _R) for y in (27, 56, 84, 113)]
_PIPS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(_M, 32), (_M, 108)],
    3: [(_M, 32), (_M, 70), (_M, 108)],
    4: _CORNERS,
    5: [*_CORNERS, (_M, 70)],
    6: _SIX,
    7: [*_SIX, (_M, 50)],
    8: [*_SIX, (_M, 50), (_M, 90)],
    9: [*_EIGHT_AT_SIDES, (_M, 70)],
    10: [*_EIGHT_AT_SIDES, (_M, 41.5), (_M, 98.5)],
}


def ink_of(card: Card, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[card.suit] if card.suit else _PURPLE


def card_pixmap(card: Card | None, height: int, four_colour: bool) -> QPixmap:
    """A card, or with None a card's back, `height` pixels tall inside its margin.

    A felt holds many small cards or a few large ones, so each size has a cache to suit.
    """
    return (_large if height > _LARGE else _small)(card, height, four_colour)


@lru_cache(maxsize=2)
def paper(height: int) -> QPixmap:
    """A card with nothing printed on it, and its shadow."""
    scale = height / FACE.height()
    pixmap = blank((FACE.width() + 2 * MARGIN) * scale, (FACE.height() + 2 * MARGIN) * scale)
    with painting(pixmap, scale) as painter:
        painter.translate(MARGIN, MARGIN)
        for spread in range(1, 6):
            shadow = FACE.adjusted(-spread, 1.5 - spread, spread, 1.5 + spread)
            draw_box(painter, shadow, CORNER + spread, QColor(0, 0, 0, 17))
        draw_box(painter, FACE, CORNER, _PAPER, QColor("#b9b4a6"), 0.7)
    return pixmap


def print_card(painter: QPainter, card: Card | None, four_colour: bool) -> None:
    """Draws what is printed on a card, without its paper."""
    if card is None:
        _draw_back(painter)
    elif card == JOKER:
        _draw_joker(painter)
    else:
        suit = card.suit or Suit.SPADES
        _draw_face(painter, card.rank, suit, ink_of(Card(card.rank, suit), four_colour))


def _drawn(card: Card | None, height: int, four_colour: bool) -> QPixmap:
    pixmap = paper(height).copy()
    with painting(pixmap, height / FACE.height()) as painter:
        painter.translate(MARGIN, MARGIN)
        print_card(painter, card, four_colour)
    return pixmap


_small = lru_cache(maxsize=80)(_drawn)
_large = lru_cache(maxsize=16)(_drawn)


def _turn_over(painter: QPainter) -> None:
    painter.translate(FACE.bottomRight())
    painter.rotate(180)


@cache
def _index(text: str, size: int) -> QPainterPath:
    """Shapes a card's corner index.

    Centred over the origin, and narrowed where it would reach the pips.
    """
    path = QPainterPath()
    path.addText(0, 0, theme.font(100, theme.BOLD, -7), text)
    bounds = path.boundingRect()
    scale = size / 100
    fitted = QTransform.fromScale(min(scale, 22 / bounds.width()), scale)
    return fitted.translate(-bounds.center().x(), 0).map(path)


def _draw_index(painter: QPainter, text: str, foot: QPointF, size: int, ink: str) -> None:
    painter.fillPath(_index(text, size).translated(foot), QColor(ink))


def _draw_pip(painter: QPainter, suit: Suit, x: float, y: float, size: float, ink: str) -> None:
    painter.save()
    painter.translate(x, y)
    painter.rotate(180 if y > FACE.center().y() else 0)
    draw_art(painter, suit.name.lower(), QRectF(-size / 2, -size / 2, size, size), ink)
    painter.restore()


def _draw_face(painter: QPainter, rank: int, suit: Suit, ink: str) -> None:
    frame = QRectF(28, 13, 44, 114)
    if rank >= JACK:
        draw_box(painter, frame, 3, QColor("#f6ecd0"))
    for _ in range(2):
        _draw_index(painter, RANKS[rank], QPointF(15, 29), 31, ink)
        _draw_pip(painter, suit, 15, 43, 17, ink)
        if rank >= JACK:
            robe = "#33456e" if ink == _BLACK else ink
            draw_art(painter, RANK_NAMES[rank], QRectF(28, 14.3, 44, 55.8), robe)
        _turn_over(painter)
    if rank >= JACK:
        draw_box(painter, frame, 3, None, QColor(ink), 0.8)
    elif rank == ACE:
        _draw_pip(painter, suit, 50, 70, 48, ink)
    for x, y in _PIPS.get(rank, ()):
        _draw_pip(painter, suit, x, y, 26 if rank <= 3 else 21 if rank <= 6 else 18.5, ink)


def _draw_joker(painter: QPainter) -> None:
    draw_art(painter, "joker", QRectF(21, 32, 58, 75), _PURPLE)
    for _ in range(2):
        for line, letter in enumerate("JOKER"):
            _draw_index(painter, letter, QPointF(12, 19 + 14 * line), 16, _PURPLE)
        _turn_over(painter)


def _draw_back(painter: QPainter) -> None:
    field = FACE.adjusted(6, 6, -6, -6)
    draw_box(painter, field, 4, _BACK)
    painter.save()
    painter.setClipRect(field.adjusted(4, 4, -4, -4))
    painter.setPen(QPen(theme.faded(theme.ACCENT, 0.4), 0.7))
    for x in range(-140, 110, 10):
        painter.drawLine(x, 0, x + 140, 140)
        painter.drawLine(x + 140, 0, x, 140)
    painter.restore()
    draw_box(painter, field.adjusted(3.5, 3.5, -3.5, -3.5), 2, None, theme.ACCENT, 0.9)
    draw_box(painter, QRectF(30, 50, 40, 40), 20, _BACK, theme.ACCENT, 1.2)
    painter.setPen(Qt.PenStyle.NoPen)
    draw_art(painter, "diamonds", QRectF(38, 58, 24, 24), theme.ACCENT.name())
