"""A par sheet as data: each bet's outcomes, and a game's charts and listings."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from trainer.core.edges import BetAnalysis
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.words import percent
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting

_LONG_COUNT = 10**21
TextTable = tuple[tuple[str, ...], ...]
"""Rows of text, the first of which is the heading."""


class Bars(Struct, frozen=True):
    """A bar chart. `rule` is the level that matters, such as the value of a fold."""

    title: str
    values: Mapping[str, float]
    rule: float


class Heat(Struct, frozen=True):
    """A grid of figures. With a `pivot`, those under it are set apart from those over it."""

    title: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: Mapping[tuple[int, int], tuple[float, str]]
    pivot: float | None = None


class Listing(Struct, frozen=True):
    """Hands worth knowing, and the drill that deals them."""

    title: str
    table: TextTable
    drill: Drill
    setting: Setting


Figure = Bars | Heat | Listing


def headline(bet: BetAnalysis) -> str:
    return (
        f"House edge {percent(bet.house_edge, 4)}, element of risk {percent(bet.element_of_risk, 4)}, "
        f"standard deviation {bet.standard_deviation:.3f}"
    )


def outcome_table(
    bet: BetAnalysis, line_name: Callable[[str], str], *, counts: bool = True
) -> TextTable:
    """Lists a bet's outcomes. Counts too long for a column are left to `long_counts`."""
    rows = (
        (
            each.name.capitalize()
            if " " in each.name or each.name.isalpha()
            else line_name(each.name),
            f"{float(each.net):+,.6g}",
            f"{each.count:,}",
            _chance(float(bet.chance(each))),
            f"{float(bet.chance(each) * each.net):+.6f}",
        )
        for each in bet.outcomes
    )
    total = ("Total", "", f"{bet.deals:,}", "1", f"{float(-bet.house_edge):+.6f}")
    table = ("Outcome", "Net", "Exact count", "Chance", "Return"), *rows, total
    return table if counts and not long_counts(bet) else tuple(row[:2] + row[3:] for row in table)


def long_counts(bet: BetAnalysis) -> str:
    """Exact counts as a sentence, in groups of three digits so that it can wrap."""
    if bet.deals < _LONG_COUNT:
        return ""
    counts = [*((each.name, each.count) for each in bet.outcomes), ("all", bet.deals)]
    return "Exact counts. " + " ".join(
        f"{name.title()}: {n:,}.".replace(",", " ") for name, n in counts
    )


def _chance(value: float) -> str:
    return f"{value:.8f}" if value >= 1e-5 or not value else f"1 in {1 / value:,.0f}"


def stake_note(rules: Rules) -> str:
    """Warns that the edges hold for one stake only, where a cap or rounding changes a payout."""
    prices = (odds for table in rules.pays for odds in table.prices)
    if rules.cap or any(odds.ratio.denominator > 2 for odds in prices):
        return f"With the cap and rounding, these figures are for a {dollars(rules.stake)} bet."
    return ""
