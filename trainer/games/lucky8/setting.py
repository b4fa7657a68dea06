"""The best setting of a hand: the most sets of 8, then the fewest Side Cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from trainer.core.cards import JOKER, Card, Cards
from trainer.core.words import counted

SET_TOTAL = 8
HAND_SIZE = 8
_BITS = 5
_SPARE_BITS = sum(1 << _BITS * each - 1 for each in range(1, SET_TOTAL))

Values = tuple[int, ...]
Sets = tuple[tuple[int, ...], ...]
"""Each set as the places of its cards in the hand. Cards in no set are Side Cards."""


class Count(NamedTuple):
    sets: int
    side_cards: int

    def __str__(self) -> str:
        return f"{counted(self.sets, 'set')}, {counted(self.side_cards, 'Side Card')}"

    @property
    def strength(self) -> tuple[int, int]:
        """Ranks the count. Greater for the better hand."""
        return self.sets, -self.side_cards


def value(card: Card) -> int:
    return SET_TOTAL if card == JOKER else card.rank


def values(cards: Iterable[Card]) -> Values:
    """A hand without its suits and order: its values, highest first."""
    return tuple(sorted(map(value, cards), reverse=True))


def count_of(sets: Sequence[Sequence[int]], cards: int) -> Count:
    return Count(len(sets), cards - sum(map(len, sets)))


def side_places(sets: Sets, cards: int) -> tuple[int, ...]:
    used = {place for each in sets for place in each}
    return tuple(place for place in range(cards) if place not in used)


def packed(hand: Values) -> int:
    """A hand as one number, with five bits to count each value below 8."""
    return sum(1 << _BITS * (each - 1) for each in hand if each < SET_TOTAL)


def holds(hand: Any, part: Any) -> Any:
    """Whether a packed hand, or each of an array of them, has all the cards of a packed part.

    Subtracting borrows the spare top bit of any value that falls short.
    """
    return ((hand | _SPARE_BITS) - part) & _SPARE_BITS == _SPARE_BITS


class FullSets(NamedTuple):
    """Cards below 8 that fall wholly into sets, and each way in which they do."""

    packed: int
    sets: int
    cards: int
    groupings: tuple[tuple[Values, ...], ...]


def _partitions(total: int, top: int) -> list[Values]:
    if total == 0:
        return [()]
    firsts = range(min(total, top), 0, -1)
    return [(first, *rest) for first in firsts for rest in _partitions(total - first, first)]


@cache
def full_sets() -> tuple[FullSets, ...]:
    """Every way to make sets from up to eight cards, best first. An 8 is always a set by itself."""
    kinds = sorted(_partitions(SET_TOTAL, SET_TOTAL - 1), key=lambda each: (len(each), each))
    groupings: list[tuple[Values, ...]] = [()]
    for kind in kinds:
        for grouping in groupings:
            if sum(map(len, grouping)) + len(kind) <= HAND_SIZE:
                groupings.append((*grouping, kind))
    by_cards: dict[Values, list[tuple[Values, ...]]] = {}
    for grouping in groupings:
        by_cards.setdefault(tuple(sorted(sum(grouping, ()))), []).append(grouping)
    table = (FullSets(packed(c), len(ways[0]), len(c), tuple(ways)) for c, ways in by_cards.items())
    return tuple(sorted(table, key=lambda each: (each.sets, each.cards), reverse=True))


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
def _best_groupings(hand: Values) -> tuple[tuple[Values, ...], ...]:
    eights = ((SET_TOTAL,),) * hand.count(SET_TOTAL)
    _, best = next(groupby(_held(hand), lambda each: (each.sets, each.cards)))
    return tuple(eights + grouping for each in best for grouping in each.groupings)


def placed(cards: Cards, sets: Iterable[Values]) -> Sets:
    """Finds the cards for sets that are given by value."""
    free: dict[int, list[int]] = {total: [] for total in range(1, SET_TOTAL + 1)}
    for place, card in enumerate(cards):
        free[value(card)].append(place)
    return tuple(tuple(free[wanted].pop(0) for wanted in each) for each in sets)


def best_settings(cards: Cards) -> tuple[Sets, ...]:
    """Every best setting that differs in its values, short sets first."""
    groupings = sorted(_best_groupings(values(cards)), key=lambda sets: [*map(len, sets), sets])
    return tuple(placed(cards, each) for each in groupings)
