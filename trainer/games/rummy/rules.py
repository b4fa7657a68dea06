"""The rules of Vegas Three Card Rummy."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from trainer.core.cards import TEN, Card, Cards
from trainer.core.deck import Deck
from trainer.core.settlement import Action
from trainer.games.ante.rules import ANTE, BONUS, RAISE, AnteRules, Strength

DECK = Deck()
HAND_SIZE = 3
MOST_SEATS = 6
QUALIFYING_POINTS = 20
MOST_POINTS = HAND_SIZE * TEN
SUITED_A23 = "suited-a23"


class Meld(StrEnum):
    NOTHING = "nothing"
    PAIR = "pair"
    TRIPS = "three of a kind"
    RUN = "suited run"


class Reading(NamedTuple):
    """One way to score a hand: the cards at `places` make the meld and count nothing."""

    points: int
    meld: Meld
    places: tuple[int, ...]


def value(card: Card) -> int:
    return min(card.rank, TEN)


def meld_of(cards: Cards) -> Meld:
    """What two or three cards make together. The ace is low, so K-A is no run."""
    ranks = sorted(card.rank for card in cards)
    if ranks[0] == ranks[-1]:
        return Meld.PAIR if len(cards) == 2 else Meld.TRIPS
    suited = len({card.suit for card in cards}) == 1
    in_order = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return Meld.RUN if suited and in_order else Meld.NOTHING


def readings(cards: Cards) -> list[Reading]:
    """Every lawful way to score a hand, lowest first."""
    total = sum(map(value, cards))
    found = [Reading(total, Meld.NOTHING, ())]
    for places in (*combinations(range(len(cards)), 3), *combinations(range(len(cards)), 2)):
        together = tuple(cards[place] for place in places)
        if (meld := meld_of(together)) is not Meld.NOTHING:
            found.append(Reading(total - sum(map(value, together)), meld, places))
    return sorted(found)


def points(cards: Cards) -> int:
    """Scores a hand by its lowest reading.

    >>> points(DECK.read("7h 7s 8h")), points(DECK.read("Kd Ad 10c"))
    (7, 21)
    """
    return _lowest(tuple(cards))


@lru_cache(maxsize=64)
def _lowest(cards: Cards) -> int:
    """Kept, since a table scores the same few hands at every step."""
    return readings(cards)[0].points


def qualifies(cards: Cards) -> bool:
    return points(cards) <= QUALIFYING_POINTS


def bonus_results(cards: Cards) -> tuple[int | str, ...]:
    if sorted(card.rank for card in cards) == [1, 2, 3] and meld_of(cards) is Meld.RUN:
        return SUITED_A23, points(cards)
    return (points(cards),)


class RummyRules(AnteRules):
    deck = DECK
    hand_size = HAND_SIZE
    bet_names: Mapping[str, str] = {ANTE: "Ante", RAISE: "Raise", BONUS: "Bonus"}
    tie = Action.PUSH

    def qualifies(self, cards: Cards) -> bool:
        return qualifies(cards)

    def strength(self, cards: Cards) -> Strength:
        return (-points(cards),)

    def score(self, cards: Cards) -> int:
        return points(cards)

    def bonus_results(self, cards: Cards) -> tuple[int | str, ...]:
        return bonus_results(cards)


RUMMY = RummyRules()
