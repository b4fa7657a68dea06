"""A house's chips, and how an amount is made from them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil

from msgspec import Struct

from trainer.core.language import default_name
from trainer.core.money import DOLLAR, SMALLEST_PIECE, dollars

FULL_STACK = 20
QUARTER = 25
COLOURS = (
    default_name("silver"),
    default_name("white"),
    default_name("blue"),
    default_name("pink"),
    default_name("red"),
    default_name("yellow"),
    default_name("green"),
    default_name("black"),
    default_name("purple"),
    default_name("orange"),
    default_name("grey"),
    default_name("brown"),
)
"""Every colour that a chip may have. Each is stored in English, and shown by `shown_name`."""
_CUT_IN_FOURS = (25, 50, 2_500, 25_000, 50_000, 250_000, 2_500_000)
_THOUSAND = 1000 * DOLLAR

Stack = tuple[int, ...]
"""The cents of each chip, from the bottom up."""


class Chip(Struct, frozen=True):
    """One value of chip, and how it looks."""

    cents: int
    colour: str
    label: str
    cut: int = 5
    """How many a dealer cuts to a pile, to prove a stack."""


def _label(cents: int) -> str:
    if cents < DOLLAR:
        return f"{cents}¢"
    if cents >= 10 * _THOUSAND and cents % _THOUSAND == 0:
        return f"{cents // _THOUSAND}K"
    return dollars(cents).removeprefix("$").replace(",", "")


def chip_of(cents: int, colour: str) -> Chip:
    """Gives a value its label and its cut.

    >>> chip_of(250, "pink").label, chip_of(2_500_000, "grey").label, chip_of(2_500, "green").cut
    ('2.50', '25K', 4)
    """
    cut = 4 if cents in _CUT_IN_FOURS else 5
    return Chip(cents, colour, _label(cents), cut)


@lru_cache(maxsize=4096)
def _fewest(cents: int, values: Stack) -> Stack:
    """Makes whole dollars from values that run down to $1. Of equal ways, it takes the highest chips."""
    # A way to pay is a count for each value. The first to beat is all in $1 chips.
    best: tuple[int, ...] = (0,) * (len(values) - 1) + (cents // DOLLAR,)

    def search(left: int, counts: tuple[int, ...]) -> None:
        nonlocal best
        value, *lower = values[len(counts) :]
        if not lower:
            best = min(best, (*counts, left // value), key=sum)
            return
        for count in range(left // value, -1, -1):
            rest = left - count * value
            fewest_possible = sum(counts) + count + ceil(rest / lower[0])
            if fewest_possible >= sum(best):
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
        """The cents of each chip, from the lowest."""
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
        """Whether these chips can pay an amount exactly."""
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
        quarter = (QUARTER,) if cents % SMALLEST_PIECE else ()
        rest = cents - sum(quarter)
        ways = (_fewest(rest - sum(half), whole) + half for half in self._ways_to_pay_a_half(rest))
        fewest = min(ways, key=len)
        return tuple(sorted(fewest + quarter, reverse=True))

    def _ways_to_pay_a_half(self, cents: int) -> list[Stack]:
        """Lists the chips that could pay an amount's odd 50c, and leave whole dollars."""
        if cents % DOLLAR == 0:
            return [()]
        odd_values = (value for value in self.values if value % DOLLAR)
        ways = ((value, value) if value == QUARTER else (value,) for value in odd_values)
        return [way for way in ways if sum(way) <= cents]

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
        piles = list[Stack]()
        for value, count in by_colour(chips).items():
            piles += in_piles((value,) * count, self[value].cut)
        return tuple(piles)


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


def by_colour(chips: Iterable[int]) -> Counter[int]:
    """Counts the chips of each value, the highest first."""
    return Counter(sorted(chips, reverse=True))


def in_piles(chips: Stack, height: int) -> tuple[Stack, ...]:
    """Splits chips, as they lie, into piles of at most this height."""
    return tuple(chips[at : at + height] for at in range(0, len(chips), height))


def stacked(chips: Stack) -> tuple[Stack, ...]:
    """Puts chips in stacks of at most twenty, the highest value at the bottom."""
    return in_piles(tuple(sorted(chips, reverse=True)), FULL_STACK)


def next_to_size_in(stake: Stack, paid: Stack) -> Stack:
    """Gives a stake's chips of the highest colour that a payout has matched the fewest times.

    >>> next_to_size_in((2500, 500, 500), (2500,)), next_to_size_in((2500, 500), (2500, 500))
    ((500, 500), (2500,))
    """
    counts = by_colour(stake)
    chip = min(counts, key=lambda each: paid.count(each) // counts[each])
    return (chip,) * counts[chip]
