"""Draws the live table itself: the room, the rail, the rack, the shuffler, the tray and the sign.

Their print is a real table's, and so is English in every language.
"""

import re
from functools import cache
from math import cos, radians

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from trainer.core.chips import Chip, ChipSet
from trainer.core.money import dollars
from trainer.core.pays import WIN
from trainer.core.rules import Limits, Rules
from trainer.scene.layout import LIVE_HEIGHT, WIDTH, Layout, Spot, rim_height
from trainer.scene.scene import seat_spot, tube_spots
from trainer.ui.felt.chip_art import chip_colours, chip_keys, draw_chip, edge_spots
from trainer.ui.felt.inks import (
    BRASS,
    CARD_BACK,
    CARD_EDGE,
    CARD_WHITE,
    CHALK,
    GOLD,
    PLASTIC,
    STEEL,
    spot_rect,
    square_on,
    weave,
)
from trainer.ui.felt.marks import draw_key_cap, draw_tab
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text

RAIL = 30
SHUFFLER_SIDES = 34
_RINGS = (
    (RAIL + 16, "#14000000"),
    (RAIL + 10, "#22000000"),
    (RAIL + 6, "#38000000"),
    (RAIL + 2, "#b08d45"),
    (RAIL - 1, "#1c1411"),
    (RAIL - 5, "#33251e"),
    (RAIL - 10, "#47352b"),
    (RAIL - 16, "#554035"),
    (RAIL - 20, "#3d2d25"),
    (4, "#1f1713"),
)
"""The rail, from its shadow on the cloth outwards: how far in each band reaches, and its colour."""


@cache
def outline() -> QPainterPath:
    """Gives the table's outer edge. Its straight side, the dealer's, lies below the picture."""
    path = QPainterPath(QPointF(-30, 2 * LIVE_HEIGHT))
    for degrees in range(0, 181, 2):
        x = WIDTH / 2 - 830 * cos(radians(degrees))
        path.lineTo(x, rim_height(x))
    path.lineTo(WIDTH + 30, 2 * LIVE_HEIGHT)
    return path


def draw_live_table(
    painter: QPainter, layout: Layout, rules: Rules, *, bare: bool, hide_pays: bool
) -> None:
    """Draws all that stands still on a live table. A `bare` one, for paper, is its edge alone."""
    if bare:
        painter.strokePath(outline(), QPen(CHALK, 3))
        return
    _draw_room(painter)
    _draw_cloth(painter, QColor(layout.cloth))
    _draw_rail(painter)
    has_several_seats = layout.seats is not None and layout.seats.most > 1
    for name, spot in layout.spots.items():
        if spot.shape == "rack":
            _draw_rack(painter, layout, spot_rect(spot), rules.chips)
        elif spot.shape == "shuffler":
            _draw_shuffler(painter, spot_rect(spot))
        elif spot.shape == "discards":
            _draw_tray(painter, spot_rect(spot))
        elif spot.shape == "sign" and not hide_pays:
            _draw_sign(painter, spot_rect(spot), layout, rules)
        elif has_several_seats and re.fullmatch("seat[0-9]", name):
            _draw_seat_number(painter, spot)
            if neighbour := layout.spots.get(seat_spot(int(spot.label) + 1)):
                _draw_divider(painter, spot, neighbour)


def _draw_room(painter: QPainter) -> None:
    glow = QRadialGradient(QPointF(WIDTH / 2, 330), 1000)
    glow.setColorAt(0.3, QColor("#4a2f26"))
    glow.setColorAt(1, theme.faded(theme.BACKGROUND, 0))
    painter.fillRect(QRectF(-400, -700, WIDTH + 800, 2200), glow)


def _draw_cloth(painter: QPainter, colour: QColor) -> None:
    light = QRadialGradient(QPointF(WIDTH / 2, 430), 900)
    for place, darkness in ((0, 84), (0.55, 102), (1, 160)):
        light.setColorAt(place, colour.darker(darkness))
    painter.fillPath(outline(), light)
    # A fleck is one pixel, however large the table is drawn.
    to_units, _ = painter.transform().inverted()
    grain = QBrush(weave())
    grain.setTransform(to_units)
    painter.fillPath(outline(), grain)


