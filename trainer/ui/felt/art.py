"""The vector artwork among the assets, and pixmaps to draw it on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from trainer.core.assets import asset

CLEAR = QColor(0, 0, 0, 0)
SMOOTH = (
    QPainter.RenderHint.Antialiasing
    | QPainter.RenderHint.TextAntialiasing
    | QPainter.RenderHint.SmoothPixmapTransform
)


@cache
def _svg(name: str, ink: str) -> QSvgRenderer:
    source = asset(f"art/{name}.svg").read_bytes()
    return QSvgRenderer(QByteArray(source.replace(b"INK", ink.encode())))


def draw_art(painter: QPainter, name: str, rect: QRectF, ink: str = "") -> None:
    """Draws a piece of artwork. `ink` is the colour of whatever its file marks as INK."""
    _svg(name, ink).render(painter, rect)


def blank(width: float, height: float, fill: QColor = CLEAR) -> QPixmap:
    """Makes a pixmap to paint on, of at least one pixel."""
    pixmap = QPixmap(max(1, round(width)), max(1, round(height)))
    pixmap.fill(fill)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap, scale: float = 1) -> Iterator[QPainter]:
    """Paints smoothly on a pixmap, at `scale` pixels to the unit."""
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        yield painter


def icon(pixels: int) -> QPixmap:
    """Draws the app's icon, so many pixels square."""
    pixmap = blank(pixels, pixels)
    with painting(pixmap) as painter:
        draw_art(painter, "icon", QRectF(pixmap.rect()))
    return pixmap
