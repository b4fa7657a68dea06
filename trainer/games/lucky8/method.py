"""Setting a hand as a person can at the table.

The natural method takes the 8s, then pairs, then longer sets. The trade check then swaps one or
two cards of a set for a greater number of Side Cards with the same total.
"""

from functools import cache
from itertools import combinations, product

from msgspec import Struct

from trainer.games.lucky8.setting import SET_TOTAL, Count, SetValues, Values


class Trade(Struct, frozen=True):
    """One set, before and after the trade check makes it longer."""

    before: Values
    after: Values
    out: Values
    """The cards that leave the set."""
    into: Values
    """The Side Cards that take their place."""


class Working(Struct, frozen=True):
    """A hand part of the way through the method."""

    sets: SetValues
    side_cards: Values
    trades: tuple[Trade, ...] = ()

    @property
    def count(self) -> Count:
        return Count(len(self.sets), len(self.side_cards))


def _swap(cards: Values, out: Values, into: Values = ()) -> Values:
    left = [*cards, *into]
    for card in out:
        left.remove(card)
    return tuple(sorted(left, reverse=True))


def _first_set(cards: Values, size: int) -> Values | None:
    return next((group for group in combinations(cards, size) if sum(group) == SET_TOTAL), None)


def _take_sets(working: Working, longest: int = SET_TOTAL) -> Working:
    """Takes the shortest sets first, and among those the one with the highest card."""
    sets = list(working.sets)
    side = working.side_cards
    for size in range(1, longest + 1):
        while new_set := _first_set(side, size):
            sets.append(new_set)
            side = _swap(side, new_set)
    return Working(tuple(sets), side, working.trades)


def _with_trade(working: Working, at: int, out: Values, into: Values) -> Working:
    """Swaps some cards of the set at one place for some Side Cards."""
    before = working.sets[at]
    after = _swap(before, out, into)
    sets = list(working.sets)
    sets[at] = after
    side_cards = _swap(working.side_cards, out=into, into=out)
    return Working(tuple(sets), side_cards, (*working.trades, Trade(before, after, out, into)))


def _groups_of_more_than(size: int, cards: Values) -> list[Values]:
    larger_sizes = range(size + 1, len(cards) + 1)
    return [group for larger in larger_sizes for group in combinations(cards, larger)]


def _first_trade(working: Working) -> Working | None:
    """Makes the first trade that the check finds, trying single cards before twos."""
    for cards_out in (1, 2):
        offers = _groups_of_more_than(cards_out, working.side_cards)
        for at, old_set in enumerate(working.sets):
            for out, into in product(combinations(old_set, cards_out), offers):
                if sum(out) == sum(into):
                    return _with_trade(working, at, out, into)
    return None


def pairs_only(hand: Values) -> Working:
    """Sets a hand as someone does who never looks for a set of three or more."""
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
    """Sets a hand naturally, then makes the trade check, looking for a new set after each trade.

    >>> taught((8, 8, 7, 6, 4, 3, 2, 1)).side_cards
    (7,)
    """
    working = natural(hand)
    while traded := _first_trade(working):
        working = _take_sets(traded)
    return working
