"""A house's chips, and how an amount is made from them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from trainer.core.money import DOLLAR, SMALLEST_PIECE, dollars

FULL_STACK = 20
QUARTER = 25
COLOURS = (
    "silver",
    "white",
    "blue",
    "pink",
    "red",
    "yellow",
    "green",
    "black",
    "purple",
    "orange",
    "grey",
    "brown",
)
_CUT_IN_FOURS = (25, 50, 2_500, 25_000, 50_000, 250_000, 2_500_000)
_THOUSAND = 1000 * DOLLAR

Stack = tuple[int, ...]
"""The cents of each chip, from the bottom up."""


class Chip(Struct, frozen=True):
    cents: int
    colour: str
    label: str
    cut: int = 5
    """How many a dealer cuts to a pile, to prove a stack."""


def chip_of(cents: int, colour: str) -> Chip:
    """Gives a value its label and its cut.

    >>> chip_of(250, "pink").label, chip_of(2_500_000, "grey").label, chip_of(2_500, "green").cut
    ('2.50', '25K', 4)
    """
    label = f"{cents}¢" if cents < DOLLAR else dollars(cents)[1:].replace(",", "")
    if cents >= 10 * _THOUSAND and cents % _THOUSAND == 0:
        label = f"{cents // _THOUSAND}K"
    return Chip(cents, colour, label, 4 if cents in _CUT_IN_FOURS else 5)


@lru_cache(maxsize=4096)
def _fewest(cents: int, values: Stack) -> Stack:
    """Makes whole dollars from values that run down to $1. Of equal ways, it takes the highest chips."""
    best: tuple[int, ...] = (0,) * (len(values) - 1) + (cents // DOLLAR,)

    def search(left: int, counts: tuple[int, ...]) -> None:
        nonlocal best
        value, *lower = values[len(counts) :]
        if not lower:
            best = min(best, (*counts, left // value), key=sum)
            return
        for count in range(left // value, -1, -1):
            rest = left - count * value
            if sum(counts) + count - (-rest // lower[0]) >= sum(best):
                return
            search(rest, (*counts, count))

    search(cents, ())
    return tuple(value for value, count in zip(values, best, strict=True) for _ in range(count))


class ChipSet(Struct, frozen=True, array_like=True, cache_hash=True):
    """A house's chips, from the lowest. One of them is $1."""

    chips: tuple[Chip, ...]

    def __iter__(self) -> Iterator[Chip]:
        return iter(self.chips)

    def __contains__(self, cents: int) -> bool:
        return cents in self.values

    def __getitem__(self, cents: int) -> Chip:
        return {each.cents: each for each in self.chips}[cents]

    @property
    def values(self) -> Stack:
        return tuple(each.cents for each in self.chips)

    @property
    def whole(self) -> Stack:
        """The values that are whole dollars."""
        return tuple(each for each in self.values if each % DOLLAR == 0)

    def round_down(self, cents: int) -> int:
        """Gives the most of an amount that these chips can pay."""
        smallest = self.chips[0].cents
        if smallest <= SMALLEST_PIECE:
            return cents // smallest * smallest
        has_a_half = any(each % DOLLAR and each <= cents for each in self.values)
        piece = SMALLEST_PIECE if has_a_half else DOLLAR
        return cents // piece * piece

    def can_make(self, cents: int) -> bool:
        return cents >= 0 and self.round_down(cents) == cents

    def make(self, cents: int, highest: int = 0) -> Stack:
        """Gives the fewest chips that a dealer would use, highest first, and none above `highest`.

        A pink serves only an odd 50c.

        >>> USUAL_CHIPS.make(1750), USUAL_CHIPS.make(400), USUAL_CHIPS.make(1000, highest=500)
        ((500, 500, 500, 250), (100, 100, 100, 100), (500, 500))
        """
        if not self.can_make(cents):
            raise ValueError(f"no chips make {dollars(cents)}")
        whole = tuple(each for each in reversed(self.whole) if each <= (highest or each))
        quarter = (QUARTER,) * bool(cents % SMALLEST_PIECE)
        cents -= sum(quarter)
        halves = ((each,) * (2 if each == QUARTER else 1) for each in self.values if each % DOLLAR)
        odd = [each for each in halves if sum(each) <= cents] if cents % DOLLAR else [()]
        ways = (_fewest(cents - sum(each), whole) + each + quarter for each in odd)
        fewest = min(ways, key=len)
        return tuple(sorted(fewest, reverse=True))

    def is_needless_pile(self, chips: Stack) -> bool:
        """Whether a payout has far more chips than a dealer would use.

        >>> USUAL_CHIPS.is_needless_pile((500,) * 5), USUAL_CHIPS.is_needless_pile((100,) * 25)
        (False, True)
        """
        return len(chips) > 2 * len(self.make(sum(chips))) + 3

    def cut(self, chips: Iterable[int]) -> tuple[Stack, ...]:
        """Cuts chips as a dealer proves them: by colour, the highest first, in fives or fours.

        >>> USUAL_CHIPS.cut((500, 2500, 2500, 2500, 2500, 2500))
        ((2500, 2500, 2500, 2500), (2500,), (500,))
        """
        return tuple(
            (value,) * min(self[value].cut, count - at)
            for value, count in by_colour(chips).items()
            for at in range(0, count, self[value].cut)
        )


USUAL_CHIPS = ChipSet(
    (
        chip_of(50, "silver"),
        chip_of(100, "white"),
        chip_of(250, "pink"),
        chip_of(500, "red"),
        chip_of(2_500, "green"),
        chip_of(10_000, "black"),
        chip_of(50_000, "purple"),
        chip_of(100_000, "orange"),
        chip_of(500_000, "brown"),
    )
)
CHIPS = {chip.cents: chip for chip in USUAL_CHIPS}
"""For scripts: the house default's chips, by value."""


def chips_for(cents: int) -> Stack:
    """For scripts: makes an amount from the house default's chips."""
    return USUAL_CHIPS.make(cents)


def by_colour(chips: Iterable[int]) -> Counter[int]:
    """Counts the chips of each value, the highest first."""
    return Counter(sorted(chips, reverse=True))


def stacked(chips: Stack) -> tuple[Stack, ...]:
    """Chips in stacks of at most twenty, the highest value at the bottom."""
    ordered = sorted(chips, reverse=True)
    return tuple(tuple(ordered[at : at + FULL_STACK]) for at in range(0, len(ordered), FULL_STACK))
