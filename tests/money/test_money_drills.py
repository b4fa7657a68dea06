"""The four money drills against plain arithmetic, under the usual chips and under three other sets."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given as hypothesis
from hypothesis import strategies as st

from tests.catalogue import DRILL, RULES, WITH_MONEY, judged
from tests.keys.checking import grade_of
from tests.keys.due import RIGHT, Grade, money
from tests.money.plain_money import (
    CHIP_HOUSES,
    DROP,
    FLOOR,
    PASS,
    RACK,
    REFUSE,
    SPREAD_IN,
    SPREAD_OUT,
    TAKE_BACK,
    fewest,
    fill_matches,
    owed,
    piles,
    plain_acts,
    put_down,
    sensible_chips,
)
from trainer.core.pays import Odds
from trainer.core.rules import Limits
from trainer.drills.answers import Counted, Handled
from trainer.drills.cases import MoneyCase, RackCase
from trainer.games.chips.shortcuts import shortcut_working
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.scene.layout import load_layout
from trainer.scene.scene import Chips, Notes, Tubes
from trainer.table.acts import Approve, CallAmount, Cut
from trainer.table.money.transaction import Transaction, TransactionKind, check_transaction

every_house = pytest.mark.parametrize("house", CHIP_HOUSES)
USUAL = RULES["chips.cut"]


def dealt(id, house, count=60):
    rules = CHIP_HOUSES[house]["chips"].rules
    deals = drill_plan(DRILL[id], rules, Mode.SPRINT).deals(Random(f"{id} {house}"))
    return rules, [next(deals).case for _ in range(count)]


def graded(given, acts, rules=USUAL):
    id = {"buy-in": "buy-in", "change": "buy-in", "colour-up": "colour-up", "fill": "rack"}.get(
        given.kind, "cut"
    )
    case = RackCase(fill=given) if id == "rack" else MoneyCase(given)
    return judged(DRILL[f"chips.{id}"], case, rules, "handle", Handled(tuple(acts)))


@every_house
@pytest.mark.parametrize("id", WITH_MONEY[:3])
def test_a_plain_dealer_is_right_and_a_chip_more_or_less_is_not(id, house):
    rules, cases = dealt(id, house)
    rng = Random(1)
    values = rules.chips.values
    for case in cases:
        given = case.transaction
        (step,) = DRILL[id].script(case, rules)
        check_transaction(given, rules)
        cents = owed(given, values)
        chips = sensible_chips(given, rules, rng)
        shown = step.question.scene.items
        on_felt = [
            sum(e.notes) if isinstance(e, Notes) else sum(map(sum, e.stacks))
            for e in shown
            if isinstance(e, Notes | Chips)
        ]
        assert sum(on_felt) == put_down(given) and sum(chips) == cents
        assert grade_of(graded(given, plain_acts(given, rules, rng, chips), rules)) == RIGHT, given
        key = step.judge(None)
        cuts = [each for each in key.model.acts if isinstance(each, Cut)]
        model = [chip for each in cuts for chip in each.chips]
        assert sum(model) == cents and cuts == piles(model) and key.call == f"{money(cents)}."
        assert len(cuts) <= 16 and step.judge(key.model).right
        assert given.kind not in ("colour-up", "payout") or len(model) == len(fewest(cents, values))
        extra = rng.choice(values)
        over = graded(given, plain_acts(given, rules, rng, (*chips, extra)), rules)
        assert (over.right, over.overpaid, over.underpaid) == (False, extra, 0)
        if chips[1:]:
            short = graded(given, plain_acts(given, rules, rng, chips[1:]), rules)
            assert (short.right, short.overpaid, short.underpaid) == (False, 0, chips[0])


@every_house
def test_a_rack_is_its_chips_added_up_and_about_half_the_slips_are_right(house):
    rules, cases = dealt("chips.rack", house, 400)
    matches = Counter()
    for case in cases:
        (step,) = DRILL["chips.rack"].script(case, rules)
        if case.fill:
            check_transaction(case.fill, rules)
            good = fill_matches(case.fill)
            matches[good] += 1
            assert step.judge(Handled((SPREAD_IN, RACK))).right == good
            assert step.judge(Handled((SPREAD_IN, REFUSE))).right != good
        else:
            (tubes,) = (each for each in step.question.scene.items if isinstance(each, Tubes))
            total = sum(chip * count for chip, count in tubes.counts)
            assert step.judge(Counted(total)).right and not step.judge(Counted(total + 100)).right
            assert (
                not tubes.labels
                and len(tubes.counts) <= 9
                and max(n for _, n in tubes.counts) <= 60
            )
    assert 0.4 < matches[True] / matches.total() < 0.6


@every_house
def test_every_chip_lesson_and_the_reading_drill_use_the_house_s_own_chips(house):
    subject = CHIP_HOUSES[house]["chips"]
    rules, cases = dealt("chips.read", house)
    scenes = [frame.scene for lesson in subject.lessons for frame in lesson.example(rules)]
    for case in cases:
        (step,) = DRILL["chips.read"].script(case, rules)
        assert step.judge(None).model == Counted(sum(map(sum, case.stacks)))
        scenes.append(step.question.scene)
    for scene in (*scenes, subject.cover):
        drawn = {
            c for e in scene.items if isinstance(e, Chips) for stack in e.stacks for c in stack
        }
        assert drawn <= set(rules.chips.values)
        assert {each.spot for each in scene.items} <= set(load_layout(scene.layout).spots)


@every_house
@hypothesis(st.integers(0, 12_000))
def test_an_amount_is_made_of_the_fewest_chips(house, halves):
    chips = CHIP_HOUSES[house]["chips"].rules.chips
    cents = chips.round_down(halves * 50)
    assert cents == halves * 50 or (house == "twenties" and halves in (1, 3))
    assert sum(chips.make(cents)) == cents
    assert len(chips.make(cents)) == len(fewest(cents, chips.values))


@hypothesis(st.integers(1, 500), st.integers(1, 1000), st.integers(1, 6))
def test_a_shortcut_ends_on_the_product(dollars, win, stake):
    odds = Odds(*Fraction(win, stake).as_integer_ratio())
    assert re.split(" [→=] ", shortcut_working(odds, dollars * 100))[-1] == money(
        dollars * 100 * win // stake
    )


def test_the_lesson_has_a_shortcut_for_each_price_on_the_three_felts():
    (lesson,) = (
        each for each in CHIP_HOUSES["usual"]["chips"].lessons if each.id == "chips.prices"
    )
    captions = {each.caption.partition(".")[0]: each.caption for each in lesson.example(USUAL)}
    wins = (1, 2, 3, 4, 5, 10, 25, 30, 40, 50, 100, 250, 500, 1000)
    assert list(captions) == ["1:2", *(f"{each}:1" for each in wins)]
    assert captions["40:1"].endswith("$17 → $34 → $68 → $680") and captions["1:2"].endswith(
        "$35 → $17.50"
    )
    assert not any("Multiply" in each or "times the bet," in each for each in captions.values())


def made(kind, **fields):
    return Transaction(TransactionKind(kind), int(kind != "fill"), **fields)


W = 100
R = 500
G = 2_500
B = 10_000
V = 50_000
CASH = made("buy-in", notes=(10_000, 5_000, 5_000), named=25_000, limits=Limits(500, 50_000))
PILE = made("colour-up", stacks=((G, R, G, R), (G, G, R, G)))
CHANGE = made("change", stacks=((B,),))
BET = made("size-in", stacks=((G, R, R, R, R, R, R),))
THIRTY_FIVE = made("cut", named=3_500)
HALF = made("payout", stacks=((G, R, R),), odds=Odds(1, 2))
FORTY = made("payout", stacks=((R, R, R, W, W),), odds=Odds(40))
GOOD_FILL = made("fill", stacks=((R,) * 20, (R,) * 20), slip=((R, 20_000),))
SHORT_FILL = made("fill", stacks=((R,) * 20, (R,) * 19), slip=((R, 20_000),))


def giving(given, *chips):
    return given, plain_acts(given, USUAL, chips=chips)


def without(given, *left_out):
    return given, [each for each in plain_acts(given, USUAL) if each not in left_out]


def counting(given, cents):
    chips = fewest(cents, USUAL.chips.values)
    acts = plain_acts(given, USUAL, chips=chips)
    return given, [CallAmount(cents) if isinstance(e, CallAmount) else e for e in acts]


@pytest.mark.parametrize(
    ("given", "acts"),
    [
        giving(THIRTY_FIVE, G, R, R),
        giving(THIRTY_FIVE, *[R] * 7),
        giving(HALF, R, R, R, W, W, 50),
        giving(HALF, R, R, R, 250),
        giving(CASH, *[R] * 40),
        giving(CASH, *[R] * 20, B),
        giving(CASH, *[G] * 7, *[R] * 4, *[W] * 5),
        giving(CHANGE, G, G, G, *[R] * 5),
        (THIRTY_FIVE, [Cut((R, R)), Cut((R,) * 5), SPREAD_OUT, PASS]),
        (THIRTY_FIVE, [Cut((B,)), TAKE_BACK, Cut((G,)), Cut((R, R)), SPREAD_OUT, PASS]),
        (PILE, [FLOOR, Approve(), SPREAD_IN, CallAmount(100), *plain_acts(PILE, USUAL)[3:]]),
        (GOOD_FILL, [SPREAD_IN, RACK]),
        (SHORT_FILL, [SPREAD_IN, REFUSE]),
    ],
)
def test_every_sensible_answer_is_right(given, acts):
    assert grade_of(graded(given, acts)) == RIGHT


@pytest.mark.parametrize(
    ("given", "acts", "grade", "said"),
    [
        (*giving(THIRTY_FIVE, *[50] * 70), ("needless-pile",), "70 chips, where 3 would do"),
        (*giving(made("cut", named=3_500, colour=R), G, R, R), ("wrong-colour",), "in red"),
        (*giving(BET, G, G, R), ("not-colour-for-colour",), "same chips"),
        (*giving(HALF, G, G, R, R, R, R), ("odds-turned", 5_250), "$17.50"),
        (*giving(HALF, R, R, R, W, W), ("dropped-half", 0, 50), "Halve it"),
        (*giving(FORTY, V, B, G, G, G, R, R, R, R, W, W), ("included-stake", 1_700), "$680"),
        (THIRTY_FIVE, [Cut((G,)), Cut((R, R)), PASS], ("not-proved",), "camera"),
        (THIRTY_FIVE, [Cut((R, R)), Cut((G,)), SPREAD_OUT, PASS], ("cut-order",), "highest"),
        (THIRTY_FIVE, [Cut((G, R, R)), SPREAD_OUT, PASS], ("mixed-pile",), "by itself"),
        (
            THIRTY_FIVE,
            [Cut((R,) * 4), Cut((R,) * 3), SPREAD_OUT, PASS],
            ("wrong-cut",),
            "red in fives",
        ),
        (
            made("cut", named=12_500, colour=G),
            [Cut((G,) * 5), SPREAD_OUT, PASS],
            ("wrong-cut",),
            "fours",
        ),
        (*giving(CASH, B, B), ("unsuitable-chips",), "need change"),
        (*giving(CASH, B, G, G, *[W] * 50), ("unsuitable-chips",), "only a few smaller"),
        (*giving(CASH, B, *[R] * 19, 250, 250), ("unsuitable-chips",), "whole dollars"),
        (*giving(made("buy-in", notes=(B,) * 4), *[R] * 80), ("unsuitable-chips",), "too many"),
        (
            *giving(made("buy-in", notes=(B,) * 11), 100_000, *[R] * 20),
            ("unsuitable-chips",),
            "maximum",
        ),
        (*giving(CHANGE, B), ("unsuitable-chips",), "smaller chips"),
        (*counting(CASH, 25_000), ("took-their-word", 5_000), "not $250 as the player said"),
        (*counting(PILE, 16_500), ("cut-of-four", 2_500), "$140"),
        (*counting(PILE, 13_500), ("wrong-amount", 0, 500), "5 × $25 + 3 × $5"),
        (*giving(PILE, *[G] * 5, R, R, R), ("not-the-fewest",), "where 5 would do"),
        (*without(CASH, FLOOR), ("no-alert",), "$100 or more"),
        (*without(CHANGE, FLOOR), ("no-alert",), "$100 or more"),
        (*without(CASH, SPREAD_IN), ("not-spread",), "the cash"),
        (*without(CASH, CallAmount(20_000)), ("amount-not-called",), "Call the amount"),
        (*without(PILE, FLOOR, Approve()), ("no-approval",), "Colour coming in"),
        (*without(PILE, Approve()), ("did-not-wait",), "Wait"),
        (CASH, [*without(CASH, PASS, DROP)[1], DROP, PASS], ("put-away-too-soon",), "in sight"),
        (PILE, [*without(PILE, RACK)[1], DROP], ("wrong-place",), "in the rack"),
        (*without(CASH, DROP), ("money-left",), "not finished"),
        (GOOD_FILL, [SPREAD_IN, REFUSE], ("good-fill-refused",), "matches the slip"),
        (GOOD_FILL, [RACK], ("not-spread",), "the fill"),
        (
            made("fill", stacks=((R,) * 9 + (G,) + (R,) * 10,), slip=((R, 20 * R),)),
            [SPREAD_IN, RACK],
            ("bad-fill-taken",),
            "There is green in a stack of red. The slip says $100 in red, but $95 came. You",
        ),
        (SHORT_FILL, [REFUSE], ("not-spread",), "the fill"),
        (
            SHORT_FILL,
            [SPREAD_IN, RACK],
            ("bad-fill-taken",),
            "in red, but $195 came. You should have refused it.",
        ),
    ],
)
def test_a_silly_answer_is_named_and_told_why(given, acts, grade, said):
    verdict = graded(given, acts)
    assert grade_of(verdict) == Grade(False, *grade) and said in verdict.why


@pytest.mark.parametrize(
    ("cents", "mistake"),
    [(47_500, "stack-of-ten"), (60_000, "odd-chips-left-out"), (80_000, "cut-of-four")],
)
def test_a_miscounted_rack_is_named(cents, mistake):
    case = RackCase(((G, 27), (R, 20)))
    rack = DRILL["chips.rack"]
    assert judged(rack, case, USUAL, "count-rack", Counted(77_500)).right
    assert judged(rack, case, USUAL, "count-rack", Counted(cents)).mistake.id == mistake


@pytest.mark.parametrize(
    "acts", [[], [PASS], [RACK], [Cut((123,)), PASS], [*plain_acts(CASH, USUAL), DROP]]
)
def test_an_impossible_answer_is_wrong(acts):
    assert not graded(CASH, acts).right


FIFTY = Transaction(TransactionKind.BUY_IN, 1, (2000, 2000, 1000))
EIGHTY = Transaction(TransactionKind.CUT, 1, named=8000)
RED = Cut((500,) * 5)
OPENED = (SPREAD_IN, CallAmount(5000))


@pytest.mark.parametrize(
    ("given", "acts", "grade"),
    [
        (
            FIFTY,
            (SPREAD_IN, CallAmount(7500), RED, RED, RED, SPREAD_OUT, PASS, CallAmount(5000), DROP),
            Grade(False, "wrong-amount", 2500),
        ),
        (FIFTY, (*OPENED, *(Cut((500,)), PASS) * 10, DROP), Grade(False, "not-proved")),
        (FIFTY, (*OPENED, RED, RED, SPREAD_OUT, PASS, RED, DROP), Grade(False, "money-left")),
        (FIFTY, (*OPENED, RED, RED, PASS, TAKE_BACK, RED, RED, SPREAD_OUT, PASS, DROP), RIGHT),
        (EIGHTY, (Cut((2500,) * 3), SPREAD_OUT, Cut((500,)), PASS), RIGHT),
    ],
)
def test_what_the_player_is_left_with_decides_whatever_the_order(given, acts, grade):
    assert grade_of(graded(given, acts)) == grade


@pytest.mark.parametrize(("least", "most"), [(1, 2), (2, 4), (5, 20)])
def test_a_large_buy_in_at_a_small_table_is_a_few_stacks(least, most):
    limits = Limits(least * 100, most * 100)
    given = Transaction(TransactionKind.BUY_IN, 1, (10_000,) * 9, limits=limits)
    model = judged(DRILL["chips.buy-in"], MoneyCase(given), USUAL, "handle", None).model
    chips = [chip for act in model.acts if isinstance(act, Cut) for chip in act.chips]
    assert sum(chips) == 90_000 and len(chips) <= 60 and graded(given, model.acts).right
