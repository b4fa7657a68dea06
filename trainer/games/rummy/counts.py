"""Counts every player hand against every dealer hand, by inclusion and exclusion.

The dealer hands that avoid the player's three cards are all hands, less those that hold one of
the cards, plus those that hold two, less the hand itself.
"""

from itertools import combinations

import numpy as np

from trainer.core.cards import KING, Cards, Suit
from trainer.games.ante.counts import Counts, Ints, Kind
from trainer.games.rummy.rules import DECK, HAND_SIZE, QUALIFYING_POINTS, bonus_results

_PAIRS = list(combinations(range(HAND_SIZE), 2))
_SINGLES = [(place, place) for place in range(HAND_SIZE)]
"""The places in a hand of any two cards, and of any one taken twice."""
_RANK_BASE = KING + 1


def _shape(cards: Cards) -> tuple[tuple[int, ...], ...]:
    """A hand without the names of its suits: the ranks in each suit."""
    ranks_by_suit: dict[Suit | None, list[int]] = {}
    for card in cards:
        ranks_by_suit.setdefault(card.suit, []).append(card.rank)
    return tuple(sorted(tuple(sorted(ranks)) for ranks in ranks_by_suit.values()))


def _every_hand() -> Ints:
    """A row for each hand: its cards' places in the deck, rising."""
    places = np.arange(len(DECK.cards))
    first = places[:, None, None]
    second = places[:, None]
    return np.argwhere((first < second) & (second < places))


def _shape_codes(hands: Ints) -> Ints:
    """A number for each hand, from its ranks and from which of its cards share a suit."""
    ranks = np.array([card.rank for card in DECK.cards])[hands]
    suits = np.array([ord(str(card.suit)) for card in DECK.cards])[hands]
    codes: Ints = ranks @ np.array([_RANK_BASE**2, _RANK_BASE, 1])
    for one, other in _PAIRS:
        codes = codes * 2 + (suits[:, one] == suits[:, other])
    return codes


def _kind(results: tuple[int | str, ...]) -> Kind:
    """The kind of hand that has these results on the Bonus."""
    points = int(results[-1])
    # The chart raises any hand that would qualify.
    return Kind((-points,), points, results, chart_raises=points <= QUALIFYING_POINTS)


def _hands_holding(hands: Ints, scores: Ints) -> Ints:
    """Counts the hands that hold two given cards, by card, card and score. A card twice stands for one."""
    size = len(DECK.cards)
    score_count = int(scores.max()) + 1
    cells = [
        (hands[:, one] * size + hands[:, other]) * score_count + scores
        for one, other in (*_PAIRS, *_SINGLES)
    ]
    holding = np.bincount(np.concatenate(cells), minlength=size * size * score_count)
    return holding.reshape(size, size, score_count)


def _showdowns(hands: Ints, scores: Ints, example_rows: Ints) -> Ints:
    """Counts how each example fares against all dealer hands, given every hand and its score."""
    holding = _hands_holding(hands, scores)
    examples = hands[example_rows]
    player = scores[example_rows, None]
    dealer = np.arange(int(scores.max()) + 1)
    # For each example, the dealer hands of each score that share no card with it.
    against = np.bincount(scores) - (dealer == player)
    for one, other in _SINGLES:
        against -= holding[examples[:, one], examples[:, other]]
    for one, other in _PAIRS:
        against += holding[examples[:, one], examples[:, other]]
    qualified = dealer <= QUALIFYING_POINTS
    wins = qualified & (player < dealer)
    ties = qualified & (player == dealer)
    losses = qualified & (player > dealer)
    columns = [(against * result).sum(axis=1) for result in (~qualified, wins, ties, losses)]
    return np.stack(columns, axis=1)


def count_hands() -> Counts:
    """Counts with one row for each shape: hands that differ only by the names of their suits fare alike."""
    deck = DECK.cards
    hands = _every_hand()
    _, example_rows, shape_of, ways = np.unique(
        _shape_codes(hands), return_index=True, return_inverse=True, return_counts=True
    )
    examples = [tuple(deck[place] for place in hand) for hand in hands[example_rows].tolist()]
    results = [bonus_results(hand) for hand in examples]
    kind_places = {each: place for place, each in enumerate(dict.fromkeys(results))}
    kinds = [_kind(each) for each in kind_places]
    kind_of = np.array([kind_places[each] for each in results])
    scores = np.array([kind.score for kind in kinds])[kind_of][shape_of]

    def ways_beside(dealer: Cards) -> Ints:
        is_free = np.array([card not in dealer for card in deck])
        can_be_held = is_free[hands].all(axis=1)
        return np.bincount(shape_of[can_be_held], minlength=len(examples))

    showdowns = _showdowns(hands, scores, example_rows)
    return Counts(lambda: examples, _shape, kinds, kind_of, ways, showdowns, ways_beside)
