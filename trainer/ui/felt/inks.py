"""What every table is printed with, woven with and made of."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage

from trainer.scene.layout import Spot
from trainer.ui.kit import theme

GOLD = theme.faded(QColor("#f3d489"), 0.92)
CHALK = theme.faded(QColor("#fff8e6"), 0.78)
RULE = theme.faded(QColor("#fff8e6"), 0.3)
BRASS = QColor("#b08d45")
STEEL = QColor("#4a505a")
PLASTIC = QColor("#17191e")
CARD_WHITE = QColor("#fdfbf5")
CARD_EDGE = QColor("#b9b4a6")
CARD_BACK = QColor("#1d2b4f")


def spot_rect(spot: Spot) -> QRectF:
    """Gives where a spot lies, in the layout's units."""
    x, y = spot.at
    width, height = spot.size
    return QRectF(x - width / 2, y - height / 2, width, height)


def square_on(centre: QPointF, side: float) -> QRectF:
    """Gives a square by its centre, such as the bounds of a ring."""
    square = QRectF(0, 0, side, side)
    square.moveCenter(centre)
    return square


@cache
def weave() -> QImage:
    """Gives a tile of faint flecks, which makes a flat colour look like cloth."""
    size = 128
    faint = bytes(value % 16 for value in range(256))
    flecks = Random(0).randbytes(size * size).translate(faint)
    return QImage(flecks, size, size, size, QImage.Format.Format_Alpha8).copy()
