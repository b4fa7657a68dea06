"""Buy-ins and change: count what a player puts down, call it, and give chips that suit the table."""

from functools import partial

from msgspec import structs

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Limits, Rules
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import DealRequest, Drill, Report, Skill
from trainer.drills.question import Step
from trainer.games.chips.handling import SEAT, handling_step, holds, money_case
from trainer.table.money import transaction as t
from trainer.table.money.giving import betting_chip
from trainer.table.money.picking import pick_buy_in, pick_change, pick_notes

TABLES = tuple(
    Limits(least * DOLLAR, most * DOLLAR)
    for least, most in ((5, 500), (5, 500), (10, 500), (15, 1000), (25, 2000), (100, 5000))
)
_LEAST_BETS = 4


def _deal(request: DealRequest, *, mixed: bool | None = None, misnamed: bool = False) -> MoneyCase:
    rng = request.rng
    limits = rng.choice(TABLES)
    bought = pick_buy_in(
        rng, SEAT, pick_notes(rng, _LEAST_BETS * limits.least, mixed=mixed), misnamed=misnamed
    )
    return money_case(request, structs.replace(bought, limits=limits))


def _deal_change(request: DealRequest) -> MoneyCase:
    rng = request.rng
    limits = rng.choice(TABLES)
    change = pick_change(rng, request.rules.chips, limits, SEAT, limits.most * 2)
    return money_case(request, structs.replace(change, limits=limits)) if change else _deal(request)


def _script(case: MoneyCase, rules: Rules) -> list[Step]:
    given = case.transaction
    steps = "Spread the notes, call the amount" if given.notes else "Call the amount"
    end = "drop the cash" if given.notes else "rack the player's chip"
    order = f"{steps}, and from {dollars(rules.alert_from)} tell the floor. Cut, spread and pass. Then {end}."
    colour = rules.chips[betting_chip(given, rules)].colour
    suits = f"Give up to a stack of {colour} to bet with, and the rest in higher chips."
    prompt = (
        "A player buys in. Do every step, in order."
        if given.notes
        else "A player wants change. Do every step, in order."
    )
    return [handling_step(given, rules, prompt, order, suits)]


BUY_IN = Drill(
    id="chips.buy-in",
    trains="money",
    title=Phrase("Buy-in"),
    summary=Phrase("Count the notes, make the call, and give chips that suit the table."),
    limit=70,
    case_type=MoneyCase,
    dealer=_deal,
    script=_script,
    skills=(
        Skill(
            "mixed",
            Phrase("Mixed notes"),
            holds(lambda g: len(set(g.notes)) > 1),
            1,
            partial(_deal, mixed=True),
        ),
        Skill(
            "misnamed",
            Phrase("The player names the wrong amount"),
            holds(lambda given: given.named not in (0, given.worth)),
            1,
            partial(_deal, misnamed=True),
        ),
        Skill(
            "change",
            Phrase("Change for a large chip"),
            holds(lambda g: g.kind is t.CHANGE),
            1,
            _deal_change,
        ),
    ),
    lengths=(5, 10, 20),
    on_paper=False,
    report=Report.MONEY,
)
