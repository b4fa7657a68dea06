"""Draws a face in a mood."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.scene.scene import Mood
from trainer.ui.kit import theme
from trainer.ui.kit.paint import STEPS_A_DEGREE, draw_box

_INK = QColor(30, 20, 16, 215)
_BLUSH = QColor(225, 50, 50, 120)
_HALF_SHUT = (Mood.BORED, Mood.DRUNK)


def round_pen(colour: QColor, width: float) -> QPen:
    """Gives a pen whose lines have round ends."""
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap)


def draw_face(
    painter: QPainter, x: float, top: float, mood: Mood, *, has_glasses: bool = False
) -> None:
    """Draws eyes and a mouth on a head whose top is at `top`."""
    for side in (-1, 1):
        _draw_eye(painter, x + 7 * side, top + 27, side, mood)
        if has_glasses:
            draw_box(painter, QRectF(x + 7 * side - 6.5, top + 21.5, 13, 10.5), 4, None, _INK, 1.3)
        if mood in (Mood.DRUNK, Mood.YOUNG):
            draw_box(painter, QRectF(x + 10 * side - 4, top + 31, 8, 6), 3, _BLUSH)
    _draw_mouth(painter, x, top + 37, mood)


def _draw_eye(painter: QPainter, x: float, y: float, side: int, mood: Mood) -> None:
    painter.setPen(round_pen(_INK, 1.7))
    if mood in _HALF_SHUT:
        painter.drawLine(QLineF(x - 3, y, x + 3, y))
        return
    if mood is Mood.CROSS:
        painter.drawLine(QLineF(x - 4 * side, y - 3.5, x + 4 * side, y - 7))
    glance = 2.5 if mood is Mood.SLY else 0
    draw_box(painter, QRectF(x - 1.8 + glance, y - 2, 3.6, 3.6), 2, _INK)


def _draw_mouth(painter: QPainter, x: float, y: float, mood: Mood) -> None:
    painter.setPen(round_pen(theme.faded(_INK, 0.7), 1.5))
    match mood:
        case Mood.HAPPY:
            painter.setBrush(QColor("#fffaf0"))
            painter.drawChord(
                QRectF(x - 7.5, y - 8, 15, 14), 180 * STEPS_A_DEGREE, 180 * STEPS_A_DEGREE
            )
        case Mood.CROSS:
            painter.drawArc(QRectF(x - 6, y, 12, 8), 30 * STEPS_A_DEGREE, 120 * STEPS_A_DEGREE)
        case Mood.BORED:
            painter.drawLine(QLineF(x - 4, y + 1, x + 4, y + 1))
        case Mood.SLY | Mood.DRUNK:
            painter.drawLine(QLineF(x - 5, y + 2, x + 6, y - 1))
        case _:
            painter.drawArc(QRectF(x - 6, y - 6, 12, 8), 210 * STEPS_A_DEGREE, 120 * STEPS_A_DEGREE)
