"""The rules of Knockout 52. Cards and boxes are numbered from 1, along each round in turn."""

from functools import cache

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.errors import InputError
from trainer.core.language import tr, tr_count
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settlement

COLUMNS = 13
BOXES = 52
MOST_SEATS = 6
MOST_DECKS = 8
ROUNDS = ("round1", "round2", "round3", "round4")
NO_MATCH = "no_match"
DEAL_FROM_SHOE = "deal_from_shoe"
BET_NAMES = {
    "round1": "Round 1",
    "round2": "Round 2",
    "round3": "Round 3",
    "round4": "Round 4",
    NO_MATCH: "No Match",
}
BET_NUMBERS = {bet: number for number, bet in enumerate(BET_NAMES, 1)}
"""Each bet's place on the felt, which is also its key."""


def dashed(bet: str) -> str:
    """Spells a bet's id as the ids of its skill and its call do.

    >>> dashed(NO_MATCH)
    'no-match'
    """
    return bet.replace("_", "-")


@cache
def deck(decks: int) -> Deck:
    """Gives the cards of a shoe of so many decks."""
    return Deck(copies=decks, suits_matter=False)


def column(box: int) -> int:
    """Gives the rank that is printed over a box."""
    return (box - 1) % COLUMNS + 1


def round_of(box: int) -> int:
    """Gives the number of the row that a box is in."""
    return (box - 1) // COLUMNS + 1


def matches(cards: Cards) -> list[int]:
    """Lists every box whose card has its column's rank. Only the first one counts."""
    return [box for box, card in enumerate(cards[:BOXES], 1) if card.rank == column(box)]


def first_match(cards: Cards) -> int | None:
    """Finds the box of the match that ends the game, if there is one."""
    return next(iter(matches(cards)), None)


def last_box(cards: Cards) -> int:
    """Gives the box at which the dealer must stop."""
    return first_match(cards) or BOXES


def bet_on(box: int) -> str:
    """Gives the bet that wins when the first match is in this box."""
    return ROUNDS[round_of(box) - 1]


def winner(cards: Cards) -> str | None:
    """Gives the winning bet, or None while the game goes on.

    >>> winner(deck(1).read("5 9 3")), winner(deck(1).read("5 9"))
    ('round1', None)
    """
    match = first_match(cards)
    if match:
        return bet_on(match)
    return NO_MATCH if len(cards) >= BOXES else None


def price(rules: Rules, bet: str) -> Odds:
    """Gives the odds that a bet pays under these rules."""
    return rules.table(bet).lines[0].odds


def check_layout(rules: Rules, cards: Cards) -> None:
    """Refuses cards that the grid could not hold, or the shoe could not give."""
    if len(cards) > BOXES:
        raise InputError(
            tr_count(
                "the layout has 52 boxes, but there is {count} card",
                "the layout has 52 boxes, but there are {count} cards",
                len(cards),
            )
        )
    deck(rules.decks).check(cards)


def check_round(rules: Rules, seat: Seat, cards: Cards) -> None:
    """Refuses a game that could not have been dealt, or is not over."""
    if seat.cards or seat.folded:
        raise InputError(tr("a Knockout player holds no cards and cannot fold"))
    check_layout(rules, cards)
    if winner(cards) is None:
        raise InputError(
            tr(
                "the game is not over: no match in {dealt} of the dealer's 52 cards",
                dealt=len(cards),
            )
        )


def settle(rules: Rules, seat: Seat, cards: Cards) -> Settlement:
    """Pays a seat's bet on the winner, and takes the rest."""
    won = winner(cards)
    settled = []
    for bet in BET_NAMES:
        if bet in seat.bets:
            odds = price(rules, bet) if bet == won else None
            settled.append(rules.settled(bet, seat.bets[bet], odds))
    return tuple(settled)
