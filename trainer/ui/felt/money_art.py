"""Draws the things of money: play notes, a fill's slip, the two boxes, and a rack from close up.

What is printed on a note, a slip or a box is as in a casino, and so is English in every language.
"""

from itertools import chain, repeat

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from trainer.core.chips import FULL_STACK, Chip, ChipSet, by_colour
from trainer.core.money import DOLLAR, dollars
from trainer.scene.layout import Layout
from trainer.scene.scene import EmptyPart, FillSlip, Mark, Mat, Money, Notes, Tubes
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.chip_art import chip_keys, draw_chip
from trainer.ui.felt.furniture import (
    draw_edges,
    draw_rack_body,
    draw_shadow,
    draw_tube_controls,
    shade_tube,
)
from trainer.ui.felt.inks import BRASS, CHALK, PLASTIC, RULE, STEEL, spot_rect
from trainer.ui.felt.marks import draw_tag
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text

_PAPERS = {1: "#dcdcd2", 5: "#ecc9c4", 10: "#f0dca6", 20: "#bfe0c0", 50: "#d9c8ec", 100: "#b9d6ee"}
_RARE_PAPER = "#f3c79a"
SLIP_PAPER = QColor("#fbf6e4")
_GLASS = QColor(190, 220, 240, 60)
NOTE_WIDTH = 176
NOTE_HEIGHT = 76
_NOTE_PITCH = 78
_NOTES_IN_A_ROW = 5
_TUBE_WIDTH = 150
_CHIP_EDGE = 7.3
_SPACER = 19
_BETWEEN_CUTS = 8
_SLIP_LINE = 48


