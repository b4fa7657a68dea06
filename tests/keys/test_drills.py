"""Every drill but the full tables grades as the plain reading does."""

from random import Random

import pytest

from tests.catalogue import DRILL, GAME, KEYED
from tests.keys.checking import check
from tests.keys.houses import HOUSES, dealt, rules_for
from trainer.core.settlement import Seat
from trainer.drills.cases import SeatCase


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("id", KEYED)
def test_every_skill_and_setting_is_keyed_by_the_rules(id, house):
    drill = DRILL[id]
    times = 2 if id.endswith(("strategy", "showdown")) else 3
    cases = list(dealt(drill, house, times * (2 if house == "published" else 1)))
    assert cases
    for case in cases:
        check(drill, case, rules_for(drill, house))


@pytest.mark.parametrize(("game", "size", "hands"), [("lucky8", 8, 10), ("rummy", 3, 50)])
def test_raise_or_fold_is_keyed_for_hands_that_the_solver_did_not_pick(game, size, hands):
    rng = Random(game)
    rules = GAME[game].rules
    deck = GAME[game].deck(rules).cards
    two_suits = [card for card in deck if card.suit in ("s", "h")]
    for _ in range(hands):
        seat = Seat(tuple(rng.sample(two_suits, size)), {"ante": rules.stake})
        assert check(DRILL[f"{game}.strategy"], SeatCase((), seat), rules)
