"""Counts every player hand against every dealer hand, by inclusion and exclusion.

The dealer hands that avoid the player's three cards are all hands, less those that hold one of
the cards, plus those that hold two, less the hand itself.
"""

from itertools import combinations

import numpy as np

from trainer.core.cards import Cards
from trainer.games.ante.analysis import Prospects
from trainer.games.rummy.rules import DECK, HAND_SIZE, QUALIFYING_POINTS, points

_PAIRS = list(combinations(range(HAND_SIZE), 2))


def count_hands() -> dict[Cards, Prospects]:
    """One hand for each shape: hands that differ only by the names of suits fare alike."""
    deck, size = DECK.cards, len(DECK.cards)
    at = np.arange(size)
    hands = np.argwhere((at[:, None, None] < at[:, None]) & (at[:, None] < at))
    ranks = np.array([card.rank for card in deck])[hands]
    suits = np.array([ord(str(card.suit)) for card in deck])[hands]
    shape = ranks @ np.array([14 * 14, 14, 1])
    for a, b in _PAIRS:
        shape = shape * 2 + (suits[:, a] == suits[:, b])
    _, first, shape_of, ways = np.unique(
        shape, return_index=True, return_inverse=True, return_counts=True
    )
    examples = [tuple(deck[place] for place in hand) for hand in hands[first].tolist()]
    score = np.array([points(hand) for hand in examples])
    scores, top = score[shape_of], score.max() + 1

    holding = np.zeros((size, size, top), np.int64)
    """Hands of each score that hold both cards; on the diagonal, that hold the one."""
    for a, b in (*_PAIRS, (0, 0), (1, 1), (2, 2)):
        np.add.at(holding, (hands[:, a], hands[:, b], scores), 1)
    own = hands[first]
    against = np.bincount(scores) - np.eye(top, dtype=np.int64)[score]
    for a in range(HAND_SIZE):
        against -= holding[own[:, a], own[:, a]]
    for a, b in _PAIRS:
        against += holding[own[:, a], own[:, b]]

    dealer, player = np.arange(top), score[:, None]
    qualified = dealer <= QUALIFYING_POINTS
    results = [qualified & beats for beats in (player < dealer, player == dealer, player > dealer)]
    counts = ((against * result).sum(axis=1).tolist() for result in (~qualified, *results))
    rows = zip(examples, ways.tolist(), score.tolist(), zip(*counts, strict=True), strict=True)
    return {hand: Prospects(way, total, showdowns) for hand, way, total, showdowns in rows}
