"""Colour-ups: a player's untidy pile is counted, and paid in the fewest chips."""

from functools import partial

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import DealRequest, Drill, Report, Skill
from trainer.drills.question import Step
from trainer.games.chips.handling import SEAT, handling_step, holds, money_case
from trainer.table.money import transaction as t
from trainer.table.money.picking import pick_colour_up, untidy
from trainer.table.money.transaction import Transaction

_RICHEST = 20_000 * DOLLAR
_HINTS = (
    "Call the floor first. Spread the chips, and call the total. Cut, spread and pass. Then rack the old chips.",
    "Add the colours from the highest, one cut at a time. Then give the highest chips that fit.",
)


def _deal(request: DealRequest, colours: int = 0, *, halves: bool = False) -> MoneyCase:
    rng = request.rng
    pile = pick_colour_up(
        rng, request.rules.chips, SEAT, _RICHEST, colours or rng.randint(1, 2), halves=halves
    )
    return money_case(
        request, pile or Transaction(t.COLOUR_UP, SEAT, stacks=untidy(rng, (DOLLAR,) * 20))
    )


def _script(case: MoneyCase, rules: Rules) -> list[Step]:
    return [
        handling_step(
            case.transaction,
            rules,
            "A player wants to colour up. Do every step, in order.",
            *_HINTS,
        )
    ]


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
            holds(lambda given: len(set(given.chips)) > 2),
            2,
            partial(_deal, colours=3),
            lambda rules: len(rules.chips.whole) > 3,
        ),
        Skill(
            "halves",
            Phrase("Coins and half chips"),
            holds(lambda given: any(chip % DOLLAR for chip in given.chips)),
            1,
            partial(_deal, halves=True),
            lambda rules: rules.chips.whole != rules.chips.values,
        ),
    ),
    lengths=(5, 10, 20),
    on_paper=False,
    report=Report.MONEY,
)
