"""How the drills deal, show and read a Rummy hand."""

from random import Random

from msgspec import structs

from trainer.core.cards import Card, Cards, Suit
from trainer.core.mistake import Mistake
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import counted, sentence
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
from trainer.games.shared.payouts import Slip
from trainer.scene.scene import DEALER, PLAYER, Row, Scene, as_dealt

ODD_LINE = (11, 12)
"""These points pay more on the Bonus than the lower 7 to 10."""


def score_step(scene: Scene, spot: str, cards: Cards, prompt: str) -> Step:
    meld = readings(cards)[0].meld
    hints = (
        "A pair, three of a kind or a suited run counts 0. Ace is 1; J, Q and K are 10.",
        "Nothing counts 0 here: add all three." if meld is Meld.NOTHING else f"Use the {meld}.",
    )
    asked = scene.with_items(as_dealt(spot, cards, spot))
    worked = structs.replace(hands.show_working(spot, cards, spot), caption=HANDS.describe(cards))
    key = Verdict(
        Numbered(points(cards)),
        hands.explain(cards),
        sentence(HANDS.describe(cards)),
        scene.with_items(worked),
    )
    slips = [(Numbered(score), name) for score, name in hands.misreadings(cards)]
    return step_with_key(
        Question(SCORE_HAND, prompt, asked, Number("Points", MOST_POINTS), hints), key, slips
    )


def house_score_step(scene: Scene, cards: Cards, prompt: str, rules: Rules) -> Step:
    def amend(answer: Answer, verdict: Verdict) -> Verdict:
        if not isinstance(answer, Numbered):
            return verdict
        read_as = (-answer.number,) if answer.number <= QUALIFYING_POINTS else None
        return with_price(verdict, ANALYSIS, rules, cards, read_as)

    return explain_misses(score_step(scene, DEALER, cards, prompt), amend)


class RummyHands(AnteHands):
    id = "rummy"
    analysis = ANALYSIS
    compare_hint = "Score the player's hand. The lower total wins."
    reading_steps = (SCORE_HAND,)

    def describe(self, cards: Cards) -> str:
        return counted(points(cards), "point")

    def describe_bonus(self, cards: Cards) -> str:
        return "a suited A-2-3" if SUITED_A23 in bonus_results(cards) else self.describe(cards)

    def why_better(self, winner: Cards, loser: Cards) -> str:
        return f"{self.describe(winner)} is lower than {points(loser)}"

    def every_working(self, spot: str, cards: Cards, owner: str) -> list[Row]:
        return [hands.show_working(spot, cards, owner)]

    def show_hand(self, spot: str, cards: Cards, owner: str) -> Row:
        return as_dealt(spot, cards, owner)

    def read_house(self, scene: Scene, cards: Cards, rules: Rules) -> list[Step]:
        """Asks for the score first, since qualifying turns on it."""
        caption = f"Dealer: {self.describe(cards)}"
        scored = scene.with_items(
            structs.replace(self.show_working(DEALER, cards, DEALER), caption=caption)
        )
        rule = f"The dealer qualifies with {QUALIFYING_POINTS} points or less"
        key = qualify_key(qualifies(cards), f"{rule}, and has {points(cards)}.", scored)
        slips = [(NO, TWENTY_QUALIFIES)] if points(cards) == QUALIFYING_POINTS else []
        read_as = None if qualifies(cards) else RUMMY.strength(cards)
        return [
            house_score_step(scene, cards, "Score the dealer's hand.", rules),
            explain_misses(
                step_with_key(qualify_question(scored, f"{rule}."), key, slips),
                lambda answer, verdict: with_price(verdict, ANALYSIS, rules, cards, read_as),
            ),
        ]

    def check_player(self, scene: Scene, seat: Seat, whose: str) -> list[Step]:
        return [score_step(scene, PLAYER, seat.cards, f"Score {whose}'s hand.")]

    def compare_slips(self, player: Cards, dealer: Cards) -> list[tuple[Result, Mistake]]:
        return [(showdown((points(player),), (points(dealer),)), HIGHER_TOTAL)]

    def settling_slips(self, rules: Rules, seat: Seat, dealer: Cards) -> list[Slip]:
        slips = []
        score = points(seat.cards)
        if RUMMY.result(seat, dealer) is Result.WIN:
            slips.append(Slip(RAISE_AT_EVENS, {RAISE: seat.bets[ANTE]}))
        if (stake := seat.bets.get(BONUS)) and (
            not seat.folded or RUMMY.bonus_survives_fold(rules)
        ):

            def paid_as(mistake: Mistake, result: int) -> Slip:
                odds = rules.table(BONUS).odds(result)
                return Slip(mistake, {BONUS: rules.settled(BONUS, stake, odds).net})

            slips.append(paid_as(A23_AS_ZERO, score))
            if score in ODD_LINE:
                slips.append(paid_as(ELEVEN_AS_TEN, ODD_LINE[0] - 1))
                slips.append(Slip(TOOK_ELEVEN, {BONUS: -stake}))
        return slips

    def strong_hand(self, rng: Random) -> Cards:
        if rng.random() < 0.04:
            suit = rng.choice(list(Suit))
            return tuple(Card(rank, suit) for rank in rng.sample((1, 2, 3), 3))
        return hands.close_hand(rng) if rng.random() < 0.15 else DECK.draw(rng, 3)

    def hand_like(self, rng: Random, example: Cards) -> Cards:
        swapped = dict(zip(Suit, rng.sample(list(Suit), len(Suit)), strict=True))
        cards = [Card(card.rank, card.suit and swapped[card.suit]) for card in example]
        return tuple(rng.sample(cards, len(cards)))


HANDS = RummyHands()
