"""Payouts, audits and full tables, against the settlement function and the procedure."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import DRILL, GAME, RULES, hand, judged
from tests.keys import plain
from trainer.core.chips import USUAL_CHIPS
from trainer.core.settlement import Action, Seat
from trainer.drills.answers import Counted, Move, Moves, Pointed
from trainer.drills.cases import SeatCase
from trainer.drills.terms import MISSED_ERROR
from trainer.games.lucky8.check import is_mis_set, pile_splits
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.scene.scene import Chips, Row
from trainer.table.faults import FALSE_ALARM

every_game = pytest.mark.parametrize("game", GAME.values(), ids=GAME)


def pay(game, player, dealer, bets, nets, folded=False, step="pay", drill="payout"):
    cents = {bet: round(dollars * 100) for bet, dollars in bets.items()}
    case = SeatCase(hand(game, dealer), Seat(hand(game, player), cents, folded))
    actions = {"take": Action.TAKE, "push": Action.PUSH}
    moves = (
        Move(bet, actions[net]) if net in actions else Move(bet, Action.PAY, round(net * 100))
        for bet, net in nets.items()
    )
    return judged(DRILL[f"{game}.{drill}"], case, GAME[game].rules, step, Moves(tuple(moves)))


FOUR_ONE = "A 2 3 4 6 7 8 8"


@pytest.mark.parametrize(
    ("round_", "nets", "mistake", "over", "under"),
    [
        (
            ("lucky8", FOUR_ONE, FOUR_ONE, {"ante": 25}),
            {"ante": "push", "raise": "push"},
            "Pushed a tie",
            50,
            0,
        ),
        (
            ("lucky8", FOUR_ONE, "JK 7 7 7 6 6 6 5", {"ante": 5}),
            {"ante": 5, "raise": "push"},
            "joker qualifies",
            0,
            5,
        ),
        (
            ("rummy", "2h 4s 6c", "2s 4d 6d", {"ante": 5}),
            {"ante": "take", "raise": "take"},
            "Took a tie",
            0,
            10,
        ),
        (
            ("rummy", "9h 9s 9c", "Ks Qd 8c", {"ante": 5}),
            {"ante": 5, "raise": 20},
            "did not qualify",
            20,
            0,
        ),
        (
            ("rummy", "2h 4s 6c", "Ks Qd 8c", {"ante": 5, "bonus": 5}),
            {"ante": 5, "raise": "push", "bonus": 5},
            "11-12",
            0,
            15,
        ),
        (("knockout", "", "A", {"round1": 35}), {"round1": 70}, "Paid 1:2 as 2:1", 52.5, 0),
        (("knockout", "", "A", {"round1": 35}), {"round1": 17}, "odd 50c", 0, 0.5),
        (("rummy", "9h 9s 9c", "Ks 2d 8c", {"ante": 5}), {"ante": 12, "raise": 13}, None, 7, 7),
    ],
)
def test_a_wrong_payout_is_named_and_priced_without_netting(round_, nets, mistake, over, under):
    verdict = pay(*round_, nets)
    assert (verdict.right, verdict.overpaid / 100, verdict.underpaid / 100) == (False, over, under)
    assert mistake in str(verdict.mistake.words) if mistake else not verdict.mistake


def test_a_side_bet_is_owed_after_a_fold():
    round_ = ("lucky8", "8 8 8 JK JK 7 7 7", "A A 2 2 3 3 4 4", {"ante": 5, "bonus": 17})
    assert pay(*round_, {"ante": "take", "bonus": 680}, folded=True).right
    skipped = pay(*round_, {"ante": "take", "bonus": "take"}, folded=True)
    assert (str(skipped.mistake.words), skipped.underpaid) == ("Skipped a folded side bet", 69700)


@pytest.mark.parametrize(
    ("chips", "right", "advice"),
    [
        (USUAL_CHIPS.make(1750), True, False),
        ((250,) * 7, True, False),
        ((100,) * 17 + (50,), True, True),
        ((500,) * 3, False, False),
    ],
)
def test_any_chips_that_make_the_amount_are_right(chips, right, advice):
    case = SeatCase(hand("knockout", "A"), Seat(bets={"round1": 3500}))
    answer = Moves((Move("round1", Action.PAY, sum(chips), chips),))
    verdict = judged(DRILL["knockout.payout"], case, GAME["knockout"].rules, "pay", answer)
    assert (verdict.right, "would do" in verdict.why) == (right, advice)


@every_game
def test_half_the_audits_are_clean_and_false_alarms_are_counted_apart(game):
    drill, clean = DRILL[f"{game.id}.audit"], 0
    deals = drill_plan(drill, game.rules, Mode.SPRINT).deals(Random(3))
    for _ in range(300):
        case = next(deals).case
        wrong = list(case.errors)
        clean += not wrong
        for bet in (
            None,
            *(each.bet for each in game.settle(game.rules, case.seats[0], case.dealer)),
        ):
            verdict = judged(drill, case, game.rules, "audit", Pointed(bet))
            assert verdict.right == (bet in (wrong or [None]))
            assert verdict.mistake == (
                None if verdict.right else MISSED_ERROR if wrong else FALSE_ALARM
            )
    assert 120 < clean < 180


@pytest.mark.parametrize(
    ("cards", "pile", "whole", "wrong"),
    [
        ("8 5 5 6 7 7 7 7", 4, False, True),
        ("8 8 7 A 6 2 4 3", 6, True, True),
        ("8 8 4 3 A 6 2 7", 7, True, False),
        ("7 7 7 7 6 6 6 5", 0, True, False),
    ],
)
def test_a_shown_hand_is_judged_by_splitting_its_pile(cards, pile, whole, wrong):
    seat = Seat(hand("lucky8", cards), pile=tuple(range(pile)))
    steps = DRILL["lucky8.check"].steps(SeatCase((), seat), RULES["lucky8.check"])
    assert (pile_splits(seat), is_mis_set(seat)) == (whole, wrong)
    assert [str(step.kind.title) for step in steps] == ["Split"] * bool(pile) + ["Check"] + [
        "Reset"
    ] * (whole and wrong)


def on_felt(scene):
    return sum(
        item.cents + sum(map(sum, item.stacks)) for item in scene.items if isinstance(item, Chips)
    )


@given(st.integers(), st.sampled_from(list(DRILL["chips.read"].mix())))
def test_stacks_are_lawful_and_read_as_their_sum(seed, skill):
    drill, rules = DRILL["chips.read"], RULES["chips.read"]
    case = drill.deal(Random(seed), rules, skill)
    assert all(0 < len(s) <= 20 and list(s) == sorted(s, reverse=True) for s in case.stacks)
    assert judged(
        drill, case, rules, "chips", Counted(on_felt(drill.steps(case, rules)[0].scene))
    ).right


def cards_shown(scene):
    rows = (item for item in scene.items if isinstance(item, Row))
    return [laid for row in rows for group in row.groups for laid in group.cards if laid.card]


@pytest.mark.parametrize("name", ["payout", "audit"])
def test_nobody_in_a_drill_folds_four_sets(name):
    drill, rules = DRILL[f"lucky8.{name}"], RULES[f"lucky8.{name}"]
    cases = [drill.deal(Random(seed), rules, skill) for skill in drill.mix() for seed in range(12)]
    seats = (seat for case in cases for seat in getattr(case, "seats", None) or [case.seat])
    folded = [plain.count(seat.cards)[0] for seat in seats if seat.folded]
    assert folded and max(folded) < 4
