"""Odds and pay tables."""

import re
from fractions import Fraction

from msgspec import Struct

from trainer.core.errors import InputError, quoted
from trainer.core.money import SMALLEST_PIECE

WIN = "win"
"""The only line of a bet that has one price."""


class Odds(Struct, frozen=True, array_like=True):
    """3:1 wins 3 for each 1 staked, on top of the returned stake."""

    win: int
    stake: int = 1

    def __str__(self) -> str:
        return f"{self.win}:{self.stake}"

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.win, self.stake)

    def payout(self, cents: int) -> int:
        """The winnings alone, rounded down to the smallest piece.

        >>> Odds(1, 2).payout(3500), Odds(1, 3).payout(500)
        (1750, 150)
        """
        return cents * self.ratio // SMALLEST_PIECE * SMALLEST_PIECE


def read_odds(text: str) -> Odds:
    found = re.fullmatch(r"([1-9][0-9]*):([1-9][0-9]*)", text)
    if not found:
        raise InputError(f"{quoted(text)} is not odds: write them like 3:1")
    return Odds(int(found[1]), int(found[2]))


class Line(Struct, frozen=True, array_like=True):
    """One line of a pay table. Its key is a number, a range such as 1-6, or a hand's name."""

    key: str
    odds: Odds

    def covers(self, result: int | str) -> bool:
        if isinstance(result, str) or not self.key[0].isdigit():
            return result == self.key
        low, _, high = self.key.partition("-")
        return int(low) <= result <= int(high or low)


class PayTable(Struct, frozen=True):
    bet: str
    lines: tuple[Line, ...]

    def line(self, *results: int | str) -> Line | None:
        """The highest line that covers any of a hand's results. With none, the bet loses."""
        met = [line for line in self.lines if any(map(line.covers, (*results, WIN)))]
        return max(met, key=lambda line: line.odds.ratio, default=None)

    def odds(self, *results: int | str) -> Odds | None:
        line = self.line(*results)
        return line.odds if line else None

    @property
    def prices(self) -> tuple[Odds, ...]:
        """Each distinct price in the table, lowest first."""
        distinct = dict.fromkeys(line.odds for line in self.lines)
        return tuple(sorted(distinct, key=lambda odds: odds.ratio))
