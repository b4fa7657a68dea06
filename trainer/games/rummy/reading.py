"""How the drills deal, show and read a Rummy hand."""

from random import Random

from msgspec import structs

from trainer.core.cards import Card, Cards, Suit
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.mistake import Mistake
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer, Number, Numbered
from trainer.drills.question import Question, Step, Verdict, explain_misses, step_with_key
from trainer.games.ante.cost import with_price
from trainer.games.ante.hands import AnteHands
from trainer.games.ante.rules import ANTE, BONUS, RAISE, Result, showdown
from trainer.games.ante.showdown import NO, qualify_key, qualify_question
from trainer.games.rummy import hands
from trainer.games.rummy.analysis import ANALYSIS
from trainer.games.rummy.rules import (
    DECK,
    HAND_SIZE,
    MOST_POINTS,
    QUALIFYING_POINTS,
    RUMMY,
    SUITED_A23,
    Meld,
    bonus_results,
    points,
    qualifies,
    readings,
)
from trainer.games.rummy.terms import (
    A23_AS_ZERO,
    ELEVEN_AS_TEN,
    HIGHER_TOTAL,
    RAISE_AT_EVENS,
    SCORE_HAND,
    TOOK_ELEVEN,
    TWENTY_QUALIFIES,
)
from trainer.games.rummy.traps import misreadings
from trainer.games.shared.payouts import Slip
from trainer.scene.scene import DEALER, Row, Scene, as_dealt

ODD_LINE = (11, 12)
"""These points pay more on the Bonus than the lower 7 to 10."""
_SUITED_A23_SHARE = 0.04
_CLOSE_HAND_SHARE = 0.15
_MELD_HINTS = {
    Meld.NOTHING: Phrase("Nothing counts 0 here: add all three."),
    Meld.PAIR: Phrase("Use the pair."),
    Meld.RUN: Phrase("Use the suited run."),
    Meld.TRIPS: Phrase("Use the three of a kind."),
}


def describe_qualifying() -> str:
    """States what the dealer needs to play."""
    return tr_count(
        "The dealer qualifies with {count} point or less.",
        "The dealer qualifies with {count} points or less.",
        QUALIFYING_POINTS,
    )


def _score_step(scene: Scene, spot: str, cards: Cards, prompt: str) -> Step:
    """Asks for the points of a hand, which it lays on `spot`."""
    hints = (
        tr("A pair, three of a kind or a suited run counts 0. Ace is 1; J, Q and K are 10."),
        str(_MELD_HINTS[readings(cards)[0].meld]),
    )
    asked = scene.with_items(as_dealt(spot, cards, spot))
    question = Question(SCORE_HAND, prompt, asked, Number(tr("Points"), MOST_POINTS), hints)
    worked = structs.replace(hands.show_working(spot, cards, spot), caption=HANDS.describe(cards))
    key = Verdict(
        Numbered(points(cards)),
        hands.explain(cards),
        f"{HANDS.announce(cards)}.",
        scene.with_items(worked),
    )
    slips = [(Numbered(score), mistake) for score, mistake in misreadings(cards)]
    return step_with_key(question, key, slips)


def house_score_step(scene: Scene, cards: Cards, prompt: str, rules: Rules) -> Step:
    """Asks for the points of the dealer's hand, and prices a wrong score."""

    def priced(answer: Answer, verdict: Verdict) -> Verdict:
        if not isinstance(answer, Numbered):
            return verdict
        read_as = (-answer.number,) if answer.number <= QUALIFYING_POINTS else None
        return with_price(verdict, ANALYSIS, rules, cards, read_as)

    return explain_misses(_score_step(scene, DEALER, cards, prompt), priced)


