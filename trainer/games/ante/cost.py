"""The exact price of misreading the house hand, over every hand that a player could hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb

from trainer.core.cards import Cards
from trainer.core.money import DOLLAR, dollars
from trainer.core.rules import Rules
from trainer.core.words import percent
from trainer.drills.question import Verdict
from trainer.games.ante.analysis import Pricing
from trainer.games.ante.rules import AnteRules, Strength, showdown

USUAL_ANTE = 25 * DOLLAR
Raisers = Mapping[tuple[Strength, int], int]
"""Beside one house hand, how many player hands of each strength and score would raise."""


@dataclass(frozen=True)
class Price:
    """For each player dealt in, under optimal play. The two amounts are in antes."""

    changed: Fraction
    overpaid: Fraction
    underpaid: Fraction


@dataclass(frozen=True)
class Misreading:
    game: AnteRules
    pricing: Callable[[Rules], Pricing]
    raisers: Callable[[Cards, Rules], Raisers]

    def price(self, rules: Rules, dealer: Cards, read_as: Strength | None) -> Price:
        """`read_as` is None for a hand that was called as not qualifying."""
        game, net = self.game, self.pricing(rules).net
        true = game.strength(dealer) if game.qualifies(dealer) else None
        changed, over, under = 0, Fraction(), Fraction()
        for (strength, score), ways in self.raisers(dealer, rules).items():
            due, given = showdown(strength, true), showdown(strength, read_as)
            if due is not given and (error := net(given, score) - net(due, score)):
                changed += ways
                over += ways * error * (error > 0)
                under -= ways * error * (error < 0)
        hands = comb(len(game.deck.cards) - game.hand_size, game.hand_size)
        return Price(Fraction(changed, hands), over / hands, under / hands)

    def priced(
        self, verdict: Verdict, rules: Rules, dealer: Cards, read_as: Strength | None, ante: int
    ) -> Verdict:
        price = self.price(rules, dealer, read_as)
        if not price.changed:
            return replace(verdict, price="As a house hand, this slip would change no payout.")
        costs = [
            f"{dollars(round(antes * ante)) if antes * ante >= 1 else 'under a cent'} {way}"
            for antes, way in ((price.overpaid, "overpaid"), (price.underpaid, "underpaid"))
            if antes
        ]
        how_often = percent(price.changed) if price.changed >= 0.001 else "under 0.1%"
        told = (
            f"As a house hand, this changes {how_often} of results: "
            f"on average {' and '.join(costs)} for each {dollars(ante)} Ante."
        )
        return replace(
            verdict, price=told, expected_cost=round((price.overpaid + price.underpaid) * ante)
        )
