"""The chips in the tray, and how an amount is made from them."""

from msgspec import Struct

FULL_STACK = 20

Stack = tuple[int, ...]
"""The cents of each chip, from the bottom up."""


class Chip(Struct, frozen=True):
    cents: int
    colour: str
    label: str
    cut: int = 5
    """How many a dealer cuts to a pile, to prove a stack."""


CHIPS = {
    chip.cents: chip
    for chip in (
        Chip(50, "silver", "50¢", cut=4),
        Chip(100, "white", "1"),
        Chip(250, "pink", "2.50"),
        Chip(500, "red", "5"),
        Chip(2_500, "green", "25", cut=4),
        Chip(10_000, "black", "100"),
        Chip(50_000, "purple", "500", cut=4),
        Chip(100_000, "orange", "1000"),
        Chip(500_000, "brown", "5000"),
    )
}
_PINK = 250


def chips_for(cents: int) -> Stack:
    """The chips that a dealer would use, highest first. A pink serves only an odd 50c.

    >>> chips_for(1750), chips_for(400)
    ((500, 500, 500, 250), (100, 100, 100, 100))
    """
    chips: list[int] = []
    for value in sorted(CHIPS, reverse=True):
        count = cents // value
        if value == _PINK and cents % 100 == 0:
            count = 0
        chips += [value] * count
        cents -= value * count
    if cents:
        raise ValueError(f"no chip makes the last {cents} cents")
    return tuple(chips)


def is_needless_pile(chips: Stack) -> bool:
    """Whether a payout has far more chips than a dealer would use.

    >>> is_needless_pile((500,) * 5), is_needless_pile((100,) * 25)
    (False, True)
    """
    return len(chips) > 2 * len(chips_for(sum(chips))) + 3


def stacked(chips: Stack) -> tuple[Stack, ...]:
    """Chips in stacks of at most twenty, the highest value at the bottom."""
    ordered = sorted(chips, reverse=True)
    return tuple(tuple(ordered[at : at + FULL_STACK]) for at in range(0, len(ordered), FULL_STACK))
