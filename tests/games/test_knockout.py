from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from tests.catalogue import DRILL, GAME, hand, judged
from trainer.core.settlement import Seat
from trainer.drills.answers import Pointed, Stopped
from trainer.drills.cases import DealingCase, HandCase
from trainer.games.knockout.analysis import analyze, box_chance
from trainer.games.knockout.layouts import near_miss, planted
from trainer.games.knockout.rules import deck, first_match, matches, winner
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.scene.scene import Tag

RULES = GAME["knockout"].rules


@pytest.mark.parametrize(
    ("decks", "chances", "edges"),
    [
        (
            1,
            [0.64306494, 0.22953073, 0.08192805, 0.02924355, 0.01623273],
            [3.5403, 8.1877, 9.8791, 9.3450, 17.2131],
        ),
        (
            8,
            [0.64628157, 0.22860167, 0.08086063, 0.02860191, 0.01565422],
            [3.0578, 8.5593, 11.0533, 11.3341, 20.1635],
        ),
    ],
)
def test_figures(decks, chances, edges):
    bets = analyze(structs.replace(RULES, decks=decks))
    assert [round(float(bet.win_chance), 8) for bet in bets] == chances
    assert [round(float(100 * bet.house_edge), 4) for bet in bets] == edges
    assert sum(bet.win_chance for bet in bets) == 1


def test_the_chance_of_ending_on_a_card():
    chances = [round(float(box_chance(1, box)), 6) for box in (1, 2, 13, 14, 52)]
    assert chances == [0.076923, 0.070890, 0.029137, 0.027457, 0.001325]


@pytest.mark.parametrize("decks", [1, 3, 8])
def test_the_first_boxes_against_every_order_of_ranks(decks):
    ends = [Fraction()] * 4
    for ranks in product(range(1, 14), repeat=4):
        box = next((box for box, rank in enumerate(ranks, 1) if rank == box), None)
        if box:
            chance = Fraction(1)
            for at, rank in enumerate(ranks):
                chance *= Fraction(4 * decks - ranks[:at].count(rank), 52 * decks - at)
            ends[box - 1] += chance
    assert [box_chance(decks, box) for box in range(1, 5)] == ends


@given(st.integers(), st.integers(1, 8), st.none() | st.integers(1, 52))
def test_a_planted_layout_is_possible_and_ends_where_asked(seed, decks, box):
    cards = planted(Random(seed), decks, box)
    deck(decks).check(cards)
    assert (len(cards), first_match(cards)) == (52, box)
    assert winner(cards) == (f"round{(box + 12) // 13}" if box else "no_match")


def test_near_misses_are_planted():
    cards = [each for seed in range(20) for each in enumerate(planted(Random(seed), 1, None), 1)]
    assert sum(near_miss(card, box) for box, card in cards) / len(cards) > 0.28


@pytest.mark.parametrize(
    ("answer", "right", "why"),
    [
        (Stopped(20, "round2", (400, 900, 500)), True, "the slowest was card 2"),
        (Stopped(21, "round2"), False, "1 card past the match"),
        (Stopped(19, "round2"), False, "A false match"),
        (Stopped(20, "round1"), False, "Round 2 wins, not Round 1"),
        (Stopped(19, "no_match"), False, "takes all 52 cards"),
        (Stopped(52, "no_match"), False, "past the match"),
    ],
)
def test_dealing_errors_are_told_apart(answer, right, why):
    verdict = judged(
        DRILL["knockout.deal"], DealingCase(planted(Random(0), 1, 20)), RULES, "deal", answer
    )
    assert (verdict.right, why in verdict.why) == (right, True)


def dealt(drill, count):
    """Deals the first cases of a seeded sprint."""
    deals = drill_plan(DRILL[drill], RULES, Mode.SPRINT).deals(Random(5))
    return [next(deals).case for _ in range(count)]


def test_the_last_card_of_a_layout_gives_no_clue():
    layouts = [case.dealer for case in dealt("knockout.read", 400)]
    assert sum(first_match(cards) == len(cards) for cards in layouts) < 20
    assert sum((first_match(cards) or 99) < len(cards) for cards in layouts) > 240
    assert sum(winner(cards) is None for cards in layouts) > 20
    two = next(cards for cards in layouts if len(matches(cards)) > 1)
    late = judged(
        DRILL["knockout.read"], HandCase(two), RULES, "read", Pointed(f"box{matches(two)[1]}")
    )
    assert not late.right and "came later" in late.why


def test_no_key_belongs_to_a_bet_in_the_quiz():
    drill = DRILL["knockout.strategy"]
    places = set()
    for case in dealt(drill.id, 200):
        if case.ask == "pays" and next(iter(case.bets)) == "round3":
            options = drill.steps(case, RULES)[0].form.fields[0].options
            places.add([option.label for option in options].index("10:1"))
    assert len(places) > 1


def test_a_false_call_on_card_52_is_told_that_no_match_wins():
    case = DealingCase(planted(Random(0), 1, None))
    assert (
        "so No Match wins"
        in judged(DRILL["knockout.deal"], case, RULES, "deal", Stopped(52, "round4")).why
    )


def test_the_hand_checker_settles_each_bet_of_a_finished_game():
    """The third card is a 3, so Round 1 wins, and $35 at 1:2 pays $17.50."""
    seat = Seat(bets={"round1": 3500, "round2": 1000})
    (frame,) = GAME["knockout"].work_round(RULES, seat, hand("knockout", "Kc 5d 3s"))
    tags = {each.spot: each.label for each in frame.scene.items if isinstance(each, Tag)}
    assert tags == {"round1.pay": "Pay $17.50", "round2.pay": "Take"}
    assert frame.caption.endswith("Round 2 loses. Round 1 pays $17.50.")
