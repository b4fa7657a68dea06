"""Shows, explains and deals Rummy hands."""

from random import Random

from trainer.core.cards import ACE, KING, RANKS, Card, Cards, Suit
from trainer.core.language import Phrase, tr
from trainer.games.rummy.rules import DECK, HAND_SIZE, Meld, Reading, readings, value
from trainer.games.rummy.traps import Trap, has_trap, pair_or_run
from trainer.scene.scene import Group, Mark, Row, lay

_MELD_LABELS = {
    Meld.PAIR: Phrase("Pair: 0"),
    Meld.RUN: Phrase("Suited run: 0"),
    Meld.TRIPS: Phrase("Three of a kind: 0"),
}
_SUITS_IN_A_CLOSE_HAND = (1, 2, 2, 4)


def show_working(spot: str, cards: Cards, owner: str) -> Row:
    """Shows the pair or run outlined, and then each card that counts."""
    best = readings(cards)[0]
    groups = []
    if best.meld is not Meld.NOTHING:
        by_rank = sorted(best.places, key=lambda place: cards[place].rank)
        label = str(_MELD_LABELS[best.meld])
        groups.append(Group(lay(cards, owner, by_rank), label, Mark.OUTLINE, fanned=True))
    for place, card in enumerate(cards):
        if place not in best.places:
            groups.append(Group(lay(cards, owner, [place]), str(value(card))))
    return Row(spot, tuple(groups))


def _explain_score(cards: Cards, best: Reading) -> str:
    if best.meld is Meld.NOTHING:
        addition = " + ".join(str(value(card)) for card in cards)
        return f"{addition} = {best.points}."
    ranks = sorted(cards[place].rank for place in best.places)
    meld = "-".join(RANKS[rank] for rank in ranks)
    if best.meld is Meld.TRIPS:
        return tr("The three of a kind {meld} counts 0.", meld=meld)
    left_over = best.left_over(cards)
    if not left_over:
        return tr("The suited run {meld} counts 0.", meld=meld)
    card = Card(left_over[0].rank).name
    if best.meld is Meld.PAIR:
        return tr("The pair {meld} counts 0, which leaves the {card}.", meld=meld, card=card)
    return tr("The suited run {meld} counts 0, which leaves the {card}.", meld=meld, card=card)


def _explain_trap(cards: Cards) -> str:
    """Names the one trap that most needs naming, if the hand holds any."""
    best, *others = readings(cards)
    if pair_or_run(cards) and others[0].points > best.points:
        if others[0].meld is Meld.PAIR:
            return tr("The pair would leave {points}.", points=others[0].points)
        return tr("The suited run would leave {points}.", points=others[0].points)
    if has_trap(Trap.KING_ACE, cards):
        return tr("The ace is low, so K-A is no run.")
    has_tens = has_trap(Trap.TENS, cards)
    has_unsuited = has_trap(Trap.UNSUITED, cards)
    if has_tens and has_unsuited:
        return tr("A pair needs one rank, and a run one suit.")
    if has_tens:
        return tr("Cards worth 10 pair only with their own rank.")
    if has_unsuited:
        return tr("A run must be in one suit.")
    return ""


def explain(cards: Cards) -> str:
    """Gives the score's working, and then any trap that the hand holds."""
    working = _explain_score(cards, readings(cards)[0])
    trap = _explain_trap(cards)
    return f"{working} {trap}" if trap else working


def close_hand(rng: Random) -> Cards:
    """Deals a hand that is likely to hold a meld or a trap.

    Two or three of its cards are of one rank, or of neighbouring ranks with K-A among them.
    """
    start = rng.randint(ACE, KING)
    suits = rng.sample(list(Suit), rng.choice(_SUITS_IN_A_CLOSE_HAND))
    span = 1 if len(suits) == len(Suit) else HAND_SIZE
    ranks = [(start + step) % KING + 1 for step in range(span)]
    neighbours = [Card(rank, suit) for rank in ranks for suit in suits]
    cards = rng.sample(neighbours, rng.choice((2, HAND_SIZE)))
    cards += DECK.draw(rng, HAND_SIZE - len(cards), cards)
    return tuple(rng.sample(cards, HAND_SIZE))
