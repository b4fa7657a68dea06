"""Paints a scene. Drawing is a function of the scene, the rules and the size."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Self

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap

from trainer.core.chips import ChipSet, Stack
from trainer.core.rules import Rules
from trainer.scene.layout import Layout, load_layout
from trainer.scene.scene import (
    Chips,
    Flag,
    Item,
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
from trainer.ui.felt.art import CLEAR, blank, painting
from trainer.ui.felt.cloth import Frame, Ground, cloth_pixmap
from trainer.ui.felt.furniture import SHUFFLER_SIDES
from trainer.ui.felt.inks import spot_rect, square_on
from trainer.ui.felt.marks import draw_placard, draw_ring, draw_tag
from trainer.ui.felt.money_art import draw_money
from trainer.ui.felt.people import draw_reach, draw_speech, person_picture
from trainer.ui.kit.paint import draw_box

_MOST_STACKS = 24
_PITCH = 1.04
"""The room that a stack takes, in chip widths."""
_GAP = 0.4
"""The room that an empty stack leaves, in chip widths."""
_SPREAD = 0.42
"""How far each chip of a spread cut lies from the last, in chip widths."""
_CHIP_SHARE = 0.76
"""A chip's width, as a share of its spot's height."""
_ROUND_SHAPES = ("circle", "bet")
_TAG_LIFTS = {"circle": 12, "bet": -8}
_USUAL_TAG_LIFT = 4
"""How far above a spot's lower edge its tag lies."""

_Spotted = Sequence[tuple[Item, QRectF]]
"""A scene's items, each with the rectangle of its spot."""


class Pose(Struct, frozen=True):
    """A card at one moment of its slide. `turn` runs from 0, face down, to 1, face up."""

    placed: PlacedCard
    rect: QRectF
    turn: float

    @classmethod
    def at_rest(cls, placed: PlacedCard) -> Self:
        """Gives the pose of a card that has arrived."""
        return cls(placed, placed.rect, float(placed.laid.face_up))


