"""A par sheet as data: each bet's outcomes, and a game's charts and listings."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from trainer.core.edges import BetAnalysis, Outcome
from trainer.core.language import Phrase, tr
from trainer.core.money import dollars
from trainer.core.rules import Rules
from trainer.core.words import percent
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting

_LONG_COUNT = 10**21
_RARE = 1e-5
"""A chance under this is written as 1 in so many."""
_OUTCOME_TITLES = {
    "win": Phrase("Win"),
    "lose": Phrase("Lose"),
    "tie": Phrase("Tie"),
    "fold": Phrase("Fold"),
    "dealer does not qualify": Phrase("Dealer does not qualify"),
}
"""By `Outcome.result`, which scripts rely on."""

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
    """Sums a bet up in its three main figures."""
    return tr(
        "House edge {edge}, element of risk {risk}, standard deviation {deviation}",
        edge=percent(bet.house_edge, 4),
        risk=percent(bet.element_of_risk, 4),
        deviation=f"{bet.standard_deviation:.3f}",
    )


def _outcome_title(outcome: Outcome, line_name: Callable[[str], str] = str) -> str:
    if outcome.result not in _OUTCOME_TITLES:
        return line_name(outcome.result)
    title = _OUTCOME_TITLES[outcome.result]
    if outcome.scores:
        return tr("{result} with {scores}", result=title, scores=outcome.scores)
    return str(title)


def _describe_chance(chance: float) -> str:
    if 0 < chance < _RARE:
        return tr("1 in {deals}", deals=f"{1 / chance:,.0f}")
    return f"{chance:.8f}"


def outcome_table(
    bet: BetAnalysis, line_name: Callable[[str], str], *, counts: bool = True
) -> TextTable:
    """Lists a bet's outcomes. Counts too long for a column are left to `long_counts`."""
    rows = [(tr("Outcome"), tr("Net"), tr("Exact count"), tr("Chance"), tr("Return"))]
    for outcome in bet.outcomes:
        chance = bet.chance(outcome)
        row = (
            _outcome_title(outcome, line_name),
            f"{float(outcome.net):+,.6g}",
            f"{outcome.count:,}",
            _describe_chance(float(chance)),
            f"{float(chance * outcome.net):+.6f}",
        )
        rows.append(row)
    rows.append((tr("Total"), "", f"{bet.deals:,}", "1", f"{float(-bet.house_edge):+.6f}"))
    if counts and bet.deals < _LONG_COUNT:
        return tuple(rows)
    return tuple((title, net, chance, returns) for title, net, _count, chance, returns in rows)


def _in_threes(count: int) -> str:
    return f"{count:,}".replace(",", " ")


def long_counts(bet: BetAnalysis) -> str:
    """Gives counts that are too long for a column as sentences, in groups of digits that can wrap."""
    if bet.deals < _LONG_COUNT:
        return ""
    sentences = [tr("Exact counts.")]
    for outcome in bet.outcomes:
        title = _outcome_title(outcome)
        sentences.append(tr("{outcome}: {deals}.", outcome=title, deals=_in_threes(outcome.count)))
    sentences.append(tr("All: {deals}.", deals=_in_threes(bet.deals)))
    return " ".join(sentences)


def stake_note(rules: Rules) -> str:
    """Warns that the edges hold for one stake only, where a cap or rounding changes a payout."""
    prices = (odds for table in rules.pays for odds in table.prices)
    is_rounded = any(odds.ratio.denominator > 2 for odds in prices)
    if rules.cap or is_rounded:
        return tr(
            "With the cap and rounding, these figures are for a {stake} bet.",
            stake=dollars(rules.stake),
        )
    return ""
