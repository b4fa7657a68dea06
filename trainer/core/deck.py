"""A deck: what it holds, what it can deal, and dealing from it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from trainer.core.cards import JOKER, KING, RANK_NAMES, TEN, Card, Cards, Suit, read_cards
from trainer.core.errors import InputError


@dataclass(frozen=True)
class Deck:
    top_rank: int = KING
    copies: int = 1
    jokers: int = 0
    suits_matter: bool = True

    @cached_property
    def cards(self) -> Cards:
        pack = tuple(Card(rank, suit) for rank in range(1, self.top_rank + 1) for suit in Suit)
        return pack * self.copies + (JOKER,) * self.jokers

    def read(self, text: str) -> Cards:
        cards = read_cards(text, one_is_ace=self.top_rank < TEN)
        self.check(cards)
        return cards

    def check(self, cards: Sequence[Card]) -> None:
        """Refuses cards that one shuffle of this deck cannot deal together."""
        for card, seen in Counter(cards).items():
            if card == JOKER and not self.jokers:
                raise InputError("this game's deck has no joker")
            if card.rank > self.top_rank:
                raise InputError(f"{card} is not in this deck, which runs ace to {self.top_rank}")
            if self.suits_matter and card != JOKER and card.suit is None:
                raise InputError(f"{card} needs its suit in this game, such as {card}h")
            if card.suit and seen > self.copies:
                raise InputError(f"{card} appears {seen} times, but the deck has {self.copies}")
        for rank, seen in Counter(card.rank for card in cards).items():
            held = len(Suit) * self.copies if rank else self.jokers
            if seen > held:
                raise InputError(f"there are {seen} {RANK_NAMES[rank]}s, but the deck has {held}")

    def with_suits(self, cards: Cards) -> Cards:
        """Gives each card that was typed without a suit one that is still in the deck."""
        left = self.without(card for card in cards if card.suit or card == JOKER)
        ranks = {rank: [card for card in left if card.rank == rank] for rank in range(1, KING + 1)}
        return tuple(c if c.suit or c == JOKER else ranks[c.rank].pop(0) for c in cards)

    def without(self, dealt: Iterable[Card]) -> list[Card]:
        left = Counter(self.cards)
        left.subtract(dealt)
        return list(left.elements())

    def draw(self, rng: Random, count: int, dealt: Sequence[Card] = ()) -> Cards:
        """Deals at random from what is left after `dealt`."""
        return tuple(rng.sample(self.without(dealt) if dealt else self.cards, count))
