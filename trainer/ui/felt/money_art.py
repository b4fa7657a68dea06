"""Draws the things of money: play notes, a fill's slip, the two boxes, and a rack from close up."""

from itertools import chain, repeat

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from trainer.core.chips import FULL_STACK, ChipSet, by_colour
from trainer.core.money import DOLLAR, dollars
from trainer.scene.layout import Layout
from trainer.scene.scene import EmptyPart, FillSlip, Mark, Mat, Money, Notes, Tubes
from trainer.ui.felt.art import draw_art
from trainer.ui.felt.chip_art import chip_keys, draw_chip
from trainer.ui.felt.furniture import (
    BRASS,
    PLASTIC,
    STEEL,
    draw_edges,
    draw_key_cap,
    draw_rack_body,
    draw_shadow,
    shade_tube,
)
from trainer.ui.felt.inks import CHALK, RULE, spot_rect
from trainer.ui.felt.marks import draw_tag
from trainer.ui.kit import theme
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text

_PAPERS = {1: "#dcdcd2", 5: "#ecc9c4", 10: "#f0dca6", 20: "#bfe0c0", 50: "#d9c8ec", 100: "#b9d6ee"}
_RARE_PAPER = "#f3c79a"
_SLIP_PAPER = QColor("#fbf6e4")
NOTE = (176, 76)
_NOTE_PITCH = 78
_IN_A_ROW = 5
_TUBE_WIDTH = 150
_EDGE = 7.3
_SPACER = 19
_BETWEEN_CUTS = 8
_SLIP_LINE = 48


