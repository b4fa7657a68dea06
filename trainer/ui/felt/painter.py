"""Paints a scene. Drawing is a function of the scene, the rules and the size."""

from collections.abc import Sequence
from itertools import chain, repeat

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from trainer.core.chips import ChipSet
from trainer.core.rules import Rules
from trainer.scene.layout import load_layout
from trainer.scene.scene import (
    Chips,
    Flag,
    Mark,
    Mat,
    Money,
    Person,
    Placard,
    Reach,
    Row,
    Scene,
    Speech,
    Tag,
)
from trainer.ui.felt import card_art, chip_art
from trainer.ui.felt.arrange import Arrangement, PlacedCard, arrange
from trainer.ui.felt.art import blank, painting
from trainer.ui.felt.cloth import Frame, Ground, cloth_pixmap
from trainer.ui.felt.furniture import SHUFFLER_SIDES
from trainer.ui.felt.inks import spot_rect
from trainer.ui.felt.marks import draw_placard, draw_ring, draw_tag
from trainer.ui.felt.money_art import draw_money
from trainer.ui.felt.people import draw_reach, draw_speech, person_picture
from trainer.ui.kit.paint import draw_box

_MOST_STACKS = 24
_PITCH = 1.04
_GAP = 0.4
"""The room that a stack takes, and that an empty one leaves, in chip widths."""
_SPREAD = 0.42
"""How far each chip of a spread cut lies from the last, in chip widths."""
_CHIP_SHARE = 0.76
"""A chip's width, as a share of its spot's height."""


class Pose(Struct, frozen=True):
    """A card at one moment of its slide. `turn` runs from 0, face down, to 1, face up."""

    placed: PlacedCard
    rect: QRectF
    turn: float

    @classmethod
    def at_rest(cls, placed: PlacedCard) -> "Pose":
        return cls(placed, placed.rect, float(placed.laid.face_up))


