"""The strategy lab: the hand checker, par sheets, and things to print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.drills.game import Game
from trainer.ui.felt.still import Cover
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.widgets import Label, Strip, column, row, section
from trainer.ui.lab.checker import Checker
from trainer.ui.lab.par import par_page
from trainer.ui.printing import sheets
from trainer.ui.printing.document import Document
from trainer.ui.screens.screen import Navigator
from trainer.ui.screens.tabs import TabbedScreen


class LabScreen(TabbedScreen):
    def __init__(self, navigator: Navigator, first: int) -> None:
        super().__init__(navigator)
        self._games = Segments("", [game.title for game in self.session.games], first)
        pages = {
            "Hand checker": lambda: Checker(self._game, self.session.preferences),
            "Par sheet": lambda: par_page(self._game, navigator.start),
            "Print": self._print_page,
        }
        self.lay_out("Lab", pages, self._games)
        self._games.changed.connect(self.show_page)

    @property
    def _game(self) -> Game:
        return self.session.games[self._games.chosen]

    def _print_page(self) -> QWidget:
        game, session, notice = self._game, self.session, Notice()
        house = session.house.name

        def saver(
            label: str, name: str, make: Callable[[], Document], look: Look = Look.PRIMARY
        ) -> Button:
            return Button(
                label,
                partial(files.save, notice, f"{name}.pdf", lambda: make().pdf()),
                look=look,
                height=44,
            )

        def about(text: str) -> Label:
            return Label(text, colour=theme.MUTED, wrap=True)

        card = section(
            "Dealer's card",
            about("One page for the table: the rules in force, the pays and the procedure."),
            saver(
                "Save the dealer's card",
                f"{game.title} dealer's card",
                partial(sheets.dealers_card, game, house),
            ),
            Cover(game, session.preferences, 620),
            None,
        )
        par = section(
            "Par sheet",
            about("Every outcome with its exact count, chance and return, and the charts."),
            saver(
                "Save the par sheet",
                f"{game.title} par sheet",
                partial(sheets.par_sheet, game, house),
            ),
        )
        subjects = [game, *(each for each in session.subjects if not isinstance(each, Game))]
        worksheets = (
            saver(
                drill.title,
                f"{each.title} {drill.title} worksheet",
                partial(sheets.worksheet, each, drill, house, session.rng),
                Look.PLAIN,
            )
            for each in subjects
            for drill in each.drills
            if drill.flash_card
        )
        told = about(
            f"{sheets.WORKSHEET_QUESTIONS} fresh questions, and an answer key. Choose a drill."
        )
        body = row(
            (column((card, 1), par, gap=10), 1),
            (section("Worksheet", told, *worksheets, None), 1),
            gap=10,
        )
        return Strip(column((body, 1), notice))
