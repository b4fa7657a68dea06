"""The desk's pages."""

from functools import partial

from trainer.core.language import Phrase, PhraseEnum, tr
from trainer.ui.desk.class_view import class_page
from trainer.ui.desk.exams import ExamsPage
from trainer.ui.desk.roster import Draft, RosterPage
from trainer.ui.desk.transfer import TransferPage
from trainer.ui.desk.waiting import WaitingPage
from trainer.ui.exams.sittings import sittings_list
from trainer.ui.kit.widgets import Panel, column
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen
from trainer.ui.screens.tabs import Pages, TabbedScreen


class _Tab(PhraseEnum):
    CLASS = Phrase("Class")
    ROSTER = Phrase("Roster")
    EXAMS = Phrase("Exams")
    SITTINGS = Phrase("Sittings")
    WAITING = Phrase("Waiting")
    FILES = Phrase("Files and PIN")


class DeskScreen(TabbedScreen):
    """All that a trainer does for a class, behind the PIN."""

    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._is_stale = False
        open_roster = partial(self.turn_to, _Tab.ROSTER)
        open_waiting = partial(self.turn_to, _Tab.WAITING)
        pages: Pages = {
            _Tab.CLASS: partial(class_page, self, self._open_page, open_roster, open_waiting),
            _Tab.ROSTER: partial(RosterPage, self, self._open_page, Draft()),
            _Tab.EXAMS: partial(ExamsPage, self),
            _Tab.SITTINGS: self._sittings_page,
            _Tab.WAITING: partial(WaitingPage, self),
            _Tab.FILES: partial(TransferPage, self),
        }
        self.lay_out(tr("Trainer's desk"), pages, leave=self._leave)

    def _sittings_page(self) -> Panel:
        return Panel(column(sittings_list(self), margin=(16, 12)))

    def arrive(self) -> None:
        if self._is_stale:
            self.show_page()
        self._is_stale = False
        super().arrive()

    def _open_page(self, screen: Screen) -> None:
        """Opens a page that may change the people or their records."""
        self._is_stale = True
        self.navigator.push(screen)

    def _leave(self) -> None:
        """Goes home with the records read again, since the people and the rules may have changed."""
        self.session.reload()
        self.navigator.restart(ask_who=True)
