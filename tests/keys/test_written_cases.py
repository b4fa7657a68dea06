"""Single hands and seats written out: the edges of the rules, which a deal seldom reaches."""

import pytest
from msgspec import structs

from tests.catalogue import DRILL, RULES
from tests.keys.checking import check
from tests.keys.written import cards, keyed, layout, seat
from trainer.drills.cases import BetsCase, ChipsCase, DealingCase, HandCase, SeatCase
from trainer.games.catalogue import GAMES
from trainer.house.rules_file import from_toml


def keys_of(id, case, rules=None):
    """Checks a case against the plain reading, and gives its model answers as text."""
    check(DRILL[id], case, rules or RULES[id])
    return "; ".join(keyed(DRILL[id], case, rules or RULES[id]))


@pytest.mark.parametrize(
    ("hand", "points"),
    {
        "7h 7s 8h": 7,
        "6c 6d 7d": 6,
        "6c 6d 5d": 5,
        "Kc Kd Qd": 10,
        "Ac Ad 2d": 1,
        "Ac 2c 2d": 1,
        "Ac 9c 9d": 1,
        "Ac Ad 9h": 9,
        "Kd Ad 10c": 21,
        "Qd Kd Ad": 1,
        "Kd Ad 2d": 10,
        "Kd Ad Ac": 10,
        "Kd Kc Ad": 1,
        "Kd Ac 5h": 16,
        "10s Kh 4d": 24,
        "Js Qh Kd": 30,
        "10s Js Kh": 10,
        "4s 5h 6d": 15,
        "4s 5s 6d": 6,
        "4s 5d 5h": 4,
        "4s 6s 8s": 18,
        "Ah 2h 3h": 0,
        "Jh Qh Kh": 0,
        "9h 9s 9c": 0,
    }.items(),
)
def test_a_rummy_hand_s_points(hand, points):
    assert keys_of("rummy.score", HandCase(cards(hand))) == f"score: {points}"


@pytest.mark.parametrize(
    ("hand", "count"),
    {
        "A 2 3 4 6 7 8 8": "4 1",
        "A 2 5 7 7 7 8 8": "3 3",
        "2 2 3 3 3 3 4 8": "3 1",
        "A A 2 4 5 5 6 8": "2 3",
        "A 2 3 4 6 7 8 JK": "4 1",
        "2 2 3 3 3 3 4 JK": "3 1",
        "A 2 2 2 3 3 4 JK": "3 1",
        "A A A A A A A A": "1 0",
        "7 7 7 7 6 6 5 5": "0 8",
        "8 8 8 8 8 8 JK JK": "8 0",
    }.items(),
)
def test_a_lucky8_hand_s_count_and_setting(hand, count):
    case = HandCase(cards(hand))
    assert keys_of("lucky8.count", case) == f"count: {count}"
    assert len(keys_of("lucky8.set", case).split()[1:]) == int(count[0])


@pytest.mark.parametrize(
    ("hand", "moves"),
    {
        "Ah 2h 3h": "pay bonus 300, pay ante 10, pay raise 40",
        "2h 3h 4h": "pay bonus 75, pay ante 10, pay raise 40",
        "Ah 2h 3s": "pay bonus 6, pay ante 10, pay raise 20",
        "9h 9s 5h": "pay bonus 6, pay ante 10, pay raise 20",
        "9h 9s 6h": "pay bonus 6, pay ante 10, pay raise 10",
        "9h 9s 7h": "pay bonus 3, pay ante 10, pay raise 10",
        "9h 9s Kh": "pay bonus 3, pay ante 10, pay raise 10",
        "2h 4s 5h": "pay bonus 12, pay ante 10, pay raise 10",
        "2h 4s 6h": "pay bonus 12, pay ante 10, pay raise 10",
        "2h 4s 7h": "take bonus, pay ante 10, pay raise 10",
    }.items(),
)
def test_each_end_of_each_rummy_pay_line(hand, moves):
    case = SeatCase(cards("Kc 8d 2s"), seat(hand, ante=10, bonus=3))
    assert keys_of("rummy.payout", case) == f"pay: {moves}"
    check(DRILL["rummy.showdown"], case, RULES["rummy.showdown"])


@pytest.mark.parametrize(("held", "pays"), list(enumerate((0, 0, 1, 2, 5, 40, 250, 500, 1000))))
def test_each_lucky8_side_bet_line_after_a_fold(held, pays):
    hand = " ".join((["JK", *"8888888"][:held] + ["7"] * 8)[:8])
    case = SeatCase(cards("A A 2 2 3 3 4 4"), seat(hand, ante=5, bonus=1, folded=True))
    moves = f"take ante, pay bonus {pays}" if pays else "take bonus, take ante"
    assert keys_of("lucky8.payout", case) == f"pay: {moves}"


@pytest.mark.parametrize(
    ("box", "bet"),
    {1: 1, 13: 1, 14: 2, 26: 2, 27: 3, 39: 3, 40: 4, 52: 4}.items(),
)
def test_each_end_of_each_knockout_round(box, bet):
    assert keys_of("knockout.deal", DealingCase(layout(box))) == f"deal: {box} round{bet}"
    assert keys_of("knockout.read", HandCase(layout(box))) == f"read: box{box}"


@pytest.mark.parametrize(
    ("id", "hand", "best"),
    [
        ("rummy.strategy", "Kc 8d 2s", "raise"),
        ("rummy.strategy", "Kc 9d 2s", "fold"),
        ("lucky8.strategy", "A A 2 4 5 5 6 8", "raise"),
        ("lucky8.strategy", "7 7 7 7 6 6 5 8", "fold"),
    ],
)
def test_raise_or_fold(id, hand, best):
    assert keys_of(id, SeatCase((), seat(hand, ante=25))) == f"strategy: {best}"


def test_the_better_of_rounds_3_and_4_turns_on_the_decks_and_the_cap():
    rules = structs.replace(RULES["knockout.strategy"], cap=50_000)
    assert keys_of("knockout.strategy", BetsCase(("round4", "round3"), "edge", 1)) == "edge: round4"
    assert keys_of("knockout.strategy", BetsCase(("round4", "round3"), "edge", 8)) == "edge: round3"
    case = BetsCase(("round4", "round3"), "edge", 1)
    assert keys_of("knockout.strategy", case, rules) == "edge: round3"


def test_a_long_pay_table_still_offers_the_right_call():
    table = ", ".join(f'{points} = "{points + 1}:1"' for points in range(12))
    rules = from_toml(f"[rummy.pays]\nbonus = {{ {table} }}", GAMES).rules["rummy"]
    for stake in range(1, 13):
        case = SeatCase(cards("Kc 8d 2s"), seat("9h 9s 7h", ante=10, bonus=stake))
        step = DRILL["rummy.showdown"].judged_steps(case, rules)[-1]
        assert step.judge(None).model.options == ("pay/8/1", "pay/1/1", "pay/1/1")
        assert "pay/8/1" in [option.id for option in step.question.form.fields[0].options]


def test_only_a_cut_of_four_of_one_colour_can_be_taken_for_five():
    stacks = ((2_500,) * 4, (500,) * 4, (2_500, 2_500, 500, 100), (50_000,) * 3, (50,) * 4)
    assert keys_of("chips.read", ChipsCase(stacks)) == "chips: 167800"
