"""The strategy lab: the hand checker, par sheets, and things to print."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trainer.house.game import Game, Subject
from trainer.ui.kit.buttons import Segments
from trainer.ui.lab.checker import Checker
from trainer.ui.lab.par import par_page
from trainer.ui.lab.print_page import PrintPage
from trainer.ui.screens.screen import FORM_KEYS, Navigator
from trainer.ui.screens.tabs import TabbedScreen


class LabScreen(TabbedScreen):
    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._games = Segments("", [game.title for game in self.session.games])
        pages: dict[str, Callable[[], QWidget]] = {
            "Hand checker": self._checker,
            "Par sheet": lambda: par_page(self._game, navigator.start),
            "Print": lambda: PrintPage(self._game, self.session),
        }
        self.lay_out("Lab", pages, self._games)
        self._games.changed.connect(self.show_page)

    @property
    def _game(self) -> Game:
        return self.session.games[self._games.chosen]

    @property
    def subject(self) -> Subject:
        return self._game

    def _checker(self) -> Checker:
        """Makes the hand checker's page.

        Each game's checker comes back with what was typed in it.
        """
        typed = self.session.lab.setdefault(self._game.id, {})
        return Checker(self._game, self.session, typed)
