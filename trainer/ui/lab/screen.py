"""The strategy lab: the hand checker, par sheets, and things to print."""

from trainer.core.language import Phrase, PhraseEnum, tr
from trainer.house.game import Game, Subject
from trainer.ui.kit.buttons import Segments
from trainer.ui.lab.checker import Checker
from trainer.ui.lab.par import par_page
from trainer.ui.lab.print_page import PrintPage
from trainer.ui.screens.screen import FORM_KEYS, Navigator
from trainer.ui.screens.tabs import Pages, TabbedScreen


class _Tab(PhraseEnum):
    CHECKER = Phrase("Hand checker")
    PAR_SHEET = Phrase("Par sheet")
    PRINT = Phrase("Print")


class LabScreen(TabbedScreen):
    """Three pages, each for the game that is chosen in the header."""

    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._games = Segments("", [game.title for game in self.session.games])
        pages: Pages = {
            _Tab.CHECKER: self._checker,
            _Tab.PAR_SHEET: lambda: par_page(self._game, navigator.start),
            _Tab.PRINT: lambda: PrintPage(self._game, self.session),
        }
        self.lay_out(tr("Lab"), pages, self._games)
        self._games.changed.connect(self.show_page)

    @property
    def _game(self) -> Game:
        return self.session.games[self._games.chosen]

    @property
    def subject(self) -> Subject:
        return self._game

    def _checker(self) -> Checker:
        """Makes the game's checker, with what was last typed in it."""
        remembered = self.session.lab.setdefault(self._game.id, {})
        return Checker(self._game, self.session, remembered)
