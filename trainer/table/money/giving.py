"""Which chips to give: those that a dealer would, and why some others are silly."""

from itertools import chain

from trainer.core.chips import FULL_STACK, ChipSet, Stack, by_colour
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.table import faults as f
from trainer.table.faults import FaultKind
from trainer.table.money.transaction import BUY_IN, CHANGE, COLOUR_UP, SIZE_IN, Transaction

Objection = tuple[FaultKind, str]
_FIRST_BETS = 4
"""A player can make this many minimum bets before they need change."""
_MOST_BOUGHT = 3 * FULL_STACK
_MOST_OF_THE_NEXT = 12


def _highest(given: Transaction, rules: Rules) -> int:
    """Gives the most that any one chip for a player may be worth.

    That is the table's maximum, unless it would take more than two stacks of such chips.
    """
    whole = rules.chips.whole
    handy = next((chip for chip in whole if given.worth <= 2 * FULL_STACK * chip), whole[-1])
    most = max((given.limits or rules.limits).most, handy)
    return min(most, given.worth - 1) if given.kind is CHANGE else most


def betting_chip(given: Transaction, rules: Rules) -> int:
    """Gives the highest chip that is not above the table's minimum."""
    limits = given.limits or rules.limits
    return max(
        each for each in rules.chips.whole if each <= min(limits.least, _highest(given, rules))
    )


def usual_chips(given: Transaction, rules: Rules) -> Stack:
    """Gives the chips that the model dealer gives. A buy-in starts with a stack to bet with."""
    chips = rules.chips
    due = given.due(rules)
    if given.kind is SIZE_IN:
        return tuple(sorted(given.chips, reverse=True))
    if given.colour:
        return (given.colour,) * (due // given.colour)
    if given.kind not in (BUY_IN, CHANGE):
        return chips.make(due)
    limits = given.limits or rules.limits
    chip = betting_chip(given, rules)
    count = min(due // chip, max(FULL_STACK, -(-_FIRST_BETS * limits.least // chip)))
    if not chips.can_make(due - count * chip):
        count = 0
    rest = due - count * chip
    allowed = [c for c in chips.whole if c <= _highest(given, rules)]
    top = next((c for c in allowed if c > chip and rest <= _MOST_OF_THE_NEXT * c), allowed[-1])
    return tuple(sorted((chip,) * count + chips.make(rest, top), reverse=True))


def _unsuitable(given: Transaction, rules: Rules, chips: Stack) -> str:
    limits = given.limits or rules.limits
    chip = betting_chip(given, rules)
    least = dollars(limits.least)
    colour = rules.chips[chip].colour
    enough = min(sum(chips), _FIRST_BETS * limits.least)
    small = [each for each in chips if each < chip]
    if given.kind is CHANGE and max(chips) >= given.worth:
        return "The player wants smaller chips than the one they gave."
    if max(chips) > _highest(given, rules):
        return f"A {dollars(max(chips))} chip is over this table's maximum, so it cannot be bet."
    if sum(each for each in chips if each <= limits.least) < enough:
        return f"At {least} a bet, the player would soon need change. Give {dollars(enough)} or more in {colour}."
    if any(each % DOLLAR for each in chips):
        return "Bets are whole dollars, so the player has no use for coins or half chips."
    if len(small) > FULL_STACK or 2 * sum(small) > sum(chips):
        return f"The minimum is {least}. Give {colour} to bet with, and only a few smaller chips."
    if len(chips) > max(_MOST_BOUGHT, len(usual_chips(given, rules)) + 10):
        return f"{len(chips)} chips are too many to handle. Give a stack to bet with, and the rest in higher chips."
    return ""


def object_to_chips(given: Transaction, rules: Rules, chips: Stack) -> Objection | None:
    """Says what is silly about chips that make the right amount."""
    usual = usual_chips(given, rules)
    house = rules.chips
    if by_colour(chips) == by_colour(usual):
        return None
    too_many = f"You gave {dollars(sum(chips))} in {len(chips)} chips, where {len(usual)} would do."
    if given.kind is SIZE_IN:
        return f.NOT_COLOUR_FOR_COLOUR, "Pay even money with the same chips as the bet."
    if given.colour:
        return f.WRONG_COLOUR, f"It was asked for in {house[given.colour].colour}."
    if given.kind in (BUY_IN, CHANGE):
        why = _unsuitable(given, rules, chips)
        return (f.UNSUITABLE_CHIPS, why) if why else None
    if given.kind is COLOUR_UP:
        return (f.NOT_THE_FEWEST, too_many) if len(chips) > len(usual) else None
    return (f.NEEDLESS_PILE, too_many) if house.is_needless_pile(chips) else None


def object_to_cuts(cuts: tuple[Stack, ...], house: ChipSet) -> Objection | None:
    """Says why piles are not cut as a dealer proves them."""
    right = house.cut(chain(*cuts))
    if any(len(set(pile)) > 1 for pile in cuts):
        return f.MIXED_PILE, "Cut each colour by itself, so that the camera can count it."
    if [pile[0] for pile in cuts] != sorted((pile[0] for pile in cuts), reverse=True):
        return f.CUT_ORDER, "Cut the highest colour first."
    # The odd chips of a colour may lie before its full cuts.
    if wrong := [pile for pile in cuts if cuts.count(pile) != right.count(pile)]:
        chip = house[wrong[0][0]]
        sizes = "fours" if chip.cut == 4 else "fives"
        return f.WRONG_CUT, f"Cut {chip.colour} in {sizes}, with any odd chips in one last pile."
    return None
