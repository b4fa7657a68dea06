"""A new deck, spread by suit to be checked, and what may be wrong with it."""

from enum import StrEnum
from random import Random

from msgspec import Struct, structs

from trainer.core.cards import ACE, JOKER, KING, Card, Cards, Suit
from trainer.core.deck import Deck
from trainer.core.deferred import deferred
from trainer.core.language import Phrase
from trainer.scene.scene import Group, Item, LaidCard, Mark, Row

SUITS = tuple(Suit)


class DeckFlaw(StrEnum):
    """What can be wrong with a deck."""

    MISSING = "missing"
    DOUBLED = "doubled"
    FOREIGN = "foreign"


class NewDeck(Struct, frozen=True, omit_defaults=True):
    """A deck as it comes out of its box. With no `flaw`, it is good."""

    flaw: DeckFlaw | None = None
    card: Card = JOKER
    """The one that is missing, doubled or foreign."""
    row: int = 0
    """Where a foreign joker lies. Any other card lies with its suit."""


def one_box(deck: Deck) -> Deck:
    """Gives the cards that are checked at one time. Whole packs are checked one by one."""
    return structs.replace(deck, copies=1) if deck.top_rank == KING else deck


def foreign_cards(deck: Deck) -> Cards:
    """Lists the cards that might stray into a deck: the next rank up, or else a joker."""
    if deck.top_rank == KING:
        return (JOKER,)
    return tuple(Card(deck.top_rank + 1, suit) for suit in SUITS)


def pick_new_deck(rng: Random, deck: Deck, flaw: DeckFlaw | None) -> NewDeck:
    """Picks the card that has this flaw."""
    if flaw is None:
        return NewDeck()
    if flaw is DeckFlaw.FOREIGN:
        return NewDeck(flaw, rng.choice(foreign_cards(deck)), rng.randrange(len(SUITS)))
    return NewDeck(flaw, rng.choice(one_box(deck).cards))


def could_be(new_deck: NewDeck, deck: Deck) -> bool:
    """Whether a game's deck could have this flaw."""
    if new_deck.flaw is None:
        return True
    cards = foreign_cards(deck) if new_deck.flaw is DeckFlaw.FOREIGN else deck.cards
    return new_deck.card in cards and 0 <= new_deck.row < len(SUITS)


def flawed_row(new_deck: NewDeck) -> int:
    """Gives the place of the row that holds the flaw. A deck's own jokers end the last."""
    if new_deck.card.suit:
        return SUITS.index(new_deck.card.suit)
    return new_deck.row if new_deck.flaw is DeckFlaw.FOREIGN else len(SUITS) - 1


def row_spot(row: int) -> str:
    """Names the spot where one suit is spread."""
    return f"deck.{row + 1}"


def spread(new_deck: NewDeck, deck: Deck) -> list[list[Card]]:
    """Lays the cards in a row for each suit, from the ace up."""
    box = one_box(deck)
    ranks = range(ACE, box.top_rank + 1)
    rows = [[Card(rank, suit) for rank in ranks for _ in range(box.copies)] for suit in SUITS]
    rows[-1] += [JOKER] * box.jokers
    row = rows[flawed_row(new_deck)]
    card = new_deck.card
    if new_deck.flaw is DeckFlaw.MISSING:
        row.remove(card)
    elif new_deck.flaw is DeckFlaw.DOUBLED:
        row.insert(row.index(card), card)
    elif new_deck.flaw is DeckFlaw.FOREIGN:
        # It stands in for a card in the middle, so the row is no longer for it.
        row[box.top_rank // 2 + new_deck.row] = card
    return rows


def deck_shown(new_deck: NewDeck, deck: Deck, marked: Card | None = None) -> list[Item]:
    """Shows the spread, with every copy of one card ringed."""
    items: list[Item] = []
    for place, cards in enumerate(spread(new_deck, deck)):
        spot = row_spot(place)
        laid = tuple(
            LaidCard(card, f"{spot}.{at}", mark=Mark.FOCUS if card == marked else Mark.NONE)
            for at, card in enumerate(cards)
        )
        items.append(Row(spot, (Group(laid, fanned=True),)))
    return items


def _name_card(card: Card) -> str:
    return card.name


def phrase_card(new_deck: NewDeck) -> Phrase:
    """Names the card that has the flaw."""
    return deferred(_name_card, new_deck.card)


def phrase_flaw(new_deck: NewDeck) -> Phrase:
    """Says what is wrong with a deck, or that nothing is."""
    card = phrase_card(new_deck)
    match new_deck.flaw:
        case DeckFlaw.MISSING:
            return Phrase("A card is missing: {card}.", card=card)
        case DeckFlaw.DOUBLED:
            return Phrase("A card is there once too often: {card}.", card=card)
        case DeckFlaw.FOREIGN:
            return Phrase("A card does not belong in this deck: {card}.", card=card)
    return Phrase("Every card is there, and no other.")
