"""The exact price of misreading the house hand, over every hand that a player could hold."""

from fractions import Fraction

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.language import tr, tr_count
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.drills.question import Verdict
from trainer.games.ante.analysis import Analysis
from trainer.games.ante.rules import Strength, showdown

_ONE_IN_A_HUNDRED_FROM = 0.005
"""A smaller share of players would round to none in a hundred."""


class Price(Struct, frozen=True):
    """What misreading the house hand costs.

    For each player dealt in, under optimal play. The two amounts are in antes.
    """

    changed: Fraction
    """The share of players who would be paid wrong."""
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
    changed = 0
    overpaid = Fraction()
    underpaid = Fraction()
    for kind, ways in zip(counts.kinds, raisers, strict=True):
        due = showdown(kind.strength, house)
        called = showdown(kind.strength, read_as)
        if called is due:
            continue
        error = pricing.net(called, kind.score) - pricing.net(due, kind.score)
        if error > 0:
            changed += ways
            overpaid += ways * error
        elif error < 0:
            changed += ways
            underpaid -= ways * error
    hands = counts.dealer_hands
    return Price(Fraction(changed, hands), overpaid / hands, underpaid / hands)


def describe_average(cents: int) -> str:
    """Writes an average cost, which is never nothing even where it rounds to that."""
    return dollars(cents) if cents else tr("under a cent")


def _describe_how_many(share: Fraction) -> str:
    if share < _ONE_IN_A_HUNDRED_FROM:
        return tr("With this mistake, a few players would be paid wrong.")
    return tr_count(
        "With this mistake, {count} of 100 players would be paid wrong.",
        "With this mistake, {count} of 100 players would be paid wrong.",
        max(1, round(100 * share)),
    )


def with_price(
    verdict: Verdict, analysis: Analysis, rules: Rules, dealer: Cards, read_as: Strength | None
) -> Verdict:
    """Adds to a verdict what its misreading of the house hand costs, if it costs anything."""
    cost = price(analysis, rules, dealer, read_as)
    if not cost.changed:
        return verdict
    cents = round((cost.overpaid + cost.underpaid) * rules.stake)
    how_many = _describe_how_many(cost.changed)
    how_much = tr(
        "On a {ante} Ante, the error is {cost} on average.",
        ante=dollars(rules.stake),
        cost=describe_average(cents),
    )
    return structs.replace(verdict, price=f"{how_many} {how_much}", expected_cost=cents)
