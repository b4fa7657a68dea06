"""The exact price of misreading the house hand, over every hand that a player could hold."""

from fractions import Fraction

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.rules import Rules
from trainer.drills.question import Verdict
from trainer.games.ante.analysis import Analysis
from trainer.games.ante.rules import Strength, showdown


class Price(Struct, frozen=True):
    """What misreading the house hand costs.

    For each player dealt in, under optimal play. The two amounts are in antes.
    """

    overpaid: Fraction
    underpaid: Fraction


def at_stake(rules: Rules, ante: int) -> Rules:
    """Gives the same rules, with values stated for an Ante of so many cents."""
    return structs.replace(rules, stake=ante)


def price(analysis: Analysis, rules: Rules, dealer: Cards, read_as: Strength | None) -> Price:
    """Prices one misreading of the house hand.

    `read_as` is None for a hand that was called as not qualifying.
    """
    game = analysis.game
    counts = analysis.counts()
    pricing = analysis.pricing(rules)
    house = game.strength(dealer) if game.qualifies(dealer) else None
    raisers = counts.by_kind(counts.ways_beside(dealer) * pricing.optimal)
    overpaid = Fraction()
    underpaid = Fraction()
    for kind, ways in zip(counts.kinds, raisers, strict=True):
        due = showdown(kind.strength, house)
        called = showdown(kind.strength, read_as)
        if called is due:
            continue
        error = pricing.net(called, kind.score) - pricing.net(due, kind.score)
        if error > 0:
            overpaid += ways * error
        elif error < 0:
            underpaid -= ways * error
    hands = counts.dealer_hands
    return Price(overpaid / hands, underpaid / hands)


def with_price(
    verdict: Verdict, analysis: Analysis, rules: Rules, dealer: Cards, read_as: Strength | None
) -> Verdict:
    """Adds to a verdict what its misreading of the house hand costs on average."""
    cost = price(analysis, rules, dealer, read_as)
    cents = round((cost.overpaid + cost.underpaid) * rules.stake)
    return structs.replace(verdict, expected_cost=cents)
