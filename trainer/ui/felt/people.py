"""Draws the players: each behind the rail with their chips, an arm over the felt, and speech."""

from functools import lru_cache
from math import log2

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from trainer.core.chips import Chip, ChipSet
from trainer.scene.layout import LIVE_HEIGHT, WIDTH, rim_height
from trainer.scene.scene import Person
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.chip_art import draw_chip
from trainer.ui.felt.furniture import RAIL, outline
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, draw_text

_SKINS = ("#f0c8a4", "#c68d62", "#8a5a3b", "#e6b58c", "#5f3d29")
_HAIRS = ("#231a16", "#5b3a22", "#b8b4ad", "#15171c", "#a5622c", "#d2ad62")
_CLOTHES = ("#3d5a8a", "#a6424a", "#d8d2c2", "#3e7d6b", "#6b5391", "#c78a3a", "#4a515e")

Bankroll = tuple[tuple[Chip, int], ...]
"""Shows how rich a player is: up to three short stacks on the rail, each with its height."""


def _colours(look: int) -> tuple[QColor, QColor, QColor]:
    """Neighbours, whose looks differ by one, share no colour."""
    skin = _SKINS[look * 2 % len(_SKINS)]
    hair = _HAIRS[look * 5 % len(_HAIRS)]
    return QColor(skin), QColor(hair), QColor(_CLOTHES[look % len(_CLOTHES)])


@lru_cache(maxsize=16)
def _behind_the_rail(x: float) -> QPainterPath:
    room = QPainterPath()
    room.addRect(QRectF(x - 80, -40, 160, 420))
    return room.subtracted(outline())


def person_picture(
    rect: QRectF, person: Person, chips: ChipSet, scale: float
) -> tuple[QPixmap, QRectF]:
    """Gives a player with their chips, in pixels, and where the picture goes, in the layout's units."""
    colours = [each for each in reversed(chips.whole[:5]) if each * 3 <= person.cents][:3]
    stacks = tuple((chips[each], min(6, round(log2(person.cents / each)))) for each in colours)
    return _picture(rect.center().x(), rect.top() + 2, person.look, stacks, scale)


@lru_cache(maxsize=12)
def _picture(
    x: float, top: float, look: int, stacks: Bankroll, scale: float
) -> tuple[QPixmap, QRectF]:
    left = x - 52
    right = x + 114
    rims = [rim_height(each) for each in (left, x, right)]
    room = QRectF(QPointF(left, min(top, *rims) - 8), QPointF(right, max(rims) + RAIL + 6))
    pixmap = blank(room.width() * scale, room.height() * scale)
    with painting(pixmap, scale) as painter:
        painter.translate(-room.topLeft())
        _draw_person(painter, x, top, look)
        _draw_bankroll(painter, x + 50, stacks)
    return pixmap, room


def _draw_person(painter: QPainter, x: float, top: float, look: int) -> None:
    (skin, hair, clothes) = _colours(look)
    style = look % 4
    painter.save()
    painter.setClipPath(_behind_the_rail(x))
    if style == 1:
        draw_box(painter, QRectF(x - 23, top + 2, 46, 56), 20, hair)
    draw_box(painter, QRectF(x - 50, top + 46, 100, 130), 26, clothes.darker(135))
    draw_box(painter, QRectF(x - 36, top + 45, 72, 130), 18, clothes)
    draw_box(painter, QRectF(x - 9, top + 34, 18, 24), 9, skin.darker(118))
    if style == 3:
        draw_box(painter, QRectF(x + 9, top - 2, 19, 19), 10, hair)
    draw_box(painter, QRectF(x - 19.5, top + 1, 39, 32), 17, hair)
    draw_box(painter, QRectF(x - 16.5, top + 10, 33, 37), 16, skin)
    draw_box(painter, QRectF(x - 18, top + 4, 36 if style % 2 else 27, 14), 7, hair)
    ink = QColor(30, 20, 16, 215)
    for side in (-7, 7):
        draw_box(painter, QRectF(x + side - 1.8, top + 25, 3.6, 3.6), 2, ink)
        if style == 2:
            draw_box(painter, QRectF(x + side - 6.5, top + 21.5, 13, 10.5), 4, None, ink, 1.3)
    painter.setPen(QPen(theme.faded(ink, 0.55), 1.4, c=Qt.PenCapStyle.RoundCap))
    painter.drawArc(QRectF(x - 6, top + 31, 12, 8), 210 * 16, 120 * 16)
    painter.restore()
    for side in (-24, 24):
        rail = rim_height(x + side)
        draw_box(painter, QRectF(x + side - 12, rail - 7, 24, 17), 8, clothes.darker(120))
        draw_box(painter, QRectF(x + side * 0.8 - 9, rail + 3, 18, 16), 8, skin)


def _draw_bankroll(painter: QPainter, left: float, stacks: Bankroll) -> None:
    for at, (chip, height) in enumerate(stacks):
        x = left + at * 20
        for level in range(height):
            draw_chip(
                painter, QRectF(x, rim_height(x + 10) + RAIL / 2 - 5 - level * 2.8, 21, 21), chip
            )


def draw_reach(painter: QPainter, source: QRectF, spot: QRectF, look: int) -> None:
    """Draws an arm from the rail, with its hand beside a spot and not over it."""
    skin, _, clothes = _colours(look)
    x = source.center().x() - 24
    arm = QLineF(QPointF(x, rim_height(x)), spot.center() + QPointF(-34, -22))
    sleeve = QLineF(arm)
    sleeve.setLength(arm.length() - 26)
    round_ = Qt.PenCapStyle.RoundCap
    for line, colour, width in (
        (arm.translated(6, 9), QColor(0, 0, 0, 60), 26),
        (arm, skin, 18),
        (sleeve, clothes, 26),
    ):
        painter.setPen(QPen(colour, width, c=round_))
        painter.drawLine(line)
    draw_box(painter, QRectF(arm.p2() - QPointF(13, 13), arm.p2() + QPointF(14, 14)), 12, skin)
    painter.setPen(QPen(skin, 6.5, c=round_))
    for across, down in ((21, 3), (19, 12), (12, 19), (3, 21)):
        painter.drawLine(arm.p2(), arm.p2() + QPointF(across, down))


def draw_speech(painter: QPainter, spot: QRectF, words: str) -> None:
    """Draws a bubble on a spot, or under the chin of the player who is on it."""
    font = theme.font(20, theme.SEMIBOLD)
    paper = QColor("#fdfbf5")
    bubble = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(words) + 30, 36)
    by_player = spot.center().y() < LIVE_HEIGHT / 2
    bubble.moveCenter(spot.center() + QPointF(0, 34 * by_player))
    bubble.moveLeft(min(max(8, bubble.left()), WIDTH - 8 - bubble.width()))
    x = spot.center().x()
    base = bubble.center().y()
    way = -1 if by_player else 1
    tail = QPainterPath(QPointF(x - 18, base))
    tail.lineTo(x, base + 29 * way)
    tail.lineTo(x + 18, base)
    draw_box(painter, bubble.translated(0, 3), 18, QColor(0, 0, 0, 70))
    painter.fillPath(tail, paper)
    draw_box(painter, bubble, 18, paper)
    draw_text(painter, bubble, words, font, theme.INK)
