"""Counts every player hand against every dealer hand, without visiting each pair.

The ways to deal a dealer hand beside a player hand are a product over the eight values, so they
split into a factor for the low four values and one for the high four. Summing over all dealer
hands of one strength is then two small matrix products. docs/architecture.md has the method.
"""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from trainer.core.cards import Card
from trainer.games.ante.analysis import Prospects
from trainer.games.ante.cost import Raisers
from trainer.games.lucky8.rules import DECK, HAND_SIZE, qualifies
from trainer.games.lucky8.setting import Values, best_count, value

_IN_DECK = Counter(map(value, DECK.cards))


class _Half:
    """Every part of a hand that four of the values can make, smallest parts first."""

    def __init__(self, values: Values) -> None:
        by_size = [list(combinations_with_replacement(values, n)) for n in range(HAND_SIZE + 1)]
        self.parts = [part for parts in by_size for part in parts]
        ends = np.cumsum([len(parts) for parts in by_size])
        self.of_size = [slice(end - len(p), end) for end, p in zip(ends, by_size, strict=True)]
        # Floats, for the fast matrix product. No sum passes C(58, 8), so all stay exact.
        self.beside = np.ones((len(self.parts), len(self.parts)))
        """Ways to deal the dealer's part (column) beside the player's part (row)."""
        for each in values:
            held = np.array([part.count(each) for part in self.parts])
            sizes = range(HAND_SIZE + 1)
            choose = np.array([[comb(_IN_DECK[each] - p, d) for d in sizes] for p in sizes], float)
            self.beside *= choose[held][:, held]


def count_hands() -> dict[Values, Prospects]:
    high, low = _Half((8, 7, 6, 5)), _Half((4, 3, 2, 1))
    blocks = list(zip(high.of_size, reversed(low.of_size), strict=True))
    hands = [a + b for rows, cols in blocks for a in high.parts[rows] for b in low.parts[cols]]
    counts = [best_count(hand) for hand in hands]
    ladder = sorted(set(counts), key=lambda count: count.strength)
    rung = np.array([ladder.index(count) + 1 for count in counts])
    # Qualifying turns on the highest card alone. Rung 0 holds the dealer hands that do not.
    dealer_rung = rung * np.array([qualifies((Card(hand[0]),)) for hand in hands])

    against = np.stack(
        [_dealer_hands(high, low, blocks, dealer_rung == r) for r in range(len(ladder) + 1)], axis=1
    ).astype(np.int64)
    rows = np.arange(len(hands))
    up_to = against.cumsum(axis=1)
    no_qualify, tie = against[:, 0], against[rows, rung]
    win, lose = up_to[rows, rung - 1] - no_qualify, up_to[:, -1] - up_to[rows, rung]
    # Beside the empty part, the whole deck is left: row 0 counts the player's own ways.
    ways = np.concatenate(
        [np.outer(high.beside[0, r], low.beside[0, c]).ravel() for r, c in blocks]
    ).astype(np.int64)
    showdowns = zip(no_qualify.tolist(), win.tolist(), tie.tolist(), lose.tolist(), strict=True)
    return {
        hand: Prospects(way, count.sets, showdown)
        for hand, way, count, showdown in zip(hands, ways.tolist(), counts, showdowns, strict=True)
    }


def _dealer_hands(
    high: _Half, low: _Half, blocks: list[tuple[slice, slice]], chosen: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """For every player hand, the ways to deal any of the chosen dealer hands."""
    partial = np.zeros((len(high.parts), len(low.parts)))
    start = 0
    for rows, cols in blocks:
        shape = (rows.stop - rows.start, cols.stop - cols.start)
        block = chosen[start : start + shape[0] * shape[1]].reshape(shape)
        start += block.size
        if block.any():
            partial[:, cols] = high.beside[:, rows] @ block.astype(float)
    return np.concatenate([(partial[rows] @ low.beside[cols].T).ravel() for rows, cols in blocks])


class Field:
    """Some player hands, ready to be counted beside any one house hand."""

    def __init__(self, hands: list[Values]) -> None:
        counts = [best_count(hand) for hand in hands]
        self._kinds = sorted(set(counts))
        self._kind_of = np.array([self._kinds.index(count) for count in counts], int)
        self._held = {v: np.array([hand.count(v) for hand in hands], int) for v in _IN_DECK}

    def beside(self, dealer: Values) -> Raisers:
        ways = np.ones(len(self._kind_of))
        for each, held in self._held.items():
            left = _IN_DECK[each] - dealer.count(each)
            ways *= np.array([comb(left, n) for n in range(HAND_SIZE + 1)])[held]
        totals = np.bincount(self._kind_of, ways)
        return {(k.strength, k.sets): int(n) for k, n in zip(self._kinds, totals, strict=True)}
