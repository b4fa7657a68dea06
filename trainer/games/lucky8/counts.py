"""Counts every player hand against every dealer hand, without visiting each pair.

The ways to deal a dealer hand beside a player hand are a product over the eight values, so they
split into a factor for the low four values and one for the high four. Summing over all dealer
hands of one strength is then two small matrix products. docs/architecture.md has the method.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import Card, Cards
from trainer.games.ante.counts import Counts, Flags, Ints, Kind
from trainer.games.lucky8.rules import DECK, chart_raises, qualifies
from trainer.games.lucky8.setting import (
    HAND_SIZE,
    SET_TOTAL,
    Count,
    Values,
    full_sets,
    holds,
    packed,
    value,
    values,
)

_IN_DECK = Counter(map(value, DECK.cards))
_SIZES = range(HAND_SIZE + 1)
_CHOOSE = np.array(
    [[comb(n, k) for k in _SIZES] for n in range(max(_IN_DECK.values()) + 1)], np.int64
)


class _Half:
    """Every part of a hand that four of the values can make, smallest parts first."""

    def __init__(self, own: Values) -> None:
        by_size = [list(combinations_with_replacement(own, size)) for size in _SIZES]
        self.parts = [part for parts in by_size for part in parts]
        ends = np.cumsum([len(parts) for parts in by_size]).tolist()
        self.of_size = [slice(end - len(p), end) for end, p in zip(ends, by_size, strict=True)]
        self.packed = np.array([packed(part) for part in self.parts], np.uint64)
        self.held = {each: np.array([part.count(each) for part in self.parts]) for each in own}
        # Floats, for the fast matrix product. No sum passes C(58, 8), so all stay exact.
        self.beside = np.ones((len(self.parts), len(self.parts)))
        """Ways to deal the dealer's part (column) beside the player's part (row)."""
        for each, held in self.held.items():
            self.beside *= _CHOOSE[:, held].astype(float)[_IN_DECK[each] - held]

    def ways(self, gone: Values) -> Ints:
        """Ways to deal each part once these cards are out of the deck."""
        factors = [_CHOOSE[_IN_DECK[v] - gone.count(v), held] for v, held in self.held.items()]
        return np.array(np.prod(factors, axis=0), np.int64)


class _Hands:
    """All hands, in blocks: a high part of each size with every low part that completes it."""

    def __init__(self) -> None:
        self.high = _Half((8, 7, 6, 5))
        self.low = _Half((4, 3, 2, 1))
        self.blocks = list(zip(self.high.of_size, reversed(self.low.of_size), strict=True))
        pairs = np.concatenate(
            [np.mgrid[rows, cols].reshape(2, -1) for rows, cols in self.blocks], 1
        )
        self.high_of, self.low_of = pairs

    def ways(self, gone: Cards = ()) -> Ints:
        return self.high.ways(values(gone))[self.high_of] * self.low.ways(values(gone))[self.low_of]

    def examples(self) -> list[Cards]:
        high, low = (
            [tuple(map(Card, part)) for part in half.parts] for half in (self.high, self.low)
        )
        return [high[a] + low[b] for a, b in zip(self.high_of, self.low_of, strict=True)]

    def kinds(self) -> tuple[list[Kind], Ints]:
        """Sets every hand at once, from the same table as `best_count`."""
        hands = self.high.packed[self.high_of] + self.low.packed[self.low_of]
        table = full_sets()
        best = np.zeros(len(hands), int)
        for at in reversed(range(len(table))):
            best[holds(hands, np.uint64(table[at].packed))] = at
        eights = self.high.held[SET_TOTAL][self.high_of]
        sets = np.array([each.sets for each in table])[best] + eights
        side = HAND_SIZE - np.array([each.cards for each in table])[best] - eights
        _, first, kind_of = np.unique((sets * 9 + side) * 9 + eights, True, True)
        found = [(Count(int(sets[at]), int(side[at])), int(eights[at])) for at in first]
        return [Kind(c.strength, c.sets, (held,), chart_raises(c)) for c, held in found], kind_of

    def against(self, chosen: Flags) -> NDArray[np.float64]:
        """For every player hand, the ways to deal any of the chosen dealer hands."""
        high = self.high
        low = self.low
        start = 0
        partial = np.zeros((len(high.parts), len(low.parts)))
        for rows, cols in self.blocks:
            shape = (rows.stop - rows.start, cols.stop - cols.start)
            block = chosen[start : start + shape[0] * shape[1]].reshape(shape)
            start += block.size
            if block.any():
                partial[:, cols] = high.beside[:, rows] @ block.astype(float)
        return np.concatenate([(partial[r] @ low.beside[c].T).ravel() for r, c in self.blocks])


def count_hands() -> Counts:
    hands = _Hands()
    kinds, kind_of = hands.kinds()
    ladder = sorted({kind.strength for kind in kinds})
    rung = np.array([ladder.index(kind.strength) + 1 for kind in kinds])[kind_of]
    # Qualifying turns on the high cards alone. Rung 0 holds the dealer hands that do not.
    qualified = np.array([qualifies(tuple(map(Card, part[:1]))) for part in hands.high.parts])
    dealer_rung = rung * qualified[hands.high_of]

    against = np.zeros((len(rung), len(ladder) + 1), np.int64)
    for each in np.unique(dealer_rung):
        against[:, each] = hands.against(dealer_rung == each)
    rows = np.arange(len(rung))
    up_to = against.cumsum(axis=1)
    no_qualify = against[:, 0]
    tie = against[rows, rung]
    win = up_to[rows, rung - 1] - no_qualify
    lose = up_to[:, -1] - up_to[rows, rung]
    showdowns = np.stack([no_qualify, win, tie, lose], axis=1)
    return Counts(
        cache(hands.examples), values, kinds, kind_of, hands.ways(), showdowns, hands.ways
    )
