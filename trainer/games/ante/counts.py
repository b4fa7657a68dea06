"""An Ante game's exact counts, as arrays. They know nothing of the pays."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from trainer.core.cards import Cards
from trainer.games.ante.rules import Strength

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


class Kind(Struct, frozen=True):
    """Hands that the rules treat alike."""

    strength: Strength
    score: int
    bonus_results: tuple[int | str, ...]
    chart_raises: bool


class Counts(Struct, frozen=True, dict=True):
    """How every player hand fares against every dealer hand. Each array has a row for each distinct player hand."""

    hands: Callable[[], Sequence[Cards]]
    """An example of each."""
    key: Callable[[Cards], Hashable]
    """The same for hands that fare alike."""
    kinds: Sequence[Kind]
    kind_of: Ints
    """The place of its kind in `kinds`."""
    ways: Ints
    """How many of the deck's hands are this hand."""
    showdowns: Ints
    """Dealer hands that do not qualify, that it beats, that it ties, and that beat it."""
    ways_beside: Callable[[Cards], Ints]
    """The same as `ways`, once a house hand is out of the deck."""

    @cached_property
    def _rows(self) -> dict[Hashable, int]:
        return {self.key(hand): row for row, hand in enumerate(self.hands())}

    def row(self, cards: Cards) -> int:
        """Finds the row that stands for a hand."""
        return self._rows[self.key(cards)]

    @property
    def dealer_hands(self) -> int:
        """How many hands the dealer can hold, beside any one player's."""
        return int(self.showdowns[0].sum())

    @property
    def chart(self) -> Flags:
        """Whether the published chart raises each hand."""
        return self.where(lambda kind: kind.chart_raises)

    def raise_totals(self, cents: Sequence[Sequence[int]]) -> NDArray[np.object_]:
        """Sums each hand's net over all dealer hands, given each kind's net for each showdown.

        The sums are Python's own integers: a large bet at long odds passes 64 bits.
        """
        nets = np.array(cents, object)[self.kind_of]
        return np.asarray((self.showdowns.astype(object) * nets).sum(axis=1))

    def where(self, wanted: Callable[[Kind], object]) -> Flags:
        """Flags the hands of every kind that is wanted."""
        return np.array([bool(wanted(kind)) for kind in self.kinds])[self.kind_of]

    def pick(self, rng: Random, among: Flags) -> Cards:
        """Picks the example of one flagged hand, each as often as the deck would deal it."""
        rows = among.nonzero()[0].tolist()
        (row,) = rng.choices(rows, self.ways[among].tolist())
        return self.hands()[int(row)]

    def by_kind(self, values: Ints) -> list[int]:
        """Sums a column for each kind. No kind's sum passes 64 bits, though all together do."""
        sums = np.zeros(len(self.kinds), np.int64)
        np.add.at(sums, self.kind_of, values)
        return [int(each) for each in sums]
