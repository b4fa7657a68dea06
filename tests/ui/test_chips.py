"""The tray, typed amounts, and the shift's report."""

import pytest

from tests.catalogue import DRILL, RULES, hand
from trainer.core.settlement import Seat
from trainer.drills.cases import SeatCase
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan
from trainer.practice.run import Phase
from trainer.ui.kit import keys


def owe(trainee, **bets):
    dealt = DealtCase(
        DRILL["knockout.payout"],
        RULES["knockout.payout"],
        SeatCase(hand("knockout", "A"), Seat(bets=bets)),
        seconds=35,
    )
    return trainee.begin(Plan("Pay", Mode.TIMED, lambda rng: iter([dealt] * 2), 2))


@pytest.mark.parametrize("typed", ["1250", "1,250", "1 250", "$1250.00", "1250,0"])
def test_a_payout_is_typed_as_people_type_it(trainee, typed):
    run = owe(trainee, round1=250000)
    trainee.press(*typed, keys.ENTER)
    assert run.played[0].right


@pytest.mark.parametrize(
    ("typed", "reason"), [("1.250", "two things"), ("17.25", "cannot pay"), ("", "amount first")]
)
def test_a_doubtful_amount_is_asked_again_even_on_the_clock(trainee, typed, reason):
    run = owe(trainee, round1=3500)
    trainee.press(*typed, keys.ENTER)
    assert (run.phase, run.attempts) == (Phase.ASKING, [])
    assert reason in trainee.texts()


def test_a_payout_is_built_from_the_tray_by_keys_with_undo(trainee):
    run = owe(trainee, round1=3500, round3=500)
    trainee.press("T", keys.BACKSPACE, "R", "R", "G", keys.BACKSPACE, "R", "I", keys.ENTER, "T")
    assert run.played[0].right
    assert run.attempts[0].answer.moves[0].chips == (500, 500, 500, 250)


def test_an_audit_counts_false_alarms_apart_from_misses(trainee):
    run = trainee.start("rummy.audit", questions=10)
    trainee.play(wrong=range(11))
    clean = sum(not played.dealt.case.errors for played in run.played)
    assert f"False alarms | {clean}" in trainee.texts()
    assert f"Errors missed | {10 - clean}" in trainee.texts()
