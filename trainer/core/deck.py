"""A deck: what it holds, what it can deal, and dealing from it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from msgspec import Struct

from trainer.core.cards import ACE, JACK, JOKER, KING, QUEEN, TEN, Card, Cards, Suit, read_cards
from trainer.core.errors import InputError
from trainer.core.language import tr, tr_count


def _lacks_a_suit(card: Card) -> bool:
    return card.suit is None and card != JOKER


def _describe_cards_of_rank(rank: int, count: int) -> str:
    if rank == JOKER.rank:
        return tr_count("{count} joker", "{count} jokers", count)
    if rank == ACE:
        return tr_count("{count} ace", "{count} aces", count)
    if rank == JACK:
        return tr_count("{count} jack", "{count} jacks", count)
    if rank == QUEEN:
        return tr_count("{count} queen", "{count} queens", count)
    if rank == KING:
        return tr_count("{count} king", "{count} kings", count)
    return tr_count("{count} {rank}", "{count} {rank}s", count, rank=rank)


class Deck(Struct, frozen=True, dict=True):
    """The cards that a game shuffles together: so many copies of a pack, and any jokers."""

    top_rank: int = KING
    copies: int = 1
    jokers: int = 0
    suits_matter: bool = True

    @cached_property
    def cards(self) -> Cards:
        """Every card, in the order that a seeded deal draws from."""
        pack = tuple(Card(rank, suit) for rank in range(ACE, self.top_rank + 1) for suit in Suit)
        return pack * self.copies + (JOKER,) * self.jokers

    def read(self, text: str) -> Cards:
        """Reads typed cards, and refuses any that this deck cannot deal."""
        cards = read_cards(text, one_is_ace=self.top_rank < TEN)
        self.check(cards)
        return cards

    def check(self, cards: Sequence[Card]) -> None:
        """Refuses cards that one shuffle of this deck cannot deal together."""
        for card, seen in Counter(cards).items():
            self._check_card(card, seen)
        for rank, seen in Counter(card.rank for card in cards).items():
            self._check_rank(rank, seen)

    def _check_card(self, card: Card, seen: int) -> None:
        if card == JOKER and not self.jokers:
            raise InputError(tr("this game's deck has no joker"))
        if card.rank > self.top_rank:
            raise InputError(
                tr(
                    "{card} is not in this deck, which runs ace to {top}",
                    card=card,
                    top=self.top_rank,
                )
            )
        if self.suits_matter and _lacks_a_suit(card):
            example = Card(card.rank, Suit.HEARTS)
            raise InputError(
                tr(
                    "{card} needs its suit in this game, such as {example}",
                    card=card,
                    example=example,
                )
            )
        if card.suit and seen > self.copies:
            raise InputError(
                tr_count(
                    "{card} appears {count} time, but the deck has {held}",
                    "{card} appears {count} times, but the deck has {held}",
                    seen,
                    card=card,
                    held=self.copies,
                )
            )

    def _check_rank(self, rank: int, seen: int) -> None:
        held = self.jokers if rank == JOKER.rank else len(Suit) * self.copies
        if seen > held:
            cards = _describe_cards_of_rank(rank, seen)
            raise InputError(
                tr("there are {cards}, but the deck has {held}", cards=cards, held=held)
            )

    def with_suits(self, cards: Cards) -> Cards:
        """Gives each card that was typed without a suit one that is still in the deck."""
        left = self.without(card for card in cards if not _lacks_a_suit(card))
        left_by_rank = defaultdict[int, list[Card]](list)
        for card in left:
            left_by_rank[card.rank].append(card)
        return tuple(
            left_by_rank[card.rank].pop(0) if _lacks_a_suit(card) else card for card in cards
        )

    def without(self, dealt: Iterable[Card]) -> list[Card]:
        """Lists the cards that are left once these are dealt."""
        left = Counter(self.cards)
        left.subtract(dealt)
        return list(left.elements())

    def draw(self, rng: Random, count: int, dealt: Sequence[Card] = ()) -> Cards:
        """Deals at random from what is left after `dealt`."""
        left = self.without(dealt) if dealt else self.cards
        return tuple(rng.sample(left, count))
