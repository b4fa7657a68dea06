"""Draws a chip. From the dealer's place it shows its top, and an edge that can be counted."""

from functools import lru_cache
from math import cos, radians

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from trainer.core.chips import COLOURS, Chip, ChipSet, Stack
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.inks import CARD_WHITE
from trainer.ui.kit import theme
from trainer.ui.kit.paint import STEPS_A_DEGREE, draw_text

WIDTH = 100
TOP = 56
"""The height of a chip's top, as the dealer sees it."""
THICKNESS = 13
_TOP_FACE = QRectF(1, 1, WIDTH - 2, TOP - 2)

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
_PATTERNS = {
    "silver": (90, ()),
    "white": (90, (32,)),
    "blue": (45, (22,)),
    "pink": (90, (8,)),
    "red": (60, (20,)),
    "yellow": (120, (8, 8, 8)),
    "green": (20, (7,)),
    "black": (72, (40,)),
    "purple": (72, (9, 9)),
    "orange": (90, (6, 24, 6)),
    "grey": (180, (90,)),
    "brown": (60, (14, 5)),
}
"""Each colour's edge has its own: the degrees after which it repeats, and the width of each spot."""
_BETWEEN_SPOTS = 8
_MARKERS = ("red", "green", "purple", "orange", "pink", "brown")


_KEYS = dict(zip(COLOURS, "CWLIRYGBVOEN", strict=True))
"""Coin, White, bLue, pInk, Red, Yellow, Green, Black, Violet, Orange, grEy, browN."""
CUT_KEY = "+"
"""Makes the chips in hand up to a whole cut."""
SIZE_IN_KEY = "="


def chip_keys(chips: ChipSet) -> dict[int, str]:
    """Gives each of a house's chips the letter of its colour."""
    return {chip.cents: _KEYS[chip.colour] for chip in chips}


def keys_for_chips(chips: ChipSet, stack: Stack) -> list[str]:
    """Lists the letters that pick up some of a house's chips, one by one."""
    letters = chip_keys(chips)
    return [letters[cents] for cents in stack]


def chip_with_key(chips: ChipSet, key: str) -> int:
    """Gives the cents of the chip that has a letter, or 0."""
    return next((chip.cents for chip in chips if _KEYS[chip.colour] == key), 0)


def _inks_of(colour_name: str) -> tuple[QColor, QColor, QColor]:
    body, spot, ink = _COLOURS[colour_name]
    return QColor(body), QColor(spot), QColor(ink)


def chip_colours(chip: Chip) -> tuple[QColor, QColor, QColor]:
    """Gives a chip's body, its edge spots, and its inlay's ink."""
    return _inks_of(chip.colour)


def _spot_arcs(colour_name: str, *, turned: bool) -> list[tuple[int, int]]:
    """Lists where each spot of a chip's rim starts, and how wide it is, in degrees."""
    period, widths = _PATTERNS[colour_name]
    first = 5 + period // 2 if turned else 5
    arcs = []
    for repeat in range(first, first + 360, period):
        start = repeat
        for width in widths:
            arcs.append((start % 360, width))
            start += width + _BETWEEN_SPOTS
    return arcs


def edge_spots(chip: Chip, *, turned: bool) -> list[tuple[float, float]]:
    """Lists the spots that face the dealer, each from and to a share of the chip's width."""
    spots = []
    for start, width in _spot_arcs(chip.colour, turned=turned):
        if start + width > 180:
            left, right = (radians(each) for each in (max(180, start), min(360, start + width)))
            spots.append(((1 + cos(left)) / 2, (1 + cos(right)) / 2))
    return spots


def draw_chip(painter: QPainter, rect: QRectF, chip: Chip) -> None:
    """Draws one chip as wide as a rectangle, from its top."""
    pixels = max(1, round(rect.width() * painter.transform().m11()))
    pixmap = chip_pixmap(chip, pixels, turned=False)
    size = QSizeF(rect.width(), rect.width() * pixmap.height() / pixmap.width())
    painter.drawPixmap(QRectF(rect.topLeft(), size), pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=160)
