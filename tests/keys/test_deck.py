"""The deck check's key, against a plain count of the cards that are drawn."""

from collections import Counter
from random import Random

import pytest

from tests.catalogue import DRILL, RULES
from trainer.drills.answers import Pointed
from trainer.scene.scene import Row

PACK = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
GOOD_ROWS = {
    "lucky8": [
        [rank + suit for rank in PACK[:8]] * 2 + ["JK"] * 2 * (suit == "c") for suit in "shdc"
    ],
    "rummy": [[rank + suit for rank in PACK] for suit in "shdc"],
    "knockout": [[rank + suit for rank in PACK] for suit in "shdc"],
}


@pytest.mark.parametrize("game", GOOD_ROWS)
def test_the_key_is_the_one_row_that_differs_from_a_good_deck(game):
    drill, rules, rng = DRILL[f"{game}.deck"], RULES[f"{game}.deck"], Random(game)
    assert sum(map(len, GOOD_ROWS[game])) == (66 if game == "lucky8" else 52)
    keys = Counter()
    for _ in range(300):
        (step,) = drill.script(drill.deal(rng, rules), rules)
        rows = [each for each in step.question.scene.items if isinstance(each, Row)]
        wrong = [
            row.spot
            for row, good in zip(rows, GOOD_ROWS[game], strict=True)
            if Counter(str(laid.card) for laid in row.groups[0].cards) != Counter(good)
        ]
        (key,) = wrong or [None]
        keys[key] += 1
        for spot in (None, *(row.spot for row in rows)):
            assert step.judge(Pointed(spot)).right == (spot == key)
    assert len(keys) == 5 and max(keys.values()) < 100