class FeltPainter:
    """Paints a scene's cloth, cards, chips and marks.

    It paints in device pixels, so that cached cards and chips land sharp.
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
        """Paints a scene in layers, from the cloth upwards, with its cards as they are in `poses`."""
        layout = load_layout(scene.layout)
        items = [(item, spot_rect(layout.spots[item.spot])) for item in scene.items]
        self._draw_cloth(scene, rules)
        self._painter.setTransform(self._units, True)
        for each in placed.groups:
            draw_ring(self._painter, each.rect, each.group.mark)
        self._draw_under_the_chips(items, layout, rules.chips)
        self._draw_all_chips(items, rules.chips)
        for pose in poses:
            self._draw_card(pose)
        self._draw_group_tags(placed)
        self._draw_over_the_cards(items, layout)
        self._draw_tags_and_arms(items, layout)
        for item, rect in items:
            if isinstance(item, Speech):
                draw_speech(self._painter, rect, item.words)
        self._painter.setTransform(self._device)

    def paint_at_rest(self, scene: Scene, rules: Rules) -> None:
        """Paints a scene in which no card is moving."""
        placed = arrange(scene)
        self.paint(scene, rules, placed, [Pose.at_rest(card) for card in placed.cards])

    def _draw_cloth(self, scene: Scene, rules: Rules) -> None:
        under_mat = any(isinstance(item, Mat) for item in scene.items)
        cloth = cloth_pixmap(
            scene.layout, rules, self._frame, scene.hide_pays, self._ground, under_mat
        )
        self._painter.drawPixmap(0, 0, cloth)

    def _draw_under_the_chips(self, items: _Spotted, layout: Layout, house: ChipSet) -> None:
        for item, rect in items:
            shape = layout.spots[item.spot].shape
            if isinstance(item, Flag) and shape in _ROUND_SHAPES:
                ring = square_on(rect.center(), rect.width() + 4) if shape == "bet" else rect
                draw_ring(self._painter, ring, item.mark, round_=True)
            elif isinstance(item, Person):
                pixmap, room = person_picture(rect, item, house, self._scale)
                self._blit(pixmap, room, exact=True)
            elif isinstance(item, Money):
                draw_money(self._painter, item, layout, house)

    def _draw_all_chips(self, items: _Spotted, house: ChipSet) -> None:
        # From the far side to the near, so that a tall stack stands in front of those behind it.
        for item, rect in sorted(items, key=lambda each: each[1].bottom()):
            if isinstance(item, Chips):
                self._draw_chips(item, rect, house)

    def _draw_group_tags(self, placed: Arrangement) -> None:
        for each in placed.groups:
            under = QPointF(each.rect.center().x(), each.rect.bottom() + 16)
            mark = Mark.WRONG if each.group.mark is Mark.WRONG else Mark.NONE
            draw_tag(self._painter, under, each.group.label, mark, 17)

    def _draw_over_the_cards(self, items: _Spotted, layout: Layout) -> None:
        for item, rect in items:
            shape = layout.spots[item.spot].shape
            if isinstance(item, Row) and item.caption:
                above = QPointF(rect.center().x(), rect.top() - 27)
                draw_tag(self._painter, above, item.caption, item.mark, 20)
            elif isinstance(item, Flag) and shape not in _ROUND_SHAPES:
                wider = SHUFFLER_SIDES if shape == "shuffler" else 0
                draw_ring(self._painter, rect.adjusted(-wider, 0, wider, 0), item.mark)
            elif isinstance(item, Placard):
                draw_placard(self._painter, rect, item)

    def _draw_tags_and_arms(self, items: _Spotted, layout: Layout) -> None:
        for item, rect in items:
            if isinstance(item, Flag | Tag):
                lift = _TAG_LIFTS.get(layout.spots[item.spot].shape, _USUAL_TAG_LIFT)
                under = QPointF(rect.center().x(), rect.bottom() - lift)
                draw_tag(self._painter, under, item.label, item.mark, 17)
            elif isinstance(item, Reach):
                draw_reach(self._painter, spot_rect(layout.spots[item.source]), rect, item.look)

    def _blit(self, pixmap: QPixmap, rect: QRectF, *, exact: bool) -> None:
        """Copies a pixmap to a place in the layout's units: pixel for pixel if `exact`, else stretched."""
        painter = self._painter
        target = self._units.mapRect(rect)
        painter.setTransform(self._device)
        if exact:
            painter.drawPixmap(target.topLeft().toPoint(), pixmap)
        else:
            painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))
        painter.setTransform(self._units, True)

    def _draw_card(self, pose: Pose) -> None:
        placed = pose.placed
        # A card that turns over narrows to its edge, and widens again with its other side up.
        narrowing = pose.rect.width() * (1 - abs(2 * pose.turn - 1)) / 2
        rect = pose.rect.adjusted(narrowing, 0, -narrowing, 0)
        face = placed.laid.card if pose.turn > 0.5 else None
        height = round(placed.rect.height() * self._scale)
        pixmap = card_art.card_pixmap(face, height, self._four_colour)
        margin = card_art.MARGIN * rect.height() / card_art.FACE.height()
        with_shadow = rect.adjusted(-margin, -margin, margin, margin)
        self._blit(pixmap, with_shadow, exact=rect == placed.rect)
        if placed.dim:
            draw_box(self._painter, rect, margin, QColor(12, 16, 22, 70))
        draw_ring(self._painter, rect, placed.laid.mark)

    def _draw_chips(self, chips: Chips, room: QRectF, house: ChipSet) -> None:
        """Draws stacks side by side. They shrink together if the spot is too narrow."""
        stacks = chips.stacks_of(house)[:_MOST_STACKS]
        if not stacks:
            return
        pitches = [_pitch(stack, index == chips.spread) for index, stack in enumerate(stacks)]
        length = sum(pitches)
        width = min(room.height() * _CHIP_SHARE, room.width() / length)
        face_height = chip_art.TOP * (width / chip_art.WIDTH)
        rise = self._rise(width)
        left = room.center().x() - (length - _PITCH + 1) * width / 2
        top = room.center().y() + room.height() * 0.03 - face_height / 2
        labels = chain(chips.labels, repeat(""))
        for index, (stack, pitch, label) in enumerate(zip(stacks, pitches, labels, strict=False)):
            if stack:
                covered = width * (pitch - _PITCH + 1)
                self._draw_shadow(QRectF(left - 2, top + rise + 2, covered + 5, face_height + 2))
                lowest = QRectF(left, top, width, width)
                self._draw_stack(stack, lowest, house, is_spread=index == chips.spread)
            under = QPointF(left + width / 2, top + face_height + rise + 24)
            draw_tag(self._painter, under, label, Mark.NONE, 22)
            left += width * pitch

    def _rise(self, chip_width: float) -> float:
        """Gives a chip's thickness. A whole number of pixels keeps the seams even, and so countable."""
        thickness = chip_art.THICKNESS * (chip_width / chip_art.WIDTH)
        return max(1, round(thickness * self._scale)) / self._scale

    def _draw_shadow(self, oval: QRectF) -> None:
        self._painter.setPen(CLEAR)
        self._painter.setBrush(QColor(0, 0, 0, 70))
        self._painter.drawEllipse(oval)

    def _draw_stack(self, stack: Stack, lowest: QRectF, house: ChipSet, *, is_spread: bool) -> None:
        width = lowest.width()
        pixels = round(width * self._scale)
        rise = self._rise(width)
        for level, cents in enumerate(stack):
            if is_spread:
                rect = lowest.translated(level * _SPREAD * width, 0)
            else:
                rect = lowest.translated(0, -level * rise)
            pixmap = chip_art.chip_pixmap(house[cents], pixels, turned=level % 2 == 1)
            self._blit(pixmap, rect, exact=True)


def _pitch(stack: Stack, is_spread: bool) -> float:
    """Gives the room that a stack takes in a row of them, in chip widths."""
    if not stack:
        return _GAP
    return _PITCH + _SPREAD * (len(stack) - 1) if is_spread else _PITCH


def picture(
    scene: Scene,
    rules: Rules,
    width: int,
    height: int,
    four_colour: bool,
    ground: Ground = Ground.CLEAR,
) -> QPixmap:
    """Paints a scene at rest on a pixmap, so many pixels wide and high."""
    pixmap = blank(width, height)
    frame = Frame.around(scene.layout, width, height)
    with painting(pixmap) as painter:
        FeltPainter(painter, frame, four_colour, ground).paint_at_rest(scene, rules)
    return pixmap
