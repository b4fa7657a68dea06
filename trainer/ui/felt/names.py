"""What a screen reader calls a felt, and the things that lie on it."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QWidget

from trainer.core.chips import ChipSet
from trainer.core.language import tr, tr_count
from trainer.core.money import dollars
from trainer.house.game import Subject
from trainer.scene.layout import load_layout
from trainer.scene.scene import Chips, LaidCard, Notes, Scene, Tubes
from trainer.ui.felt.arrange import Arrangement
from trainer.ui.felt.inks import spot_rect


class _NamedThing(Struct, frozen=True):
    name: str
    spot: str
    rect: QRectF


def name_table(subject: Subject) -> str:
    """Names a picture of a game's felt."""
    return tr("The {game} table", game=subject.title)


def _name_card(laid: LaidCard) -> str:
    return laid.card.name if laid.card and laid.face_up else tr("face-down card")


@lru_cache(maxsize=64)
def _count_by_value(item: Chips | Tubes | Notes, house: ChipSet) -> list[tuple[int, int]]:
    """Lists the cents of each kind of chip or note, and how many there are, the highest first."""
    if isinstance(item, Chips):
        counts = Counter(chain(*item.stacks_of(house)))
    elif isinstance(item, Tubes):
        counts = Counter(dict(item.counts))
    else:
        counts = Counter(item.notes)
    return sorted(counts.items(), reverse=True)


def _name_notes(cents: int, count: int) -> str:
    value = dollars(cents)
    return tr_count("{count} note of {value}", "{count} notes of {value}", count, value=value)


def _name_chips(cents: int, count: int) -> str:
    value = dollars(cents)
    return tr_count("{count} chip of {value}", "{count} chips of {value}", count, value=value)


def _name_money(item: Chips | Tubes | Notes, house: ChipSet) -> str:
    """Says what an eye would see: each value and its count, and never their total."""
    name = _name_notes if isinstance(item, Notes) else _name_chips
    return ", ".join(name(cents, count) for cents, count in _count_by_value(item, house))


def _things_in(scene: Scene, placed: Arrangement, house: ChipSet) -> list[_NamedThing]:
    spots = load_layout(scene.layout).spots
    things = [_NamedThing(_name_card(card.laid), card.spot, card.rect) for card in placed.cards]
    for item in scene.items:
        if isinstance(item, Chips | Tubes | Notes):
            name = _name_money(item, house)
            if name:
                things.append(_NamedThing(name, item.spot, spot_rect(spots[item.spot])))
    return things


class UnseenTags:
    """Lays an unseen widget over each card, and over chips and notes, for screen readers to find."""

    def __init__(self, felt: QWidget) -> None:
        self._felt = felt
        self._tags: list[QWidget] = []
        self._things: list[_NamedThing] = []

    def names_on(self, spot: str) -> list[str]:
        """Names what lies on a spot."""
        return [thing.name for thing in self._things if thing.spot == spot]

    def lay_over(
        self, scene: Scene, placed: Arrangement, house: ChipSet, to_widget: QTransform
    ) -> None:
        """Moves the tags to the things of a scene, and hides those that are left over."""
        things = _things_in(scene, placed, house)
        self._things = things
        while len(self._tags) < len(things):
            tag = QWidget(self._felt)
            tag.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._tags.append(tag)
        for tag, thing in zip(self._tags, things, strict=False):
            tag.setAccessibleName(thing.name)
            tag.setAccessibleDescription(thing.spot)
            tag.setGeometry(to_widget.mapRect(thing.rect).toRect())
        for index, tag in enumerate(self._tags):
            tag.setVisible(index < len(things))
