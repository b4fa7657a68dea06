"""The desk's pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.ui.desk.class_view import ClassPage
from trainer.ui.desk.exams import ExamsPage
from trainer.ui.desk.roster import RosterPage
from trainer.ui.desk.transfer import TransferPage
from trainer.ui.exams.sittings import sittings_list
from trainer.ui.kit.widgets import Panel, column
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen
from trainer.ui.screens.tabs import TabbedScreen

_ROSTER = 1


class DeskScreen(TabbedScreen):
    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._drafts: dict[str, str] = {}
        self._is_stale = False
        pages: dict[str, Callable[[], QWidget]] = {
            "Class": partial(
                ClassPage, self, self.open, lambda: self.tabs.buttons[_ROSTER].click()
            ),
            "Roster": partial(RosterPage, self, self.open, self._drafts),
            "Exams": partial(ExamsPage, self),
            "Sittings": lambda: Panel(column(sittings_list(self), margin=(16, 12))),
            "Files and PIN": partial(TransferPage, self),
        }
        self.lay_out("Trainer's desk", pages, leave=self._leave)

    def arrive(self) -> None:
        if self._is_stale:
            self.show_page()
        self._is_stale = False
        super().arrive()

    def open(self, screen: Screen) -> None:
        """Opens a page that may change the people or their records."""
        self._is_stale = True
        self.navigator.push(screen)

    def _leave(self) -> None:
        """Goes home, with the records read again.

        The people and the rules may both have changed.
        """
        self.session.reload()
        self.navigator.restart(ask_who=True)
