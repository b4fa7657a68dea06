"""A par sheet on screen: each bet's outcomes, and the game's figures."""

from collections.abc import Callable
from functools import partial

from trainer.core.edges import BetAnalysis
from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.house.game import Game
from trainer.house.par_sheet import (
    Figure,
    Listing,
    headline,
    long_counts,
    outcome_table,
    stake_note,
)
from trainer.practice.mode import Mode
from trainer.practice.plan import Plan, drill_plan
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.figures import figure_widget
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Box, Label, Panel, Scroller, Strip, column, row, section

_WIDTHS = (5, 2, 3, 3)
_WIDTHS_WITH_COUNTS = (21, 7, 26, 16, 11)


class Outcomes(Panel):
    """Each bet's outcomes and edge.

    Made once and filled again, so that it can follow a pay table as it is typed.
    """

    def __init__(self, game: Game, *, with_counts: bool) -> None:
        self._game = game
        self._with_counts = with_counts
        self._headlines: dict[str, Label] = {}
        self._tables: dict[str, TableView] = {}
        self._note = Label("", theme.SMALL, theme.MUTED, wrap=True)
        sheet = column(gap=4)
        for analysis in game.analyze(game.rules, "optimal"):
            self._add_bet(sheet, analysis)
        sheet.add(None)
        self._scroller = Scroller(sheet)
        super().__init__(column((self._scroller, 1), self._note, margin=(20, 14)))
        self.price(game.rules)

    def _add_bet(self, sheet: Box, analysis: BetAnalysis) -> None:
        bet = analysis.bet
        name = self._game.bet_names[bet]
        counts_below = long_counts(analysis) if self._with_counts else ""
        widths = _WIDTHS_WITH_COUNTS if self._with_counts and not counts_below else _WIDTHS
        self._headlines[bet] = Label("", theme.SMALL, wrap=True)
        self._tables[bet] = TableView(name, widths, right_from=1, whole=True, size=theme.SMALL)
        title = Label(name, theme.LARGE, weight=theme.BOLD)
        sheet.add(title, self._headlines[bet], self._tables[bet])
        if counts_below:
            sheet.add(Label(counts_below, theme.SMALL - 2, theme.MUTED, wrap=True))
        sheet.addSpacing(10)

    def mark_stale(self) -> None:
        """Says that the figures are not those of the form, until they are priced again."""
        self._note.say(tr("These figures are from before the mistake in the form."), theme.WRONG)

    def price(self, rules: Rules) -> None:
        """Shows the figures under some rules, and scrolls to the first bet whose figures change."""
        basis = tr("Exact, under optimal play.")
        self._note.say(f"{basis} {stake_note(rules)}", theme.MUTED)
        changed = []
        for analysis in self._game.analyze(rules, "optimal"):
            self._show_headline(analysis)
            table = self._tables[analysis.bet]
            heading, *rows = outcome_table(analysis, self._game.line_name, counts=self._with_counts)
            if rows != table.rows:
                table.fill(heading, rows)
                changed.append(table)
        if changed and self.isVisible():
            self._scroller.ensureWidgetVisible(changed[0])

    def _show_headline(self, analysis: BetAnalysis) -> None:
        label = self._headlines[analysis.bet]
        if analysis.house_edge < 0:
            warning = tr("✗ Favours the player.")
            label.say(f"{warning} {headline(analysis)}", theme.WRONG)
        else:
            label.say(headline(analysis), theme.ACCENT)


def _figure_panel(figure: Figure, rules: Rules, start: Callable[[Plan], object]) -> Panel:
    title = Label(figure.title, weight=theme.SEMIBOLD, wrap=True)
    if not isinstance(figure, Listing):
        return section(row(title), (figure_widget(figure), 1))
    heading, *hands = figure.table
    table = TableView(figure.title, (5, 6, 3, 5), right_from=3, size=theme.SMALL)
    table.fill(heading, hands)
    plan = drill_plan(figure.drill, rules, Mode.PRACTICE, settings=[figure.setting])
    drill = Button(tr("Drill these"), partial(start, plan), height=30)
    drill.setEnabled(bool(hands))
    return section(row((title, 1), drill), (table, 1))


def par_page(game: Game, start: Callable[[Plan], object]) -> Strip:
    """Makes a game's par sheet. The hands that it lists can be drilled, through `start`."""
    figures = column(gap=10)
    for figure in game.figures(game.rules):
        figures.add((_figure_panel(figure, game.rules, start), 1))
    return Strip(row((Outcomes(game, with_counts=True), 6), (figures, 5), gap=10))
