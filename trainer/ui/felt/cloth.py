"""A table with nothing on it but what is printed there: its pays, its spots and its grid.

The print is a real table's, and so is English in every language.
"""

from enum import Enum, auto
from functools import lru_cache
from typing import Self

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)

from trainer.core.rules import Rules
from trainer.scene.layout import (
    HEIGHT,
    LIVE_HEIGHT,
    WIDTH,
    Grid,
    Layout,
    PrintedPays,
    Spot,
    load_layout,
)
from trainer.ui.felt.art import CLEAR, blank, painting
from trainer.ui.felt.furniture import draw_live_table
from trainer.ui.felt.inks import CHALK, GOLD, RULE, spot_rect
from trainer.ui.felt.marks import draw_bet_label
from trainer.ui.felt.table_top import RAIL, draw_arc, draw_table_top
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text


class Ground(Enum):
    """What the table stands on. On the window it is opaque, which is quicker to draw."""

    WINDOW = auto()
    CLEAR = auto()
    PAPER = auto()


class Frame(Struct, frozen=True):
    """Fits the layout's units into a picture of this size, inside the rail."""

    width: int
    height: int
    live: bool = False
    """A live table is deeper, and stands on the picture's lower edge."""

    @classmethod
    def around(cls, layout: str, width: int, height: int) -> Self:
        """Makes the frame that suits a layout."""
        return cls(width, height, load_layout(layout).live)

    @property
    def scale(self) -> float:
        """How many pixels there are to one of the layout's units."""
        if self.live:
            return min(self.width / WIDTH, self.height / LIVE_HEIGHT)
        return min(self.width / (WIDTH + 2 * RAIL), self.height / (HEIGHT + RAIL))

    @property
    def transform(self) -> QTransform:
        """Takes the layout's units to pixels."""
        left = (self.width - WIDTH * self.scale) / 2
        if self.live:
            top = self.height - LIVE_HEIGHT * self.scale
        else:
            top = (self.height - (HEIGHT - RAIL) * self.scale) / 2
        return QTransform(self.scale, 0, 0, self.scale, left, top)


@lru_cache(maxsize=3)
def cloth_pixmap(
    layout_name: str, rules: Rules, frame: Frame, hide_pays: bool, ground: Ground, under_mat: bool
) -> QPixmap:
    """Draws the empty table.

    The money mat would cut through the betting spots and the grid, so `under_mat` leaves them out.
    """
    layout = load_layout(layout_name)
    on_paper = ground is Ground.PAPER
    background = theme.BACKGROUND if ground is Ground.WINDOW else CLEAR
    pixmap = blank(frame.width, frame.height, background)
    with painting(pixmap) as painter:
        if not (on_paper or layout.live):
            draw_table_top(painter, frame.width, frame.height, frame.scale, QColor(layout.cloth))
        painter.setTransform(frame.transform)
        if layout.live:
            draw_live_table(painter, layout, rules, bare=on_paper, hide_pays=hide_pays)
        for arc in layout.arcs:
            if arc.title or not hide_pays:
                draw_arc(painter, arc)
        if not hide_pays:
            for pays in layout.pays:
                _draw_pays(painter, pays, rules)
        if not under_mat:
            _draw_spots(painter, layout, rules, hide_pays=hide_pays)
        if on_paper:
            _ink_for_paper(painter, QRectF(pixmap.rect()), frame.scale)
    return pixmap


def _ink_for_paper(painter: QPainter, whole: QRectF, scale: float) -> None:
    """Darkens whatever was printed in chalk and gold, and draws a line round it all."""
    painter.resetTransform()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    painter.fillRect(whole, theme.INK)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    draw_box(painter, whole, 40 * scale, None, theme.PAPER.grid, 3)


