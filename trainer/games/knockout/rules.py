"""The rules of Knockout 52. Cards and boxes are numbered from 1, along each round in turn."""

from functools import cache

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.errors import InputError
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
BET_NAMES = {**{bet: f"Round {bet[-1]}" for bet in ROUNDS}, NO_MATCH: "No Match"}


@cache
def deck(decks: int) -> Deck:
    return Deck(copies=decks, suits_matter=False)


def column(box: int) -> int:
    """The rank printed over a box."""
    return (box - 1) % COLUMNS + 1


def round_of(box: int) -> int:
    return (box - 1) // COLUMNS + 1


def matches(cards: Cards) -> list[int]:
    """Every box whose card has its column's rank. Only the first one counts."""
    return [box for box, card in enumerate(cards[:BOXES], 1) if card.rank == column(box)]


def first_match(cards: Cards) -> int | None:
    return next(iter(matches(cards)), None)


def winner(cards: Cards) -> str | None:
    """The winning bet, or None while the game goes on.

    >>> winner(deck(1).read("5 9 3")), winner(deck(1).read("5 9"))
    ('round1', None)
    """
    if box := first_match(cards):
        return ROUNDS[round_of(box) - 1]
    return NO_MATCH if len(cards) >= BOXES else None


def price(rules: Rules, bet: str) -> Odds:
    return rules.table(bet).lines[0].odds


def check_layout(rules: Rules, cards: Cards) -> None:
    if len(cards) > BOXES:
        raise InputError(f"the layout has {BOXES} boxes, but there are {len(cards)} cards")
    deck(rules.decks).check(cards)


def check_round(rules: Rules, seat: Seat, cards: Cards) -> None:
    """Refuses a game that could not have been dealt, or is not over."""
    if seat.cards or seat.folded:
        raise InputError("a Knockout player holds no cards and cannot fold")
    check_layout(rules, cards)
    if winner(cards) is None:
        raise InputError(f"the game is not over: no match in {len(cards)} of the dealer's 52 cards")


def settle(rules: Rules, seat: Seat, cards: Cards) -> Settlement:
    won = winner(cards)
    return tuple(
        rules.settled(bet, seat.bets[bet], price(rules, bet) if bet == won else None)
        for bet in BET_NAMES
        if bet in seat.bets
    )
