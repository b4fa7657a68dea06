"""Counts every player hand against every dealer hand, by inclusion and exclusion.

The dealer hands that avoid the player's three cards are all hands, less those that hold one of
the cards, plus those that hold two, less the hand itself.
"""

from functools import cache
from itertools import combinations

import numpy as np

from trainer.core.cards import Cards
from trainer.games.ante.analysis import Prospects
from trainer.games.ante.cost import Raisers
from trainer.games.rummy.rules import DECK, HAND_SIZE, QUALIFYING_POINTS, points

_PAIRS = list(combinations(range(HAND_SIZE), 2))


class _Shapes:
    """All hands, as places in the deck. Those that differ only by the names of suits fare alike."""

    def __init__(self) -> None:
        deck, at = DECK.cards, np.arange(len(DECK.cards))
        self.hands = np.argwhere((at[:, None, None] < at[:, None]) & (at[:, None] < at))
        ranks = np.array([card.rank for card in deck])[self.hands]
        suits = np.array([ord(str(card.suit)) for card in deck])[self.hands]
        shape = ranks @ np.array([14 * 14, 14, 1])
        for a, b in _PAIRS:
            shape = shape * 2 + (suits[:, a] == suits[:, b])
        _, first, self.shape_of, self.ways = np.unique(
            shape, return_index=True, return_inverse=True, return_counts=True
        )
        self.own = self.hands[first]
        self.examples = [tuple(deck[place] for place in hand) for hand in self.own.tolist()]
        self.score = np.array([points(hand) for hand in self.examples])


_shapes = cache(_Shapes)


def count_hands() -> dict[Cards, Prospects]:
    """One hand of each shape."""
    shapes, size = _shapes(), len(DECK.cards)
    hands, own, score = shapes.hands, shapes.own, shapes.score
    scores, top = score[shapes.shape_of], score.max() + 1

    holding = np.zeros((size, size, top), np.int64)
    """Hands of each score that hold both cards; on the diagonal, that hold the one."""
    for a, b in (*_PAIRS, (0, 0), (1, 1), (2, 2)):
        np.add.at(holding, (hands[:, a], hands[:, b], scores), 1)
    against = np.bincount(scores) - np.eye(top, dtype=np.int64)[score]
    for a in range(HAND_SIZE):
        against -= holding[own[:, a], own[:, a]]
    for a, b in _PAIRS:
        against += holding[own[:, a], own[:, b]]

    dealer, player = np.arange(top), score[:, None]
    qualified = dealer <= QUALIFYING_POINTS
    results = [qualified & beats for beats in (player < dealer, player == dealer, player > dealer)]
    counts = ((against * result).sum(axis=1).tolist() for result in (~qualified, *results))
    rows = zip(
        shapes.examples,
        shapes.ways.tolist(),
        score.tolist(),
        zip(*counts, strict=True),
        strict=True,
    )
    return {hand: Prospects(way, total, showdowns) for hand, way, total, showdowns in rows}


class Field:
    """The player hands of the chosen shapes, ready to be counted beside any one house hand."""

    def __init__(self, chosen: list[bool]) -> None:
        shapes = _shapes()
        kept = np.array(chosen)[shapes.shape_of]
        self._hands, self._scores = shapes.hands[kept], shapes.score[shapes.shape_of][kept]

    def beside(self, dealer: Cards) -> Raisers:
        free = np.array([card not in dealer for card in DECK.cards])
        totals = np.bincount(self._scores[free[self._hands].all(axis=1)])
        return {((-score,), score): ways for score, ways in enumerate(totals.tolist())}
