"""Picks the transactions that players and the cage bring to a table."""

from collections.abc import Mapping
from enum import Enum, auto
from random import Random

from trainer.core.chips import FULL_STACK, ChipSet, Stack
from trainer.core.money import DOLLAR
from trainer.core.rules import Limits
from trainer.table.money import transaction as t
from trainer.table.money.transaction import MOST_NOTES, NOTES, Transaction

MOST_FILL_STACKS = 3
_HUNDRED = 100 * DOLLAR
_TRIES = 30
_NAMES_THE_AMOUNT = 0.6
_LARGEST_CHANGED = 200
"""Times the table's minimum."""


def pick_notes(rng: Random, least: int, *, mixed: bool | None = None) -> tuple[int, ...]:
    """Picks cash of at least so many cents, as it comes out of a wallet."""
    usual = [each for each in NOTES if DOLLAR < each <= _HUNDRED]
    for _ in range(_TRIES):
        if rng.random() < 0.5 if mixed is None else mixed:
            notes = [
                v for v in rng.sample(usual, rng.randint(2, 4)) for _ in range(rng.randint(1, 5))
            ]
        else:
            notes = [rng.choice((20 * DOLLAR, 50 * DOLLAR, _HUNDRED))] * rng.randint(1, 10)
        if sum(notes) >= least:
            return tuple(rng.sample(notes, len(notes)))
    note = next(
        (each for each in NOTES if each >= _HUNDRED and each * MOST_NOTES >= least), NOTES[-1]
    )
    return (note,) * min(MOST_NOTES, -(-least // note))


def pick_buy_in(rng: Random, seat: int, notes: tuple[int, ...], *, misnamed: bool) -> Transaction:
    """A player who is wrong is out by one note, and more often says too much than too little."""
    error = rng.choice(notes) * rng.choice((1, 1, -1) if len(notes) > 1 else (1,))
    named = sum(notes) + error if misnamed else sum(notes) * (rng.random() < _NAMES_THE_AMOUNT)
    return Transaction(t.BUY_IN, seat, notes, named=named)


def pick_change(
    rng: Random, house: ChipSet, limits: Limits, seat: int, most: int
) -> Transaction | None:
    """Picks a chip that is large for this table, from a player who has no more than `most`."""
    top = min(most, _LARGEST_CHANGED * limits.least, FULL_STACK * limits.most)
    large = [each for each in house.whole if 2 * limits.least <= each <= top]
    return Transaction(t.CHANGE, seat, stacks=((rng.choice(large),),)) if large else None


def untidy(rng: Random, chips: Stack) -> tuple[Stack, ...]:
    shuffled = rng.sample(chips, len(chips))
    stacks = []
    while shuffled:
        height = rng.randint(5, 9)
        stacks.append(tuple(shuffled[:height]))
        del shuffled[:height]
    return tuple(stacks)


def pick_colour_up(
    rng: Random, house: ChipSet, seat: int, most: int, colours: int, *, halves: bool = False
) -> Transaction | None:
    """Picks an untidy pile of so many colours that is worth no more than `most`, and can be made fewer."""
    values = [each for each in house.whole[:-1] if each <= 5 * _HUNDRED] or list(house.whole)
    odd = [each for each in house.values if each % DOLLAR]
    for _ in range(_TRIES):
        start = rng.randint(0, max(0, len(values) - colours))
        chosen = values[start : start + colours]
        chips = [value for value in chosen for _ in range(rng.randint(3, 12 + 12 * (colours == 1)))]
        chips += [rng.choice(odd)] * rng.randint(1, 3) if halves and odd else []
        if sum(chips) <= most and len(house.make(sum(chips))) < len(chips):
            return Transaction(t.COLOUR_UP, seat, stacks=untidy(rng, tuple(chips)))
    return None


class FillError(Enum):
    STACK = auto()
    """A colour has a stack too many or too few."""
    SHORT = auto()
    """A stack is a chip or two short."""
    STRAY = auto()
    """A stack holds a chip of another colour."""


def pick_fill(
    rng: Random, house: ChipSet, stacks: Mapping[int, int], error: FillError | None
) -> Transaction:
    """Brings so many stacks of each chip. What came looks as likely as what the slip says."""
    colours = sorted(stacks, reverse=True)
    odd = rng.choice(list(stacks))
    came = {chip: [(chip,) * FULL_STACK] * stacks[chip] for chip in colours}
    written = dict(stacks)
    if error is FillError.STACK:
        near = (stacks[odd] - 1, stacks[odd] + 1)
        written[odd] = rng.choice([each for each in near if 1 <= each <= MOST_FILL_STACKS])
    elif error is FillError.SHORT:
        came[odd][-1] = (odd,) * (FULL_STACK - rng.randint(1, 2))
    elif error is FillError.STRAY:
        stack = [odd] * FULL_STACK
        stack[rng.randint(2, FULL_STACK - 3)] = rng.choice([c for c in house.values if c != odd])
        came[odd][rng.randrange(stacks[odd])] = tuple(stack)
    slip = tuple((chip, chip * FULL_STACK * written[chip]) for chip in colours)
    return Transaction(
        t.FILL, stacks=tuple(each for chip in colours for each in came[chip]), slip=slip
    )
