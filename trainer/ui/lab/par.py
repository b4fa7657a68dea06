"""A par sheet on screen: each bet's outcomes, and the game's figures."""

from collections.abc import Callable
from functools import partial

from trainer.core.rules import Rules
from trainer.house.game import Game
from trainer.house.par_sheet import Listing, headline, long_counts, outcome_table, stake_note
from trainer.practice.mode import Mode
from trainer.practice.plan import Plan, drill_plan
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.figures import figure_widget
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Label, Panel, Scroller, Strip, column, row, section


class Outcomes(Panel):
    """Each bet's outcomes and edge.

    Made once and filled again, so that it can follow a pay table as it is typed.
    """

    def __init__(self, game: Game, *, counts: bool) -> None:
        self._game = game
        self._counts = counts
        self._note = Label("", theme.SMALL, theme.MUTED, wrap=True)
        self.bets: dict[str, tuple[Label, TableView]] = {}
        sheet = column(gap=4)
        for bet in game.analyze(game.rules, "optimal"):
            name = game.bet_names[bet.bet]
            widths = (21, 7, 26, 16, 11) if counts and not long_counts(bet) else (5, 2, 3, 3)
            table = TableView(name, widths, 1, whole=True, size=theme.SMALL)
            line = Label("", theme.SMALL, wrap=True)
            self.bets[bet.bet] = line, table
            sheet.add(Label(name, theme.LARGE, weight=theme.BOLD), line, table)
            if counts and long_counts(bet):
                sheet.add(Label(long_counts(bet), theme.SMALL - 2, theme.MUTED, wrap=True))
            sheet.addSpacing(10)
        sheet.add(None)
        self._scroller = Scroller(sheet)
        super().__init__(column((self._scroller, 1), self._note, margin=(20, 14)))
        self.price(game.rules)

    def set_aside(self) -> None:
        """Marks the figures as out of date.

        Until they are priced again, the figures are not those of the form.
        """
        self._note.say("These figures are from before the mistake in the form.", theme.WRONG)

    def price(self, rules: Rules) -> None:
        """Scrolls to the first bet whose figures change."""
        self._note.say(f"Exact, under optimal play. {stake_note(rules)}", theme.MUTED)
        changed = []
        for bet in self._game.analyze(rules, "optimal"):
            line, table = self.bets[bet.bet]
            losing = bet.house_edge < 0
            line.say(
                ("✗ Favours the player. " if losing else "") + headline(bet),
                theme.WRONG if losing else theme.ACCENT,
            )
            heading, *rows = outcome_table(bet, self._game.line_name, counts=self._counts)
            if rows != table.rows:
                table.fill(heading, rows)
                changed.append(table)
        if changed and self.isVisible():
            self._scroller.ensureWidgetVisible(changed[0])


def par_page(game: Game, start: Callable[[Plan], object]) -> Strip:
    figures = column(gap=10)
    for figure in game.figures(game.rules):
        title = Label(figure.title, weight=theme.SEMIBOLD, wrap=True)
        if isinstance(figure, Listing):
            plan = drill_plan(figure.drill, game.rules, Mode.PRACTICE, settings=[figure.setting])
            table = TableView(figure.title, (5, 6, 3, 5), 3, size=theme.SMALL)
            table.fill(figure.table[0], figure.table[1:])
            drill = Button("Drill these", partial(start, plan), height=30)
            drill.setEnabled(len(figure.table) > 1)
            figures.add((section(row((title, 1), drill), (table, 1)), 1))
        else:
            figures.add((section(row(title), (figure_widget(figure), 1)), 1))
    return Strip(row((Outcomes(game, counts=True), 6), (figures, 5), gap=10))
