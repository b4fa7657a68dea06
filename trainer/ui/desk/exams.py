"""The desk's exams: make, edit and retire them."""

from trainer.app.exams import Exams
from trainer.practice.exam import Exam
from trainer.ui.exams.chances import PassChances
from trainer.ui.exams.editor import ExamEditor
from trainer.ui.exams.picker import ExamPicker
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.widgets import Slot, Strip, column, row
from trainer.ui.screens.screen import Screen


class ExamsPage(Slot):
    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen
        self._session = screen.session
        self._exams = Exams(screen.session)
        self._list()

    def _list(self, chosen: Exam | None = None) -> None:
        self._chances = PassChances()
        self._notice = Notice()
        self._retirer = Button("", self._retire, height=40)
        new = Button("A new exam", lambda: self._edit(None), height=40)
        edit = Button(
            "Edit this exam", lambda: self._edit(self._picker.exam), look=Look.PRIMARY, height=48
        )
        actions = Strip(column(self._notice, edit, row(new, self._retirer)))
        session = self._session
        family = chosen.family if chosen else ""
        self._picker = ExamPicker(session, self._exams.every, self._chances, actions, family)
        self._picker.table.entered_row.connect(edit.click)
        self._picker.shown.connect(self._show)
        self.put(self._picker)
        self._show()
        if chosen:
            self._screen.left_at = self._picker.table

    @property
    def _is_retired(self) -> bool:
        return self._picker.exam.family in self._exams.retired

    def _show(self) -> None:
        exam = self._picker.exam
        self._chances.show_for([(len(e.slots), e.least) for e in exam.parts], exam.pass_mark)
        self._retirer.set_label("Offer it again" if self._is_retired else "Retire it")

    def _edit(self, exam: Exam | None) -> None:
        navigator = self._screen.navigator
        navigator.push(ExamEditor(navigator, exam, self._list))

    def _retire(self) -> None:
        with self._notice.refusing():
            self._exams.retire(self._picker.exam, back=self._is_retired)
            self._list(self._picker.exam)
        self._picker.table.setFocus()
