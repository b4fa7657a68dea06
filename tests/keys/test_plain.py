"""The plain reading gives the figures that the rules state, and stands apart from the product."""

import ast
from collections import Counter
from pathlib import Path

import pytest

from tests.catalogue import GAME
from tests.keys import plain, slips
from tests.keys.written import cards, seat

PUBLISHED = {
    "lucky8": {
        "ante": "win=1:1",
        "raise": "win=1:1",
        "bonus": "2=1:1 3=2:1 4=5:1 5=40:1 6=250:1 7=500:1 8=1000:1",
    },
    "rummy": {
        "ante": "win=1:1",
        "raise": "0=4:1 1-5=2:1 6-30=1:1",
        "bonus": "suited-a23=100:1 0=25:1 1-6=2:1 7-10=1:1 11-12=4:1",
    },
    "knockout": {
        "round1": "win=1:2",
        "round2": "win=3:1",
        "round3": "win=10:1",
        "round4": "win=30:1",
        "no_match": "win=50:1",
    },
}


@pytest.mark.parametrize("game", PUBLISHED)
def test_the_pay_tables_that_it_reads_are_the_published_ones(game):
    for bet, table in PUBLISHED[game].items():
        lines = plain.lines(GAME[game].rules, bet).items()
        assert {f"{key}={win}:{to}" for key, (win, to) in lines} == set(table.split())


def test_rummy_hands_fall_on_the_bonus_lines_as_counted():
    tops = (0, 6, 10, 12, 30)
    found = Counter(next(t for t in tops if points <= t) for _, points in plain.rummy_hands())
    assert [found[top] for top in tops] == [96, 2_712, 3_592, 644, 15_056]


def test_the_rummy_example_wins_750():
    player = seat("9h 9s 9c", ante=25, bonus=25)
    fates = plain.settle("rummy", GAME["rummy"].rules, player, cards("10s Js 5d"))
    assert slips.nets(fates) == {"ante": 2_500, "raise": 10_000, "bonus": 62_500}


def test_the_lucky8_hand_that_beats_the_chart():
    hand = cards("A A 2 4 5 5 6 8")
    assert not plain.chart_raises(hand)
    assert round(float(plain.raise_value("lucky8", GAME["lucky8"].rules, hand)), 4) == -0.9001


@pytest.mark.parametrize(
    ("decks", "chances"),
    [
        (1, [0.64306494, 0.22953073, 0.08192805, 0.02924355, 0.01623273]),
        (8, [0.64628157, 0.22860167, 0.08086063, 0.02860191, 0.01565422]),
    ],
)
def test_the_knockout_chances(decks, chances):
    assert [round(float(each), 8) for each in plain.chances(decks).values()] == chances


@pytest.mark.parametrize("module", [plain, slips])
def test_it_imports_nothing_from_the_product(module):
    nodes = ast.walk(ast.parse(Path(module.__file__).read_text("utf-8")))
    imports = [ast.unparse(each) for each in nodes if isinstance(each, ast.Import | ast.ImportFrom)]
    assert imports and [each for each in imports if "trainer" in each] == []