def _draw_pays(painter: QPainter, pays: PrintedPays, rules: Rules) -> None:
    box = QRectF(*pays.at, pays.width, pays.height)
    draw_box(painter, box, 14, QColor(0, 0, 0, 28), RULE, 2)
    inner = box.adjusted(18, 10, -18, -8)
    head = QRectF(inner.left(), inner.top(), inner.width(), 30)
    draw_text(painter, head, pays.title.upper(), theme.font(21, theme.BOLD, 2.5), GOLD)
    draw_text(painter, head.translated(0, 24), pays.subtitle, theme.font(16), CHALK)
    lines = rules.table(pays.bet).lines
    pitch = min(38, (inner.height() - 60) / max(1, len(lines)))
    size = round(min(20, pitch * 0.72))
    for index, line in enumerate(lines):
        rect = QRectF(inner.left(), inner.top() + 60 + index * pitch, inner.width(), pitch)
        painter.setPen(QPen(theme.faded(RULE, 0.14), 1))
        painter.drawLine(rect.topLeft(), rect.topRight())
        name = pays.names.get(line.key, line.key.replace("-", "–"))
        draw_text(painter, rect, name, theme.font(size - 1, theme.SEMIBOLD), CHALK, LEFT)
        draw_text(painter, rect, str(line.odds), theme.font(size, theme.BOLD), GOLD, RIGHT)


def _draw_headers(painter: QPainter, grid: Grid) -> None:
    x, y = grid.at
    width, height = grid.size
    font = theme.font(round(min(28, width * 0.45)), theme.BOLD)
    for index, label in enumerate(grid.columns):
        rect = QRectF(x + index * grid.pitch[0] - width / 2, y - height / 2 - 38, width, 36)
        draw_text(painter, rect, label, font, GOLD)
    for index, label in enumerate(grid.rows):
        rect = QRectF(x - width / 2 - 42, y + index * grid.pitch[1] - 20, 36, 40)
        draw_text(painter, rect, label, theme.font(22, theme.BOLD), CHALK)


def _draw_spots(painter: QPainter, layout: Layout, rules: Rules, *, hide_pays: bool) -> None:
    if layout.grid:
        _draw_headers(painter, layout.grid)
    for spot in layout.spots.values():
        odds = ""
        if spot.pays:
            odds = "?" if hide_pays else str(rules.table(spot.pays).lines[0].odds)
        _draw_spot(painter, spot, odds)


def _draw_spot(painter: QPainter, spot: Spot, odds: str) -> None:
    rect = spot_rect(spot)
    match spot.shape:
        case "box":
            draw_box(painter, rect, 7, QColor(0, 0, 0, 22), RULE, 1.6)
        case "bet":
            _draw_bet_ring(painter, rect, spot.label)
        case "hand":
            _draw_hand_box(painter, rect, spot.label)
        case "circle":
            _draw_circle(painter, rect, spot.label, odds)


def _draw_bet_ring(painter: QPainter, rect: QRectF, label: str) -> None:
    depth = rect.width() * 0.68
    painter.setPen(QPen(theme.faded(GOLD, 0.75), 1.8))
    painter.setBrush(QColor(0, 0, 0, 26))
    painter.drawEllipse(QRectF(rect.left(), rect.bottom() - depth, rect.width(), depth))
    draw_bet_label(painter, rect, label, CHALK)


def _draw_hand_box(painter: QPainter, rect: QRectF, label: str) -> None:
    box = rect.adjusted(-6, -10, 6, 10)
    draw_box(painter, box, 14, QColor(0, 0, 0, 22), RULE, 1.6)
    draw_text(painter, box, label.upper(), theme.font(24, theme.BOLD, 4), RULE)


def _draw_circle(painter: QPainter, rect: QRectF, label: str, odds: str) -> None:
    radius = rect.height() / 2
    draw_box(painter, rect, radius, QColor(0, 0, 0, 30), GOLD, 2.4)
    draw_box(painter, rect.adjusted(7, 7, -7, -7), radius - 7, None, RULE)
    below = QRectF(rect.left(), rect.bottom() + 3, rect.width(), 20)
    if odds:
        draw_text(painter, rect, odds, theme.font(round(rect.height() * 0.29), theme.BOLD), GOLD)
        # The odds stand under the spot as well, since chips hide those inside it.
        draw_text(painter, below, f"{label.upper()} · {odds}", theme.font(15, theme.BOLD), CHALK)
    else:
        draw_text(painter, below, label.upper(), theme.font(17, theme.BOLD, 1), CHALK)
