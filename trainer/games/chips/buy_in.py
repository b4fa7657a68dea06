"""Buy-ins and change: count what a player puts down, call it, and give chips that suit the table."""

from functools import partial

from msgspec import structs

from trainer.core.language import Phrase, shown_name, tr
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Limits, Rules
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import DealRequest, Drill, Report, Skill
from trainer.drills.question import Step
from trainer.games.chips.handling import SEAT, handling_step, money_case, whose_transaction
from trainer.table.money import transaction as t
from trainer.table.money.giving import betting_chip
from trainer.table.money.picking import pick_buy_in, pick_change, pick_notes
from trainer.table.money.transaction import Transaction

TABLES = tuple(
    Limits(least * DOLLAR, most * DOLLAR)
    for least, most in ((5, 500), (5, 500), (10, 500), (15, 1000), (25, 2000), (100, 5000))
)
"""The limits that a case may have. The commonest are listed twice."""
_LEAST_BETS = 4
"""A player buys in for at least so many of the table's smallest bets."""


def _deal(request: DealRequest, *, mixed: bool | None = None, misnamed: bool = False) -> MoneyCase:
    rng = request.rng
    limits = rng.choice(TABLES)
    notes = pick_notes(rng, _LEAST_BETS * limits.least, mixed=mixed)
    bought = pick_buy_in(rng, SEAT, notes, misnamed=misnamed)
    return money_case(request, structs.replace(bought, limits=limits))


def _deal_change(request: DealRequest) -> MoneyCase:
    rng = request.rng
    limits = rng.choice(TABLES)
    change = pick_change(rng, request.rules.chips, limits, SEAT, limits.most * 2)
    if change is None:
        return _deal(request)
    return money_case(request, structs.replace(change, limits=limits))


def _script(case: MoneyCase, rules: Rules) -> list[Step]:
    transaction = case.transaction
    alert = dollars(rules.alert_from)
    if transaction.notes:
        prompt = tr("A player buys in. Do every step, in order.")
        order_hint = tr(
            "Spread the notes, call the amount, and from {alert} tell the floor. "
            "Cut, spread and pass. Then drop the cash.",
            alert=alert,
        )
    else:
        prompt = tr("A player wants change. Do every step, in order.")
        order_hint = tr(
            "Call the amount, and from {alert} tell the floor. "
            "Cut, spread and pass. Then rack the player's chip.",
            alert=alert,
        )
    chip = rules.chips[betting_chip(transaction, rules)]
    chips_hint = tr(
        "Give up to a stack of {colour} to bet with, and the rest in higher chips.",
        colour=shown_name(chip.colour),
    )
    return [handling_step(transaction, rules, prompt, order_hint, chips_hint)]


def _has_mixed_notes(transaction: Transaction) -> bool:
    return len(set(transaction.notes)) > 1


def _is_misnamed(transaction: Transaction) -> bool:
    return transaction.named not in (0, transaction.worth)


def _is_change(transaction: Transaction) -> bool:
    return transaction.kind is t.CHANGE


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
            whose_transaction(_has_mixed_notes),
            dealer=partial(_deal, mixed=True),
        ),
        Skill(
            "misnamed",
            Phrase("The player names the wrong amount"),
            whose_transaction(_is_misnamed),
            dealer=partial(_deal, misnamed=True),
        ),
        Skill(
            "change",
            Phrase("Change for a large chip"),
            whose_transaction(_is_change),
            dealer=_deal_change,
        ),
    ),
    lengths=(5, 10, 20),
    on_paper=False,
    report=Report.MONEY,
)
