"""Shows, describes and deals Rummy hands, with the traps that they can hold."""

from itertools import combinations
from random import Random

from trainer.core.cards import ACE, KING, RANK_NAMES, RANKS, TEN, Card, Cards, Suit
from trainer.core.mistake import Mistake
from trainer.core.words import sentence
from trainer.games.rummy.rules import (
    DECK,
    Meld,
    meld_of,
    points,
    readings,
    value,
)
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
from trainer.scene.scene import Group, Mark, Row, lay

_PAIRS = tuple(combinations(range(3), 2))
_MISSED = {Meld.PAIR: MISSED_PAIR, Meld.TRIPS: MISSED_TRIPS, Meld.RUN: MISSED_RUN}
_TRAPS = {
    "king-ace": KING_ACE_RUN,
    "unsuited": UNSUITED_RUN,
    "tens": PAIRED_TENS,
}


def show_working(spot: str, cards: Cards, owner: str) -> Row:
    """The pair or run outlined, then each card that counts."""
    best = readings(cards)[0]
    places = sorted(best.places, key=lambda place: cards[place].rank)
    meld = Group(lay(cards, owner, places), f"{best.meld.capitalize()}: 0", Mark.OUTLINE, True)
    loose = (
        Group(lay(cards, owner, [place]), str(value(card)))
        for place, card in enumerate(cards)
        if place not in places
    )
    return Row(spot, (meld, *loose) if places else tuple(loose))


def pair_or_run(cards: Cards) -> bool:
    return {Meld.PAIR, Meld.RUN} <= {reading.meld for reading in readings(cards)}


def _false_scores(cards: Cards, kind: str) -> list[int]:
    """The lower scores that come of taking two cards for a meld that they only look like."""

    def looks_like(a: Card, b: Card) -> bool:
        if kind == "king-ace":
            return {a.rank, b.rank} == {KING, ACE} and a.suit == b.suit
        if kind == "unsuited":
            return abs(a.rank - b.rank) == 1 and a.suit != b.suit
        return a.rank != b.rank and value(a) == value(b) == TEN

    alike = [(a, b) for a, b in _PAIRS if looks_like(cards[a], cards[b])]
    scores = [value(cards[3 - a - b]) for a, b in alike]
    # The false meld may also join the third card, as in Q-K-A.
    rest = [
        (a, b)
        for a, b in _PAIRS
        if (a, b) not in alike and meld_of((cards[a], cards[b])) is Meld.RUN
    ]
    ranks = len({card.rank for card in cards})
    if alike and kind != "tens" and ranks == 3 and len(alike) + len(rest) > 1:
        scores.append(0)
    return [score for score in scores if score < points(cards)]


def misreadings(cards: Cards) -> list[tuple[int, Mistake]]:
    """The score that each misconception gives this hand."""
    best, *others = readings(cards)
    found = [
        (min(scores), name)
        for kind, name in _TRAPS.items()
        if (scores := _false_scores(cards, kind))
    ]
    if pair_or_run(cards):
        worse = next(each for each in others if each.meld not in (best.meld, Meld.NOTHING))
        found.append((worse.points, PAIR_OVER_RUN if worse.meld is Meld.PAIR else RUN_OVER_PAIR))
        found.append((0, CARD_USED_TWICE))
    if best.meld is not Meld.NOTHING:
        found.append((sum(map(value, cards)), _MISSED[best.meld]))
    if any(card.rank == ACE for place, card in enumerate(cards) if place not in best.places):
        found.append((best.points + TEN, ACE_AS_ELEVEN))
    return found


def has_trap(kind: str, cards: Cards) -> bool:
    """Whether a hand holds a trap: "king-ace", "unsuited" or "tens"."""
    if kind == "king-ace":
        ranks_by_suit = {(card.rank, card.suit) for card in cards}
        return any({(KING, suit), (ACE, suit)} <= ranks_by_suit for suit in Suit)
    return bool(_false_scores(cards, kind))


def explain(cards: Cards) -> str:
    """The score's working in a sentence, with any trap that the hand holds."""
    best, *others = readings(cards)
    if best.meld is Meld.NOTHING:
        working = f"{' + '.join(str(value(card)) for card in cards)} = {best.points}"
    else:
        meld = "-".join(RANKS[rank] for rank in sorted(cards[p].rank for p in best.places))
        left = [card for place, card in enumerate(cards) if place not in best.places]
        working = f"the {best.meld} {meld} counts 0"
        working += f", which leaves the {RANK_NAMES[left[0].rank]}" if left else ""
    if pair_or_run(cards) and others[0].points > best.points:
        working += f"; the {others[0].meld} would leave {others[0].points}"
    elif has_trap("king-ace", cards):
        working += "; the ace is low, so K-A is no run"
    elif has_trap("tens", cards) and has_trap("unsuited", cards):
        working += "; a pair needs one rank, and a run one suit"
    elif has_trap("tens", cards):
        working += "; cards worth 10 pair only with their own rank"
    elif has_trap("unsuited", cards):
        working += "; a run must be in one suit"
    return sentence(working)


def close_hand(rng: Random) -> Cards:
    """Deals a hand that is likely to hold a trap.

    Three cards of neighbouring ranks in two suits, K-A included: melds and traps abound.
    """
    start = rng.randint(ACE, KING)
    suits = rng.sample(list(Suit), rng.choice((1, 2, 2, 4)))
    ranks = [(start + step) % KING + 1 for step in range(1 if len(suits) == 4 else 3)]
    cards = rng.sample([Card(rank, suit) for rank in ranks for suit in suits], rng.choice((2, 3)))
    cards += DECK.draw(rng, 3 - len(cards), cards)
    return tuple(rng.sample(cards, 3))
