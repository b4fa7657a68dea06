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
    """A card, and where it lies."""

    laid: LaidCard
    rect: QRectF
    spot: str
    dim: bool


class PlacedGroup(Struct, frozen=True):
    """A group of cards, where it lies, and its place in its row."""

    group: Group
    rect: QRectF
    spot: str
    index: int


class Arrangement(Struct, frozen=True):
    """Where all the cards lie, in painting order."""

    cards: tuple[PlacedCard, ...]
    groups: tuple[PlacedGroup, ...]


def arrange(scene: Scene) -> Arrangement:
    """Places every card and group of a scene."""
    rows = [_place_row(scene.layout, item) for item in scene.items if isinstance(item, Row)]
    return Arrangement(
        tuple(card for row in rows for card in row.cards),
        tuple(group for row in rows for group in row.groups),
    )


def _pitch(group: Group, fan: float) -> float:
    """Gives how far each card of a group lies from the last, where fanned ones lie `fan` apart."""
    if group.piled:
        return _PILED
    return fan if group.fanned else _APART


def _length(row: Row, fan: float) -> float:
    """Gives the row's length in card widths. An empty group takes one card's room."""
    first_cards = len(row.groups) * (1 + _BETWEEN_GROUPS) - _BETWEEN_GROUPS
    other_cards = sum(max(0, len(group.cards) - 1) * _pitch(group, fan) for group in row.groups)
    return first_cards + other_cards


def _widest_fan(row: Row, room: float) -> float:
    """Gives how far a row's fans can open, in a room of so many card widths."""
    loose = _length(row, _FANNED)
    tight = _length(row, _TIGHT)
    slack = (room - tight) / (loose - tight) if loose > tight else 1
    return _TIGHT + (_FANNED - _TIGHT) * max(0, min(1, slack))


@lru_cache(maxsize=256)
def _place_row(layout: str, row: Row) -> Arrangement:
    """Places one row's cards.

    A row that is too long first tightens its fans, and only then shrinks its cards.
    """
    if not row.groups:
        return Arrangement((), ())
    room = spot_rect(load_layout(layout).spots[row.spot])
    full_width = room.height() * ASPECT
    fan = _widest_fan(row, room.width() / full_width)
    length = _length(row, fan)
    width = min(full_width, room.width() / length)
    height = width / ASPECT
    left = room.left() if row.from_left else room.center().x() - length * width / 2
    top = room.center().y() - height / 2
    cards = []
    groups = []
    for index, group in enumerate(row.groups):
        first = QRectF(left, top, width, height)
        last = first
        for place, laid in enumerate(group.cards):
            last = first.translated(place * width * _pitch(group, fan), 0)
            if laid.card:
                dim = Mark.DIM in (laid.mark, group.mark)
                cards.append(PlacedCard(laid, last, row.spot, dim))
        groups.append(PlacedGroup(group, first.united(last), row.spot, index))
        left = last.right() + _BETWEEN_GROUPS * width
    return Arrangement(tuple(cards), tuple(groups))
