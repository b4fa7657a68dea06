"""The rules of Vegas Three Card Rummy."""

from collections.abc import Mapping
from enum import IntEnum, auto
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


class Meld(IntEnum):
    """Cards that count 0 together. Of two readings with the same points, the earlier meld is shown."""

    NOTHING = auto()
    PAIR = auto()
    RUN = auto()
    TRIPS = auto()


class Reading(NamedTuple):
    """One way to score a hand: the cards at `places` make the meld and count nothing."""

    points: int
    meld: Meld
    places: tuple[int, ...]

    def left_over(self, cards: Cards) -> Cards:
        """Gives the hand's cards that are outside the meld, and so count."""
        return tuple(card for place, card in enumerate(cards) if place not in self.places)


def value(card: Card) -> int:
    """Gives a card's points: 1 for an ace, and 10 for a picture."""
    return min(card.rank, TEN)


def meld_of(cards: Cards) -> Meld:
    """Says what two or three cards make together. The ace is low, so K-A is no run."""
    ranks = sorted(card.rank for card in cards)
    if ranks[0] == ranks[-1]:
        return Meld.PAIR if len(cards) == 2 else Meld.TRIPS
    suited = len({card.suit for card in cards}) == 1
    in_order = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return Meld.RUN if suited and in_order else Meld.NOTHING


def readings(cards: Cards) -> list[Reading]:
    """Lists every lawful way to score a hand, lowest first."""
    total = sum(map(value, cards))
    lawful = [Reading(total, Meld.NOTHING, ())]
    for size in (2, HAND_SIZE):
        for places in combinations(range(len(cards)), size):
            together = tuple(cards[place] for place in places)
            meld = meld_of(together)
            if meld is not Meld.NOTHING:
                lawful.append(Reading(total - sum(map(value, together)), meld, places))
    return sorted(lawful)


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
    """Whether the dealer plays this hand."""
    return points(cards) <= QUALIFYING_POINTS


def bonus_results(cards: Cards) -> tuple[int | str, ...]:
    """Lists all that a hand counts as on the Bonus. The last is its points."""
    if sorted(card.rank for card in cards) == [1, 2, 3] and meld_of(cards) is Meld.RUN:
        return SUITED_A23, points(cards)
    return (points(cards),)


class RummyRules(AnteRules):
    """The lower total wins, and a tie pushes."""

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
