"""Every sitting, newest first, with its evidence and its hands."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.app.exams import Exams
from trainer.signoff.sitting import SittingResult
from trainer.ui.exams.outcome import outcome_cell
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Strip, column, row
from trainer.ui.play.review import review
from trainer.ui.printing.evidence import evidence
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_HEADING = ("Dealer", "Exam", "Sitting", "Date", "Score", "Result")
_WIDTHS = (12, 24, 4, 10, 5, 12)


def sittings_list(screen: Screen, profile: str | None = None) -> QWidget:
    """Lists the whole class's sittings, or those of one profile."""
    if results := Exams(screen.session).results(profile):
        return _Sittings(screen, results[::-1], named=profile is None)
    if profile:
        return Empty("You have not taken an exam yet", "Each result is kept here, with every hand.")
    advice = (
        "A dealer starts one from a game's page, under Exam.\n"
        "Results from other computers come in under Files and PIN."
    )
    return Empty("No exam has been sat yet", advice)


class _Sittings(Strip):
    def __init__(self, screen: Screen, results: Sequence[SittingResult], *, named: bool) -> None:
        self._navigator = screen.navigator
        self._session = screen.session
        self._results = results
        first = 0 if named else 1
        self.table = TableView("Sittings", _WIDTHS[first:])
        self._notice = Notice()
        self.table.fill(_HEADING[first:], LazyRows(results, lambda each: self._row(each)[first:]))
        self.table.keep_ends()
        self.table.selectRow(0)
        self.table.selectionModel().currentRowChanged.connect(self._tell)
        self._tell()
        self.table.entered_row.connect(self._hands)
        buttons = (
            Button("See the hands", self._hands, height=42),
            Button(
                "Save the record as PDF",
                self._save,
                look=Look.PRIMARY if named else Look.PLAIN,
                height=42,
            ),
        )
        super().__init__(column((self.table, 1), row((self._notice, 1), *buttons)))

    def _row(self, result: SittingResult) -> list[Cell]:
        who = result.sitting.who
        exam = result.exam.label
        exam += ", other rules" * Exams(self._session).under_other_rules(result.exam)
        return [who, exam, str(result.number), result.when, result.score, outcome_cell(result)]

    def _tell(self) -> None:
        self._notice.say(self._chosen.standing, theme.MUTED)

    @property
    def _chosen(self) -> SittingResult:
        return self._results[self.table.chosen]

    def _hands(self) -> None:
        sitting = self._chosen.sitting
        exams = Exams(self._session)
        if answers := exams.answers(self._chosen) + exams.table_faults(self._chosen):
            review(self._navigator, answers, sitting.who)
        else:
            self._notice.say("No question was answered in that sitting.", theme.ACCENT)

    def _save(self) -> None:
        result = self._chosen
        name = f"{result.sitting.who} {result.exam.title} sitting {result.number}.pdf"
        files.save(self._notice, name, lambda: evidence(self._session, result).pdf())
