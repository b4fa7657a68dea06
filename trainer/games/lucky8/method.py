"""Setting a hand as a person can at the table.

The natural method takes the 8s, then pairs, then longer sets. The trade check then swaps one or
two cards of a set for a greater number of Side Cards with the same total.
"""

from functools import cache
from itertools import combinations

from msgspec import Struct

from trainer.games.lucky8.setting import SET_TOTAL, Count, Values, count_of


class Trade(Struct, frozen=True):
    before: Values
    after: Values
    out: Values
    into: Values


class Working(Struct, frozen=True):
    """A hand part of the way through the method."""

    sets: tuple[Values, ...]
    side_cards: Values
    trades: tuple[Trade, ...] = ()

    @property
    def count(self) -> Count:
        return count_of(self.sets, sum(map(len, self.sets)) + len(self.side_cards))


def _swap(cards: Values, out: Values, into: Values = ()) -> Values:
    left = [*cards, *into]
    for card in out:
        left.remove(card)
    return tuple(sorted(left, reverse=True))


def _take_sets(working: Working, longest: int = SET_TOTAL) -> Working:
    """Takes the shortest sets first, and among those the one with the highest card."""
    sets = list(working.sets)
    side = working.side_cards
    for size in range(1, longest + 1):
        while found := next((c for c in combinations(side, size) if sum(c) == SET_TOTAL), None):
            sets.append(found)
            side = _swap(side, found)
    return Working(tuple(sets), side, working.trades)


def _trade(working: Working) -> Working | None:
    side = working.side_cards
    for given in (1, 2):
        offers = [
            each for size in range(given + 1, len(side) + 1) for each in combinations(side, size)
        ]
        for at, before in enumerate(working.sets):
            for out in combinations(before, given):
                if into := next((each for each in offers if sum(each) == sum(out)), None):
                    after = _swap(before, out, into)
                    return Working(
                        (*working.sets[:at], after, *working.sets[at + 1 :]),
                        _swap(side, into, out),
                        (*working.trades, Trade(before, after, out, into)),
                    )
    return None


def pairs_only(hand: Values) -> Working:
    return _take_sets(Working((), hand), longest=2)


@cache
def natural(hand: Values) -> Working:
    """Sets a hand by 8s, then pairs, then longer sets.

    >>> natural((8, 8, 7, 6, 4, 3, 2, 1)).side_cards
    (4, 3)
    """
    return _take_sets(Working((), hand))


@cache
def taught(hand: Values) -> Working:
    """The natural method, then the trade check, looking for a new set after each trade.

    >>> taught((8, 8, 7, 6, 4, 3, 2, 1)).side_cards
    (7,)
    """
    working = natural(hand)
    while traded := _trade(working):
        working = _take_sets(traded)
    return working