def draw_note(painter: QPainter, cents: int) -> None:
    """Draws a note from the origin. Its value stands at the left end, which shows when notes overlap."""
    paper = QColor(_PAPERS.get(cents // DOLLAR, _RARE_PAPER))
    ink = paper.darker(340)
    note = QRectF(0, 0, *NOTE)
    draw_box(painter, note.translated(-2, 2), 4, QColor(0, 0, 0, 70))
    draw_box(painter, note, 4, paper, paper.darker(150))
    draw_box(painter, note.adjusted(5, 5, -5, -5), 3, None, paper.darker(190), 1.2)
    seal = QRectF(92, 10, 42, 42)
    for spread in (0, 3):
        draw_box(
            painter, seal.adjusted(spread, spread, -spread, -spread), 21, None, paper.darker(190)
        )
    draw_art(painter, "diamonds", seal.adjusted(10, 10, -10, -10), paper.darker(190).name())
    value = str(cents // DOLLAR)
    draw_text(
        painter,
        QRectF(8, 6, 66, 64),
        value,
        theme.font(34 if len(value) < 4 else 20, theme.BOLD, -1),
        ink,
    )
    draw_text(
        painter,
        QRectF(136, 8, 32, 18),
        value,
        theme.font(13 if len(value) < 4 else 9, theme.BOLD),
        ink,
        RIGHT,
    )
    draw_text(painter, QRectF(80, 54, 88, 14), "PLAY MONEY", theme.font(10, theme.BOLD, 1), ink)


def _draw_notes(painter: QPainter, rect: QRectF, cash: Notes) -> None:
    width, height = NOTE
    if not cash.spread:
        for at, cents in enumerate(cash.notes):
            painter.save()
            painter.translate(rect.center() + QPointF(at * 7 % 11 - 5, at * 5 % 9 - 4))
            painter.rotate(at * 11 % 19 - 9)
            painter.scale(rect.width() / 400, rect.width() / 400)
            painter.translate(-width / 2, -height / 2)
            draw_note(painter, cents)
            painter.restore()
        return
    rows = [
        (cents, min(_IN_A_ROW, count - at))
        for cents, count in by_colour(cash.notes).items()
        for at in range(0, count, _IN_A_ROW)
    ]
    across = width + _NOTE_PITCH * (max(n for _, n in rows) - 1)
    down = (height + 6) * len(rows)
    scale = min(1.4, (rect.width() - 24) / across, rect.height() / down)
    for line, (cents, count) in enumerate(rows):
        for at in range(count):
            painter.save()
            painter.translate(rect.center())
            painter.scale(scale, scale)
            painter.translate(at * _NOTE_PITCH - across / 2, line * (height + 6) - down / 2 + 3)
            draw_note(painter, cents)
            painter.restore()


def _draw_slip(painter: QPainter, rect: QRectF, slip: FillSlip, chips: ChipSet) -> None:
    spare = max(0, rect.height() - 16 - _SLIP_LINE * (len(slip.lines) + 2)) / 2
    rect = rect.adjusted(0, spare, 0, -spare)
    draw_shadow(painter, rect, 4)
    draw_box(painter, rect, 4, _SLIP_PAPER)
    line = QRectF(
        rect.left() + 16,
        rect.top() + 8,
        rect.width() - 32,
        (rect.height() - 16) / (len(slip.lines) + 2),
    )
    draw_text(painter, line, "FILL SLIP", theme.font(24, theme.BOLD, 3), theme.INK)
    named = [
        (f"{chips[c].colour.title()} {dollars(c)}", cents, c in slip.wrong)
        for c, cents in slip.lines
    ]
    for name, cents, wrong in (*named, ("Total", sum(cents for _, cents in slip.lines), False)):
        line.translate(0, line.height())
        painter.setPen(QPen(_SLIP_PAPER.darker(140), 1.2))
        painter.drawLine(line.topLeft(), line.topRight())
        ink = theme.WRONG.darker(150) if wrong else theme.INK
        draw_text(painter, line, "✗ " * wrong + name, theme.font(21), ink, LEFT)
        draw_text(painter, line, dollars(cents), theme.font(24, theme.BOLD), ink, RIGHT)


def _draw_mat(painter: QPainter, rect: QRectF, mat: Mat, layout: Layout) -> None:
    draw_shadow(painter, rect, 18)
    draw_box(painter, rect, 18, QColor(layout.cloth).darker(150), BRASS, 2.5)
    halves = [spot_rect(layout.spots[name]) for name in ("in", "out")]
    for half, heading in zip(halves, mat.headings, strict=True):
        above = QRectF(half.left(), rect.top() + 4, half.width(), 26)
        draw_text(
            painter, above, heading.upper(), theme.font(15, theme.BOLD, 3), theme.faded(CHALK, 0.55)
        )
    if any(mat.headings):
        x = (halves[0].right() + halves[1].left()) / 2
        painter.setPen(QPen(RULE, 1.6))
        painter.drawLine(QPointF(x, rect.top() + 18), QPointF(x, rect.bottom() - 18))
    for name, label, fill in (
        ("toke-box", "TOKES", QColor(190, 220, 240, 60)),
        ("drop-box", "DROP BOX", PLASTIC),
    ):
        box = spot_rect(layout.spots[name])
        draw_shadow(painter, box, 10)
        draw_box(painter, box, 10, fill, STEEL.lighter(150), 2)
        slot = QRectF(box.left() + 20, box.top() + 26, box.width() - 40, 20)
        draw_box(painter, slot, 6, QColor("black"), BRASS, 4)
        draw_text(painter, box.adjusted(0, 50, 0, 0), label, theme.font(17, theme.BOLD, 1.5), CHALK)


def _draw_tubes(painter: QPainter, rect: QRectF, tubes: Tubes, chips: ChipSet) -> None:
    """A spacer follows each stack of twenty, and the odd chips lie in cuts."""
    width = min(_TUBE_WIDTH, rect.width() / len(tubes.counts))
    left = rect.center().x() - width * len(tubes.counts) / 2
    draw_rack_body(
        painter, QRectF(left - 12, rect.top(), width * len(tubes.counts) + 24, rect.height())
    )
    for (cents, count), label in zip(tubes.counts, chain(tubes.labels, repeat("")), strict=False):
        tube = QRectF(left + 9, rect.top() + 78, width - 18, rect.height() - 88)
        draw_chip(painter, QRectF(tube.center().x() - 45, rect.top() + 9, 90, 60), chips[cents])
        draw_box(painter, tube, 5, QColor("#1b535f"))
        stacks, odd = divmod(count, FULL_STACK)
        edge = QRectF(tube.left(), tube.top() + 2, tube.width(), _EDGE)
        for size in (*[FULL_STACK] * stacks, *map(len, chips.cut((cents,) * odd))):
            seams = STEEL.lighter(190) if chips[cents].colour == "black" else PLASTIC
            painter.fillRect(edge.adjusted(1, 1, -1, (size - 1) * _EDGE - 2), seams)
            draw_edges(painter, chips[cents], edge, size)
            shade_tube(painter, edge.adjusted(0, 0, 0, (size - 1) * _EDGE))
            edge.translate(0, size * _EDGE)
            if size == FULL_STACK:
                spacer = QRectF(edge.left() - 5, edge.top() + 3, edge.width() + 10, _SPACER - 7)
                draw_box(painter, spacer, 4, QColor("#9fe3f5"))
            edge.translate(0, _SPACER if size == FULL_STACK else _BETWEEN_CUTS)
        draw_tag(painter, QPointF(tube.center().x(), tube.bottom() - 8), label, Mark.FOCUS, 21)
        left += width


def draw_money(painter: QPainter, item: Money, layout: Layout, chips: ChipSet) -> None:
    rect = spot_rect(layout.spots[item.spot])
    match item:
        case Mat():
            _draw_mat(painter, rect, item, layout)
        case Notes():
            _draw_notes(painter, rect, item)
        case FillSlip():
            _draw_slip(painter, rect, item, chips)
        case Tubes():
            _draw_tubes(painter, rect, item, chips)
        case EmptyPart(cents=cents, share=share):
            empty = rect.adjusted(5, 48 + 48 * (1 - share), -5, 0)
            painter.fillRect(empty, theme.faded(QColor("#07080a"), 0.9))
            draw_key_cap(painter, rect, chip_keys(chips)[cents])
