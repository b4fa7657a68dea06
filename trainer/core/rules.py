"""The rules in force for one game: everything that a house may set."""

import tomllib

from msgspec import Struct

from trainer.core.assets import asset
from trainer.core.money import DOLLAR
from trainer.core.pays import WIN, Line, PayTable, read_odds


class Limits(Struct, frozen=True, array_like=True):
    """The least and the most of a bet, in cents."""

    least: int
    most: int


class Rules(Struct, frozen=True, cache_hash=True):
    pays: tuple[PayTable, ...] = ()
    decks: int = 1
    seats: int = 6
    limits: Limits = Limits(5 * DOLLAR, 500 * DOLLAR)
    side_limits: Limits = Limits(1 * DOLLAR, 100 * DOLLAR)

    def table(self, bet: str) -> PayTable:
        return next(table for table in self.pays if table.bet == bet)


def default_rules(game: str) -> Rules:
    """A game's published pay tables, from its rules file among the assets."""
    pays = tomllib.loads(asset(f"games/{game}/rules.toml").read_text("utf-8"))["pays"]
    return Rules(tuple(_pay_table(bet, lines) for bet, lines in pays.items()))


def _pay_table(bet: str, lines: str | dict[str, str]) -> PayTable:
    priced = {WIN: lines} if isinstance(lines, str) else lines
    return PayTable(bet, tuple(Line(key, read_odds(odds)) for key, odds in priced.items()))