def _draw_rail(painter: QPainter) -> None:
    painter.save()
    painter.setClipPath(outline())
    for reach, colour in _RINGS:
        painter.strokePath(outline(), QPen(QColor(colour), 2 * reach))
    painter.restore()
    painter.strokePath(outline(), QPen(QColor("#1f1713"), 3))


def _draw_divider(painter: QPainter, left: Spot, right: Spot) -> None:
    x = (left.at[0] + right.at[0]) / 2
    y = (left.at[1] + right.at[1]) / 2
    painter.setPen(QPen(theme.faded(GOLD, 0.28), 1.6))
    painter.drawLine(QPointF(x, rim_height(x) + RAIL + 4), QPointF(x, y + left.size[1] / 2))


def _draw_seat_number(painter: QPainter, seat: Spot) -> None:
    x = seat.at[0] - 66
    # Towards its ends the rail slopes, so its middle lies further below the rim.
    slope = 7 * (abs(x - WIDTH / 2) / 700) ** 4
    plate = square_on(QPointF(x, rim_height(x) + RAIL / 2 + 1 + slope), 23)
    draw_box(painter, plate, 12, BRASS, QColor("#5e4a20"))
    draw_text(painter, plate, seat.label, theme.font(16, theme.BOLD), theme.INK)


def draw_shadow(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Draws the soft shadow of a rounded box that stands on the felt."""
    for spread in (2, 5, 8):
        shadow = rect.adjusted(-spread, 3 - spread, spread, 3 + spread)
        draw_box(painter, shadow, radius + spread, QColor(0, 0, 0, 34))


def draw_edges(painter: QPainter, chip: Chip, first: QRectF, count: int) -> None:
    """Draws chips that stand on edge in a tube, downwards from the first."""
    body, spot_colour, _ = chip_colours(chip)
    thickness = first.height()
    for index in range(count):
        edge = first.translated(0, index * thickness).adjusted(0, 0, 0, -0.14 * thickness)
        draw_box(painter, edge, 1.5, body)
        for left, right in edge_spots(chip, turned=index % 2 == 1):
            spot = QRectF(edge)
            spot.setLeft(edge.left() + left * edge.width())
            spot.setRight(edge.left() + right * edge.width())
            painter.fillRect(spot, spot_colour)


def shade_tube(painter: QPainter, tube: QRectF) -> None:
    """Darkens the sides of a tube of chips, so that it looks round."""
    roundness = QLinearGradient(tube.topLeft(), tube.topRight())
    for place, alpha in ((0, 190), (0.25, 30), (0.6, 20), (1, 200)):
        roundness.setColorAt(place, QColor(0, 0, 0, alpha))
    painter.fillRect(tube, roundness)


def draw_rack_body(painter: QPainter, rect: QRectF) -> None:
    """Draws a rack with nothing in it."""
    draw_shadow(painter, rect, 10)
    draw_box(painter, rect, 10, PLASTIC, STEEL, 2)


def _draw_rack(painter: QPainter, layout: Layout, rect: QRectF, chips: ChipSet) -> None:
    draw_rack_body(painter, rect.adjusted(0, 0, 0, 30))
    for cents, spot in tube_spots(chips).items():
        room = spot_rect(layout.spots[spot])
        tube = room.adjusted(5, 8, -5, 20)
        first_edge = QRectF(tube.left() + 1, tube.top() + 22, tube.width() - 2, 7)
        draw_edges(painter, chips[cents], first_edge, count=13)
        shade_tube(painter, tube.adjusted(0, 22, 0, 0))
        top_chip = QRectF(tube.left() - 2, tube.top() - 2, tube.width() + 4, 44)
        draw_chip(painter, top_chip, chips[cents])
        draw_tube_controls(painter, room, chips[cents], chip_keys(chips)[cents])


def draw_tube_controls(painter: QPainter, tube: QRectF, chip: Chip, key: str) -> None:
    """Marks a tube of the rack with the key that takes a chip, and the tab that takes a cut."""
    draw_key_cap(painter, QPointF(tube.center().x(), tube.top() + 54), key)
    tab = QRectF(tube.left() + 3, LIVE_HEIGHT - 27, tube.width() - 6, 25)
    draw_tab(painter, tab, f"× {chip.cut}")


def _draw_shuffler(painter: QPainter, card: QRectF) -> None:
    body = card.adjusted(-SHUFFLER_SIDES, 22, SHUFFLER_SIDES, 40)
    draw_shadow(painter, body, 12)
    for sticking_out in (0, 3, 6):
        back = card.translated(0, -sticking_out)
        draw_box(painter, back, 5, CARD_WHITE, CARD_EDGE)
        draw_box(painter, back.adjusted(4, 4, -4, -4), 3, CARD_BACK, theme.ACCENT, 0.8)
    casing = QLinearGradient(body.topLeft(), body.bottomLeft())
    casing.setColorAt(0, QColor("#3a3f49"))
    casing.setColorAt(0.6, PLASTIC)
    painter.setPen(QPen(STEEL, 1.5))
    painter.setBrush(casing)
    painter.drawRoundedRect(body, 12, 12)
    slot = QRectF(card.left() - 6, body.top() + 2, card.width() + 12, 5)
    draw_box(painter, slot, 2, QColor("black"))
    nameplate = body.adjusted(0, 18, 0, -48)
    draw_text(painter, nameplate, "SHUFFLER", theme.font(13, theme.BOLD, 1.5), theme.MUTED)
    lamp = QRectF(body.center().x() - 4, body.top() + 52, 8, 8)
    draw_box(painter, lamp, 4, theme.RIGHT)


def _draw_tray(painter: QPainter, card: QRectF) -> None:
    tray = card.adjusted(-13, -11, 13, 30)
    draw_shadow(painter, tray, 8)
    draw_box(painter, tray, 8, QColor(120, 22, 30, 190), QColor("#c9505a"), 2)
    draw_box(painter, card.adjusted(-4, -3, 4, 3), 5, QColor(0, 0, 0, 80))
    draw_text(painter, card, "DISCARDS", theme.font(11, theme.BOLD), CHALK)


def _write_limits(limits: Limits) -> str:
    return f"{dollars(limits.least)} – {dollars(limits.most)}"


def _sign_lines(layout: Layout, rules: Rules) -> list[tuple[str, str]]:
    """Lists the side bet's limits, the price of each bet whose pays are not on the felt, and any cap."""
    bet_spots = layout.seats.parts if layout.seats else {}
    lines = []
    if layout.pays:
        side_bet = layout.pays[0].bet
        lines.append((bet_spots[side_bet].label, _write_limits(rules.side_limits)))
    for table in rules.pays:
        if table.lines and table.lines[0].key == WIN:
            lines.append((f"{bet_spots[table.bet].label} pays", str(table.lines[0].odds)))
    if rules.cap:
        lines.append(("Most paid", dollars(rules.cap)))
    return lines


def _draw_sign(painter: QPainter, rect: QRectF, layout: Layout, rules: Rules) -> None:
    draw_shadow(painter, rect, 9)
    draw_box(painter, rect, 9, QColor("#0d0f14"), BRASS, 2.5)
    inner = rect.adjusted(13, 7, -13, -7)
    head = QRectF(inner.left(), inner.top(), inner.width(), 0.3 * min(inner.height(), 150))
    draw_text(painter, head, _write_limits(rules.limits), theme.font(22, theme.BOLD), GOLD)
    lines = _sign_lines(layout, rules)
    pitch = (inner.height() - head.height()) / len(lines)
    size = round(min(16, pitch * 0.72))
    for index, (name, figure) in enumerate(lines):
        line = QRectF(inner.left(), head.bottom() + index * pitch, inner.width(), pitch)
        draw_text(painter, line, name, theme.font(size), CHALK, LEFT)
        draw_text(painter, line, figure, theme.font(size, theme.BOLD), theme.TEXT, RIGHT)
