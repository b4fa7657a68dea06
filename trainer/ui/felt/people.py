"""Draws the players: each behind the rail with their chips, and an arm over the felt."""

from enum import IntEnum
from functools import lru_cache
from math import log2

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from trainer.core.chips import Chip, ChipSet
from trainer.scene.layout import rim_height
from trainer.scene.scene import Mood, Person, Reach
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.chip_art import draw_chip
from trainer.ui.felt.faces import draw_face, round_pen
from trainer.ui.felt.furniture import RAIL, outline
from trainer.ui.kit.paint import draw_box

_SKINS = ("#f0c8a4", "#c68d62", "#8a5a3b", "#e6b58c", "#5f3d29")
_HAIRS = ("#231a16", "#5b3a22", "#b8b4ad", "#15171c", "#a5622c", "#d2ad62")
_CLOTHES = ("#3d5a8a", "#a6424a", "#d8d2c2", "#3e7d6b", "#6b5391", "#c78a3a", "#4a515e")
_MOST_STACKS = 3
_TALLEST_STACK = 6
_HEAD_TILTS = {Mood.DRUNK: 17, Mood.BORED: -11}

Bankroll = tuple[tuple[Chip, int], ...]
"""Shows how rich a player is: up to three short stacks on the rail, each with its height."""


class Style(IntEnum):
    """What sets one head apart from another."""

    SHORT_HAIR = 0
    LONG_HAIR = 1
    GLASSES = 2
    BUN = 3


def _colours(look: int) -> tuple[QColor, QColor, QColor]:
    """Gives skin, hair and clothes. Neighbours, whose looks differ by one, share no colour."""
    skin = _SKINS[look * 2 % len(_SKINS)]
    hair = _HAIRS[look * 5 % len(_HAIRS)]
    return QColor(skin), QColor(hair), QColor(_CLOTHES[look % len(_CLOTHES)])


@lru_cache(maxsize=16)
def behind_the_rail(x: float) -> QPainterPath:
    """Gives the room about a place that the table does not hide."""
    room = QPainterPath()
    room.addRect(QRectF(x - 80, -40, 160, 420))
    return room.subtracted(outline())


def _bankroll(person: Person, chips: ChipSet) -> Bankroll:
    """Picks the highest everyday chips that a player could have a few of. Twice the money is one more."""
    cents = person.cents
    everyday = person.colours or chips.whole[:5]
    affordable = [value for value in reversed(everyday) if value * 3 <= cents]
    stacks = []
    for value in affordable[:_MOST_STACKS]:
        height = min(_TALLEST_STACK, round(log2(cents / value)))
        stacks.append((chips[value], height))
    return tuple(stacks)


def person_picture(
    rect: QRectF, person: Person, chips: ChipSet, scale: float
) -> tuple[QPixmap, QRectF]:
    """Gives a player with their chips, in pixels, and where the picture goes, in the layout's units."""
    stacks = _bankroll(person, chips)
    return _picture(rect.center().x(), rect.top() + 2, person.look, person.mood, stacks, scale)


@lru_cache(maxsize=24)
def _picture(
    x: float, top: float, look: int, mood: Mood, stacks: Bankroll, scale: float
) -> tuple[QPixmap, QRectF]:
    left = x - 52
    right = x + 114
    rims = [rim_height(each) for each in (left, x, right)]
    room = QRectF(QPointF(left, min(top, *rims) - 8), QPointF(right, max(rims) + RAIL + 6))
    pixmap = blank(room.width() * scale, room.height() * scale)
    with painting(pixmap, scale) as painter:
        painter.translate(-room.topLeft())
        _draw_person(painter, x, top, look, mood)
        _draw_bankroll(painter, x + 50, stacks)
    return pixmap, room


def _draw_person(painter: QPainter, x: float, top: float, look: int, mood: Mood) -> None:
    skin, hair, clothes = _colours(look)
    style = Style.SHORT_HAIR if mood is Mood.YOUNG else Style(look % len(Style))
    painter.save()
    painter.setClipPath(behind_the_rail(x))
    if mood is Mood.YOUNG:
        top += 7
    if style is Style.LONG_HAIR:
        draw_box(painter, QRectF(x - 23, top + 2, 46, 56), 20, hair)
    draw_body(painter, x, top, skin, clothes)
    _tilt(painter, QPointF(x, top + 46), _HEAD_TILTS.get(mood, 0))
    draw_head(painter, x, top, style, skin, hair)
    draw_face(painter, x, top, mood, has_glasses=style is Style.GLASSES)
    if mood is Mood.YOUNG:
        _draw_school_cap(painter, x, top)
    painter.restore()
    _draw_hands_on_rail(painter, x, skin, clothes)


