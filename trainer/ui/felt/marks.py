"""Rings, tags and placards: how feedback is drawn. Right and wrong differ by shape and sign."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from trainer.core.language import Text
from trainer.scene.scene import Mark, Placard
from trainer.ui.felt.inks import PLASTIC, STEEL
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text

LABEL_HEIGHT = 15
"""Of a bet's name, which is printed under its spot at a seat."""

_SOLID = Qt.PenStyle.SolidLine
_DASHED = Qt.PenStyle.DashLine
_THICK = 5
_RINGS = {
    Mark.RIGHT: (theme.RIGHT, _SOLID, _THICK),
    Mark.WRONG: (theme.WRONG, _DASHED, _THICK),
    Mark.FOCUS: (theme.ACCENT, _SOLID, _THICK),
    Mark.OUTLINE: (theme.faded(theme.ACCENT, 0.9), _SOLID, 2.5),
    Mark.CURSOR: (theme.TEXT, _SOLID, 3.5),
    Mark.OPEN: (theme.faded(theme.TEXT, 0.7), _DASHED, 2.5),
}
_TAG_FILLS = {Mark.RIGHT: theme.RIGHT, Mark.WRONG: theme.WRONG, Mark.FOCUS: theme.ACCENT}
_SIGNS = {Mark.RIGHT: "✓", Mark.WRONG: "✗"}
_SHADE = QColor(10, 13, 18, 205)


def _signed(text: Text, mark: Mark) -> str:
    sign = _SIGNS.get(mark, "")
    return f"{sign} {text}".strip()


def draw_ring(painter: QPainter, rect: QRectF, mark: Mark, *, round_: bool = False) -> None:
    """Rings a rectangle in the manner of a mark, if the mark has a ring."""
    if mark not in _RINGS:
        return
    colour, style, width = _RINGS[mark]
    gap = 6 if width < _THICK else 3
    ring = rect.adjusted(-gap, -gap, gap, gap)
    radius = ring.height() / 2 if round_ else min(13, ring.height() / 9)
    pen = QPen(colour, width, style, Qt.PenCapStyle.FlatCap)
    if style is _DASHED:
        pen.setDashPattern([2.6, 1.6])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(ring, radius, radius)


def draw_bet_frame(painter: QPainter, bet: QRectF, mark: Mark) -> None:
    """Frames a bet at a seat, with its payout and its label, and crosses none of them."""
    colour, style, _ = _RINGS[mark]
    painter.setPen(QPen(colour, 3, style))
    painter.setBrush(theme.faded(colour, 0.16))
    painter.drawRoundedRect(bet.adjusted(-4, 2, 2, LABEL_HEIGHT + 2), 8, 8)


def draw_bet_label(painter: QPainter, bet: QRectF, label: str, ink: QColor) -> None:
    """Prints a bet's name under its spot. A long one runs on to the right."""
    font = theme.font(13, theme.BOLD)
    text = label.upper()
    width = max(bet.width(), QFontMetricsF(font).horizontalAdvance(text))
    draw_text(painter, QRectF(bet.left(), bet.bottom(), width, LABEL_HEIGHT), text, font, ink)


def draw_key_cap(painter: QPainter, centre: QPointF, key: str) -> None:
    """Shows the key that works on a thing."""
    cap = QRectF(0, 0, 22, 19)
    cap.moveCenter(centre)
    draw_box(painter, cap, 5, QColor(10, 13, 18, 225))
    draw_text(painter, cap, key, theme.font(14, theme.BOLD), theme.TEXT)


def draw_tab(painter: QPainter, rect: QRectF, label: str) -> None:
    """Draws something on the felt that is there to be clicked."""
    draw_box(painter, rect, 6, PLASTIC, STEEL, 1.5)
    draw_text(
        painter,
        rect,
        label,
        theme.font(min(21, round(rect.height() * 0.64)), theme.BOLD),
        theme.TEXT,
    )


def draw_tag(painter: QPainter, centre: QPointF, label: Text, mark: Mark, size: int = 18) -> None:
    """Draws a few words in a pill, after the mark's sign. With neither, it draws nothing."""
    text = _signed(label, mark)
    if not text:
        return
    font = theme.font(size, theme.SEMIBOLD)
    rect = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + size * 1.1, size * 1.5)
    rect.moveCenter(centre)
    draw_box(painter, rect, rect.height() / 2, _TAG_FILLS.get(mark, _SHADE))
    draw_text(painter, rect, text, font, theme.INK if mark in _TAG_FILLS else theme.TEXT)


def draw_placard(painter: QPainter, rect: QRectF, placard: Placard) -> None:
    """Draws a dark card with a title, and a figure on each line."""
    draw_box(painter, rect, 13, QColor(16, 19, 24, 244), theme.LINE, 1.5)
    draw_ring(painter, rect, placard.mark)
    inner = rect.adjusted(26, 12, -26, -12)
    line_height = inner.height() / (len(placard.lines) + 1)
    line = QRectF(inner.left(), inner.top(), inner.width(), line_height)
    title = _signed(placard.title, placard.mark)
    colour = _TAG_FILLS.get(placard.mark, theme.ACCENT)
    draw_text(painter, line, title, theme.font(27, theme.BOLD), colour, LEFT)
    for name, figure in placard.lines:
        line.translate(0, line_height)
        draw_text(painter, line, name, theme.font(22), theme.MUTED, LEFT)
        draw_text(painter, line, figure, theme.font(26, theme.SEMIBOLD), theme.TEXT, RIGHT)
