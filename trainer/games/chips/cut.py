"""Cutting chips: prove an amount, size in to a bet, and cut a real payout."""

from collections.abc import Callable

from trainer.core.chips import FULL_STACK, stacked
from trainer.core.language import Phrase
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import PLAIN, DealRequest, Drill, Report, Skill
from trainer.drills.question import Step
from trainer.drills.settings import Setting, Switch
from trainer.games.chips.handling import SEAT, handling_step, holds, money_case
from trainer.games.chips.shortcuts import shortcut, shortcut_working
from trainer.games.shared.chips import usual_values
from trainer.games.shared.stakes import stake
from trainer.table.money import transaction as t
from trainer.table.money.transaction import Transaction
from trainer.table.money.words import describe_chips

_LONG = 10
_MOST_CHIPS = 40
_TRIES = 20
"""Odds above `_LONG` to one are mostly met on side bets."""


def _deal_amount(request: DealRequest) -> MoneyCase:
    rng = request.rng
    values = sorted(set(usual_values(request.rules)))
    chosen = rng.sample(values, min(len(values), rng.randint(2, 3)))
    cents = sum(value * rng.randint(1, 4) for value in chosen)
    return money_case(request, Transaction(t.CUT, SEAT, named=cents))


def _deal_one_colour(request: DealRequest) -> MoneyCase:
    chip = request.rng.choice(usual_values(request.rules))
    count = request.rng.randint(6, FULL_STACK)
    return money_case(request, Transaction(t.CUT, SEAT, named=chip * count, colour=chip))


def _deal_size_in(request: DealRequest) -> MoneyCase:
    """Players do not bet in the fewest chips."""
    rng = request.rng
    values = sorted(set(usual_values(request.rules)))[:4]
    chosen = rng.sample(values, min(len(values), rng.randint(1, 3)))
    chips = tuple(value for value in chosen for _ in range(rng.randint(2, 14 // len(chosen))))
    return money_case(request, Transaction(t.SIZE_IN, SEAT, stacks=stacked(chips)))


def payout_on(rules: Rules, cents: int, odds: Odds) -> Transaction:
    return Transaction(t.PAYOUT, SEAT, stacks=stacked(rules.chips.make(cents)), odds=odds)


def can_be_cut(rules: Rules, cents: int, odds: Odds) -> bool:
    """Whether a payout is something, and few enough chips to cut in a drill."""
    won = odds.payout(cents, rules.chips)
    return (
        0 < won <= _MOST_CHIPS // 2 * rules.chips.values[-1]
        and len(rules.chips.make(won)) <= _MOST_CHIPS
    )


def _price_skill(
    id: str, title: Phrase, wanted: Callable[[Odds], bool], weight: float
) -> Skill[MoneyCase]:
    def prices(rules: Rules) -> list[Odds]:
        return [
            each for each in rules.prices if wanted(each) and can_be_cut(rules, 5 * DOLLAR, each)
        ]

    def deal(request: DealRequest) -> MoneyCase:
        rules = request.rules
        odds = request.rng.choice(prices(rules))
        stakes = (stake(request, side=odds.ratio > _LONG) for _ in range(_TRIES))
        cents = next((each for each in stakes if can_be_cut(rules, each, odds)), 5 * DOLLAR)
        return money_case(request, payout_on(rules, cents, odds))

    fits = holds(lambda given: given.odds and wanted(given.odds))
    return Skill(id, title, fits, weight, deal, lambda rules: bool(prices(rules)))


def _script(case: MoneyCase, rules: Rules) -> list[Step]:
    given = case.transaction
    proving = describe_chips(rules.chips)[1]
    if odds := given.odds:
        prompt = f"This bet wins {odds}. Cut the payout, prove it and pass it."
        prompt += " The floor has approved it." * (given.due(rules) >= rules.approval_from)
        working = f"{shortcut(odds)} {shortcut_working(odds, given.worth)}."
        hint = f"The bet is {dollars(given.worth)}. {shortcut(odds)}"
        return [handling_step(given, rules, prompt, hint, proving, working=working)]
    prompt = "This bet wins even money. Cut it colour for colour, prove it and pass it."
    if given.kind is t.CUT:
        colour = f" in {rules.chips[given.colour].colour}" if given.colour else ""
        prompt = f"Cut out {dollars(given.named)}{colour}, prove it and pass it."
    return [handling_step(given, rules, prompt, proving)]


_PRICES = (
    _price_skill(
        "part", Phrase("Payouts at 1:2 and other fractions"), lambda odds: odds.stake > 1, 1
    ),
    _price_skill(
        "short", Phrase("Payouts up to 10:1"), lambda odds: odds.stake == 1 < odds.win <= _LONG, 1
    ),
    _price_skill(
        "long",
        Phrase("Payouts at long odds"),
        lambda odds: odds.stake == 1 and odds.win > _LONG,
        1.5,
    ),
)
LEVEL = Switch(
    "cuts",
    Phrase("Level"),
    (
        Setting("mixed", Phrase("Mixed")),
        Setting("amounts", Phrase("Amounts"), (PLAIN, "one-colour")),
        Setting("size-in", Phrase("Size in"), ("size-in",)),
        Setting("payouts", Phrase("Payouts"), tuple(each.id for each in _PRICES)),
    ),
)
CUT = Drill(
    id="chips.cut",
    trains="money",
    title=Phrase("Cut and prove"),
    short=Phrase("Cut"),
    summary=Phrase("Cut out an amount or a payout from the rack, and prove it for the camera."),
    limit=40,
    case_type=MoneyCase,
    dealer=_deal_amount,
    script=_script,
    skills=(
        Skill(
            "one-colour",
            Phrase("Fives and fours"),
            holds(lambda given: given.colour),
            1.5,
            _deal_one_colour,
        ),
        Skill(
            "size-in",
            Phrase("Sizing in"),
            holds(lambda given: given.kind is t.SIZE_IN),
            1.5,
            _deal_size_in,
        ),
        *_PRICES,
    ),
    switches=(LEVEL,),
    on_paper=False,
    report=Report.MONEY,
)
