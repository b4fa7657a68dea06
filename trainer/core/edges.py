"""A bet's exact outcomes, and the figures that follow from them."""

from fractions import Fraction
from math import sqrt

from msgspec import Struct


class Outcome(Struct, frozen=True):
    """One way that a bet can end.

    `count` equally likely deals in which the player nets `net` units, having bet `staked`.
    """

    result: str
    """The id of a result, such as "win", or the key of a pay table's line."""
    count: int
    net: Fraction
    staked: int = 1
    scores: str = ""
    """The player's scores at this price, such as "0, 2-4", where the result has several prices."""

    @property
    def name(self) -> str:
        """Its name in the solver's JSON."""
        return f"{self.result} with {self.scores}" if self.scores else self.result


class BetAnalysis(Struct, frozen=True):
    """Every way that one bet can end."""

    bet: str
    outcomes: tuple[Outcome, ...]

    @property
    def deals(self) -> int:
        """How many equally likely deals there are in all."""
        return sum(outcome.count for outcome in self.outcomes)

    def chance(self, outcome: Outcome) -> Fraction:
        """Gives the share of all deals that end this way."""
        return Fraction(outcome.count, self.deals)

    @property
    def win_chance(self) -> Fraction:
        """The share of deals in which the player gains."""
        return Fraction(sum(each.count for each in self.outcomes if each.net > 0), self.deals)

    @property
    def house_edge(self) -> Fraction:
        """The player's expected loss for each unit of the first bet."""
        return -Fraction(sum(each.count * each.net for each in self.outcomes), self.deals)

    @property
    def average_bet(self) -> Fraction:
        """What the player stakes with any raise, in units of the first bet."""
        return Fraction(sum(each.count * each.staked for each in self.outcomes), self.deals)

    @property
    def element_of_risk(self) -> Fraction:
        """The player's expected loss for each unit staked, raises included."""
        return self.house_edge / self.average_bet

    @property
    def standard_deviation(self) -> float:
        """How widely one round's net swings, in units of the first bet."""
        mean_square = Fraction(sum(each.count * each.net**2 for each in self.outcomes), self.deals)
        return sqrt(mean_square - self.house_edge**2)
