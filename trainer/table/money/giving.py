"""Which chips to give: those that a dealer would, and why some others are silly."""

from enum import Enum, auto
from itertools import chain
from math import ceil

from trainer.core.chips import FULL_STACK, ChipSet, Stack, by_colour
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.table.money.transaction import BUY_IN, CHANGE, COLOUR_UP, SIZE_IN, Transaction

_FIRST_BETS = 4
"""A player can make this many minimum bets before they need change."""
_MOST_BOUGHT = 3 * FULL_STACK
_MOST_ABOVE_THE_USUAL = 10
"""A buy-in of many chips may have this many more than the model dealer gives."""
_MOST_OF_THE_NEXT = 12
"""After the stack to bet with, the rest goes in the lowest colour that needs no more chips than this."""


class ChipsObjection(Enum):
    """What is silly about chips that make the right amount."""

    NOT_COLOUR_FOR_COLOUR = auto()
    WRONG_COLOUR = auto()
    NOT_THE_FEWEST = auto()
    NEEDLESS_PILE = auto()
    # The rest are for chips that a player is going to bet with.
    NO_SMALLER = auto()
    OVER_THE_MAXIMUM = auto()
    TOO_FEW_TO_BET = auto()
    PARTS_OF_A_DOLLAR = auto()
    TOO_MANY_SMALL = auto()
    TOO_MANY_TO_HANDLE = auto()


class CutsObjection(Enum):
    """How piles differ from those that a dealer proves."""

    MIXED_PILE = auto()
    LOW_COLOUR_FIRST = auto()
    WRONG_SIZE = auto()


def _highest_allowed(transaction: Transaction, rules: Rules) -> int:
    """Gives the most that any one chip for a player may be worth.

    That is the table's maximum, unless it would take more than two stacks of such chips.
    """
    whole = rules.chips.whole
    worth = transaction.worth
    handy = next((chip for chip in whole if worth <= 2 * FULL_STACK * chip), whole[-1])
    most = max(transaction.table_limits(rules).most, handy)
    return min(most, worth - 1) if transaction.kind is CHANGE else most


def betting_chip(transaction: Transaction, rules: Rules) -> int:
    """Gives the highest chip that is not above the table's minimum."""
    most = min(transaction.table_limits(rules).least, _highest_allowed(transaction, rules))
    return max(chip for chip in rules.chips.whole if chip <= most)


def enough_to_bet(transaction: Transaction, rules: Rules, cents: int) -> int:
    """Gives how much of an amount should be in chips that can make a minimum bet."""
    return min(cents, _FIRST_BETS * transaction.table_limits(rules).least)


def usual_chips(transaction: Transaction, rules: Rules) -> Stack:
    """Gives the chips that the model dealer gives. A buy-in starts with a stack to bet with."""
    if transaction.kind is SIZE_IN:
        return tuple(sorted(transaction.chips, reverse=True))
    due = transaction.due(rules)
    if transaction.colour:
        return (transaction.colour,) * (due // transaction.colour)
    if transaction.kind in (BUY_IN, CHANGE):
        return _chips_to_bet_with(transaction, rules, due)
    return rules.chips.make(due)


def _chips_to_bet_with(transaction: Transaction, rules: Rules, due: int) -> Stack:
    house = rules.chips
    low = betting_chip(transaction, rules)
    for_first_bets = ceil(_FIRST_BETS * transaction.table_limits(rules).least / low)
    count = min(due // low, max(FULL_STACK, for_first_bets))
    if not house.can_make(due - count * low):
        count = 0
    rest = due - count * low
    most = _highest_allowed(transaction, rules)
    allowed = [chip for chip in house.whole if chip <= most]
    handy = [chip for chip in allowed if chip > low and rest <= _MOST_OF_THE_NEXT * chip]
    highest = handy[0] if handy else allowed[-1]
    chips = (low,) * count + house.make(rest, highest)
    return tuple(sorted(chips, reverse=True))


def object_to_chips(transaction: Transaction, rules: Rules, chips: Stack) -> ChipsObjection | None:
    """Finds what is silly, if anything is, about chips that make the right amount."""
    usual = usual_chips(transaction, rules)
    if by_colour(chips) == by_colour(usual):
        return None
    if transaction.kind is SIZE_IN:
        return ChipsObjection.NOT_COLOUR_FOR_COLOUR
    if transaction.colour:
        return ChipsObjection.WRONG_COLOUR
    if transaction.kind in (BUY_IN, CHANGE):
        return _object_for_betting(transaction, rules, chips, usual)
    if transaction.kind is COLOUR_UP:
        return ChipsObjection.NOT_THE_FEWEST if len(chips) > len(usual) else None
    return ChipsObjection.NEEDLESS_PILE if rules.chips.is_needless_pile(chips) else None


def _is_one_colour_down(change: Transaction, rules: Rules, chips: Stack) -> bool:
    """Whether a chip is changed for the next lower colour, as a player who names none may well want."""
    lower = [chip for chip in rules.chips.whole if chip < change.worth]
    return set(chips) == {lower[-1]}


def _object_for_betting(
    transaction: Transaction, rules: Rules, chips: Stack, usual: Stack
) -> ChipsObjection | None:
    if transaction.kind is CHANGE and max(chips) >= transaction.worth:
        return ChipsObjection.NO_SMALLER
    if max(chips) > _highest_allowed(transaction, rules):
        return ChipsObjection.OVER_THE_MAXIMUM
    if transaction.kind is CHANGE and _is_one_colour_down(transaction, rules, chips):
        return None
    minimum = transaction.table_limits(rules).least
    for_minimum_bets = sum(chip for chip in chips if chip <= minimum)
    if for_minimum_bets < enough_to_bet(transaction, rules, sum(chips)):
        return ChipsObjection.TOO_FEW_TO_BET
    if any(chip % DOLLAR for chip in chips):
        return ChipsObjection.PARTS_OF_A_DOLLAR
    to_bet_with = betting_chip(transaction, rules)
    small = [chip for chip in chips if chip < to_bet_with]
    if len(small) > FULL_STACK or 2 * sum(small) > sum(chips):
        return ChipsObjection.TOO_MANY_SMALL
    if len(chips) > max(_MOST_BOUGHT, len(usual) + _MOST_ABOVE_THE_USUAL):
        return ChipsObjection.TOO_MANY_TO_HANDLE
    return None


def piles_of_wrong_size(cuts: tuple[Stack, ...], house: ChipSet) -> list[Stack]:
    """Lists the piles that a dealer would not cut. A colour's odd chips may lie before its full cuts."""
    right = house.cut(chain(*cuts))
    return [pile for pile in cuts if cuts.count(pile) != right.count(pile)]


def object_to_cuts(cuts: tuple[Stack, ...], house: ChipSet) -> CutsObjection | None:
    """Finds why piles are not cut as a dealer proves them, if they are not."""
    if any(len(set(pile)) > 1 for pile in cuts):
        return CutsObjection.MIXED_PILE
    colours = [pile[0] for pile in cuts]
    if colours != sorted(colours, reverse=True):
        return CutsObjection.LOW_COLOUR_FIRST
    if piles_of_wrong_size(cuts, house):
        return CutsObjection.WRONG_SIZE
    return None
