"""Picks the transactions that players and the cage bring to a table."""

from collections.abc import Mapping
from enum import Enum, auto
from math import ceil
from random import Random

from msgspec import structs

from trainer.core.chips import FULL_STACK, ChipSet, Stack
from trainer.core.money import DOLLAR
from trainer.core.rules import Limits
from trainer.table.money.transaction import (
    BUY_IN,
    CHANGE,
    COLOUR_UP,
    FILL,
    MOST_NOTES,
    NOTES,
    Transaction,
)

MOST_FILL_STACKS = 3
_HUNDRED = 100 * DOLLAR
_WALLET_NOTES = tuple(note for note in NOTES if DOLLAR < note <= _HUNDRED)
_CASH_MACHINE_NOTES = (20 * DOLLAR, 50 * DOLLAR, _HUNDRED)
_MIXED_SHARE = 0.5
_TRIES = 30
_NAMES_THE_AMOUNT = 0.6
_LARGEST_CHANGED = 200
"""Times the table's minimum."""
_HIGHEST_COLOURED_UP = 500 * DOLLAR


def _mixed_notes(rng: Random) -> list[int]:
    notes = []
    for note in rng.sample(_WALLET_NOTES, rng.randint(2, 4)):
        notes += [note] * rng.randint(1, 5)
    return notes


def _like_notes(rng: Random) -> list[int]:
    note = rng.choice(_CASH_MACHINE_NOTES)
    return [note] * rng.randint(1, 10)


def _large_notes(least: int) -> tuple[int, ...]:
    """Makes up more than a wallet holds, in the lowest large note of which a few will do."""
    enough = [note for note in NOTES if note >= _HUNDRED and note * MOST_NOTES >= least]
    note = enough[0] if enough else NOTES[-1]
    return (note,) * min(MOST_NOTES, ceil(least / note))


def pick_notes(rng: Random, least: int, *, mixed: bool | None = None) -> tuple[int, ...]:
    """Picks cash of at least so many cents, as it comes out of a wallet."""
    for _ in range(_TRIES):
        is_mixed = rng.random() < _MIXED_SHARE if mixed is None else mixed
        notes = _mixed_notes(rng) if is_mixed else _like_notes(rng)
        if sum(notes) >= least:
            return tuple(rng.sample(notes, len(notes)))
    return _large_notes(least)


def pick_buy_in(rng: Random, seat: int, notes: tuple[int, ...], *, misnamed: bool) -> Transaction:
    """A player who is wrong is out by one note, and more often says too much than too little."""
    signs = (1, 1, -1) if len(notes) > 1 else (1,)
    error = rng.choice(notes) * rng.choice(signs)
    if misnamed:
        named = sum(notes) + error
    elif rng.random() < _NAMES_THE_AMOUNT:
        named = sum(notes)
    else:
        named = 0
    return Transaction(BUY_IN, seat, notes, named=named)


def pick_change(
    rng: Random, house: ChipSet, limits: Limits, seat: int, most: int
) -> Transaction | None:
    """Picks a chip that is large for this table, from a player who has no more than `most`."""
    highest = min(most, _LARGEST_CHANGED * limits.least, FULL_STACK * limits.most)
    large = [chip for chip in house.whole if 2 * limits.least <= chip <= highest]
    if not large:
        return None
    one_chip = (rng.choice(large),)
    return Transaction(CHANGE, seat, stacks=(one_chip,))


def with_colour_wanted(
    rng: Random, house: ChipSet, limits: Limits, change: Transaction
) -> Transaction:
    """Has the player want their change in one colour that they can bet, if a stack of any makes it."""
    worth = change.worth
    lower = (chip for chip in house.whole if chip < worth and chip <= limits.most)
    colours = [chip for chip in lower if worth % chip == 0 and worth <= FULL_STACK * chip]
    return structs.replace(change, colour=rng.choice(colours)) if colours else change


def untidy(rng: Random, chips: Stack) -> tuple[Stack, ...]:
    """Stacks chips as a player does: with the colours mixed, and to no one height."""
    shuffled = rng.sample(chips, len(chips))
    stacks = []
    while shuffled:
        height = rng.randint(5, 9)
        stacks.append(tuple(shuffled[:height]))
        del shuffled[:height]
    return tuple(stacks)


def _pick_pile(rng: Random, house: ChipSet, colours: int, *, halves: bool) -> Stack:
    """Picks some chips of each of so many neighbouring colours."""
    below_the_top = [chip for chip in house.whole[:-1] if chip <= _HIGHEST_COLOURED_UP]
    values = below_the_top or list(house.whole)
    most_of_a_colour = 24 if colours == 1 else 12
    start = rng.randint(0, max(0, len(values) - colours))
    chips = []
    for chip in values[start : start + colours]:
        chips += [chip] * rng.randint(3, most_of_a_colour)
    odd_values = [chip for chip in house.values if chip % DOLLAR]
    if halves and odd_values:
        odd_chip = rng.choice(odd_values)
        chips += [odd_chip] * rng.randint(1, 3)
    return tuple(chips)


def pick_colour_up(
    rng: Random, house: ChipSet, seat: int, most: int, colours: int, *, halves: bool = False
) -> Transaction | None:
    """Picks an untidy pile of so many colours that is worth no more than `most`, and can be made fewer."""
    for _ in range(_TRIES):
        chips = _pick_pile(rng, house, colours, halves=halves)
        if sum(chips) <= most and len(house.make(sum(chips))) < len(chips):
            return Transaction(COLOUR_UP, seat, stacks=untidy(rng, chips))
    return None


class FillError(Enum):
    """How a fill can differ from its slip."""

    STACK = auto()
    """A colour has a stack too many or too few."""
    SHORT = auto()
    """A stack is a chip or two short."""
    STRAY = auto()
    """A stack holds a chip of another colour."""


def _stack_with_a_stray(rng: Random, house: ChipSet, chip: int) -> Stack:
    """The stray is never within two chips of either end."""
    stray = rng.choice([other for other in house.values if other != chip])
    stack = [chip] * FULL_STACK
    stack[rng.randint(2, FULL_STACK - 3)] = stray
    return tuple(stack)


def pick_fill(
    rng: Random, house: ChipSet, stacks: Mapping[int, int], error: FillError | None
) -> Transaction:
    """Brings so many stacks of each chip. What came looks as likely as what the slip says."""
    colours = sorted(stacks, reverse=True)
    came = {chip: [(chip,) * FULL_STACK] * stacks[chip] for chip in colours}
    on_the_slip = dict(stacks)
    wrong = rng.choice(list(stacks))
    if error is FillError.STACK:
        near = (stacks[wrong] - 1, stacks[wrong] + 1)
        on_the_slip[wrong] = rng.choice([each for each in near if 1 <= each <= MOST_FILL_STACKS])
    elif error is FillError.SHORT:
        came[wrong][-1] = (wrong,) * (FULL_STACK - rng.randint(1, 2))
    elif error is FillError.STRAY:
        with_a_stray = _stack_with_a_stray(rng, house, wrong)
        came[wrong][rng.randrange(stacks[wrong])] = with_a_stray
    all_stacks = tuple(stack for chip in colours for stack in came[chip])
    slip = tuple((chip, chip * FULL_STACK * on_the_slip[chip]) for chip in colours)
    return Transaction(FILL, stacks=all_stacks, slip=slip)
