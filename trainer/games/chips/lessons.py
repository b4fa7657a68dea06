"""The course in chips. Each example is worked in the house's own chips."""

from random import Random

from trainer.core.language import Phrase, shown_name, tr
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Rules
from trainer.drills.drill import PLAIN
from trainer.games.chips.buy_in import BUY_IN, TABLES
from trainer.games.chips.colour_up import COLOUR_UP
from trainer.games.chips.cut import CUT, LONG_ODDS, can_be_cut, how_to_prove, payout_on
from trainer.games.chips.handling import SEAT, show_proved, worked_example
from trainer.games.chips.rack import RACK
from trainer.games.chips.shortcuts import shortcut, shortcut_working
from trainer.practice.lesson import ExampleFrame, Lesson, example_of
from trainer.table.money import transaction as t
from trainer.table.money.giving import usual_chips
from trainer.table.money.transaction import Transaction
from trainer.table.money.work import TransactionState

_HIGHEST_CHIP_TO_CUT = 25 * DOLLAR
_MAIN_BET = 35 * DOLLAR
_SIDE_BET = 17 * DOLLAR


def _cutting(rules: Rules) -> list[ExampleFrame]:
    chip = max(each for each in rules.chips.whole if each <= _HIGHEST_CHIP_TO_CUT)
    ten_chips = Transaction(t.CUT, SEAT, named=chip * 10, colour=chip)
    task = tr(
        "Cut out {amount} in {colour}.",
        amount=dollars(ten_chips.named),
        colour=shown_name(rules.chips[chip].colour),
    )
    size_in = CUT.deal(Random(3), rules, "size-in")
    return [
        *worked_example(ten_chips, rules, f"{task} {how_to_prove(rules)}"),
        *example_of(CUT, size_in)(rules),
    ]


def _one_price(rules: Rules, odds: Odds) -> ExampleFrame:
    cents = _SIDE_BET if odds.ratio > LONG_ODDS else _MAIN_BET
    payout = payout_on(rules, cents, odds)
    chips = usual_chips(payout, rules) if can_be_cut(rules, cents, odds) else ()
    parts = [f"{odds}.", shortcut(odds)]
    if odds.ratio != 1:
        parts.append(shortcut_working(odds, cents))
    return ExampleFrame(show_proved(TransactionState(payout, rules), chips), "  ".join(parts))


def _prices(rules: Rules) -> list[ExampleFrame]:
    if not rules.prices:
        return _cutting(rules)
    return [_one_price(rules, odds) for odds in rules.prices]


def _buying_in(rules: Rules) -> list[ExampleFrame]:
    notes = tuple(each * DOLLAR for each in (20, 100, 20, 50, 10))
    misnamed = Transaction(t.BUY_IN, SEAT, notes, named=220 * DOLLAR, limits=TABLES[0])
    opening = tr("Cash goes on the felt, never into your hand. Do not trust what the player says.")
    return worked_example(misnamed, rules, opening)


def _colouring_up(rules: Rules) -> list[ExampleFrame]:
    colour_up = COLOUR_UP.deal(Random(1), rules, "many").transaction
    opening = tr("A player is leaving, and wants fewer chips to carry.")
    toke = Transaction(t.TOKE_GIVEN, SEAT, stacks=((DOLLAR,),))
    tip = tr("A toke is a tip. It goes in the toke box, and never in the rack.")
    return [*worked_example(colour_up, rules, opening), *worked_example(toke, rules, tip)]


def _rack(rules: Rules) -> list[ExampleFrame]:
    skills = (PLAIN, "odd-chips", "good-fill", "bad-fill")
    cases = [RACK.deal(Random(2), rules, skill) for skill in skills]
    return list(example_of(RACK, *cases)(rules))


LESSONS = (
    Lesson(
        "chips.cut",
        Phrase("Cut and prove"),
        Phrase(
            "The camera must be able to count what you give. Take a pile from the rack, set it down, and "
            "size in more of the same height. Pay even money with the same chips as the bet."
        ),
        _cutting,
        CUT,
        ("one-colour", "size-in"),
    ),
    Lesson(
        "chips.prices",
        Phrase("A shortcut for each price"),
        Phrase(
            "Dealers do not multiply the long way. They double, halve and add zeros. "
            "A payout is only what is won, so never add the bet to it."
        ),
        _prices,
        CUT,
        ("long",),
    ),
    Lesson(
        "chips.buy-in",
        Phrase("Buy-ins and change"),
        Phrase(
            "Count the cash yourself. From {alert}, tell the floor, but do not wait. Give chips that the player "
            "can bet at this table. The cash stays in sight until they have them. Change goes the same way."
        ),
        _buying_in,
        BUY_IN,
        ("mixed", "misnamed", "change"),
    ),
    Lesson(
        "chips.colour-up",
        Phrase("Colour-ups and tokes"),
        Phrase(
            "This needs approval: call the floor, and wait for the answer. Sort and count the pile, and give "
            "the fewest chips that make it. Rack the old chips last."
        ),
        _colouring_up,
        COLOUR_UP,
    ),
    Lesson(
        "chips.rack",
        Phrase("The rack and fills"),
        Phrase(
            "Count stacks, not chips: a stack is twenty. Then add the odd chips. A fill comes with a slip. "
            "Spread it and check each colour. If anything differs, refuse it."
        ),
        _rack,
        RACK,
        ("odd-chips", "good-fill", "bad-fill"),
    ),
)
