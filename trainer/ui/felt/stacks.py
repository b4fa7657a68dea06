"""Works out where each stack of chips stands on its spot, and how large, in the layout's units."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF

from trainer.core.chips import ChipSet, Stack
from trainer.scene.layout import Spot
from trainer.scene.scene import Chips
from trainer.ui.felt import chip_art
from trainer.ui.felt.inks import spot_rect

BOUNDED_SHAPES = ("bet", "toke", "pay")
_MOST_STACKS = 24

# In chip widths.
FACE = chip_art.TOP / chip_art.WIDTH
RISE = chip_art.THICKNESS / chip_art.WIDTH
SPREAD = 0.42
"""How far each chip of a spread cut lies from the last."""
_PITCH = 1.04
_CLOSE_PITCH = 0.7
"""Beside a bet, stacks stand this close before they are drawn smaller."""
_GAP = 0.4
"""The room that an empty stack leaves."""

_CHIP_SHARE = 0.76
"""A chip's width, as a share of its spot's height."""
_WIDEST_AT_A_SEAT = 44
_ABOVE_THE_FOOT = 3


class PlacedStack(Struct, frozen=True):
    """A stack, the top left corner of its lowest chip, and the width of its chips."""

    stack: Stack
    corner: QPointF
    width: float
    is_spread: bool = False

    @property
    def rect(self) -> QRectF:
        """The room that it takes."""
        more = len(self.stack) - 1
        lowest = QRectF(self.corner.x(), self.corner.y(), self.width, self.width * (FACE + RISE))
        if self.is_spread:
            return lowest.adjusted(0, 0, more * SPREAD * self.width, 0)
        return lowest.adjusted(0, -more * RISE * self.width, 0, 0)

    def chip_at(self, point: QPointF) -> int:
        """Gives the cents of the chip whose edge is nearest to a point, or of the top one on its face."""
        above_the_foot = self.rect.bottom() - point.y()
        level = int(above_the_foot / (RISE * self.width))
        return self.stack[max(0, min(level, len(self.stack) - 1))]


@lru_cache(maxsize=256)
def place_stacks(chips: Chips, spot: Spot, house: ChipSet) -> tuple[PlacedStack, ...]:
    """Places some chips' stacks, in painting order. They shrink together if their spot is too small."""
    stacks = chips.stacks_of(house)[:_MOST_STACKS]
    if not stacks:
        return ()
    room = spot_rect(spot)
    if spot.shape in BOUNDED_SHAPES:
        return _within(room, stacks, from_left=spot.shape == "pay")
    return _in_a_row(room, stacks, chips.spread)


def _pitch(stack: Stack, *, is_spread: bool) -> float:
    if not stack:
        return _GAP
    return _PITCH + SPREAD * (len(stack) - 1) if is_spread else _PITCH


def _in_a_row(room: QRectF, stacks: Sequence[Stack], spread: int | None) -> tuple[PlacedStack, ...]:
    pitches = [_pitch(stack, is_spread=at == spread) for at, stack in enumerate(stacks)]
    length = sum(pitches)
    width = min(room.height() * _CHIP_SHARE, room.width() / length)
    left = room.center().x() - (length - _PITCH + 1) * width / 2
    top = room.center().y() + room.height() * 0.03 - FACE * width / 2
    placed = []
    for at, (stack, pitch) in enumerate(zip(stacks, pitches, strict=True)):
        placed.append(PlacedStack(stack, QPointF(left, top), width, at == spread))
        left += width * pitch
    return tuple(placed)


def _height(rank: Sequence[Stack]) -> float:
    return FACE + RISE * max(map(len, rank))


def _widest_fit(room: QRectF, ranks: Sequence[Sequence[Stack]]) -> float:
    across = 1 + _CLOSE_PITCH * (max(map(len, ranks)) - 1)
    down = sum(map(_height, ranks))
    return min(_WIDEST_AT_A_SEAT, room.width() / across, (room.height() - _ABOVE_THE_FOOT) / down)


def _within(room: QRectF, stacks: Sequence[Stack], *, from_left: bool) -> tuple[PlacedStack, ...]:
    """Stands stacks in one rank, or in a back and a front one if they can then be larger."""
    ways = [[stacks]]
    if len(stacks) > 1:
        half = ceil(len(stacks) / 2)
        ways.append([stacks[:half], stacks[half:]])
    ranks = max(ways, key=lambda way: _widest_fit(room, way))
    width = _widest_fit(room, ranks)
    foot = room.bottom() - _ABOVE_THE_FOOT - width * sum(map(_height, ranks))
    placed = []
    for rank in ranks:
        foot += width * _height(rank)
        gaps = len(rank) - 1
        pitch = min(_PITCH * width, (room.width() - width) / (gaps or 1))
        left = room.left() if from_left else room.center().x() - (width + gaps * pitch) / 2
        top = foot - width * (FACE + RISE)
        for at, stack in enumerate(rank):
            placed.append(PlacedStack(stack, QPointF(left + at * pitch, top), width))
    return tuple(placed)
