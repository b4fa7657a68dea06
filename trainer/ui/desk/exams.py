"""The desk's exams: make, edit and retire them."""

from trainer.app.exams import Exams
from trainer.core.language import tr
from trainer.practice.exam import Exam
from trainer.ui.exams.chances import PassChances
from trainer.ui.exams.editor import ExamEditor
from trainer.ui.exams.picker import ExamPicker
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.widgets import Slot, Strip, column, row
from trainer.ui.screens.screen import Screen


class ExamsPage(Slot):
    """Every exam, the retired ones too, with how hard the chosen one is to pass."""

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen
        self._exams = Exams(screen.session)
        self._list_exams()

    def _list_exams(self, chosen: Exam | None = None) -> None:
        self._chances = PassChances()
        self._notice = Notice()
        self._retire_button = Button("", self._retire_or_offer, height=40)
        new = Button(tr("A new exam"), lambda: self._edit(None), height=40)
        edit = Button(tr("Edit this exam"), self._edit_chosen, look=Look.PRIMARY, height=48)
        actions = Strip(column(self._notice, edit, row(new, self._retire_button)))

        session = self._screen.session
        family = chosen.family if chosen else ""
        self._picker = ExamPicker(session, self._exams.every, self._chances, actions, family)
        self._picker.table.entered_row.connect(edit.click)
        self._picker.shown.connect(self._show_chosen)
        self.put(self._picker)
        self._show_chosen()
        if chosen:
            self._screen.left_at = self._picker.table

    @property
    def _is_retired(self) -> bool:
        return self._picker.exam.family in self._exams.retired

    def _show_chosen(self) -> None:
        exam = self._picker.exam
        sections = [(len(part.slots), part.least) for part in exam.parts]
        self._chances.show_for(sections, exam.pass_mark)
        self._retire_button.set_label(tr("Offer it again") if self._is_retired else tr("Retire it"))

    def _edit_chosen(self) -> None:
        self._edit(self._picker.exam)

    def _edit(self, exam: Exam | None) -> None:
        navigator = self._screen.navigator
        navigator.push(ExamEditor(navigator, exam, self._list_exams))

    def _retire_or_offer(self) -> None:
        with self._notice.refusing():
            self._exams.retire(self._picker.exam, back=self._is_retired)
            self._list_exams(self._picker.exam)
        self._picker.table.setFocus()
