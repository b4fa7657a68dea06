"""What every table is printed and woven with."""

from functools import cache
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from trainer.scene.layout import Spot
from trainer.ui.kit import theme

GOLD = theme.faded(QColor("#f3d489"), 0.92)
CHALK = theme.faded(QColor("#fff8e6"), 0.78)
RULE = theme.faded(QColor("#fff8e6"), 0.3)


def spot_rect(spot: Spot) -> QRectF:
    (x, y) = spot.at
    (width, height) = spot.size
    return QRectF(x - width / 2, y - height / 2, width, height)


@cache
def weave() -> QImage:
    size = 128
    rng = Random(0)
    flecks = rng.randbytes(size * size).translate(bytes(range(16)) * 16)
    return QImage(flecks, size, size, size, QImage.Format.Format_Alpha8).copy()