def draw_note(painter: QPainter, cents: int) -> None:
    """Draws a note from the origin. Its value stands at the left end, which shows when notes overlap."""
    paper = QColor(_PAPERS.get(cents // DOLLAR, _RARE_PAPER))
    pattern = paper.darker(190)
    ink = paper.darker(340)
    note = QRectF(0, 0, NOTE_WIDTH, NOTE_HEIGHT)
    draw_box(painter, note.translated(-2, 2), 4, QColor(0, 0, 0, 70))
    draw_box(painter, note, 4, paper, paper.darker(150))
    draw_box(painter, note.adjusted(5, 5, -5, -5), 3, None, pattern, 1.2)
    seal = QRectF(92, 10, 42, 42)
    for inset in (0, 3):
        draw_box(painter, seal.adjusted(inset, inset, -inset, -inset), 21, None, pattern)
    draw_art(painter, "diamonds", seal.adjusted(10, 10, -10, -10), pattern.name())
    value = str(cents // DOLLAR)
    is_short = len(value) < 4
    large = theme.font(34 if is_short else 20, theme.BOLD, -1)
    small = theme.font(13 if is_short else 9, theme.BOLD)
    draw_text(painter, QRectF(8, 6, 66, 64), value, large, ink)
    draw_text(painter, QRectF(136, 8, 32, 18), value, small, ink, RIGHT)
    draw_text(painter, QRectF(80, 54, 88, 14), "PLAY MONEY", theme.font(10, theme.BOLD, 1), ink)


def _draw_heap(painter: QPainter, rect: QRectF, notes: tuple[int, ...]) -> None:
    scale = rect.width() / 400
    for index, cents in enumerate(notes):
        # The remainders make the heap look untidy, and the same each time that it is drawn.
        shift = QPointF(index * 7 % 11 - 5, index * 5 % 9 - 4)
        tilt = index * 11 % 19 - 9
        painter.save()
        painter.translate(rect.center() + shift)
        painter.rotate(tilt)
        painter.scale(scale, scale)
        painter.translate(-NOTE_WIDTH / 2, -NOTE_HEIGHT / 2)
        draw_note(painter, cents)
        painter.restore()


def _rows_of_notes(notes: tuple[int, ...]) -> list[tuple[int, int]]:
    """Lists the rows of a spread, each as a note's cents and how many lie in it."""
    rows = []
    for cents, count in by_colour(notes).items():
        for laid in range(0, count, _NOTES_IN_A_ROW):
            rows.append((cents, min(_NOTES_IN_A_ROW, count - laid)))
    return rows


def _draw_spread(painter: QPainter, rect: QRectF, notes: tuple[int, ...]) -> None:
    rows = _rows_of_notes(notes)
    longest_row = max(count for _, count in rows)
    row_pitch = NOTE_HEIGHT + 6
    width = NOTE_WIDTH + _NOTE_PITCH * (longest_row - 1)
    height = row_pitch * len(rows)
    scale = min(1.4, (rect.width() - 24) / width, rect.height() / height)
    for row, (cents, count) in enumerate(rows):
        for place in range(count):
            painter.save()
            painter.translate(rect.center())
            painter.scale(scale, scale)
            painter.translate(place * _NOTE_PITCH - width / 2, row * row_pitch - height / 2 + 3)
            draw_note(painter, cents)
            painter.restore()


def _draw_slip(painter: QPainter, room: QRectF, slip: FillSlip, chips: ChipSet) -> None:
    line_count = len(slip.lines) + 2  # With the heading and the total.
    if slip.head:
        line_count += 2  # With the table and the day, and a place to sign.
    spare = max(0, room.height() - 16 - _SLIP_LINE * line_count) / 2
    paper = room.adjusted(0, spare, 0, -spare)
    draw_shadow(painter, paper, 4)
    draw_box(painter, paper, 4, SLIP_PAPER)
    line_height = (paper.height() - 16) / line_count
    line = QRectF(paper.left() + 16, paper.top() + 8, paper.width() - 32, line_height)
    draw_text(painter, line, "FILL SLIP", theme.font(24, theme.BOLD, 3), theme.INK)
    if slip.head:
        line.translate(0, line_height)
        draw_text(painter, line, slip.head, theme.font(21, theme.SEMIBOLD), theme.INK)
    for chip, cents in slip.lines:
        line.translate(0, line_height)
        name = f"{chips[chip].colour.title()} {dollars(chip)}"
        if chip in slip.wrong:
            _draw_slip_line(painter, line, f"✗ {name}", cents, theme.WRONG.darker(150))
        else:
            _draw_slip_line(painter, line, name, cents, theme.INK)
    line.translate(0, line_height)
    _draw_slip_line(painter, line, "Total", sum(cents for _, cents in slip.lines), theme.INK)
    if slip.head:
        _draw_signature(painter, line.translated(0, line_height), is_signed=slip.is_signed)


def _draw_signature(painter: QPainter, line: QRectF, *, is_signed: bool) -> None:
    draw_text(painter, line, "Dealer  ____________", theme.font(19), theme.INK, LEFT)
    if not is_signed:
        return
    scrawl = QPainterPath(QPointF(line.left() + 84, line.center().y() + 4))
    for height in (22, 10, 16, 8, 12):
        start = scrawl.currentPosition()
        scrawl.cubicTo(
            start + QPointF(30, -height), start + QPointF(-8, -height), start + QPointF(20, 0)
        )
    painter.strokePath(scrawl, QPen(QColor("#1d3f9e"), 2))


def _draw_slip_line(painter: QPainter, line: QRectF, name: str, cents: int, ink: QColor) -> None:
    painter.setPen(QPen(SLIP_PAPER.darker(140), 1.2))
    painter.drawLine(line.topLeft(), line.topRight())
    draw_text(painter, line, name, theme.font(21), ink, LEFT)
    draw_text(painter, line, dollars(cents), theme.font(24, theme.BOLD), ink, RIGHT)


def _draw_mat(painter: QPainter, rect: QRectF, mat: Mat, layout: Layout) -> None:
    draw_shadow(painter, rect, 18)
    draw_box(painter, rect, 18, QColor(layout.cloth).darker(150), BRASS, 2.5)
    if not mat.has_boxes:
        return
    coming_in = spot_rect(layout.spots["in"])
    going_out = spot_rect(layout.spots["out"])
    capitals = QFont(theme.font(15, theme.BOLD, 3))
    capitals.setCapitalization(QFont.Capitalization.AllUppercase)
    for half, heading in zip((coming_in, going_out), mat.headings, strict=True):
        above = QRectF(half.left(), rect.top() + 4, half.width(), 26)
        draw_text(painter, above, heading, capitals, theme.faded(CHALK, 0.55))
    if any(mat.headings):
        x = (coming_in.right() + going_out.left()) / 2
        painter.setPen(QPen(RULE, 1.6))
        painter.drawLine(QPointF(x, rect.top() + 18), QPointF(x, rect.bottom() - 18))
    _draw_slotted_box(painter, spot_rect(layout.spots["toke-box"]), "TOKES", _GLASS)
    _draw_slotted_box(painter, spot_rect(layout.spots["drop-box"]), "DROP BOX", PLASTIC)


def _draw_slotted_box(painter: QPainter, box: QRectF, label: str, fill: QColor) -> None:
    draw_shadow(painter, box, 10)
    draw_box(painter, box, 10, fill, STEEL.lighter(150), 2)
    slot = QRectF(box.left() + 20, box.top() + 26, box.width() - 40, 20)
    draw_box(painter, slot, 6, QColor("black"), BRASS, 4)
    draw_text(painter, box.adjusted(0, 50, 0, 0), label, theme.font(17, theme.BOLD, 1.5), CHALK)


def _draw_tubes(painter: QPainter, rect: QRectF, tubes: Tubes, chips: ChipSet) -> None:
    pitch = min(_TUBE_WIDTH, rect.width() / len(tubes.counts))
    width = pitch * len(tubes.counts)
    left = rect.center().x() - width / 2
    draw_rack_body(painter, QRectF(left - 12, rect.top(), width + 24, rect.height()))
    labels = chain(tubes.labels, repeat(""))
    for (cents, count), label in zip(tubes.counts, labels, strict=False):
        tube = QRectF(left + 9, rect.top() + 78, pitch - 18, rect.height() - 88)
        draw_chip(painter, QRectF(tube.center().x() - 45, rect.top() + 9, 90, 60), chips[cents])
        _draw_tube(painter, tube, chips[cents], _pile_sizes(chips, cents, count))
        draw_tag(painter, QPointF(tube.center().x(), tube.bottom() - 8), label, Mark.FOCUS, 21)
        left += pitch


def _pile_sizes(chips: ChipSet, cents: int, count: int) -> list[int]:
    """Splits a tube's chips into stacks of twenty, and the odd ones into cuts."""
    stacks, odd = divmod(count, FULL_STACK)
    cuts = chips.cut((cents,) * odd)
    return [FULL_STACK] * stacks + [len(cut) for cut in cuts]


def _draw_tube(painter: QPainter, tube: QRectF, chip: Chip, pile_sizes: list[int]) -> None:
    """Draws piles of chips on edge, with a spacer after each full stack."""
    draw_box(painter, tube, 5, QColor("#1b535f"))
    seams = STEEL.lighter(190) if chip.colour == "black" else PLASTIC
    edge = QRectF(tube.left(), tube.top() + 2, tube.width(), _CHIP_EDGE)
    for size in pile_sizes:
        pile = edge.adjusted(0, 0, 0, (size - 1) * _CHIP_EDGE)
        painter.fillRect(pile.adjusted(1, 1, -1, -2), seams)
        draw_edges(painter, chip, edge, size)
        shade_tube(painter, pile)
        edge.translate(0, size * _CHIP_EDGE)
        if size == FULL_STACK:
            spacer = QRectF(edge.left() - 5, edge.top() + 3, edge.width() + 10, _SPACER - 7)
            draw_box(painter, spacer, 4, QColor("#9fe3f5"))
            edge.translate(0, _SPACER)
        else:
            edge.translate(0, _BETWEEN_CUTS)


def draw_money(painter: QPainter, item: Money, layout: Layout, chips: ChipSet) -> None:
    """Draws any of these things on its spot."""
    rect = spot_rect(layout.spots[item.spot])
    match item:
        case Mat():
            _draw_mat(painter, rect, item, layout)
        case Notes(spread=True):
            _draw_spread(painter, rect, item.notes)
        case Notes():
            _draw_heap(painter, rect, item.notes)
        case FillSlip():
            _draw_slip(painter, rect, item, chips)
        case Tubes():
            _draw_tubes(painter, rect, item, chips)
        case EmptyPart(cents=cents, share=share):
            empty = rect.adjusted(5, 48 + 48 * (1 - share), -5, 0)
            painter.fillRect(empty, theme.faded(QColor("#07080a"), 0.9))
            draw_tube_controls(painter, rect, chips[cents], chip_keys(chips)[cents])
