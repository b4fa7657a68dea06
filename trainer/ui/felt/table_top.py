"""A bare table: its rail, its cloth, and words on an arc."""

from math import degrees

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QRadialGradient,
    QTransform,
)

from trainer.scene.layout import Arc
from trainer.ui.felt.inks import CHALK, GOLD, weave
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box

RAIL = 26
_CORNER = 170
_RAIL_SHADES = ("#17110e", "#2b201a", "#3b2c24", "#45342a", "#35271f", "#211813")
"""From its outer edge inwards."""
_PIPING = QColor("#a8853f")


def draw_table_top(
    painter: QPainter, width: int, height: int, scale: float, colour: QColor
) -> None:
    """Draws the rail and the cloth.

    The rail runs round the players' side; the dealer's edge is the bottom of the picture.
    """
    rail = RAIL * scale
    corner = _CORNER * scale
    outer = QRectF(0, 0, width, height + corner + 2 * rail)

    def ring(inset: float, fill: QColor) -> None:
        draw_box(painter, outer.adjusted(inset, inset, -inset, -inset), corner + rail - inset, fill)

    for step, shade in enumerate(_RAIL_SHADES):
        ring(rail * step / 7, QColor(shade))
    ring(rail * 0.88, _PIPING)
    cloth = QPainterPath()
    cloth.addRoundedRect(outer.adjusted(rail, rail, -rail, -rail), corner, corner)
    painter.fillPath(cloth, _lit_from_above(colour, width, height))
    painter.fillPath(cloth, QBrush(weave()))
    # The rail's shadow fades in bands, inwards across the cloth.
    for step in range(5):
        inset = rail + step * 2.5 * scale
        shadow = QColor(0, 0, 0, 70 - 15 * step)
        edge = outer.adjusted(inset, inset, -inset, -inset)
        draw_box(painter, edge, corner + rail - inset, None, shadow, 2.5 * scale)


def _lit_from_above(colour: QColor, width: int, height: int) -> QRadialGradient:
    light = QRadialGradient(QPointF(width / 2, height * 0.52), width * 0.58)
    for place, darkness in ((0, 86), (0.55, 104), (1, 165)):
        light.setColorAt(place, colour.darker(darkness))
    return light


def draw_arc(painter: QPainter, arc: Arc) -> None:
    """Prints words along a curve, as a felt has them."""
    weight = theme.BOLD if arc.title else theme.SEMIBOLD
    font = theme.font(round(arc.size), weight)
    metrics = QFontMetricsF(font)
    spacing = arc.size * 0.16
    widths = [metrics.horizontalAdvance(letter) + spacing for letter in arc.text]
    along = -sum(widths) / 2
    ink = GOLD if arc.title else CHALK
    if arc.faint:
        ink = theme.faded(ink, 0.2)
    for letter, width in zip(arc.text, widths, strict=True):
        glyph = QPainterPath()
        glyph.addText((spacing - width) / 2, -arc.radius, font, letter)
        turn = QTransform().translate(arc.at[0], arc.at[1] + arc.radius)
        turn.rotate(degrees((along + width / 2) / arc.radius))
        painter.fillPath(turn.map(glyph), ink)
        along += width