class FeltPainter:
    """Paints a scene's cloth, cards, chips and marks.

    Paints in device pixels, so that cached cards and chips land sharp.
    """

    def __init__(
        self, painter: QPainter, frame: Frame, four_colour: bool, ground: Ground = Ground.CLEAR
    ) -> None:
        self._ground = ground
        self._painter = painter
        self._frame = frame
        self._four_colour = four_colour
        self._device = painter.transform()
        self._units = frame.transform
        self._scale = frame.scale

    def paint(self, scene: Scene, rules: Rules, placed: Arrangement, poses: Sequence[Pose]) -> None:
        painter = self._painter
        spots = load_layout(scene.layout).spots
        under_mat = any(isinstance(item, Mat) for item in scene.items)
        cloth = cloth_pixmap(
            scene.layout, rules, self._frame, scene.hide_pays, self._ground, under_mat
        )
        painter.drawPixmap(0, 0, cloth)
        painter.setTransform(self._units, True)
        for each in placed.groups:
            draw_ring(painter, each.rect, each.group.mark)
        drawn = (item for item in scene.items if not isinstance(item, Row) or item.caption)
        rects = [(item, spot_rect(spots[item.spot])) for item in drawn]
        circled = {item.spot for item in scene.items if spots[item.spot].shape in ("circle", "bet")}
        for item, rect in rects:
            if isinstance(item, Flag) and item.spot in circled:
                ring = QRectF(0, 0, rect.width() + 4, rect.width() + 4)
                ring.moveCenter(rect.center())
                draw_ring(
                    painter,
                    ring if spots[item.spot].shape == "bet" else rect,
                    item.mark,
                    round_=True,
                )
            elif isinstance(item, Person):
                self._blit(*person_picture(rect, item, rules.chips, self._scale), exact=True)
            elif isinstance(item, Money):
                draw_money(painter, item, load_layout(scene.layout), rules.chips)
        # From the far side to the near, so that a tall stack stands in front of those behind it.
        for item, rect in sorted(rects, key=lambda each: each[1].bottom()):
            if isinstance(item, Chips):
                self._chips(item, rect, rules.chips)
        for pose in poses:
            self._card(pose)
        tagged = (g for g in placed.groups if g.group.label or g.group.mark is Mark.WRONG)
        for each in tagged:
            under = QPointF(each.rect.center().x(), each.rect.bottom() + 16)
            mark = each.group.mark if each.group.mark is Mark.WRONG else Mark.NONE
            draw_tag(painter, under, each.group.label, mark, 17)
        for item, rect in rects:
            if isinstance(item, Row) and item.caption:
                above = QPointF(rect.center().x(), rect.top() - 27)
                draw_tag(painter, above, item.caption, item.mark, 20)
            elif isinstance(item, Flag) and item.spot not in circled:
                wider = SHUFFLER_SIDES * (spots[item.spot].shape == "shuffler")
                draw_ring(painter, rect.adjusted(-wider, 0, wider, 0), item.mark)
            elif isinstance(item, Placard):
                draw_placard(painter, rect, item)
        for item, rect in rects:
            if isinstance(item, Flag | Tag):
                lift = {"circle": 12, "bet": -8}.get(spots[item.spot].shape, 4)
                under = QPointF(rect.center().x(), rect.bottom() - lift)
                draw_tag(painter, under, item.label, item.mark, 17)
            elif isinstance(item, Reach):
                draw_reach(painter, spot_rect(spots[item.source]), rect, item.look)
        for item, rect in rects:
            if isinstance(item, Speech):
                draw_speech(painter, rect, item.words)
        painter.setTransform(self._device)

    def _blit(self, pixmap: QPixmap, rect: QRectF, *, exact: bool) -> None:
        painter = self._painter
        target = self._units.mapRect(rect)
        painter.setTransform(self._device)
        if exact:
            painter.drawPixmap(target.topLeft().toPoint(), pixmap)
        else:
            painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
        painter.setTransform(self._units, True)

    def _card(self, pose: Pose) -> None:
        placed = pose.placed
        rect = QRectF(pose.rect)
        height = round(placed.rect.height() * self._scale)
        card = placed.laid.card if pose.turn > 0.5 else None
        margin = card_art.MARGIN * rect.height() / card_art.FACE.height()
        edge_on = rect.width() * (1 - abs(2 * pose.turn - 1)) / 2
        rect.adjust(edge_on, 0, -edge_on, 0)
        pixmap = card_art.card_pixmap(card, height, self._four_colour)
        self._blit(
            pixmap, rect.adjusted(-margin, -margin, margin, margin), exact=rect == placed.rect
        )
        if placed.dim:
            draw_box(self._painter, rect, margin, QColor(12, 16, 22, 70))
        if placed.laid.mark is not Mark.DIM:
            draw_ring(self._painter, rect, placed.laid.mark)

    def _chips(self, chips: Chips, room: QRectF, house: ChipSet) -> None:
        """Stacks stand side by side, and shrink together if the spot is too narrow."""
        if not (stacks := chips.stacks_of(house)[:_MOST_STACKS]):
            return
        slides = [_SPREAD * (at == chips.spread) for at in range(len(stacks))]
        pitches = [
            _PITCH + slide * (len(stack) - 1) if stack else _GAP
            for stack, slide in zip(stacks, slides, strict=True)
        ]
        length = sum(pitches)
        width = min(room.height() * _CHIP_SHARE, room.width() / length)
        unit = width / chip_art.WIDTH
        pixels = round(width * self._scale)
        # A whole number of pixels a chip keeps the seams even, and so countable.
        rise = max(1, round(chip_art.THICKNESS * unit * self._scale)) / self._scale
        left = room.center().x() - (length - _PITCH + 1) * width / 2
        foot = room.center().y() + room.height() * 0.03 - chip_art.TOP * unit / 2
        labels = chain(chips.labels, repeat(""))
        for stack, slide, pitch, label in zip(stacks, slides, pitches, labels, strict=False):
            shadow = QRectF(
                left - 2, foot + rise + 2, width * (pitch - _PITCH + 1) + 5, chip_art.TOP * unit + 2
            )
            self._painter.setPen(QColor(0, 0, 0, 0))
            self._painter.setBrush(QColor(0, 0, 0, 70 if stack else 0))
            self._painter.drawEllipse(shadow)
            for level, cents in enumerate(stack):
                pixmap = chip_art.chip_pixmap(house[cents], pixels, level % 2 == 1)
                top = foot if slide else foot - level * rise
                self._blit(
                    pixmap, QRectF(left + level * slide * width, top, width, width), exact=True
                )
            under = QPointF(left + width / 2, foot + chip_art.TOP * unit + rise + 24)
            draw_tag(self._painter, under, label, Mark.NONE, 22)
            left += width * pitch


def picture(
    scene: Scene,
    rules: Rules,
    width: int,
    height: int,
    four_colour: bool,
    ground: Ground = Ground.CLEAR,
) -> QPixmap:
    """A still of a scene, in pixels."""
    pixmap = blank(width, height)
    placed = arrange(scene)
    with painting(pixmap) as painter:
        poses = [Pose.at_rest(card) for card in placed.cards]
        FeltPainter(painter, Frame.around(scene.layout, width, height), four_colour, ground).paint(
            scene, rules, placed, poses
        )
    return pixmap
