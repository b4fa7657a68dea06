"""The best setting of a hand: the most sets of 8, then the fewest Side Cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from typing import Any, NamedTuple

from trainer.core.cards import JOKER, Card, Cards

SET_TOTAL = 8
HAND_SIZE = 8
_BITS_A_VALUE = 5
_SPARE_BITS = sum(1 << (_BITS_A_VALUE * each - 1) for each in range(1, SET_TOTAL))
"""In a packed hand, the top bit of each value's five. No count is large enough to need it."""

Values = tuple[int, ...]
"""Cards by what they add to a set."""
Places = tuple[int, ...]
"""Cards by where they lie in their hand."""
Sets = tuple[Places, ...]
"""A setting of a hand. Cards in no set are Side Cards."""
SetValues = tuple[Values, ...]
"""A setting by value alone, which fits any hand of those values."""


class Count(NamedTuple):
    """What a setting is worth."""

    sets: int
    side_cards: int

    @property
    def strength(self) -> tuple[int, int]:
        """Ranks the count. Greater for the better hand."""
        return self.sets, -self.side_cards


def value(card: Card) -> int:
    """Gives what a card adds to a set: an ace is 1, and a joker is 8."""
    return SET_TOTAL if card == JOKER else card.rank


def values(cards: Iterable[Card]) -> Values:
    """Takes away a hand's suits and order, which leaves its values, highest first."""
    return tuple(sorted(map(value, cards), reverse=True))


def values_at(cards: Cards, places: Iterable[int]) -> Values:
    """Gives the values of some of a hand's cards, in the order of their places."""
    return tuple(value(cards[place]) for place in places)


def total_at(cards: Cards, places: Iterable[int]) -> int:
    """Adds up some of a hand's cards."""
    return sum(values_at(cards, places))


def places_in(sets: Iterable[Places]) -> list[int]:
    """Lists the places of all the cards of some sets, one set after another."""
    return [place for places in sets for place in places]


def count_of(sets: Sequence[Sequence[int]], cards: int) -> Count:
    """Counts a setting, good or poor, of so many cards."""
    return Count(len(sets), cards - sum(map(len, sets)))


def side_places(sets: Sets, cards: int) -> Places:
    """Finds the cards that a setting of so many cards leaves out."""
    used = places_in(sets)
    return tuple(place for place in range(cards) if place not in used)


def packed(hand: Values) -> int:
    """Packs a hand into one number, with five bits to count each value below 8."""
    return sum(1 << (_BITS_A_VALUE * (each - 1)) for each in hand if each < SET_TOTAL)


def holds(hand: Any, part: Any) -> Any:
    """Whether a packed hand, or each of an array of them, has all the cards of a packed part.

    Subtracting borrows the spare top bit of any value that falls short.
    """
    left = (hand | _SPARE_BITS) - part
    return (left & _SPARE_BITS) == _SPARE_BITS


class FullSets(NamedTuple):
    """Cards below 8 that fall wholly into sets, and each way in which they do."""

    packed: int
    sets: int
    cards: int
    groupings: tuple[SetValues, ...]

    @property
    def merit(self) -> tuple[int, int]:
        """Greater for more sets, and then for more cards in them."""
        return self.sets, self.cards


def _partitions(total: int, top: int) -> list[Values]:
    """Lists every way to add up to a total, with no value above `top`."""
    if total == 0:
        return [()]
    firsts = range(min(total, top), 0, -1)
    return [(first, *rest) for first in firsts for rest in _partitions(total - first, first)]


def _every_grouping() -> list[SetValues]:
    """Lists every choice of sets, without 8s, that one hand has room for."""
    possible_sets = _partitions(SET_TOTAL, SET_TOTAL - 1)
    possible_sets.sort(key=lambda each: (len(each), each))
    groupings: list[SetValues] = [()]
    for new_set in possible_sets:
        # The loop reaches what it appends, so a grouping can take the same set again.
        for grouping in groupings:
            if sum(map(len, grouping)) + len(new_set) <= HAND_SIZE:
                groupings.append((*grouping, new_set))
    return groupings


@cache
def full_sets() -> tuple[FullSets, ...]:
    """Lists every way to make sets from up to eight cards, best first. An 8 is always a set by itself."""
    by_cards: dict[Values, list[SetValues]] = {}
    for grouping in _every_grouping():
        cards = tuple(sorted(chain(*grouping)))
        by_cards.setdefault(cards, []).append(grouping)
    table = [
        FullSets(
            packed(cards), sets=len(groupings[0]), cards=len(cards), groupings=tuple(groupings)
        )
        for cards, groupings in by_cards.items()
    ]
    return tuple(sorted(table, key=lambda each: each.merit, reverse=True))


def _held(hand: Values) -> Iterator[FullSets]:
    cards = packed(hand)
    return (each for each in full_sets() if holds(cards, each.packed))


@cache
def best_count(hand: Values) -> Count:
    """Counts the sets and Side Cards of a hand's best setting.

    >>> best_count((8, 4, 3, 3, 3, 3, 2, 2))
    Count(sets=3, side_cards=1)
    """
    best = next(_held(hand))
    eights = hand.count(SET_TOTAL)
    return Count(best.sets + eights, len(hand) - best.cards - eights)


@cache
def _best_groupings(hand: Values) -> tuple[SetValues, ...]:
    eights = ((SET_TOTAL,),) * hand.count(SET_TOTAL)
    _, best = next(groupby(_held(hand), lambda each: each.merit))
    return tuple(eights + grouping for each in best for grouping in each.groupings)


def placed(cards: Cards, sets: Iterable[Values]) -> Sets:
    """Finds the cards for sets that are given by value."""
    free: dict[int, list[int]] = {}
    for place, card in enumerate(cards):
        free.setdefault(value(card), []).append(place)

    def take(wanted: int) -> int:
        return free[wanted].pop(0)

    return tuple(tuple(map(take, each)) for each in sets)


def best_settings(cards: Cards) -> tuple[Sets, ...]:
    """Lists every best setting that differs in its values, short sets first."""
    groupings = sorted(_best_groupings(values(cards)), key=lambda sets: ([*map(len, sets)], sets))
    return tuple(placed(cards, each) for each in groupings)
