"""The rules in force for one game: everything that a house may set."""

import tomllib
from fractions import Fraction

from msgspec import Struct, structs

from trainer.core.assets import asset
from trainer.core.money import DOLLAR
from trainer.core.pays import WIN, Line, Odds, PayTable, read_odds
from trainer.core.settlement import Action, Settled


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
    cap: int = 0
    """The most that one bet is paid, or 0 for no cap."""
    stake: int = 25 * DOLLAR
    """The bet at which values and edges are stated, since a cap or rounding can change them."""
    options: tuple[str, ...] = ()
    """The house options that are on."""

    @property
    def essence(self) -> dict[str, object]:
        """What differs from the defaults. Stored ids rest on this, so a new field changes none."""
        usual = structs.asdict(Rules())
        return {name: value for name, value in structs.asdict(self).items() if value != usual[name]}

    def settled(self, bet: str, stake: int, odds: Odds | None) -> Settled:
        """Settles one bet. Paid at these odds, or taken where the pay table has no line."""
        return Settled(bet, stake, Action.PAY if odds else Action.TAKE, odds, self.cap)

    def unit_net(self, odds: Odds | None) -> Fraction:
        """The player's net for each unit of the stated stake."""
        return Fraction(self.settled("", self.stake, odds).net, self.stake)

    def table(self, bet: str) -> PayTable:
        return next(table for table in self.pays if table.bet == bet)


def default_rules(game: str) -> Rules:
    """A game's published pay tables, from its rules file among the assets."""
    pays = tomllib.loads(asset(f"games/{game}/rules.toml").read_text("utf-8"))["pays"]
    return Rules(tuple(_pay_table(bet, lines) for bet, lines in pays.items()))


def _pay_table(bet: str, lines: str | dict[str, str]) -> PayTable:
    priced = {WIN: lines} if isinstance(lines, str) else lines
    return PayTable(bet, tuple(Line(key, read_odds(odds)) for key, odds in priced.items()))