def _tilt(painter: QPainter, about: QPointF, degrees: float) -> None:
    painter.translate(about)
    painter.rotate(degrees)
    painter.translate(-about)


def _draw_school_cap(painter: QPainter, x: float, top: float) -> None:
    cloth = QColor("#d9483b")
    draw_box(painter, QRectF(x - 20, top - 1, 40, 19), 10, cloth)
    draw_box(painter, QRectF(x + 4, top + 11, 30, 7), 3, cloth.darker(130))


def draw_body(painter: QPainter, x: float, top: float, skin: QColor, clothes: QColor) -> None:
    """Draws a neck, a chest and two arms, under a head whose top is at `top`."""
    arms = QRectF(x - 50, top + 46, 100, 130)
    chest = QRectF(x - 36, top + 45, 72, 130)
    neck = QRectF(x - 9, top + 34, 18, 24)
    draw_box(painter, arms, 26, clothes.darker(135))
    draw_box(painter, chest, 18, clothes)
    draw_box(painter, neck, 9, skin.darker(118))


def draw_head(
    painter: QPainter, x: float, top: float, style: Style, skin: QColor, hair: QColor
) -> None:
    """Draws a head with no face."""
    if style is Style.BUN:
        draw_box(painter, QRectF(x + 9, top - 2, 19, 19), 10, hair)
    crown = QRectF(x - 19.5, top + 1, 39, 32)
    face = QRectF(x - 16.5, top + 10, 33, 37)
    has_full_fringe = style in (Style.LONG_HAIR, Style.BUN)
    fringe = QRectF(x - 18, top + 4, 36 if has_full_fringe else 27, 14)
    draw_box(painter, crown, 17, hair)
    draw_box(painter, face, 16, skin)
    draw_box(painter, fringe, 7, hair)


def _draw_hands_on_rail(painter: QPainter, x: float, skin: QColor, clothes: QColor) -> None:
    for side in (-24, 24):
        rail = rim_height(x + side)
        draw_box(painter, QRectF(x + side - 12, rail - 7, 24, 17), 8, clothes.darker(120))
        draw_box(painter, QRectF(x + side * 0.8 - 9, rail + 3, 18, 16), 8, skin)


def _draw_bankroll(painter: QPainter, left: float, stacks: Bankroll) -> None:
    for index, (chip, height) in enumerate(stacks):
        x = left + index * 20
        foot = rim_height(x + 10) + RAIL / 2 - 5
        for level in range(height):
            draw_chip(painter, QRectF(x, foot - level * 2.8, 21, 21), chip)


def _draw_limb(painter: QPainter, line: QLineF, colour: QColor, width: float) -> None:
    painter.setPen(round_pen(colour, width))
    painter.drawLine(line)


def draw_reach(
    painter: QPainter, source: QRectF, spot: QRectF, reach: Reach, house: ChipSet
) -> None:
    """Draws an arm from the rail, with its hand beside a spot, and any chip that it is lifting."""
    skin, _, clothes = _colours(reach.look)
    x = source.center().x() - 24
    palm = spot.center() + QPointF(34, -34)
    arm = QLineF(QPointF(x, rim_height(x)), palm)
    sleeve = QLineF(arm)
    sleeve.setLength(arm.length() - 26)
    shadow = arm.translated(6, 9)
    _draw_limb(painter, shadow, QColor(0, 0, 0, 60), 26)
    _draw_limb(painter, arm, skin, 18)
    _draw_limb(painter, sleeve, clothes, 26)
    draw_box(painter, QRectF(palm - QPointF(13, 13), palm + QPointF(14, 14)), 12, skin)
    if reach.chip:
        draw_chip(painter, QRectF(palm + QPointF(-2, 4), QSizeF(44, 44)), house[reach.chip])
    for across, down in ((21, 3), (19, 12), (12, 19), (3, 21)):
        finger = QLineF(palm, palm + QPointF(across, down))
        _draw_limb(painter, finger, skin, 6.5)
