"""The ways that a Rummy hand is misread, and the score that each gives."""

from enum import Enum, auto
from itertools import combinations

from trainer.core.cards import ACE, KING, TEN, Card, Cards
from trainer.core.mistake import Mistake
from trainer.games.rummy.rules import HAND_SIZE, Meld, meld_of, points, readings, value
from trainer.games.rummy.terms import (
    ACE_AS_ELEVEN,
    CARD_USED_TWICE,
    KING_ACE_RUN,
    MISSED_PAIR,
    MISSED_RUN,
    MISSED_TRIPS,
    PAIR_OVER_RUN,
    PAIRED_TENS,
    RUN_OVER_PAIR,
    UNSUITED_RUN,
)


class Trap(Enum):
    """Two cards that look like a meld, and are none."""

    KING_ACE = auto()
    UNSUITED = auto()
    TENS = auto()


_FALLEN_FOR = {Trap.KING_ACE: KING_ACE_RUN, Trap.UNSUITED: UNSUITED_RUN, Trap.TENS: PAIRED_TENS}
_MISSED = {Meld.PAIR: MISSED_PAIR, Meld.TRIPS: MISSED_TRIPS, Meld.RUN: MISSED_RUN}


def _make_trap(trap: Trap, one: Card, other: Card) -> bool:
    """Whether two cards make this trap together."""
    match trap:
        case Trap.KING_ACE:
            return {one.rank, other.rank} == {KING, ACE} and one.suit == other.suit
        case Trap.UNSUITED:
            return abs(one.rank - other.rank) == 1 and one.suit != other.suit
        case Trap.TENS:
            return one.rank != other.rank and value(one) == value(other) == TEN


def _false_scores(trap: Trap, cards: Cards) -> list[int]:
    """The lower scores that come of taking two cards for a meld that they only look like."""
    total = sum(map(value, cards))
    scores = []
    true_runs = 0
    for one, other in combinations(cards, 2):
        if _make_trap(trap, one, other):
            scores.append(total - value(one) - value(other))
        elif meld_of((one, other)) is Meld.RUN:
            true_runs += 1
    # A false run may also join the third card, as in Q-K-A.
    is_false_run = bool(scores) and trap is not Trap.TENS
    ranks_differ = len({card.rank for card in cards}) == HAND_SIZE
    if is_false_run and ranks_differ and len(scores) + true_runs > 1:
        scores.append(0)
    return [score for score in scores if score < points(cards)]


def has_trap(trap: Trap, cards: Cards) -> bool:
    """Whether a trap could lower a hand's score. A suited K-A counts even where it could not."""
    if trap is Trap.KING_ACE:
        return any(_make_trap(trap, one, other) for one, other in combinations(cards, 2))
    return bool(_false_scores(trap, cards))


def pair_or_run(cards: Cards) -> bool:
    """Whether one card could serve in a pair or in a run."""
    return {Meld.PAIR, Meld.RUN} <= {reading.meld for reading in readings(cards)}


def has_any_trap(cards: Cards) -> bool:
    """Whether it takes more to score a hand than to spot a plain meld. A misdealt one is not scored."""
    if len(cards) != HAND_SIZE:
        return False
    return pair_or_run(cards) or any(has_trap(trap, cards) for trap in Trap)


def misreadings(cards: Cards) -> list[tuple[int, Mistake]]:
    """Lists the score that each misconception gives this hand."""
    best, *others = readings(cards)
    wrong_scores = []
    for trap, mistake in _FALLEN_FOR.items():
        scores = _false_scores(trap, cards)
        if scores:
            wrong_scores.append((min(scores), mistake))
    if pair_or_run(cards):
        worse = next(each for each in others if each.meld not in (best.meld, Meld.NOTHING))
        wrong_choice = PAIR_OVER_RUN if worse.meld is Meld.PAIR else RUN_OVER_PAIR
        wrong_scores.append((worse.points, wrong_choice))
        wrong_scores.append((0, CARD_USED_TWICE))
    if best.meld is not Meld.NOTHING:
        wrong_scores.append((sum(map(value, cards)), _MISSED[best.meld]))
    if any(card.rank == ACE for card in best.left_over(cards)):
        wrong_scores.append((best.points + TEN, ACE_AS_ELEVEN))
    return wrong_scores
