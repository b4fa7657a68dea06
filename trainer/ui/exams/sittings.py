"""Every sitting, newest first, with its evidence and its hands."""

from trainer.records import attempts, sittings
from trainer.records.sittings import Result
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Panel, column, row
from trainer.ui.play.review import review
from trainer.ui.printing.evidence import evidence
from trainer.ui.screens.screen import Screen


class SittingsPage(Panel):
    """The whole class's, or those of one profile."""

    def __init__(self, screen: Screen, profile: str | None = None) -> None:
        self._navigator, self._session = screen.navigator, screen.session
        self._results = sittings.results(self._session.store.db, profile)[::-1]
        self.table, self._notice = TableView("Sittings", (6, 8, 2, 5, 3, 5, 3)), Notice()
        heading = ("Dealer", "Exam", "Sitting", "Date", "Score", "Result", "")
        self.table.fill(heading, LazyRows(self._results, self._row))
        self.table.selectRow(0)
        buttons = (
            Button("See the hands", self._hands, height=42),
            Button("Save the record as PDF", self._save, look=Look.PRIMARY, height=42),
        )
        for button in buttons:
            button.setEnabled(bool(self._results))
        if not self._results:
            self._notice.say(
                "No exam has been sat yet. A dealer starts one from Exams, on the home screen.",
                theme.MUTED,
            )
        super().__init__(column((self.table, 1), row((self._notice, 1), *buttons), margin=(16, 12)))

    def _row(self, result: Result) -> list[Cell]:
        sitting = result.sitting
        outcome = (
            (f"✓ {result.outcome}", theme.RIGHT)
            if result.passed
            else (f"✗ {result.outcome}", theme.WRONG)
        )
        flag = (
            "Not your exam"
            if result.foreign
            else ("Other rules" if self._session.under_other_rules(result.exam) else "")
        )
        return [
            sitting.who,
            result.exam.label,
            str(result.number),
            result.when,
            result.score,
            outcome,
            (flag, theme.ACCENT),
        ]

    @property
    def _chosen(self) -> Result:
        return self._results[max(0, self.table.currentIndex().row())]

    def _hands(self) -> None:
        sitting = self._chosen.sitting
        if answers := list(attempts.of_run(self._session.store.db, sitting.run)):
            review(self._navigator, answers, sitting.who)
        else:
            self._notice.say("No question was answered in that sitting.", theme.ACCENT)

    def _save(self) -> None:
        result = self._chosen
        name = f"{result.sitting.who} {result.exam.title} sitting {result.number}.pdf"
        files.save(self._notice, name, lambda: evidence(self._session, result).pdf())
