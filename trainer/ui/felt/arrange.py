"""Works out where each card of a scene lies, in the layout's units."""

from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF

from trainer.scene.layout import load_layout
from trainer.scene.scene import Group, LaidCard, Mark, Row, Scene
from trainer.ui.felt.card_art import ASPECT
from trainer.ui.felt.inks import spot_rect

# In card widths.
_APART = 1.07
_FANNED = 0.6
_TIGHT = 0.31
_PILED = 0.02
_BETWEEN_GROUPS = 0.3


class PlacedCard(Struct, frozen=True):
    laid: LaidCard
    rect: QRectF
    spot: str
    dim: bool


class PlacedGroup(Struct, frozen=True):
    group: Group
    rect: QRectF
    spot: str
    index: int


class Arrangement(Struct, frozen=True):
    cards: tuple[PlacedCard, ...]
    groups: tuple[PlacedGroup, ...]


def arrange(scene: Scene) -> Arrangement:
    rows = [_placed(scene.layout, item) for item in scene.items if isinstance(item, Row)]
    return Arrangement(
        tuple(card for row in rows for card in row.cards),
        tuple(group for row in rows for group in row.groups),
    )


def _pitch(group: Group, fan: float) -> float:
    return _PILED if group.piled else fan if group.fanned else _APART


def _length(row: Row, fan: float) -> float:
    """The row's length in card widths. An empty group takes one card's room."""
    overlaps = sum(max(0, len(g.cards) - 1) * _pitch(g, fan) for g in row.groups)
    return len(row.groups) * (1 + _BETWEEN_GROUPS) - _BETWEEN_GROUPS + overlaps


@lru_cache(maxsize=256)
def _placed(layout: str, row: Row) -> Arrangement:
    """Places one row's cards.

    A row that is too long first tightens its fans, and only then shrinks its cards.
    """
    if not row.groups:
        return Arrangement((), ())
    room = spot_rect(load_layout(layout).spots[row.spot])
    cards = []
    groups = []
    width = room.height() * ASPECT
    loose = _length(row, _FANNED)
    tight = _length(row, _TIGHT)
    slack = (room.width() / width - tight) / (loose - tight) if loose > tight else 1
    fan = _TIGHT + (_FANNED - _TIGHT) * max(0, min(1, slack))
    width = min(width, room.width() / _length(row, fan))
    height = width / ASPECT
    left = room.left() if row.from_left else room.center().x() - _length(row, fan) * width / 2
    top = room.center().y() - height / 2
    for index, group in enumerate(row.groups):
        first = last = QRectF(left, top, width, height)
        for at, laid in enumerate(group.cards):
            last = first.translated(at * width * _pitch(group, fan), 0)
            if laid.card:
                dim = Mark.DIM in (laid.mark, group.mark)
                cards.append(PlacedCard(laid, last, row.spot, dim))
        groups.append(PlacedGroup(group, first.united(last), row.spot, index))
        left = last.right() + _BETWEEN_GROUPS * width
    return Arrangement(tuple(cards), tuple(groups))
