"""The exact analyses from cold, beside one numpy pass for each player hand."""

import tracemalloc
from itertools import combinations_with_replacement, count
from math import comb

import numpy as np

from tests.benchmarks.timing import ms, report, timed, typical
from tests.catalogue import GAME
from trainer.games.ante.analysis import Analysis
from trainer.games.knockout import analysis as knockout
from trainer.games.lucky8 import counts as lucky8
from trainer.games.lucky8.rules import LUCKY8
from trainer.games.lucky8.setting import best_count, full_sets
from trainer.games.rummy import counts as rummy
from trainer.games.rummy.rules import RUMMY


def cold_lucky8():
    full_sets.cache_clear()
    return Analysis(LUCKY8, lucky8.count_hands).analyze(GAME["lucky8"].rules)


def cold_knockout():
    knockout._still_open.cache_clear()
    return knockout.analyze(GAME["knockout"].rules)


def test_analysis(trainee):
    hands = list(combinations_with_replacement(range(8, 0, -1), 8))
    held = np.array([[each.count(value) for value in range(1, 9)] for each in hands])
    rung = np.array(
        [9 * best_count(each).sets + 9 - best_count(each).side_cards for each in hands]
    ) * (held[:, 7] > 0)
    choose, deck = (
        np.array([[comb(n, k) for k in range(9)] for n in range(11)]),
        np.array([8] * 7 + [10]),
    )
    baseline = timed(
        lambda: [np.bincount(rung, choose[deck - own, held].prod(axis=1)) for own in held]
    )
    fast = typical(cold_lucky8)
    tracemalloc.start()
    assert round(float(cold_lucky8()[0].house_edge), 6) == 0.019742
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    trainee.wait()
    trainee.go("House rules")
    odds, field = count(2), trainee.field("In to Win pays")

    def edit():
        field.setText(f"{next(odds)}:7")
        trainee.settle()

    report(
        "Exact analysis, from cold",
        ("Lucky 8's, one numpy pass for each player hand", ms(baseline)),
        ("Lucky 8's", ms(fast), f"{baseline / fast:.0f} times", f"{peak / 1e6:.0f} MB peak"),
        (
            "Rummy",
            ms(typical(lambda: Analysis(RUMMY, rummy.count_hands).analyze(GAME["rummy"].rules))),
        ),
        ("Knockout", ms(typical(cold_knockout))),
        ("an edited pay table, priced and drawn", ms(typical(edit, 25))),
    )
