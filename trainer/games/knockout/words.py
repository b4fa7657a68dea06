"""A Knockout layout in words: its boxes, its first match, and the call that ends it."""

from trainer.core.cards import RANK_NAMES, Card, Cards
from trainer.core.language import tr
from trainer.games.knockout.rules import BET_NAMES, BOXES, column, first_match, round_of, winner


def _column_name(box: int) -> str:
    return Card(column(box)).name


def box_name(box: int) -> str:
    """Names a box by its column and its round.

    >>> box_name(25)
    'the queen box of round 2'
    """
    return tr("the {rank} box of round {round}", rank=_column_name(box), round=round_of(box))


def explain_layout(cards: Cards) -> str:
    """Says where the first match is, or that there is none."""
    match = first_match(cards)
    if match:
        return tr(
            "The first match is card {number}: the {card} in {box}.",
            number=match,
            card=cards[match - 1].name,
            box=box_name(match),
        )
    if len(cards) < BOXES:
        return tr("No card so far matches its column, so the game goes on.")
    return tr("None of the 52 cards matches its column.")


def describe_result(cards: Cards) -> str:
    """Says which bet has won, if any has."""
    match = first_match(cards)
    won = winner(cards)
    if won is None:
        return tr("No match yet.")
    if match is None:
        return tr("No Match wins.")
    return tr("Match on the {rank}. {bet} wins.", rank=_column_name(match), bet=BET_NAMES[won])


def spoken_result(cards: Cards) -> str:
    """Gives the result as a dealer calls it, which is always in English."""
    match = first_match(cards)
    won = winner(cards)
    if won is None:
        return "No match yet."
    if match is None:
        return "No Match wins."
    return f"Match on the {RANK_NAMES[column(match)]}. {BET_NAMES[won]} wins."
