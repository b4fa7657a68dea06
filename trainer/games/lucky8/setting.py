"""The best setting of a hand: the most sets of 8, then the fewest Side Cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from trainer.core.cards import JOKER, Card, Cards
from trainer.core.words import counted

SET_TOTAL = 8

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
        """Greater for the better hand."""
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


def _takings(hand: Values, total: int) -> Iterator[tuple[Values, Values]]:
    """Each distinct way to take cards worth `total` from a hand, with what it leaves."""
    if total == 0:
        yield (), hand
        return
    for at, first in enumerate(hand):
        if first <= total and (at == 0 or first != hand[at - 1]):
            for taken, left in _takings(hand[at + 1 :], total - first):
                yield (first, *taken), hand[:at] + left


@cache
def best_count(hand: Values) -> Count:
    """The highest card is either a Side Card or in a set; both leave a smaller hand.

    >>> best_count((8, 4, 3, 3, 3, 3, 2, 2))
    Count(sets=3, side_cards=1)
    """
    if not hand:
        return Count(0, 0)
    sets, side_cards = best_count(hand[1:])
    side_cards += 1
    for _, left in _takings(hand[1:], SET_TOTAL - hand[0]):
        rest = best_count(left)
        if (rest.sets + 1, -rest.side_cards) > (sets, -side_cards):
            sets, side_cards = rest.sets + 1, rest.side_cards
    return Count(sets, side_cards)


@cache
def _best_groupings(hand: Values) -> frozenset[tuple[Values, ...]]:
    if not hand:
        return frozenset({()})
    groupings = set(_best_groupings(hand[1:]))
    for taken, left in _takings(hand[1:], SET_TOTAL - hand[0]):
        for rest in _best_groupings(left):
            groupings.add(tuple(sorted(((hand[0], *taken), *rest), key=lambda s: (len(s), s))))
    return frozenset(each for each in groupings if count_of(each, len(hand)) == best_count(hand))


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
