"""Draws playing cards, 100 units by 140, and keeps them as pixmaps at the screen's own pixels."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from trainer.core.cards import ACE, JACK, JOKER, RANK_NAMES, RANKS, Card, Suit
from trainer.ui.felt.art import blank, draw_art, painting
from trainer.ui.felt.inks import CARD_BACK, CARD_EDGE, CARD_WHITE
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box

FACE = QRectF(0, 0, 100, 140)
ASPECT = FACE.width() / FACE.height()
MARGIN = 7
"""Room round the card for its shadow."""
CORNER = 7
_TALLEST_SMALL_CARD = 260
"""In pixels."""

_BLACK = "#1b1e26"
_RED = "#cf2233"
_PURPLE = "#6b35b0"
_TWO_COLOURS = {Suit.SPADES: _BLACK, Suit.HEARTS: _RED, Suit.DIAMONDS: _RED, Suit.CLUBS: _BLACK}
_FOUR_COLOURS = {**_TWO_COLOURS, Suit.DIAMONDS: "#1660cf", Suit.CLUBS: "#12823b"}

# Where the pips stand.
_LEFT = 37
_MIDDLE = 50
_RIGHT = 63
_FOUR = [(x, y) for x in (_LEFT, _RIGHT) for y in (30, 110)]
_SIX = [*_FOUR, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT_AT_SIDES = [(x, y) for x in (_LEFT, _RIGHT) for y in (27, 56, 84, 113)]
_PIPS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(_MIDDLE, 32), (_MIDDLE, 108)],
    3: [(_MIDDLE, 32), (_MIDDLE, 70), (_MIDDLE, 108)],
    4: _FOUR,
    5: [*_FOUR, (_MIDDLE, 70)],
    6: _SIX,
    7: [*_SIX, (_MIDDLE, 50)],
    8: [*_SIX, (_MIDDLE, 50), (_MIDDLE, 90)],
    9: [*_EIGHT_AT_SIDES, (_MIDDLE, 70)],
    10: [*_EIGHT_AT_SIDES, (_MIDDLE, 41.5), (_MIDDLE, 98.5)],
}


def ink_of(card: Card, four_colour: bool) -> str:
    """Gives the colour that a card is printed in."""
    if not card.suit:
        return _PURPLE
    inks = _FOUR_COLOURS if four_colour else _TWO_COLOURS
    return inks[card.suit]


def card_pixmap(card: Card | None, height: int, four_colour: bool) -> QPixmap:
    """Gives a card, or with None a card's back, `height` pixels tall inside its margin.

    A felt holds many small cards or a few large ones, so each size has a cache to suit.
    """
    if height > _TALLEST_SMALL_CARD:
        return _large_pixmap(card, height, four_colour)
    return _small_pixmap(card, height, four_colour)


@lru_cache(maxsize=2)
def paper(height: int) -> QPixmap:
    """Gives a card with nothing printed on it, and its shadow."""
    scale = height / FACE.height()
    pixmap = blank((FACE.width() + 2 * MARGIN) * scale, (FACE.height() + 2 * MARGIN) * scale)
    with painting(pixmap, scale) as painter:
        painter.translate(MARGIN, MARGIN)
        for spread in range(1, 6):
            shadow = FACE.adjusted(-spread, 1.5 - spread, spread, 1.5 + spread)
            draw_box(painter, shadow, CORNER + spread, QColor(0, 0, 0, 17))
        draw_box(painter, FACE, CORNER, CARD_WHITE, CARD_EDGE, 0.7)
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


def _new_pixmap(card: Card | None, height: int, four_colour: bool) -> QPixmap:
    pixmap = paper(height).copy()
    with painting(pixmap, height / FACE.height()) as painter:
        painter.translate(MARGIN, MARGIN)
        print_card(painter, card, four_colour)
    return pixmap


_small_pixmap = lru_cache(maxsize=80)(_new_pixmap)
_large_pixmap = lru_cache(maxsize=16)(_new_pixmap)


def _turn_upside_down(painter: QPainter) -> None:
    painter.translate(FACE.bottomRight())
    painter.rotate(180)


@cache
def _index(text: str, size: int) -> QPainterPath:
    """Shapes a card's corner index.

    It is centred over the origin, and narrowed where it would reach the pips.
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


def _pip_size(rank: int) -> float:
    if rank <= 3:
        return 26
    return 21 if rank <= 6 else 18.5


def _draw_face(painter: QPainter, rank: int, suit: Suit, ink: str) -> None:
    frame = QRectF(28, 13, 44, 114)
    is_court = rank >= JACK
    if is_court:
        draw_box(painter, frame, 3, QColor("#f6ecd0"))
    for _ in range(2):
        _draw_index(painter, RANKS[rank], QPointF(15, 29), 31, ink)
        _draw_pip(painter, suit, 15, 43, 17, ink)
        if is_court:
            robe = "#33456e" if ink == _BLACK else ink
            draw_art(painter, RANK_NAMES[rank], QRectF(28, 14.3, 44, 55.8), robe)
        _turn_upside_down(painter)
    if is_court:
        draw_box(painter, frame, 3, None, QColor(ink), 0.8)
    elif rank == ACE:
        _draw_pip(painter, suit, 50, 70, 48, ink)
    for x, y in _PIPS.get(rank, ()):
        _draw_pip(painter, suit, x, y, _pip_size(rank), ink)


def _draw_joker(painter: QPainter) -> None:
    draw_art(painter, "joker", QRectF(21, 32, 58, 75), _PURPLE)
    for _ in range(2):
        for line, letter in enumerate("JOKER"):
            _draw_index(painter, letter, QPointF(12, 19 + 14 * line), 16, _PURPLE)
        _turn_upside_down(painter)


def _draw_back(painter: QPainter) -> None:
    field = FACE.adjusted(6, 6, -6, -6)
    draw_box(painter, field, 4, CARD_BACK)
    painter.save()
    painter.setClipRect(field.adjusted(4, 4, -4, -4))
    painter.setPen(QPen(theme.faded(theme.ACCENT, 0.4), 0.7))
    for x in range(-140, 110, 10):
        painter.drawLine(x, 0, x + 140, 140)
        painter.drawLine(x + 140, 0, x, 140)
    painter.restore()
    draw_box(painter, field.adjusted(3.5, 3.5, -3.5, -3.5), 2, None, theme.ACCENT, 0.9)
    draw_box(painter, QRectF(30, 50, 40, 40), 20, CARD_BACK, theme.ACCENT, 1.2)
    painter.setPen(Qt.PenStyle.NoPen)
    draw_art(painter, "diamonds", QRectF(38, 58, 24, 24), theme.ACCENT.name())
