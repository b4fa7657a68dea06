"""The class on one sheet: each dealer in every game, and what to do about them tomorrow."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from trainer.app.classroom import Classroom
from trainer.core.files import write_file
from trainer.core.language import Text
from trainer.core.progress import Progress
from trainer.core.words import counted
from trainer.signoff.classroom import ClassMember, Urgency
from trainer.signoff.dealer_record import last_active
from trainer.ui.desk.dealer import DealerScreen
from trainer.ui.desk.skill_grid import SkillGrid
from trainer.ui.desk.standing import standing_cell
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, column, row
from trainer.ui.printing.dealer_record import dealer_record, file_name
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_MISTAKES = 3
_URGENT = {
    Urgency.HELP: theme.WRONG,
    Urgency.AUDITION: theme.ACCENT,
    Urgency.EXAM: theme.ACCENT,
    Urgency.CHASE: theme.TEXT,
}


def _write_records(
    dealers: Sequence[ClassMember], house: str, folder: Path, progress: Progress
) -> None:
    progress.doing = "Saving each dealer's PDF"
    for each in progress.count(dealers, len(dealers)):
        write_file(folder / files.lawful_name(file_name(each)), dealer_record(each, house).pdf())


class ClassPage(Strip):
    def __init__(
        self, screen: Screen, open_page: Callable[[Screen], None], open_roster: Callable[[], object]
    ) -> None:
        self._screen = screen
        self._session = screen.session
        self._classroom = Classroom(screen.session)
        self._dealers = self._classroom.members()
        self._view = Slot()
        self._habits = Label("", theme.SMALL + 1, wrap=True)
        self._open_page = open_page
        if not self._dealers:
            add = Button("Add your dealers", open_roster, look=Look.PRIMARY, height=44)
            empty = Empty(
                "Nobody is in the class yet",
                "This page shows who is ready, who is stuck, and what to do next.",
                add,
            )
            super().__init__(column(Panel(column(empty))))
            return
        self._tabs = Segments("", ["All games", *(each.title for each in self._session.subjects)])
        self._tabs.changed.connect(self._show)
        sheet = Panel(column(row(self._tabs, None), (self._view, 1), margin=(16, 12)))
        super().__init__(
            column((sheet, 1), Panel(row((self._habits, 1), margin=(16, 0)), 48), gap=10)
        )
        self._show()

    def _show(self) -> None:
        subjects = self._session.subjects
        at = self._tabs.chosen
        shown = subjects[at - 1 : at] if at else subjects
        view = SkillGrid(self._screen, shown[0], self._dealers) if at else self._sheet()
        self.table = view.findChildren(TableView)[0]
        self._view.put(view)

        def words(id: str) -> Text:
            return next(
                (told for each in shown if (told := each.glossary.mistake_words(id)) != id), id
            )

        common = self._classroom.common_mistakes(shown, self._dealers)[:_MISTAKES]
        told = "   ·   ".join(f"{words(e.mistake)}, {counted(e.times, 'time')}" for e in common)
        self._habits.setText(f"Commonest mistakes:   {told or 'none yet'}")

    def _row(self, dealer: ClassMember) -> list[Cell]:
        standings = (standing_cell(game, dealer) for game in self._session.games)
        step = dealer.next_step
        return [
            str(dealer.profile),
            last_active(dealer),
            *standings,
            (step.words, _URGENT.get(step.urgency, theme.MUTED)),
        ]

    def _sheet(self) -> Strip:
        games = self._session.games
        self._notice = Notice()
        table = TableView(
            "The class", (10, 6, *[9] * len(games), 26), size=theme.SMALL + 1, lines=2
        )
        table.fill(
            ("Dealer", "Last active", *(each.title for each in games), "What to do next"),
            LazyRows(self._dealers, self._row),
        )
        table.opened.connect(self._open)
        self._notice.say(
            "Open a dealer to set their games, record an audition or save their PDF.", theme.MUTED
        )
        return Strip(
            column(
                (table, 1),
                row(
                    (self._notice, 1), Button("Save every dealer's PDF", self._save_all, height=38)
                ),
            )
        )

    def _open(self, at: int, column: int) -> None:
        self._open_page(DealerScreen(self._screen.navigator, self._dealers[at].profile))

    def _save_all(self) -> None:
        if folder := files.ask_for_folder(self):
            with self._notice.refusing():
                run_job(
                    self, partial(_write_records, self._dealers, self._session.house.name, folder)
                )
                self._notice.done(f"Saved {counted(len(self._dealers), 'PDF')} in {folder}")
