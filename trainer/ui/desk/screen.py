"""The desk's pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.drills.exam import Exam
from trainer.ui.desk.class_view import ClassPage
from trainer.ui.desk.roster import RosterPage
from trainer.ui.desk.transfer import TransferPage
from trainer.ui.exams.chances import PassChances
from trainer.ui.exams.editor import ExamEditor
from trainer.ui.exams.picker import ExamPicker
from trainer.ui.exams.sittings import sittings_list
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Panel, column
from trainer.ui.screens.screen import Navigator
from trainer.ui.screens.tabs import TabbedScreen

_ROSTER, _EXAMS = 1, 2


class DeskScreen(TabbedScreen):
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._family = ""
        """The exam that was last opened or saved."""
        pages: dict[str, Callable[[], QWidget]] = {
            "Class": partial(ClassPage, self, lambda: self.tabs.buttons[_ROSTER].click()),
            "Roster": partial(RosterPage, self),
            "Exams": self._exams,
            "Sittings": lambda: Panel(column(sittings_list(self), margin=(16, 12))),
            "Files and PIN": partial(TransferPage, self),
        }
        self.lay_out("Trainer's desk", pages, leave=self._leave)

    def _exams(self) -> QWidget:
        chances = PassChances()
        new = Button("A new exam", partial(self._edit, None), height=48)
        edit = Button(
            "Edit this exam", lambda: self._edit(picker.exam), look=Look.PRIMARY, height=48
        )
        picker = ExamPicker(self.session, chances, new, edit, chosen=self._family)
        picker.table.entered_row.connect(edit.click)
        picker.shown.connect(lambda: chances.show_for(picker.exam.questions, picker.exam.pass_mark))
        picker.shown.emit()
        return picker

    def _edit(self, exam: Exam | None) -> None:
        def remember(saved: Exam) -> None:
            self._family = saved.family

        if exam:
            remember(exam)
        self.navigator.push(ExamEditor(self.navigator, exam, remember))

    def _leave(self) -> None:
        """The people and the rules may both have changed."""
        self.session.reload()
        self.navigator.restart(ask_who=True)

    def arrive(self) -> None:
        if self.tabs.chosen == _EXAMS:
            self.show_page()
        super().arrive()
