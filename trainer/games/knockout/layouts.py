"""Deals Knockout layouts to order, and shows them on the grid."""

from random import Random

from trainer.core.cards import JACK, Card, Cards
from trainer.core.language import tr
from trainer.games.knockout.rules import BOXES, column, deck, first_match, winner
from trainer.scene.scene import Flag, Group, LaidCard, Mark, Row, Scene

FELT = Scene("knockout/grid")
_NEAR_MISS_SHARE = 0.25


def spot(box: int) -> str:
    """Gives the id of a box's spot on the felt."""
    return f"box{box}"


def near_miss(card: Card, box: int) -> bool:
    """Whether a card only looks like a match: one column out, a 6 for a 9, or another court card."""
    if card.rank == column(box):
        return False
    ranks = {card.rank, column(box)}
    is_one_out = abs(card.rank - column(box)) == 1
    are_both_courts = min(ranks) >= JACK
    return is_one_out or ranks == {6, 9} or are_both_courts


def _pick_miss(rng: Random, shoe: list[Card], box: int) -> Card | None:
    """Finds a card that does not match a box, and now and then one that nearly does."""
    if rng.random() < _NEAR_MISS_SHARE:
        for card in shoe:
            if near_miss(card, box):
                return card
    return next((card for card in shoe if card.rank != column(box)), None)


def _try_to_plant(rng: Random, decks: int, match_at: int | None) -> Cards | None:
    """Deals one shuffle to order. It fails if only matches are left for a box that must miss."""
    shoe = list(deck(decks).draw(rng, len(deck(decks).cards)))
    match = None
    if match_at:
        match = next(card for card in shoe if card.rank == column(match_at))
        shoe.remove(match)
    last_miss = match_at - 1 if match_at else BOXES
    cards = []
    for box in range(1, last_miss + 1):
        miss = _pick_miss(rng, shoe, box)
        if miss is None:
            return None
        shoe.remove(miss)
        cards.append(miss)
    if match is not None:
        cards.append(match)
    rng.shuffle(shoe)
    return (*cards, *shoe)[:BOXES]


def planted(rng: Random, decks: int, match_at: int | None) -> Cards:
    """Deals 52 cards with their first match in this box, or with none, and near misses before it."""
    while True:
        cards = _try_to_plant(rng, decks, match_at)
        if cards is not None:
            return cards


def laid_out(cards: Cards, scene: Scene = FELT, *, dim_after: int = BOXES) -> Scene:
    """Lays cards on the grid, one to a box."""
    rows = []
    for box, card in enumerate(cards, 1):
        laid = LaidCard(card, spot(box), mark=Mark.DIM if box > dim_after else Mark.NONE)
        rows.append(Row(spot(box), (Group((laid,)),)))
    return scene.with_items(*rows)


def decided(cards: Cards, scene: Scene = FELT) -> Scene:
    """Lays cards on the grid, with their first match and the winning bet ringed."""
    match = first_match(cards)
    won = winner(cards)
    flags = []
    if match:
        flags.append(Flag(spot(match), Mark.RIGHT, tr("Match")))
    if won:
        flags.append(Flag(won, Mark.RIGHT))
    return laid_out(cards, scene, dim_after=match or BOXES).with_items(*flags)
