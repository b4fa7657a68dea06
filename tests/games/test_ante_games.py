from random import Random

import pytest

from tests.catalogue import DRILL, GAME, RULES, hand, judged
from trainer.core.settlement import Seat
from trainer.drills.answers import Chosen, Grouped
from trainer.drills.cases import HandCase, SeatCase
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan

FOUR_ONE, THREE_THREE, NO_EIGHT = "A 2 3 4 6 7 8 8", "A 2 5 7 7 7 8 8", "A 7 2 6 3 5 4 4"


@pytest.mark.parametrize(
    ("game", "player", "dealer", "folded", "nets"),
    [
        ("lucky8", FOUR_ONE, THREE_THREE, False, [25, 25, 25]),
        ("lucky8", THREE_THREE, FOUR_ONE, False, [-25, -25, 25]),
        ("lucky8", FOUR_ONE, FOUR_ONE, False, [-25, -25, 25]),
        ("lucky8", THREE_THREE, NO_EIGHT, False, [25, 0, 25]),
        ("lucky8", NO_EIGHT, "JK 7 7 7 6 6 6 5", False, [25, 25, -25]),
        ("lucky8", "8 8 8 JK JK 7 7 7", "", True, [-25, 1000]),
        ("rummy", "9h 9s 9c", "10s Js 5d", False, [25, 100, 625]),
        ("rummy", "Ah 2h 3h", "Ks Qd 9c", False, [25, 0, 2500]),
        ("rummy", "5h 5s 4c", "Ks 6d 4d", False, [25, 50, 50]),
        ("rummy", "2h 4s 6c", "2s 4d 6d", False, [0, 0, 100]),
        ("rummy", "Kh 9s 2c", "Ks 9d Ad", False, [-25, -25, -25]),
        ("rummy", "Kh Ks 7c", "", True, [-25, 25]),
    ],
)
def test_settlement(game, player, dealer, folded, nets):
    seat = Seat(hand(game, player), {"ante": 2500, "bonus": 2500}, folded)
    settled = GAME[game].settle(GAME[game].rules, seat, hand(game, dealer))
    assert [bet.net / 100 for bet in settled] == nets


def grade_setting(cards, *sets):
    return judged(
        DRILL["lucky8.set"],
        HandCase(hand("lucky8", cards)),
        RULES["lucky8.set"],
        "set",
        Grouped(sets),
    )


def test_any_best_setting_is_right():
    cards = "2 2 4 4 6 7 7 7"
    assert grade_setting(cards, (0, 4), (2, 3)).right
    assert grade_setting(cards, (3, 2), (4, 1)).right
    assert grade_setting("2 2 4 3 3 7 7 7", (0, 1, 2)).right
    assert grade_setting("2 2 4 3 3 7 7 7", (0, 3, 4)).right


@pytest.mark.parametrize(
    ("sets", "told"),
    [
        (((6,), (7,), (0, 5), (1, 4)), "too many Side Cards"),
        (((6,), (7,), (0, 2, 3)), "lost a set"),
        (((6,), (7,), (0, 2, 3), (1, 5)), "2+7 totals 9"),
        (((6, 7), (0, 2, 3), (1, 4)), "8+8 totals 16"),
    ],
)
def test_a_missed_setting_says_how(sets, told):
    verdict = grade_setting(FOUR_ONE, *sets)
    assert not verdict.right and told in verdict.why
    assert [row.caption.split(":")[0] for row in verdict.scene.items] == ["Yours", "Best"]


def test_a_card_cannot_serve_in_two_sets():
    assert not grade_setting(FOUR_ONE, (6,), (6,), (0, 2, 3), (1, 4)).right


def test_the_chart_and_optimal_play_are_both_accepted_where_they_differ():
    case = SeatCase((), Seat(hand("lucky8", "A A 2 4 5 5 6 8"), {"ante": 2500}))
    for play in ("raise", "fold"):
        verdict = judged(
            DRILL["lucky8.strategy"], case, RULES["lucky8.strategy"], "strategy", Chosen(play)
        )
        assert verdict.right and "The published chart folds" in verdict.why


@pytest.mark.parametrize("name", ["lucky8.strategy", "rummy.strategy"])
@pytest.mark.parametrize("close", [False, True])
def test_about_half_the_hands_go_each_way(name, close):
    drill, game = DRILL[name], GAME[name.split(".")[0]]
    plan = drill_plan(drill, game.rules, Mode.SPRINT, settings=[drill.switches[0].settings[close]])
    deals = plan.deals(Random(2))
    values = [
        game.solve(game.rules, next(deals).case.seats[0].cards).facts["raise_ev"]
        for _ in range(400)
    ]
    assert 170 < sum(value > -1 for value in values) < 230
    assert all(abs(value + 1) < 0.36 for value in values) == close
