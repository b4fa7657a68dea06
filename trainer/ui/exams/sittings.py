"""Every sitting, newest first, with its evidence and its hands."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.app.exams import Exams
from trainer.core.language import Phrase, shown_name, tr
from trainer.signoff.sitting import SittingResult
from trainer.ui.exams.outcome import marked_by_result
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Strip, column, row
from trainer.ui.play.review import review
from trainer.ui.printing.evidence import evidence
from trainer.ui.printing.printed import printed_from
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_HEADINGS = (
    Phrase("Dealer"),
    Phrase("Exam"),
    Phrase("Sitting"),
    Phrase("Date"),
    Phrase("Score"),
    Phrase("Result"),
)
_WIDTHS = (12, 24, 4, 10, 5, 12)


def sittings_list(screen: Screen, profile_id: str | None = None) -> QWidget:
    """Lists the whole class's sittings, or those of one profile."""
    results = Exams(screen.session).results(profile_id)
    if results:
        return _Sittings(screen, results[::-1], of_the_class=profile_id is None)
    if profile_id:
        advice = tr("Each result is kept here, with every hand.")
        return Empty(tr("You have not taken an exam yet"), advice)
    advice = tr(
        "A dealer starts one from a game's page, under Exam.\n"
        "Results from other computers come in under Files and PIN."
    )
    return Empty(tr("No exam has been sat yet"), advice)


class _Sittings(Strip):
    def __init__(
        self, screen: Screen, results: Sequence[SittingResult], *, of_the_class: bool
    ) -> None:
        self._navigator = screen.navigator
        self._screen = screen
        self._exams = Exams(screen.session)
        self._results = results
        self._notice = Notice()

        # A dealer's own list has no column for the name.
        first = 0 if of_the_class else 1
        rows = LazyRows(results, lambda result: self._cells(result)[first:])
        self.table = TableView(tr("Sittings"), _WIDTHS[first:])
        self.table.fill(_HEADINGS[first:], rows)
        self.table.keep_ends()
        self.table.selectRow(0)
        self.table.selectionModel().currentRowChanged.connect(self._show_standing)
        self.table.entered_row.connect(self._review)
        self._show_standing()

        hands = Button(tr("See the hands"), self._review, height=42)
        look = Look.PRIMARY if of_the_class else Look.PLAIN
        save = Button(tr("Save the record as PDF"), self._save, look=look, height=42)
        super().__init__(column((self.table, 1), row((self._notice, 1), hands, save)))

    def _cells(self, result: SittingResult) -> list[Cell]:
        exam = result.exam.label
        if self._exams.under_other_rules(result.exam):
            exam = tr("{exam}, other rules", exam=exam)
        outcome = marked_by_result(result, str(result.outcome))
        return [result.sitting.who, exam, str(result.number), result.when, result.score, outcome]

    @property
    def _chosen(self) -> SittingResult:
        return self._results[self.table.chosen]

    def _show_standing(self) -> None:
        self._notice.say(self._chosen.standing, theme.MUTED)

    def _review(self) -> None:
        result = self._chosen
        attempts = self._exams.hands(result)
        if attempts:
            review(self._navigator, attempts, result.sitting.who)
        else:
            self._notice.say(tr("No question was answered in that sitting."), theme.ACCENT)

    def _save(self) -> None:
        result = self._chosen
        name = tr(
            "{dealer} {exam} sitting {number}",
            dealer=result.sitting.who,
            exam=shown_name(result.exam.title),
            number=result.number,
        )
        printed = printed_from(self._screen)
        session = self._screen.session
        files.save(self._notice, f"{name}.pdf", lambda: evidence(session, result, printed).pdf())
