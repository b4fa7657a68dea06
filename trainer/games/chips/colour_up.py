"""Colour-ups: a player's untidy pile is counted, and paid in the fewest chips."""

from functools import partial

from trainer.core.chips import FULL_STACK
from trainer.core.language import Phrase, tr
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import DealRequest, Drill, Report, Skill
from trainer.drills.question import Step
from trainer.games.chips.handling import SEAT, handling_step, money_case, whose_transaction
from trainer.table.money import transaction as t
from trainer.table.money.picking import pick_colour_up, untidy
from trainer.table.money.transaction import Transaction

_RICHEST = 20_000 * DOLLAR


def _deal(request: DealRequest, colours: int = 0, *, halves: bool = False) -> MoneyCase:
    rng = request.rng
    colours = colours or rng.randint(1, 2)
    colour_up = pick_colour_up(rng, request.rules.chips, SEAT, _RICHEST, colours, halves=halves)
    if colour_up is None:
        # Every house has a $1 chip.
        colour_up = Transaction(t.COLOUR_UP, SEAT, stacks=untidy(rng, (DOLLAR,) * FULL_STACK))
    return money_case(request, colour_up)


def _script(case: MoneyCase, rules: Rules) -> list[Step]:
    prompt = tr("A player wants to colour up. Do every step, in order.")
    order_hint = tr(
        "Call the floor first. Sort and cut the chips, and call the total. "
        "Cut, spread and pass. Then rack the old chips."
    )
    counting_hint = tr(
        "Add the colours from the highest, one cut at a time. Then give the highest chips that fit."
    )
    return [handling_step(case.transaction, rules, prompt, order_hint, counting_hint)]


def _has_many_colours(transaction: Transaction) -> bool:
    return len(set(transaction.chips)) > 2


def _has_halves(transaction: Transaction) -> bool:
    return any(chip % DOLLAR for chip in transaction.chips)


COLOUR_UP = Drill(
    id="chips.colour-up",
    trains="money",
    title=Phrase("Colour-up"),
    summary=Phrase(
        "Get approval, sort a player's pile, call the total, and pay it in the fewest chips."
    ),
    limit=70,
    case_type=MoneyCase,
    dealer=_deal,
    script=_script,
    skills=(
        Skill(
            "many",
            Phrase("Three colours or more"),
            whose_transaction(_has_many_colours),
            weight=2,
            dealer=partial(_deal, colours=3),
            possible=lambda rules: len(rules.chips.whole) > 3,
        ),
        Skill(
            "halves",
            Phrase("Coins and half chips"),
            whose_transaction(_has_halves),
            dealer=partial(_deal, halves=True),
            possible=lambda rules: rules.chips.whole != rules.chips.values,
        ),
    ),
    lengths=(5, 10, 20),
    on_paper=False,
    report=Report.MONEY,
)
