"""Draws a chip. From the dealer's place it shows its top, and an edge that can be counted."""

from functools import lru_cache
from math import cos, radians

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from trainer.core.chips import COLOURS, Chip, ChipSet
from trainer.ui.felt.art import blank, painting
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_text

WIDTH = 100
TOP = 56
THICKNESS = 13
"""A chip's width, the height of its top as seen, and the height of its edge."""

_COLOURS = {
    "silver": ("#aab2bd", "#aab2bd", "#2b3038"),
    "white": ("#f2efe6", "#3566c4", "#27406f"),
    "blue": ("#2a6fdb", "#eef4ff", "#17458f"),
    "pink": ("#f28ab6", "#fff5f8", "#a12b62"),
    "red": ("#d42b33", "#fff3ec", "#a3161d"),
    "yellow": ("#f2d12e", "#3b3520", "#6b5a00"),
    "green": ("#1fa650", "#f2fff0", "#0f6b31"),
    "black": ("#24262c", "#f0f0f0", "#17181c"),
    "purple": ("#8347cf", "#f6ecff", "#56269a"),
    "orange": ("#f58a1c", "#fff6e0", "#a45200"),
    "grey": ("#69707c", "#f5c9a0", "#353a43"),
    "brown": ("#7b4d2b", "#f2dfb8", "#56331a"),
}
_MARKERS = ("red", "green", "purple", "orange", "pink", "brown")


_KEYS = dict(zip(COLOURS, "CWLIRYGBVOEN", strict=True))
"""Coin, White, bLue, pInk, Red, Yellow, Green, Black, Violet, Orange, grEy, browN."""


def chip_keys(chips: ChipSet) -> dict[int, str]:
    """Gives each of a house's chips the letter of its colour."""
    return {chip.cents: _KEYS[chip.colour] for chip in chips}


def chip_with_key(chips: ChipSet, key: str) -> int:
    """Gives the cents of the chip that has a letter, or 0."""
    return next((chip.cents for chip in chips if _KEYS[chip.colour] == key), 0)


def chip_colours(chip: Chip) -> list[QColor]:
    """Gives a chip's body, its edge spots, and its inlay's ink."""
    return [QColor(each) for each in _COLOURS[chip.colour]]


def draw_chip(painter: QPainter, rect: QRectF, chip: Chip) -> None:
    """Draws one chip as wide as a rectangle, from its top."""
    pixmap = chip_pixmap(chip, max(1, round(rect.width() * painter.transform().m11())), False)
    size = QSizeF(rect.width(), rect.width() * pixmap.height() / pixmap.width())
    painter.drawPixmap(QRectF(rect.topLeft(), size), pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=160)
def chip_pixmap(chip: Chip, width: int, turned: bool) -> QPixmap:
    """Draws one chip.

    Every other chip of a stack is `turned`, so that the edge spots tell them apart.
    """
    scale = width / WIDTH
    body, spot, ink = chip_colours(chip)
    top = QRectF(1, 1, WIDTH - 2, TOP - 2)
    angles = [angle + 30 * turned for angle in range(5, 360, 60)]
    edge = QPainterPath()
    edge.arcMoveTo(top, 180)
    edge.arcTo(top.translated(0, THICKNESS), 180, 180)
    edge.arcTo(top, 0, -180)
    shade = QLinearGradient(0, 0, WIDTH, 0)
    for at, alpha in ((0, 105), (0.35, 12), (0.6, 25), (1, 120)):
        shade.setColorAt(at, QColor(0, 0, 0, alpha))
    seam = QColor("#8b8f99") if chip.colour == "black" else body.darker(260)

    pixmap = blank(width, (TOP + THICKNESS) * scale + 1)
    with painting(pixmap, scale) as painter:
        painter.fillPath(edge, body)
        for angle in (angle for angle in angles if 180 < angle < 345):
            left, right = (50 + 49 * cos(radians(each)) for each in (angle, angle + 18))
            band = QPainterPath()
            band.addRect(QRectF(left, 0, right - left, TOP + THICKNESS))
            painter.fillPath(edge.intersected(band), spot)
        painter.fillPath(edge, shade)
        painter.strokePath(edge, QPen(seam, 1.5))
        painter.setPen(QPen(seam, 1))
        painter.setBrush(body)
        painter.drawEllipse(top)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(spot)
        for angle in angles:
            painter.drawPie(top.adjusted(0.6, 0.6, -0.6, -0.6), angle * 16, 18 * 16)
        painter.setBrush(body)
        painter.drawEllipse(top.adjusted(10, 5.5, -10, -5.5))
        painter.setBrush(body.lighter(118) if chip.colour == "silver" else QColor("#fdfbf5"))
        painter.drawEllipse(top.adjusted(17, 9.5, -17, -9.5))
        size = 28 if len(chip.label) < 3 else 24 if len(chip.label) < 4 else 20
        draw_text(painter, top, chip.label, theme.font(size, theme.BOLD, -0.5), ink)
    return pixmap


def draw_marker(painter: QPainter, rect: QRectF, label: str, number: int) -> None:
    """A chip from straight above, with a label in place of a value. `number` picks its colour."""
    body, spot, ink = map(QColor, _COLOURS[_MARKERS[number % len(_MARKERS)]])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(body)
    painter.drawEllipse(rect)
    painter.setBrush(spot)
    for angle in range(21, 360, 60):
        painter.drawPie(rect, angle * 16, 18 * 16)
    for share, colour in ((0.4, body), (0.34, QColor("#fdfbf5"))):
        painter.setBrush(colour)
        painter.drawEllipse(rect.center(), rect.width() * share, rect.width() * share)
    draw_text(painter, rect, label, theme.font(round(rect.width() * 0.3), theme.BOLD), ink)
