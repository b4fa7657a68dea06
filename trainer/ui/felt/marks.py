"""Rings, tags and placards: how feedback is drawn. Right and wrong differ by shape and sign."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from trainer.scene.scene import Mark, Placard
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text

_SOLID = Qt.PenStyle.SolidLine
_DASHED = Qt.PenStyle.DashLine
_RINGS = {
    Mark.RIGHT: (theme.RIGHT, _SOLID, 5),
    Mark.WRONG: (theme.WRONG, _DASHED, 5),
    Mark.FOCUS: (theme.ACCENT, _SOLID, 5),
    Mark.OUTLINE: (theme.faded(theme.ACCENT, 0.9), _SOLID, 2.5),
    Mark.CURSOR: (theme.TEXT, _SOLID, 3.5),
    Mark.OPEN: (theme.faded(theme.TEXT, 0.7), _DASHED, 2.5),
}
_TAG_FILLS = {Mark.RIGHT: theme.RIGHT, Mark.WRONG: theme.WRONG, Mark.FOCUS: theme.ACCENT}
SIGNS = {Mark.RIGHT: "✓", Mark.WRONG: "✗"}
_SHADE = QColor(10, 13, 18, 205)


def draw_ring(painter: QPainter, rect: QRectF, mark: Mark, *, round_: bool = False) -> None:
    if mark not in _RINGS:
        return
    colour, style, width = _RINGS[mark]
    ring = rect.adjusted(-6, -6, 6, 6) if width < 5 else rect.adjusted(-3, -3, 3, 3)
    radius = ring.height() / 2 if round_ else min(13, ring.height() / 9)
    pen = QPen(colour, width, style, Qt.PenCapStyle.FlatCap)
    if style is _DASHED:
        pen.setDashPattern([2.6, 1.6])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(ring, radius, radius)


def draw_tag(painter: QPainter, centre: QPointF, text: str, mark: Mark, size: int = 18) -> None:
    text = f"{SIGNS.get(mark, '')} {text}".strip()
    if not text:
        return
    font = theme.font(size, theme.SEMIBOLD)
    rect = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(text) + size * 1.1, size * 1.5)
    rect.moveCenter(centre)
    draw_box(painter, rect, rect.height() / 2, _TAG_FILLS.get(mark, _SHADE))
    draw_text(painter, rect, text, font, theme.INK if mark in _TAG_FILLS else theme.TEXT)


def draw_placard(painter: QPainter, rect: QRectF, placard: Placard) -> None:
    draw_box(painter, rect, 13, QColor(16, 19, 24, 244), theme.LINE, 1.5)
    draw_ring(painter, rect, placard.mark)
    inner = rect.adjusted(26, 12, -26, -12)
    line = QRectF(
        inner.left(), inner.top(), inner.width(), inner.height() / (len(placard.lines) + 1)
    )
    title = f"{SIGNS.get(placard.mark, '')} {placard.title}".strip()
    colour = _TAG_FILLS.get(placard.mark, theme.ACCENT)
    draw_text(painter, line, title, theme.font(27, theme.BOLD), colour, LEFT)
    for name, figure in placard.lines:
        line.translate(0, line.height())
        draw_text(painter, line, name, theme.font(22), theme.MUTED, LEFT)
        draw_text(painter, line, figure, theme.font(26, theme.SEMIBOLD), theme.TEXT, RIGHT)
