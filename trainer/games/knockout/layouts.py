"""Deals Knockout layouts to order, and shows and explains them."""

from random import Random

from trainer.core.cards import JACK, RANK_NAMES, Card, Cards
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    column,
    deck,
    first_match,
    round_of,
    winner,
)
from trainer.scene.scene import Flag, Group, LaidCard, Mark, Row, Scene

FELT = Scene("knockout/grid")
_NEAR_MISS_SHARE = 0.25


def spot(box: int) -> str:
    return f"box{box}"


def box_name(box: int) -> str:
    return f"the {RANK_NAMES[column(box)]} box of round {round_of(box)}"


def near_miss(card: Card, box: int) -> bool:
    """One column out, a 6 for a 9, or one court card for another."""
    ranks = {card.rank, column(box)}
    lookalikes = ranks == {6, 9} or min(ranks) >= JACK
    return len(ranks) == 2 and (lookalikes or abs(card.rank - column(box)) == 1)


def planted(rng: Random, decks: int, match_at: int | None) -> Cards:
    """Deals a layout to order.

    52 cards with their first match in this box, or with none, and near misses before it.
    """
    while True:
        left = list(deck(decks).draw(rng, len(deck(decks).cards)))
        wanted = [next(card for card in left if card.rank == column(match_at))] if match_at else []
        for card in wanted:
            left.remove(card)
        cards: list[Card] = []
        for box in range(1, match_at or BOXES + 1):
            near = (card for card in left if near_miss(card, box))
            chosen = next(near, None) if rng.random() < _NEAR_MISS_SHARE else None
            chosen = chosen or next((card for card in left if card.rank != column(box)), None)
            if chosen is None:
                break
            left.remove(chosen)
            cards.append(chosen)
        else:
            rng.shuffle(left)
            return (*cards, *wanted, *left)[:BOXES]


def laid_out(cards: Cards, scene: Scene = FELT, *, dim_after: int = BOXES) -> Scene:
    laid = (
        LaidCard(card, spot(box), mark=Mark.DIM if box > dim_after else Mark.NONE)
        for box, card in enumerate(cards, 1)
    )
    return scene.with_items(*(Row(each.key, (Group((each,)),)) for each in laid))


def decided(cards: Cards, scene: Scene = FELT) -> Scene:
    """The layout with its first match and its winning bet ringed."""
    match = first_match(cards)
    won = winner(cards)
    flags = [Flag(spot(match), Mark.RIGHT, "Match")] if match else []
    flags += [Flag(won, Mark.RIGHT)] if won else []
    return laid_out(cards, scene, dim_after=match or BOXES).with_items(*flags)


def explain(cards: Cards) -> str:
    if match := first_match(cards):
        return f"The first match is card {match}: the {cards[match - 1].name} in {box_name(match)}."
    if len(cards) < BOXES:
        return "No card so far matches its column, so the game goes on."
    return f"None of the {BOXES} cards matches its column."


def call(cards: Cards) -> str:
    match = first_match(cards)
    won = winner(cards)
    if won is None:
        return "No match yet."
    said = f"Match on the {RANK_NAMES[column(match)]}. " if match else ""
    return f"{said}{BET_NAMES[won]} wins."
