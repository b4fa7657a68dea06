"""Odds and pay tables."""

import re
from fractions import Fraction

from msgspec import Struct

from trainer.core.chips import USUAL_CHIPS, ChipSet
from trainer.core.errors import InputError, quoted
from trainer.core.language import tr

WIN = "win"
"""The only line of a bet that has one price."""
LONGEST_ODDS = 10_000
_SHORTEST_ODDS = Fraction(1, 100)
_NUMBER = r"(?:[0-9]{1,3},[0-9]{3}|[0-9]{1,6})(?:\.[0-9]{1,2})?"


class Odds(Struct, frozen=True, array_like=True):
    """What a bet pays. 3:1 wins 3 for each 1 staked, on top of the returned stake."""

    win: int
    stake: int = 1

    def __str__(self) -> str:
        return f"{self.win}:{self.stake}"

    @property
    def ratio(self) -> Fraction:
        """The winnings for each unit staked."""
        return Fraction(self.win, self.stake)

    def payout(self, cents: int, chips: ChipSet = USUAL_CHIPS) -> int:
        """The winnings alone, rounded down to the smallest piece.

        >>> Odds(1, 2).payout(3500), Odds(1, 3).payout(500)
        (1750, 150)
        """
        return chips.round_down(cents * self.win // self.stake)


def read_odds(text: str) -> Odds:
    """Reads odds as a casino writes them.

    >>> [str(read_odds(each)) for each in ("3:1", "3 to 1", "3-1", "1,000 : 1", "1.5:1", "evens")]
    ['3:1', '3:1', '3:1', '1000:1', '3:2', '1:1']
    """
    typed = re.sub(r"^even(s| money)?$", "1:1", text.strip().lower())
    sides = re.fullmatch(rf"({_NUMBER})\s*(?::|to|-to-|-|–|/)\s*({_NUMBER})", typed)
    if not sides and "for" in typed:
        raise InputError(
            tr(
                "{typed} is not odds: “for” odds include the stake, so give them as “to” odds",
                typed=quoted(text),
            )
        )
    if not sides:
        raise InputError(tr("{typed} is not odds: write them like 3:1", typed=quoted(text)))
    win = Fraction(sides[1].replace(",", ""))
    stake = Fraction(sides[2].replace(",", ""))
    if not stake or not _SHORTEST_ODDS <= win / stake <= LONGEST_ODDS:
        raise InputError(
            tr(
                "odds run from {shortest} to {longest}, not {typed}",
                shortest=Odds(*_SHORTEST_ODDS.as_integer_ratio()),
                longest=Odds(LONGEST_ODDS),
                typed=quoted(text),
            )
        )
    return Odds(*(win / stake).as_integer_ratio())


class Line(Struct, frozen=True, array_like=True):
    """One line of a pay table. Its key is a number, a range such as 1-6, or a hand's name."""

    key: str
    odds: Odds

    def covers(self, result: int | str) -> bool:
        """Whether this line pays on a number, or on a hand's name."""
        if isinstance(result, str) or not self.key[0].isdigit():
            return result == self.key
        low, _, high = self.key.partition("-")
        return int(low) <= result <= int(high or low)


class PayTable(Struct, frozen=True):
    """All that one bet can pay."""

    bet: str
    lines: tuple[Line, ...]

    def line(self, *results: int | str) -> Line | None:
        """The highest line that covers any of a hand's results. With none, the bet loses."""
        met = [line for line in self.lines if any(map(line.covers, (*results, WIN)))]
        return max(met, key=lambda line: line.odds.ratio, default=None)

    def odds(self, *results: int | str) -> Odds | None:
        """Gives what a hand with these results is paid, or None if it loses."""
        line = self.line(*results)
        return line.odds if line else None

    @property
    def prices(self) -> tuple[Odds, ...]:
        """Each distinct price in the table, lowest first."""
        distinct = dict.fromkeys(line.odds for line in self.lines)
        return tuple(sorted(distinct, key=lambda odds: odds.ratio))
