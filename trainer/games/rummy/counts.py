"""Counts every player hand against every dealer hand, by inclusion and exclusion.

The dealer hands that avoid the player's three cards are all hands, less those that hold one of
the cards, plus those that hold two, less the hand itself.
"""

from itertools import combinations

import numpy as np

from trainer.core.cards import Cards
from trainer.games.ante.counts import Counts, Ints, Kind
from trainer.games.rummy.rules import DECK, HAND_SIZE, QUALIFYING_POINTS, bonus_results

_PAIRS = list(combinations(range(HAND_SIZE), 2))
_SINGLES = [(at, at) for at in range(HAND_SIZE)]


def _shape(cards: Cards) -> tuple[tuple[int, ...], ...]:
    """A hand without the names of its suits: the ranks in each suit."""
    suits = {card.suit for card in cards}
    return tuple(sorted(tuple(sorted(c.rank for c in cards if c.suit == suit)) for suit in suits))


def _showdowns(hands: Ints, scores: Ints, first: Ints) -> Ints:
    """Counts how each hand fares against all dealer hands.

    For the hands at `first`, given every hand as places in the deck, and every score.
    """
    size = len(DECK.cards)
    top = int(scores.max()) + 1
    cells = [(hands[:, a] * size + hands[:, b]) * top + scores for a, b in (*_PAIRS, *_SINGLES)]
    # Hands of each score that hold both of two cards; on the diagonal, that hold the one.
    holding = np.bincount(np.concatenate(cells), minlength=size * size * top).reshape(
        size, size, top
    )
    own = hands[first]
    player = scores[first, None]
    dealer = np.arange(top)
    against = np.bincount(scores) - (dealer == player)
    for sign, places in ((-1, _SINGLES), (1, _PAIRS)):
        for a, b in places:
            against += sign * holding[own[:, a], own[:, b]]
    qualified = dealer <= QUALIFYING_POINTS
    results = [qualified & each for each in (player < dealer, player == dealer, player > dealer)]
    return np.stack([(against * each).sum(axis=1) for each in (~qualified, *results)], axis=1)


def count_hands() -> Counts:
    """One row for each shape: hands that differ only by the names of their suits fare alike."""
    deck = DECK.cards
    at = np.arange(len(DECK.cards))
    hands = np.argwhere((at[:, None, None] < at[:, None]) & (at[:, None] < at))
    ranks = np.array([card.rank for card in deck])[hands]
    suits = np.array([ord(str(card.suit)) for card in deck])[hands]
    shape = ranks @ np.array([14 * 14, 14, 1])
    for a, b in _PAIRS:
        shape = shape * 2 + (suits[:, a] == suits[:, b])
    _, first, shape_of, ways = np.unique(shape, True, True, True)
    examples = [tuple(deck[place] for place in hand) for hand in hands[first].tolist()]
    results = [bonus_results(hand) for hand in examples]
    places = {each: at for at, each in enumerate(dict.fromkeys(results))}
    # A hand's last bonus result is its points. The chart raises any hand that would qualify.
    kinds = [Kind((-int(r[-1]),), int(r[-1]), r, int(r[-1]) <= QUALIFYING_POINTS) for r in places]
    kind_of = np.array([places[each] for each in results])
    scores = np.array([kind.score for kind in kinds])[kind_of][shape_of]

    def ways_beside(dealer: Cards) -> Ints:
        free = np.array([card not in dealer for card in deck])
        return np.bincount(shape_of[free[hands].all(axis=1)], minlength=len(first))

    showdowns = _showdowns(hands, scores, first)
    return Counts(lambda: examples, _shape, kinds, kind_of, ways, showdowns, ways_beside)
