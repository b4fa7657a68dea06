from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

from tests.catalogue import GAME, hand
from trainer.games.rummy.analysis import ANALYSIS
from trainer.games.rummy.hands import explain
from trainer.games.rummy.rules import DECK, points

RULES = GAME["rummy"].rules
analyze, raise_value = ANALYSIS.analyze, ANALYSIS.raise_value
HANDS = list(combinations(DECK.cards, 3))


def plain_points(cards):
    a, b, c = sorted(cards, key=lambda card: card.rank)
    if a.rank == c.rank or (a.suit == b.suit == c.suit and a.rank + 2 == b.rank + 1 == c.rank):
        return 0
    totals = [sum(min(card.rank, 10) for card in cards)]
    for low, high, other in ((a, b, c), (b, c, a), (a, c, b)):
        if low.rank == high.rank or (low.suit == high.suit and low.rank + 1 == high.rank):
            totals.append(min(other.rank, 10))
    return min(totals)


def test_every_hand_against_plain_scoring():
    assert len(HANDS) == 22100
    assert [points(each) for each in HANDS] == [plain_points(each) for each in HANDS]


def test_every_hand_against_every_dealer_hand():
    bit = {card: 1 << at for at, card in enumerate(DECK.cards)}
    masks = np.array([sum(map(bit.get, each)) for each in HANDS])
    scores = np.array([plain_points(each) for each in HANDS])
    for cards, mask, mine in zip(HANDS, masks, scores.tolist(), strict=True):
        dealer = np.bincount(scores[masks & mask == 0], minlength=31).tolist()
        win = 1 + (4 if mine == 0 else 2 if mine <= 5 else 1)
        nets = [1 if d > 20 else win if mine < d else 0 if mine == d else -2 for d in range(31)]
        value = Fraction(sum(map(int.__mul__, nets, dealer)), 18424)
        assert raise_value(cards, RULES) == value
        assert (value > -1) == (mine <= 20)


@pytest.mark.parametrize(
    ("cards", "expected", "told"),
    [
        ("7h 7s 8h", 7, "The pair would leave 8"),
        ("7h 7s 6h", 6, "The suited run would leave 7"),
        ("Kh Ah 5c", 16, "K-A is no run"),
        ("Qh Kh Ah", 1, "K-A is no run"),
        ("Ah 2h 9c", 9, "suited run A-2"),
        ("4h 5s 9c", 18, "A run must be in one suit"),
        ("10h Ks 3c", 23, "pair only with their own rank"),
        ("9h 9s 9c", 0, "three of a kind"),
    ],
)
def test_traps_are_scored_and_named(cards, expected, told):
    assert points(hand("rummy", cards)) == expected
    assert told in explain(hand("rummy", cards))


@pytest.mark.parametrize("strategy", ["optimal", "chart"])
def test_figures(strategy):
    ante, bonus = analyze(RULES, strategy)
    assert [(each.name, each.count) for each in ante.outcomes] == [
        ("fold", 132_800_192),
        ("dealer does not qualify", 91_156_848),
        ("win with 0", 1_188_508),
        ("win with 1-5", 24_911_320),
        ("win with 6-19", 59_776_920),
        ("tie", 11_459_864),
        ("lose", 85_876_748),
    ]
    assert ante.deals == 407_170_400
    assert round(float(100 * ante.house_edge), 7) == 3.2336584
    assert round(float(100 * (ante.average_bet - 1)), 4) == 67.3846
    assert round(float(100 * ante.element_of_risk), 5) == 1.93187
    assert [each.count for each in bonus.outcomes] == [4, 92, 2712, 3592, 644, 15056]
    assert round(float(100 * bonus.house_edge), 7) == 3.4570136


def first_meld_points(cards):
    """A likely slip: sort the hand, and take the first neighbours that pair or run."""
    a, b, c = sorted(cards, key=lambda card: (card.rank, card.suit))
    if plain_points(cards) == 0:
        return 0
    for low, high, other in ((a, b, c), (b, c, a), (a, c, b)):
        if low.rank == high.rank or (low.suit == high.suit and low.rank + 1 == high.rank):
            return min(other.rank, 10)
    return plain_points(cards)


def test_one_scoring_slip_gives_all_the_published_figures():
    scores = np.array([first_meld_points(each) for each in HANDS])
    high = scores - [plain_points(each) for each in HANDS]
    assert (np.count_nonzero(high), high.max()) == (162, 1)
    assert first_meld_points(hand("rummy", "6c 6d 7d")) == 7
    bit = {card: 1 << at for at, card in enumerate(DECK.cards)}
    masks = np.array([sum(map(bit.get, each)) for each in HANDS])
    house, ante, bonus = np.arange(31), 0, 0
    for cards, mask, mine in zip(HANDS, masks, scores.tolist(), strict=True):
        win = 1 + (4 if mine == 0 else 2 if mine <= 5 else 1)
        nets = np.where(house > 20, 1, np.where(mine < house, win, -2 * (mine > house)))
        dealer = np.bincount(scores[masks & mask == 0], minlength=31)
        ante += int(nets @ dealer) if mine <= 20 else -18424
        a23 = mine == 0 and sorted(card.rank for card in cards) == [1, 2, 3]
        bonus += 100 if a23 else [25, *[2] * 6, *[1] * 4, 4, 4, *[-1] * 18][mine]
    edge, raises = -ante / 18424 / 22100, (scores <= 20).mean()
    figures = (edge, -bonus / 22100, raises, edge / (1 + raises))
    assert [round(100 * each, 4) for each in figures] == [3.2788, 3.5385, 67.3846, 1.9588]
