"""Boxes and text, for whatever paints itself."""

import re

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QWidget

from trainer.core.language import Text

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
STEPS_A_DEGREE = 16
"""Qt takes the angles of an arc or a slice in sixteenths."""

_LEFT_TO_RIGHT_MARK = "\u200e"
_LEFTWARD_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_WITHIN_A_NAME = r"[\s'’\".,\u200c\u200d-]"
_END_OF_LEFTWARD_WORDS = f"(?<={_LEFTWARD_LETTER})(?!{_WITHIN_A_NAME}*{_LEFTWARD_LETTER})"


def left_to_right(words: Text) -> str:
    """Keeps what follows an Arabic or Hebrew name in its own order: badge 12-345 would show as 345-12."""
    text = str(words)
    if text.isascii() or not re.search(_LEFTWARD_LETTER, text):
        return text
    return _LEFT_TO_RIGHT_MARK + re.sub(_END_OF_LEFTWARD_WORDS, _LEFT_TO_RIGHT_MARK, text)


def smooth_painter(widget: QWidget) -> QPainter:
    """Begins to paint a widget, with smooth edges and letters."""
    painter = QPainter(widget)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    return painter


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    """Draws a rounded box. Its edge, which is `width` thick, lies inside the rectangle."""
    painter.setPen(QPen(edge, width) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    inset = width / 2 if edge else 0
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: Text,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draws one line of words. The rectangle places them, and does not cut them off."""
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, int(align) | int(Qt.TextFlag.TextDontClip), left_to_right(text))