def _qualify_step(scene: Scene, cards: Cards, rules: Rules) -> Step:
    """Asks whether the dealer's hand qualifies once it is scored, and prices a wrong call."""
    caption = tr("Dealer: {hand}", hand=HANDS.describe(cards))
    row = structs.replace(hands.show_working(DEALER, cards, DEALER), caption=caption)
    scored = scene.with_items(row)
    why = tr_count(
        "The dealer qualifies with {count} point or less, and has {points}.",
        "The dealer qualifies with {count} points or less, and has {points}.",
        QUALIFYING_POINTS,
        points=points(cards),
    )
    question = qualify_question(scored, describe_qualifying())
    key = qualify_key(qualifies(cards), why, scored)
    slips = [(NO, TWENTY_QUALIFIES)] if points(cards) == QUALIFYING_POINTS else []

    def priced(answer: Answer, verdict: Verdict) -> Verdict:
        read_as = None if qualifies(cards) else RUMMY.strength(cards)
        return with_price(verdict, ANALYSIS, rules, cards, read_as)

    return explain_misses(step_with_key(question, key, slips), priced)


def _bonus_slips(rules: Rules, stake: int, score: int) -> list[Slip]:
    """Lists the ways to misread the Bonus's pay table, for a hand of this score."""

    def paid_as(mistake: Mistake, read_as: int) -> Slip:
        odds = rules.table(BONUS).odds(read_as)
        return Slip(mistake, {BONUS: rules.settled(BONUS, stake, odds).net})

    slips = [paid_as(A23_AS_ZERO, score)]
    if score in ODD_LINE:
        slips.append(paid_as(ELEVEN_AS_TEN, ODD_LINE[0] - 1))
        slips.append(Slip(TOOK_ELEVEN, {BONUS: -stake}))
    return slips


class RummyHands(AnteHands):
    """Three cards, which lie as they were dealt and are read as points."""

    id = "rummy"
    analysis = ANALYSIS
    compare_hint = Phrase("Score the player's hand. The lower total wins.")
    reading_steps = (SCORE_HAND,)

    def describe(self, cards: Cards) -> str:
        return tr_count("{count} point", "{count} points", points(cards))

    def announce(self, cards: Cards) -> str:
        score = points(cards)
        return "1 point" if score == 1 else f"{score} points"

    def describe_bonus(self, cards: Cards) -> str:
        return tr("a suited A-2-3") if SUITED_A23 in bonus_results(cards) else self.describe(cards)

    def why_better(self, winner: Cards, loser: Cards) -> str:
        return tr_count(
            "{count} point is lower than {other}",
            "{count} points is lower than {other}",
            points(winner),
            other=points(loser),
        )

    def every_working(self, spot: str, cards: Cards, owner: str) -> list[Row]:
        return [hands.show_working(spot, cards, owner)]

    def show_hand(self, spot: str, cards: Cards, owner: str) -> Row:
        return as_dealt(spot, cards, owner)

    def read_house(self, scene: Scene, cards: Cards, rules: Rules) -> list[Step]:
        """Asks for the score first, since qualifying turns on it."""
        return [
            house_score_step(scene, cards, tr("Score the dealer's hand."), rules),
            _qualify_step(scene, cards, rules),
        ]

    def compare_slips(self, player: Cards, dealer: Cards) -> list[tuple[Result, Mistake]]:
        return [(showdown((points(player),), (points(dealer),)), HIGHER_TOTAL)]

    def settling_slips(self, rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
        slips = []
        if RUMMY.result(seat, dealer) is Result.WIN:
            slips.append(Slip(RAISE_AT_EVENS, {RAISE: seat.bets[ANTE]}))
        if BONUS in seat.bets and RUMMY.bonus_plays(rules, seat):
            slips += _bonus_slips(rules, seat.bets[BONUS], points(seat.cards))
        return slips

    def strong_hand(self, rng: Random) -> Cards:
        if rng.random() < _SUITED_A23_SHARE:
            suit = rng.choice(list(Suit))
            return tuple(Card(rank, suit) for rank in rng.sample((1, 2, 3), HAND_SIZE))
        if rng.random() < _CLOSE_HAND_SHARE:
            return hands.close_hand(rng)
        return DECK.draw(rng, HAND_SIZE)

    def hand_like(self, rng: Random, example: Cards) -> Cards:
        swapped = dict(zip(Suit, rng.sample(list(Suit), len(Suit)), strict=True))
        cards = [Card(card.rank, card.suit and swapped[card.suit]) for card in example]
        return tuple(rng.sample(cards, len(cards)))


HANDS = RummyHands()
