"""Cards, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from trainer.core.errors import InputError, quoted

ACE = 1
TEN = 10
JACK = 11
KING = 13
RANKS = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("joker", "ace", *RANKS[2:JACK], "jack", "queen", "king")


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"


class Card(Struct, frozen=True, array_like=True):
    """One playing card.

    Rank 1 is the ace and 0 the joker. A card typed without its suit has none.
    """

    rank: int
    suit: Suit | None = None

    def __str__(self) -> str:
        return RANKS[self.rank] + (self.suit or "")

    @property
    def name(self) -> str:
        """The card as it is said aloud, such as "ace of hearts"."""
        return RANK_NAMES[self.rank] + (f" of {self.suit.name.lower()}" if self.suit else "")


Cards = tuple[Card, ...]
JOKER = Card(0)

_RANK_WORDS = {
    **{word.lower(): rank for words in (RANKS, RANK_NAMES) for rank, word in enumerate(words)},
    "t": TEN,
}
_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc", "\ufe0e\ufe0f\ufeff\u200b")
_SUITED = r"(10|[1-9atjqk])([shdc])"


def read_cards(text: str, *, one_is_ace: bool = False) -> Cards:
    """Reads cards in any letter case, split by spaces or commas.

    A 1 is the ace only on request: where the deck has tens, it may be a mistyped 10.

    >>> spell(read_cards("ah, T♠ joker 7"))
    'Ah 10s JK 7'
    """
    ranks = {**_RANK_WORDS, "1": ACE} if one_is_ace else _RANK_WORDS
    cards: list[Card] = []
    for typed in re.findall(r"""[^\s,;"'“”‘’]+""", unicodedata.normalize("NFKC", text)):
        word = typed.lower().translate(_SUIT_LETTERS)
        suited = re.findall(_SUITED, word) if re.fullmatch(f"(?:{_SUITED})+", word) else []
        if word in ranks:
            cards.append(Card(ranks[word]))
        elif suited and all(rank in ranks for rank, _ in suited):
            cards.extend(Card(ranks[rank], Suit(suit)) for rank, suit in suited)
        elif word:
            raise InputError(f"{quoted(typed)} is not a card: write cards like Ah, 10s, Kd or JK")
    return tuple(cards)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
