"""The rules in force for one game: everything that a house may set."""

import tomllib
from collections.abc import Iterable, Sequence
from enum import StrEnum
from fractions import Fraction

from msgspec import Struct, field, structs

from trainer.core.assets import asset
from trainer.core.chips import USUAL_CHIPS, ChipSet
from trainer.core.duties import ALL_DUTIES, Duties
from trainer.core.language import Phrase, Text
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import WIN, Line, Odds, PayTable, read_odds
from trainer.core.settlement import Action, Settled


class Limits(Struct, frozen=True, array_like=True):
    """The least and the most of a bet, in cents."""

    least: int
    most: int


class Side(StrEnum):
    """An end of the table, as the dealer sees it. Seats count from the left."""

    LEFT = "left"
    RIGHT = "right"

    def in_turn(self, seats: Iterable[int]) -> list[int]:
        """Puts seats in order, starting from this side."""
        return sorted(seats, reverse=self is Side.RIGHT)


_SIDES_IN_WORDS = {
    # Translators: an end of the table, as in "Deal from your left".
    Side.LEFT: Phrase("left"),
    # Translators: an end of the table, as in "Settle from your right".
    Side.RIGHT: Phrase("right"),
}


class Rules(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """One game's pays, limits and options, with what all of the house's tables share."""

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
    chips: ChipSet = USUAL_CHIPS
    deal_from: Side = Side.LEFT
    settle_from: Side = Side.RIGHT
    alert_from: int = 100 * DOLLAR
    """The floor is told of a buy-in or change of this much."""
    approval_from: int = 1000 * DOLLAR
    """A payout of this much waits for the floor."""
    house_lines: tuple[str, ...] = field(default=(), name="procedure")
    """The house's own lines of procedure."""
    duties: Duties = ALL_DUTIES
    """Those that the house's auditions and exams hold to."""
    report_over: int = 3000 * DOLLAR
    """The floor is called to more cash than this, so that it can be reported."""
    prices: tuple[Odds, ...] = ()
    """For the chip drills: the odds on the house's felts. They steer a deal, and never a verdict."""

    @property
    def non_defaults(self) -> dict[str, object]:
        """What differs from the defaults. Stored ids rest on this, so a new field changes none."""
        usual = Rules(prices=self.prices)
        return {
            each.encode_name: getattr(self, each.name)
            for each in _FIELDS
            if getattr(self, each.name) != getattr(usual, each.name)
        }

    def settled(self, bet: str, stake: int, odds: Odds | None) -> Settled:
        """Settles one bet: it is paid at these odds, or taken if there are none."""
        action = Action.PAY if odds else Action.TAKE
        return Settled(bet, stake, action, odds, self.cap, self.chips)

    def unit_net(self, odds: Odds | None) -> Fraction:
        """The player's net for each unit of the stated stake."""
        return Fraction(self.settled("", self.stake, odds).net, self.stake)

    def table(self, bet: str) -> PayTable:
        """Finds a bet's pay table."""
        return next(table for table in self.pays if table.bet == bet)

    def at_table(self, house: "Rules") -> "Rules":
        """Takes from other rules what all of a house's tables share."""
        return structs.replace(self, **{name: getattr(house, name) for name in _SHARED})

    def fill_in(self, text: Text) -> str:
        """Writes the house's ways into one of the app's own sentences.

        >>> Rules().fill_in("Settle from your {settle}. Call the floor from {approval}.")
        'Settle from your right. Call the floor from $1,000.'
        """
        return str(text).format(
            deal=_SIDES_IN_WORDS[self.deal_from],
            settle=_SIDES_IN_WORDS[self.settle_from],
            alert=dollars(self.alert_from),
            approval=dollars(self.approval_from),
            report=dollars(self.report_over),
        )


_FIELDS = structs.fields(Rules)
_SHARED = (
    "chips",
    "deal_from",
    "settle_from",
    "alert_from",
    "approval_from",
    "house_lines",
    "duties",
    "report_over",
)


def rules_for_any_game(games: Sequence[Rules]) -> Rules:
    """Gives the rules for drills that belong to no one game."""
    prices = {odds for rules in games for table in rules.pays for odds in table.prices}
    in_order = tuple(sorted(prices, key=lambda odds: odds.ratio))
    return Rules(prices=in_order).at_table(games[0] if games else Rules())


def default_rules(game: str) -> Rules:
    """A game's published pay tables, from its rules file among the assets."""
    text = asset(f"games/{game}/rules.toml").read_text("utf-8")
    pays = tomllib.loads(text)["pays"]
    return Rules(tuple(_pay_table(bet, lines) for bet, lines in pays.items()))


def _pay_table(bet: str, lines: str | dict[str, str]) -> PayTable:
    priced = {WIN: lines} if isinstance(lines, str) else lines
    return PayTable(bet, tuple(Line(key, read_odds(odds)) for key, odds in priced.items()))