def chip_pixmap(chip: Chip, width: int, turned: bool) -> QPixmap:
    """Draws one chip.

    Every other chip of a stack is `turned`, so that the edge spots tell them apart.
    """
    scale = width / WIDTH
    pixmap = blank(width, (TOP + THICKNESS) * scale + 1)
    with painting(pixmap, scale) as painter:
        _draw_edge(painter, chip, turned=turned)
        _draw_top(painter, chip, turned=turned)
    return pixmap


def _seam_colour(chip: Chip) -> QColor:
    body, _, _ = chip_colours(chip)
    return QColor("#8b8f99") if chip.colour == "black" else body.darker(260)


def _draw_edge(painter: QPainter, chip: Chip, *, turned: bool) -> None:
    body, spot, _ = chip_colours(chip)
    edge = QPainterPath()
    edge.arcMoveTo(_TOP_FACE, 180)
    edge.arcTo(_TOP_FACE.translated(0, THICKNESS), 180, 180)
    edge.arcTo(_TOP_FACE, 0, -180)
    painter.fillPath(edge, body)
    for left, right in edge_spots(chip, turned=turned):
        band = QPainterPath()
        band.addRect(QRectF(left * WIDTH, 0, (right - left) * WIDTH, TOP + THICKNESS))
        painter.fillPath(edge.intersected(band), spot)
    shade = QLinearGradient(0, 0, WIDTH, 0)
    for place, alpha in ((0, 105), (0.35, 12), (0.6, 25), (1, 120)):
        shade.setColorAt(place, QColor(0, 0, 0, alpha))
    painter.fillPath(edge, shade)
    painter.strokePath(edge, QPen(_seam_colour(chip), 1.5))


def _draw_spots(painter: QPainter, face: QRectF, colour_name: str, *, turned: bool) -> None:
    """Draws slices of a chip's face. Once its middle is covered, they are the spots on its rim."""
    _, spot, _ = _inks_of(colour_name)
    painter.setBrush(spot)
    for start, width in _spot_arcs(colour_name, turned=turned):
        painter.drawPie(face, start * STEPS_A_DEGREE, width * STEPS_A_DEGREE)


def _label_size(label: str) -> int:
    if len(label) <= 2:
        return 28
    return 24 if len(label) == 3 else 20


def _draw_top(painter: QPainter, chip: Chip, *, turned: bool) -> None:
    body, _, ink = chip_colours(chip)
    painter.setPen(QPen(_seam_colour(chip), 1))
    painter.setBrush(body)
    painter.drawEllipse(_TOP_FACE)
    painter.setPen(Qt.PenStyle.NoPen)
    _draw_spots(painter, _TOP_FACE.adjusted(0.6, 0.6, -0.6, -0.6), chip.colour, turned=turned)
    painter.setBrush(body)
    painter.drawEllipse(_TOP_FACE.adjusted(10, 5.5, -10, -5.5))
    inlay = body.lighter(118) if chip.colour == "silver" else CARD_WHITE
    painter.setBrush(inlay)
    painter.drawEllipse(_TOP_FACE.adjusted(17, 9.5, -17, -9.5))
    font = theme.font(_label_size(chip.label), theme.BOLD, -0.5)
    draw_text(painter, _TOP_FACE, chip.label, font, ink)


def draw_marker(painter: QPainter, rect: QRectF, label: str, number: int) -> None:
    """Draws a chip from straight above, with a label in place of a value. `number` picks its colour."""
    colour_name = _MARKERS[number % len(_MARKERS)]
    body, _, ink = _inks_of(colour_name)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(body)
    painter.drawEllipse(rect)
    _draw_spots(painter, rect, colour_name, turned=False)
    for share, colour in ((0.4, body), (0.34, CARD_WHITE)):
        radius = rect.width() * share
        painter.setBrush(colour)
        painter.drawEllipse(rect.center(), radius, radius)
    draw_text(painter, rect, label, theme.font(round(rect.width() * 0.3), theme.BOLD), ink)
