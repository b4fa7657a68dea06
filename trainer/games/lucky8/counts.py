"""Counts every player hand against every dealer hand, without visiting each pair.

The ways to deal a dealer hand beside a player hand are a product over the eight values, so they
split into a factor for the low four values and one for the high four. Summing over all dealer
hands of one strength is then two small matrix products. docs/architecture.md has the method.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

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
"""The ways to choose k cards (column) from n (row)."""
_Floats = NDArray[np.float64]


class _Half:
    """Every part of a hand that four of the values can make, smallest parts first."""

    def __init__(self, own: Values) -> None:
        self.parts: list[Values] = []
        self.of_size: list[slice] = []
        """Where the parts of each size lie among all."""
        for size in _SIZES:
            start = len(self.parts)
            self.parts += combinations_with_replacement(own, size)
            self.of_size.append(slice(start, len(self.parts)))
        self.packed = np.array([packed(part) for part in self.parts], np.uint64)
        self.held = {each: np.array([part.count(each) for part in self.parts]) for each in own}
        """For each value, how many of it each part holds."""
        # Floats, for the fast matrix product. No sum passes C(58, 8), so all stay exact.
        self.beside = np.ones((len(self.parts), len(self.parts)))
        """Ways to deal the dealer's part (column) beside the player's part (row)."""
        for each, held in self.held.items():
            left_in_deck = _IN_DECK[each] - held
            self.beside *= _CHOOSE[:, held].astype(float)[left_in_deck]

    def ways(self, gone: Values) -> Ints:
        """Counts the ways to deal each part once these cards are out of the deck."""
        factors = [
            _CHOOSE[_IN_DECK[each] - gone.count(each), held] for each, held in self.held.items()
        ]
        return np.array(np.prod(factors, axis=0), np.int64)

    def examples(self) -> list[Cards]:
        """Gives each part as cards without suits."""
        return [tuple(map(Card, part)) for part in self.parts]


class _Hands:
    """All hands, in blocks: a high part of each size with every low part that completes it."""

    def __init__(self) -> None:
        self.high = _Half((8, 7, 6, 5))
        self.low = _Half((4, 3, 2, 1))
        self.blocks = list(zip(self.high.of_size, reversed(self.low.of_size), strict=True))
        pairs = [np.mgrid[highs, lows].reshape(2, -1) for highs, lows in self.blocks]
        self.high_of, self.low_of = np.concatenate(pairs, axis=1)
        """Each hand's two parts, by their places in their halves."""

    def ways(self, gone: Cards = ()) -> Ints:
        """Counts the ways to deal each hand once these cards are out of the deck."""
        high_ways = self.high.ways(values(gone))
        low_ways = self.low.ways(values(gone))
        return high_ways[self.high_of] * low_ways[self.low_of]

    def examples(self) -> list[Cards]:
        """Gives each hand as cards without suits."""
        highs = self.high.examples()
        lows = self.low.examples()
        pairs = zip(self.high_of, self.low_of, strict=True)
        return [highs[high] + lows[low] for high, low in pairs]

    def qualified(self) -> Flags:
        """Flags the hands that qualify, which turns on the highest card alone."""
        by_high_part = np.array([qualifies(part[:1]) for part in self.high.examples()])
        return np.asarray(by_high_part[self.high_of])

    def _best_settings(self) -> Ints:
        """Sets every hand at once, and gives the place of its best setting in `full_sets`."""
        hands = self.high.packed[self.high_of] + self.low.packed[self.low_of]
        best = np.zeros(len(hands), np.int64)
        # The best come last, and so write over the rest.
        for at, setting in reversed(list(enumerate(full_sets()))):
            best[holds(hands, np.uint64(setting.packed))] = at
        return best

    def kinds(self) -> tuple[list[Kind], Ints]:
        """Sorts the hands by their sets, Side Cards and 8s. Gives the kinds, and each hand's."""
        best = self._best_settings()
        eights = self.high.held[SET_TOTAL][self.high_of]
        sets = np.array([each.sets for each in full_sets()])[best] + eights
        cards_in_sets = np.array([each.cards for each in full_sets()])[best] + eights
        side_cards = HAND_SIZE - cards_in_sets
        base = HAND_SIZE + 1
        codes = (sets * base + side_cards) * base + eights
        _, first_of_kind, kind_of = np.unique(codes, return_index=True, return_inverse=True)
        kinds = []
        for at in first_of_kind:
            count = Count(int(sets[at]), int(side_cards[at]))
            kinds.append(Kind(count.strength, count.sets, (int(eights[at]),), chart_raises(count)))
        return kinds, kind_of

    def against(self, chosen: Flags) -> _Floats:
        """Counts, for every player hand, the ways to deal any of the chosen dealer hands."""
        by_parts = np.zeros((len(self.high.parts), len(self.low.parts)))
        start = 0
        for highs, lows in self.blocks:
            shape = (highs.stop - highs.start, lows.stop - lows.start)
            end = start + prod(shape)
            block = chosen[start:end].reshape(shape)
            if block.any():
                by_parts[:, lows] = self.high.beside[:, highs] @ block.astype(float)
            start = end
        by_block = [by_parts[highs] @ self.low.beside[lows].T for highs, lows in self.blocks]
        return np.concatenate([block.ravel() for block in by_block])


def _showdowns(hands: _Hands, kinds: list[Kind], kind_of: Ints) -> Ints:
    """Counts the dealer hands that do not qualify, and that each hand beats, ties and loses to."""
    strengths = sorted({kind.strength for kind in kinds})
    # Levels of strength count from 1. Level 0 holds the dealer hands that do not qualify.
    level = np.array([strengths.index(kind.strength) + 1 for kind in kinds])[kind_of]
    dealer_level = np.where(hands.qualified(), level, 0)

    at_level = np.zeros((len(level), len(strengths) + 1), np.int64)
    for each in np.unique(dealer_level):
        at_level[:, each] = hands.against(dealer_level == each)
    up_to_level = at_level.cumsum(axis=1)

    rows = np.arange(len(level))
    no_qualify = at_level[:, 0]
    win = up_to_level[rows, level - 1] - no_qualify
    tie = at_level[rows, level]
    lose = up_to_level[:, -1] - up_to_level[rows, level]
    return np.stack([no_qualify, win, tie, lose], axis=1)


def count_hands() -> Counts:
    """Works out exactly how every player hand fares against every dealer hand."""
    hands = _Hands()
    kinds, kind_of = hands.kinds()
    return Counts(
        hands=cache(hands.examples),
        key=values,
        kinds=kinds,
        kind_of=kind_of,
        ways=hands.ways(),
        showdowns=_showdowns(hands, kinds, kind_of),
        ways_beside=hands.ways,
    )
