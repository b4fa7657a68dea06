"""Cutting chips: prove an amount, size in to a bet, and cut a real payout."""

from collections.abc import Callable

from trainer.core.chips import FULL_STACK, stacked
from trainer.core.language import Phrase, shown_name, tr
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.drills.cases import MoneyCase
from trainer.drills.drill import PLAIN, DealRequest, Drill, Report, Skill
from trainer.drills.question import Step
from trainer.drills.settings import Setting, Switch
from trainer.games.chips.handling import SEAT, handling_step, money_case, whose_transaction
from trainer.games.chips.shortcuts import shortcut, shortcut_working
from trainer.games.shared.chips import usual_values
from trainer.games.shared.stakes import stake
from trainer.games.shared.words import add_up_chips
from trainer.table.money import transaction as t
from trainer.table.money.transaction import Transaction
from trainer.table.money.words import describe_chips

LONG_ODDS = 10
"""Odds above so many to one are mostly met on side bets."""
_MOST_CHIPS = 40
_SMALL_BET = 5 * DOLLAR
_TRIES_AT_A_BET = 20
_FEWEST_OF_ONE_COLOUR = 6
_BETTING_COLOURS = 4
_MOST_CHIPS_IN_A_BET = 14


def _deal_amount(request: DealRequest) -> MoneyCase:
    rng = request.rng
    values = sorted(set(usual_values(request.rules)))
    colours = min(len(values), rng.randint(2, 3))
    cents = sum(value * rng.randint(1, 4) for value in rng.sample(values, colours))
    return money_case(request, Transaction(t.CUT, SEAT, named=cents))


def _deal_one_colour(request: DealRequest) -> MoneyCase:
    chip = request.rng.choice(usual_values(request.rules))
    count = request.rng.randint(_FEWEST_OF_ONE_COLOUR, FULL_STACK)
    return money_case(request, Transaction(t.CUT, SEAT, named=chip * count, colour=chip))


def _deal_size_in(request: DealRequest) -> MoneyCase:
    """Deals a bet as players make one, which is not in the fewest chips."""
    rng = request.rng
    values = sorted(set(usual_values(request.rules)))[:_BETTING_COLOURS]
    colours = min(len(values), rng.randint(1, 3))
    chips = []
    for value in rng.sample(values, colours):
        chips += [value] * rng.randint(2, _MOST_CHIPS_IN_A_BET // colours)
    return money_case(request, Transaction(t.SIZE_IN, SEAT, stacks=stacked(tuple(chips))))


def payout_on(rules: Rules, cents: int, odds: Odds) -> Transaction:
    """Makes the exercise of paying one bet at these odds."""
    return Transaction(t.PAYOUT, SEAT, stacks=stacked(rules.chips.make(cents)), odds=odds)


def can_be_cut(rules: Rules, cents: int, odds: Odds) -> bool:
    """Whether a payout is something, and few enough chips to cut in a drill."""
    won = odds.payout(cents, rules.chips)
    stack_of_the_top_chip = FULL_STACK * rules.chips.values[-1]
    return 0 < won <= stack_of_the_top_chip and len(rules.chips.make(won)) <= _MOST_CHIPS


def _pick_bet(request: DealRequest, odds: Odds) -> int:
    """Picks a bet whose payout can be cut."""
    for _ in range(_TRIES_AT_A_BET):
        cents = stake(request, side=odds.ratio > LONG_ODDS)
        if can_be_cut(request.rules, cents, odds):
            return cents
    return _SMALL_BET


def _price_skill(
    id: str, title: Phrase, wanted: Callable[[Odds], bool], weight: float
) -> Skill[MoneyCase]:
    """Makes the skill of paying at the house's prices of one kind."""

    def prices(rules: Rules) -> list[Odds]:
        return [
            odds for odds in rules.prices if wanted(odds) and can_be_cut(rules, _SMALL_BET, odds)
        ]

    def deal(request: DealRequest) -> MoneyCase:
        odds = request.rng.choice(prices(request.rules))
        cents = _pick_bet(request, odds)
        return money_case(request, payout_on(request.rules, cents, odds))

    def fits(case: MoneyCase, rules: Rules) -> bool:
        odds = case.transaction.odds
        return odds is not None and wanted(odds)

    return Skill(id, title, fits, weight, deal, possible=lambda rules: bool(prices(rules)))


def how_to_prove(rules: Rules) -> str:
    """Says how this house's chips are cut for the camera."""
    _, proving = describe_chips(rules.chips)
    return proving


def _count_bet(transaction: Transaction) -> str:
    return tr("The bet is {chips}.", chips=add_up_chips(transaction.chips))


def _payout_step(payout: Transaction, odds: Odds, rules: Rules) -> Step:
    sentences = [tr("This bet wins {odds}. Cut the payout, prove it and pass it.", odds=odds)]
    if payout.due(rules) >= rules.approval_from:
        sentences.append(tr("The floor has approved it."))
    prompt = " ".join(sentences)
    bet = tr("The bet is {amount}.", amount=dollars(payout.worth))
    hint = f"{bet} {shortcut(odds)}"
    working = f"{_count_bet(payout)} {shortcut(odds)} {shortcut_working(odds, payout.worth)}."
    return handling_step(payout, rules, prompt, hint, how_to_prove(rules), working=working)


def _cut_prompt(transaction: Transaction, rules: Rules) -> str:
    if transaction.kind is not t.CUT:
        return tr("This bet wins even money. Cut it colour for colour, prove it and pass it.")
    amount = dollars(transaction.named)
    if not transaction.colour:
        return tr("Cut out {amount}, prove it and pass it.", amount=amount)
    colour = shown_name(rules.chips[transaction.colour].colour)
    return tr("Cut out {amount} in {colour}, prove it and pass it.", amount=amount, colour=colour)


def _script(case: MoneyCase, rules: Rules) -> list[Step]:
    transaction = case.transaction
    if transaction.odds:
        return [_payout_step(transaction, transaction.odds, rules)]
    prompt = _cut_prompt(transaction, rules)
    return [handling_step(transaction, rules, prompt, how_to_prove(rules))]


def _is_fraction(odds: Odds) -> bool:
    return odds.stake > 1


def _is_short(odds: Odds) -> bool:
    return odds.stake == 1 and 1 < odds.win <= LONG_ODDS


def _is_long(odds: Odds) -> bool:
    return odds.stake == 1 and odds.win > LONG_ODDS


_PRICE_SKILLS = (
    _price_skill("part", Phrase("Payouts at 1:2 and other fractions"), _is_fraction, weight=1),
    _price_skill("short", Phrase("Payouts up to 10:1"), _is_short, weight=1),
    _price_skill("long", Phrase("Payouts at long odds"), _is_long, weight=1.5),
)
_LEVEL = Switch(
    "cuts",
    Phrase("Level"),
    (
        Setting("mixed", Phrase("Mixed")),
        Setting("amounts", Phrase("Amounts"), (PLAIN, "one-colour")),
        Setting("size-in", Phrase("Size in"), ("size-in",)),
        Setting("payouts", Phrase("Payouts"), tuple(skill.id for skill in _PRICE_SKILLS)),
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
            whose_transaction(lambda transaction: bool(transaction.colour)),
            weight=1.5,
            dealer=_deal_one_colour,
        ),
        Skill(
            "size-in",
            Phrase("Sizing in"),
            whose_transaction(lambda transaction: transaction.kind is t.SIZE_IN),
            weight=1.5,
            dealer=_deal_size_in,
        ),
        *_PRICE_SKILLS,
    ),
    switches=(_LEVEL,),
    on_paper=False,
    report=Report.MONEY,
)
