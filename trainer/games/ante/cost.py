"""The exact price of misreading the house hand, over every hand that a player could hold."""

from fractions import Fraction

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.drills.question import Verdict
from trainer.games.ante.analysis import Analysis
from trainer.games.ante.rules import Strength, showdown


class Price(Struct, frozen=True):
    """What misreading the house hand costs.

    For each player dealt in, under optimal play. The two amounts are in antes.
    """

    changed: Fraction
    overpaid: Fraction
    underpaid: Fraction


def at_stake(rules: Rules, ante: int) -> Rules:
    return structs.replace(rules, stake=ante)


def price(analysis: Analysis, rules: Rules, dealer: Cards, read_as: Strength | None) -> Price:
    """Prices one misreading of the house hand.

    `read_as` is None for a hand that was called as not qualifying.
    """
    game = analysis.game
    counts = analysis.counts()
    pricing = analysis.pricing(rules)
    true = game.strength(dealer) if game.qualifies(dealer) else None
    raisers = counts.by_kind(counts.ways_beside(dealer) * pricing.optimal)
    changed = 0
    over = Fraction()
    under = Fraction()
    for kind, ways in zip(counts.kinds, raisers, strict=True):
        due = showdown(kind.strength, true)
        given = showdown(kind.strength, read_as)
        if due is not given and (
            error := pricing.net(given, kind.score) - pricing.net(due, kind.score)
        ):
            changed += ways
            over += ways * error * (error > 0)
            under -= ways * error * (error < 0)
    hands = counts.dealer_hands
    return Price(Fraction(changed, hands), over / hands, under / hands)


def with_price(
    verdict: Verdict, analysis: Analysis, rules: Rules, dealer: Cards, read_as: Strength | None
) -> Verdict:
    found = price(analysis, rules, dealer, read_as)
    ante = rules.stake
    if not found.changed:
        return verdict
    cents = round((found.overpaid + found.underpaid) * ante)
    how_often = (
        f"{max(1, round(100 * found.changed))} of 100" if found.changed >= 0.005 else "a few"
    )
    cost = f"On a {dollars(ante)} Ante, the error is {dollars(cents) if cents else 'under a cent'} on average."
    told = f"With this mistake, {how_often} players would be paid wrong. {cost}"
    return structs.replace(verdict, price=told, expected_cost=cents)
