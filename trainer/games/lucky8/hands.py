"""Shows and describes a Lucky 8's hand."""

from collections.abc import Iterable

from trainer.core.cards import RANKS, Cards
from trainer.core.words import counted, listed
from trainer.games.lucky8.method import natural, taught
from trainer.games.lucky8.rules import count, eights
from trainer.games.lucky8.setting import (
    SET_TOTAL,
    Sets,
    best_settings,
    side_places,
    value,
    values,
)
from trainer.scene.scene import Group, Mark, Row, lay


def summed(card_values: Iterable[int]) -> str:
    """Writes a set as a sum.

    >>> summed((4, 3, 1))
    '4+3+A'
    """
    return "+".join(RANKS[each] for each in card_values)


def total(cards: Cards, places: Iterable[int]) -> int:
    return sum(value(cards[place]) for place in places)


def set_row(spot: str, cards: Cards, owner: str, sets: Sets, left: str = "") -> Row:
    """Each set outlined, then the Side Cards. A set that is not 8 shows its total."""
    groups = []
    for each in sets:
        good = total(cards, each) == SET_TOTAL
        label = summed(value(cards[p]) for p in each) if good else f"Totals {total(cards, each)}"
        groups.append(
            Group(lay(cards, owner, each), label, Mark.OUTLINE if good else Mark.WRONG, True)
        )
    if side := side_places(sets, len(cards)):
        groups.append(
            Group(
                lay(cards, owner, side),
                f"{len(side)} {left}" if left else counted(len(side), "Side Card"),
                Mark.DIM,
                True,
            )
        )
    return Row(spot, tuple(groups))


def show_working(spot: str, cards: Cards, owner: str) -> Row:
    return set_row(spot, cards, owner, best_settings(cards)[0])


def describe_sets(cards: Cards, sets: Sets) -> str:
    return listed(summed(value(cards[place]) for place in each) for each in sets)


def setting_hints(cards: Cards) -> tuple[str, ...]:
    """The taught method on this hand, one move at a time."""
    first = natural(values(cards))
    last = taught(values(cards))
    pairs = [summed(each) for each in first.sets if len(each) == 2]
    longer = [summed(each) for each in first.sets if len(each) > 2]
    hints = [
        f"First, each 8 or joker is a set by itself. This hand has {eights(cards) or 'none'}.",
        f"Next, pairs that make 8: {listed(pairs) or 'there are none'}.",
        f"Then longer sets from what is left: {listed(longer) or 'there are none'}.",
        *(
            f"Trade check: swap the {summed(trade.out)} of {summed(trade.before)} for the Side Cards "
            f"{summed(trade.into)}, which makes {summed(trade.after)}."
            for trade in last.trades
        ),
    ]
    if not last.trades:
        hints.append("Trade check: no part of a set can be swapped for more Side Cards.")
    if len(last.sets) > len(first.sets):
        hints.append(f"The freed cards make a new set: {summed(last.sets[-1])}.")
    if last.count != count(cards):
        best = describe_sets(cards, best_settings(cards)[0])
        hints.append(f"This rare hand beats the method. Its best sets are {best}.")
    return tuple(hints)
