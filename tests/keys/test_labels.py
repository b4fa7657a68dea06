"""Mistakes and skills that must not be named where they do not apply."""

from tests.catalogue import DRILL, HOUSE, RULES, judged
from tests.keys.written import cards, seat
from trainer.core.settlement import Action
from trainer.drills.answers import Move, Moves
from trainer.drills.cases import SeatCase


def test_paying_a_bonus_that_fell_with_a_fold_is_not_blamed_on_a_suited_a23():
    case = SeatCase(cards("Kc 8d 2s"), seat("9h 9s 5h", ante=15, bonus=5, folded=True))
    answer = Moves((Move("ante", Action.TAKE), Move("bonus", Action.PAY, 1_000)))
    verdict = judged(DRILL["rummy.payout"], case, HOUSE.rules["rummy"], "pay", answer)
    assert verdict.mistake is None or verdict.mistake.id != "a23-as-zero"


def test_a_seat_with_no_bonus_is_no_test_of_a_bonus_of_11():
    case = SeatCase(cards("Kc 8d 2s"), seat("2h 4s 5h", ante=15))
    (question,) = DRILL["rummy.payout"].steps(case, RULES["rummy.payout"])
    assert "eleven" not in question.skills
