"""A bet's exact outcomes, and the figures that follow from them."""

from fractions import Fraction
from math import sqrt

from msgspec import Struct


class Outcome(Struct, frozen=True):
    """One way that a bet can end.

    `count` equally likely deals in which the player nets `net` units, having bet `staked`.
    """

    name: str
    count: int
    net: Fraction
    staked: int = 1


class BetAnalysis(Struct, frozen=True):
    bet: str
    outcomes: tuple[Outcome, ...]

    @property
    def deals(self) -> int:
        return sum(outcome.count for outcome in self.outcomes)

    def chance(self, outcome: Outcome) -> Fraction:
        return Fraction(outcome.count, self.deals)

    @property
    def win_chance(self) -> Fraction:
        return Fraction(sum(each.count for each in self.outcomes if each.net > 0), self.deals)

    @property
    def house_edge(self) -> Fraction:
        """The player's expected loss for each unit of the first bet."""
        return -Fraction(sum(each.count * each.net for each in self.outcomes), self.deals)

    @property
    def average_bet(self) -> Fraction:
        return Fraction(sum(each.count * each.staked for each in self.outcomes), self.deals)

    @property
    def element_of_risk(self) -> Fraction:
        return self.house_edge / self.average_bet

    @property
    def standard_deviation(self) -> float:
        """How widely results swing. Of one round's net, in units of the first bet."""
        square = Fraction(sum(each.count * each.net**2 for each in self.outcomes), self.deals)
        return sqrt(square - self.house_edge**2)
