"""The desk's pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.ui.desk.class_view import ClassPage
from trainer.ui.desk.roster import RosterPage
from trainer.ui.desk.transfer import TransferPage
from trainer.ui.exams.editor import ExamEditor
from trainer.ui.exams.screen import exam_table
from trainer.ui.exams.sittings import SittingsPage
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Panel, column, row
from trainer.ui.screens.screen import Navigator
from trainer.ui.screens.tabs import TabbedScreen

_EXAMS = 2


class DeskScreen(TabbedScreen):
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        pages: dict[str, Callable[[], QWidget]] = {
            "Class": partial(ClassPage, self),
            "Roster": partial(RosterPage, self),
            "Exams": self._exams,
            "Sittings": partial(SittingsPage, self),
            "Files and PIN": partial(TransferPage, self),
        }
        self.lay_out("Trainer's desk", pages, leave=self._leave)

    def _exams(self) -> QWidget:
        exams, navigator = self.session.exams, self.navigator
        table = exam_table(self.session)

        def edit() -> None:
            navigator.push(ExamEditor(navigator, exams[max(0, table.currentIndex().row())]))

        table.entered_row.connect(edit)
        new = Button("A new exam", lambda: navigator.push(ExamEditor(navigator, None)), height=42)
        buttons = row(None, new, Button("Edit this exam", edit, look=Look.PRIMARY, height=42))
        return Panel(column((table, 1), buttons, margin=(16, 12)))

    def _leave(self) -> None:
        """The people and the rules may both have changed."""
        self.session.reload()
        self.navigator.restart(ask_who=True)

    def arrive(self) -> None:
        if self.tabs.chosen == _EXAMS:
            self.show_page()
        super().arrive()
