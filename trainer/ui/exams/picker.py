"""The list of exams, and beside it what the chosen one asks."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.app.exams import Exams
from trainer.app.session import Session
from trainer.core.language import Text
from trainer.core.words import counted
from trainer.practice.exam import Exam
from trainer.ui.exams.sitting import describe_exam
from trainer.ui.felt.still import Cover
from trainer.ui.kit import theme
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Label, Panel, Scroller, Slot, Strip, aside, column, row, section


class ExamPicker(Strip):
    """Lists the exams, and shows the chosen one.

    `below` goes under the list, and `action` under the chosen exam.
    """

    shown = Signal()

    def __init__(
        self,
        session: Session,
        exams: Sequence[Exam],
        below: QWidget,
        action: QWidget,
        chosen: str = "",
    ) -> None:
        self._session = session
        self._exams = exams
        self._details = Slot()
        self.table = TableView("Exams", (8, 2, 7))
        self.table.fill(("Exam", "Version", "Rules"), [self._row(each) for each in self._exams])
        families = [each.family for each in self._exams]
        self.table.selectRow(families.index(chosen) if chosen in families else 0)
        listed = column((section("Choose an exam", (self.table, 1)), 5), (below, 6), gap=10)
        details = Panel(column((self._details, 1), action, gap=10, margin=(20, 14)))
        super().__init__(row((listed, 2), (details, 1), gap=10))
        self.table.selectionModel().currentRowChanged.connect(self._show)
        self._show()

    @property
    def exam(self) -> Exam:
        return self._exams[self.table.chosen]

    def _row(self, exam: Exam) -> list[Cell]:
        other = Exams(self._session).under_other_rules(exam)
        rules = (f"{exam.house}: not the rules in force", theme.ACCENT) if other else exam.house
        retired = exam.family in Exams(self._session).retired
        return [exam.title, str(exam.version), ("Retired", theme.MUTED) if retired else rules]

    def _show(self) -> None:
        exam = self.exam
        session = self._session
        asked = Counter[str]()
        parts = TableView("What it asks", (5, 2, 2, 2), 1, whole=True)
        rows: list[tuple[Text, ...]] = []
        for part in exam.parts:
            drill = session.drill(part.drill)
            asked[session.subject_of(drill).id] += len(part.slots)
            rows.append(
                (drill.title, str(len(part.slots)), str(part.least or "–"), f"{part.seconds} s")
            )
        if table := exam.table:
            rows.append(("Live rounds", str(table.rounds), "Pass", "–"))
        parts.fill(("Section", "Asked", "Needed", "Limit"), rows)
        self.subject = max(session.subjects, key=lambda each: asked[each.id])
        minutes = -(-sum(part.seconds * len(part.slots) for part in exam.parts) // 60)
        terms = f"{describe_exam(exam)} The questions take {counted(minutes, 'minute')} at most."
        title = Label(exam.title, theme.LARGE, weight=theme.BOLD, wrap=True)
        cover = Cover(self.subject, session.preferences, 400)
        self.shown.emit()
        self._details.put(
            Strip(column(cover, title, aside(terms), (Scroller(column(parts, None)), 1)))
        )
