from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

from tests.catalogue import GAME, hand
from trainer.core.cards import Card
from trainer.games.lucky8.analysis import ANALYSIS
from trainer.games.lucky8.method import natural, taught
from trainer.games.lucky8.rules import chart_raises, count
from trainer.games.lucky8.setting import best_count, best_settings

RULES = GAME["lucky8"].rules
HANDS = list(combinations_with_replacement(range(8, 0, -1), 8))
IN_DECK = {value: 10 if value == 8 else 8 for value in range(1, 9)}
WAYS = {h: prod(comb(IN_DECK[v], n) for v, n in Counter(h).items()) for h in HANDS}


def row(values):
    """Finds a hand in the solver's arrays."""
    return ANALYSIS.counts().row(tuple(map(Card, values)))


def should_raise(values):
    """Whether the solver raises a hand."""
    return ANALYSIS.pricing(RULES).optimal[row(values)]


def share(hands):
    """Gives the share of all deals that these hands make."""
    return sum(WAYS[each] for each in hands) / comb(66, 8)


def plain_settings(values):
    """Tries every choice of disjoint sets of 8, and keeps the best ones."""
    sets = [
        frozenset(places)
        for size in range(1, 9)
        for places in combinations(range(8), size)
        if sum(values[place] for place in places) == 8
    ]
    settings = [((), frozenset())]
    for each in sets:
        settings += [((*chosen, each), used | each) for chosen, used in settings if not used & each]
    best = max((len(chosen), len(used)) for chosen, used in settings)
    kept = (chosen for chosen, used in settings if (len(chosen), len(used)) == best)
    return (best[0], 8 - best[1]), {by_value(values, chosen) for chosen in kept}


def by_value(values, sets):
    """Turns sets of places into sorted sets of values."""
    return tuple(sorted(tuple(sorted(values[place] for place in each)) for each in sets))


def test_every_hand_against_trying_every_setting():
    assert len(HANDS) == 6435
    tied = []
    for values in HANDS:
        expected, settings = plain_settings(values)
        found = best_settings(tuple(map(Card, values)))
        assert best_count(values) == expected
        assert sorted(by_value(values, each) for each in found) == sorted(settings)
        assert all(len({p for s in each for p in s}) == 8 - expected[1] for each in found)
        if len(settings) > 1:
            tied.append(values)
    assert round(100 * share(tied), 1) == 8.8


def test_every_hand_against_every_dealer_hand():
    held = np.array([[values.count(value) for value in IN_DECK] for values in HANDS])
    choose = np.array([[comb(n, k) for k in range(9)] for n in range(11)])
    strength = np.array([10 * best_count(h).sets - best_count(h).side_cards for h in HANDS])
    qualified = held[:, -1] > 0
    for at, values in enumerate(HANDS):
        ways = choose[np.array(list(IN_DECK.values())) - held[at], held].prod(axis=1)
        mine = strength[at]
        results = (
            qualified & each for each in (strength < mine, strength == mine, strength > mine)
        )
        expected = tuple(ways[result].sum() for result in (~qualified, *results))
        assert tuple(ANALYSIS.counts().showdowns[row(values)]) == expected
        assert ANALYSIS.counts().ways[row(values)] == WAYS[values]


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("A 2 3 4 6 7 8 8", (4, 1)),
        ("A 2 5 7 7 7 8 8", (3, 3)),
        ("2 2 3 3 3 3 4 8", (3, 1)),
        ("A A 2 4 5 5 6 8", (2, 3)),
        ("JK JK 7 7 7 6 6 5", (2, 6)),
    ],
)
def test_worked_hands(cards, expected):
    assert count(hand("lucky8", cards)) == expected


def test_the_chart_folds_a_hand_that_is_worth_raising():
    cards = hand("lucky8", "A A 2 4 5 5 6 8")
    assert not chart_raises(count(cards))
    assert round(float(ANALYSIS.raise_value(cards, RULES)), 4) == -0.9001


def test_where_the_chart_is_wrong():
    wrong = [h for h in HANDS if should_raise(h) != chart_raises(best_count(h))]
    assert (len(wrong), round(100 * share(wrong), 3)) == (159, 1.008)


@pytest.mark.parametrize(
    ("strategy", "edge", "raises", "risk"),
    [("chart", 2.0351276, 80.63746, 1.12664), ("optimal", 1.9742454, 80.60578, 1.09312)],
)
def test_ante_figures(strategy, edge, raises, risk):
    ante, _ = ANALYSIS.analyze(RULES, strategy)
    assert round(float(100 * ante.house_edge), 7) == edge
    assert round(float(100 * (ante.average_bet - 1)), 5) == raises
    assert round(float(100 * ante.element_of_risk), 5) == risk


def test_exact_counts():
    ante, bonus = ANALYSIS.analyze(RULES)
    assert {each.name: each.count for each in ante.outcomes} == {
        "fold": 2135161277750529171,
        "dealer does not qualify": 2260735775293272651,
        "win": 3220952177505151236,
        "tie": 706833801032809628,
        "lose": 2685580563568806634,
    }
    assert ante.deals == comb(66, 8) * comb(58, 8)
    assert [(each.count, each.net) for each in bonus.outcomes] == [
        (45, 1000),
        (6_720, 500),
        (323_400, 250),
        (6_985_440, 40),
        (77_130_900, 5),
        (458_377_920, 2),
        (1_461_079_620, 1),
        (3_739_668_075, -1),
    ]
    assert round(float(100 * bonus.house_edge), 5) == 10.66419


def test_the_natural_method_mis_sets_a_third_of_deals():
    missed = [each for each in HANDS if natural(each).count != best_count(each)]
    on_side_cards = [each for each in missed if natural(each).count.sets == best_count(each).sets]
    assert round(100 * share(missed)) == 31
    assert share(on_side_cards) > 0.95 * share(missed)


def test_a_dealer_who_sets_naturally_gives_the_game_away():
    held = np.array([[values.count(value) for value in IN_DECK] for values in HANDS])
    choose = np.array([[comb(n, k) for k in range(9)] for n in range(11)], np.int64)
    house = np.array([10 * natural(h).count.sets - natural(h).count.side_cards for h in HANDS])
    gain = Fraction()
    for at, values in enumerate(HANDS):
        net = -comb(58, 8)
        if should_raise(values):
            ways = choose[np.array(list(IN_DECK.values())) - held[at], held].prod(axis=1)
            mine = 10 * best_count(values).sets - best_count(values).side_cards
            net = int(ways @ np.where(held[:, -1] == 0, 1, np.where(mine > house, 2, -2)))
        gain += Fraction(WAYS[values] * net, comb(66, 8) * comb(58, 8))
    assert float(gain) == pytest.approx(0.095, abs=0.002)


def test_the_taught_method_reaches_a_best_setting_almost_always():
    for each in HANDS:
        working = taught(each)
        assert all(sum(cards) == 8 for cards in working.sets)
        assert sorted(sum(working.sets, working.side_cards)) == sorted(each)
    missed = [each for each in HANDS if taught(each).count != best_count(each)]
    assert (len(missed), round(100 * share(missed), 3)) == (7, 0.044)
