"""The class on one sheet: each dealer in every game, and what to do about them tomorrow."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from trainer.app.classroom import Classroom
from trainer.app.waiting import Waiting
from trainer.core.files import write_file
from trainer.core.language import Text, tr, tr_count
from trainer.core.progress import Progress
from trainer.house.game import Subject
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
from trainer.ui.printing.printed import Printed, printed_from
from trainer.ui.printing.sign_off_sheet import sign_off_sheet
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_MISTAKES_SHOWN = 3
_ALL_GAMES = 0
"""The first tab. Each subject has one after it."""
_URGENCY_COLOURS = {
    Urgency.SIGN: theme.ACCENT,
    Urgency.HELP: theme.WRONG,
    Urgency.AUDITION: theme.ACCENT,
    Urgency.EXAM: theme.ACCENT,
    Urgency.CHASE: theme.TEXT,
}


def class_page(
    screen: Screen,
    open_page: Callable[[Screen], None],
    open_roster: Callable[[], object],
    open_waiting: Callable[[], object],
) -> Strip:
    """Makes the page of the class, or with nobody in it the way to the roster."""
    dealers = Classroom(screen.session).members()
    if dealers:
        return _ClassPage(screen, dealers, open_page, open_waiting)
    empty = Empty(
        tr("Nobody is in the class yet"),
        tr("This page shows who is ready, who is stuck, and what to do next."),
        Button(tr("Add your dealers"), open_roster, look=Look.PRIMARY, height=44),
    )
    return Panel(column(empty))


def _name_mistake(mistake_id: str, subjects: Sequence[Subject]) -> Text:
    for subject in subjects:
        # A glossary gives back an id that it does not know.
        words = subject.glossary.mistake_words(mistake_id)
        if words != mistake_id:
            return words
    return mistake_id


class _ClassPage(Strip):
    """A tab for all games and one for each subject, over the mistakes that are commonest there."""

    def __init__(
        self,
        screen: Screen,
        dealers: Sequence[ClassMember],
        open_page: Callable[[Screen], None],
        open_waiting: Callable[[], object],
    ) -> None:
        self._screen = screen
        self._session = screen.session
        self._dealers = dealers
        self._open_page = open_page
        self._view = Slot()
        self._mistakes = Label("", theme.SMALL + 1, wrap=True)
        tabs = Segments("", [tr("All games"), *(each.title for each in self._session.subjects)])
        top = row(tabs, None)
        if waiting := sum(not each.was_refused for each in Waiting(self._session).items()):
            label = tr_count("{count} thing waits for you", "{count} things wait for you", waiting)
            top.add(Button(label, open_waiting, look=Look.PRIMARY, height=34, size=theme.SMALL + 1))

        sheet = Panel(column(top, (self._view, 1), margin=(16, 12)))
        footer = Panel(row((self._mistakes, 1), margin=(16, 0)), height=48)
        super().__init__(column((sheet, 1), footer, gap=10))
        tabs.changed.connect(self._show)
        self._show(_ALL_GAMES)

    def _show(self, tab: int) -> None:
        view: _AllGames | SkillGrid
        subjects = self._session.subjects
        if tab == _ALL_GAMES:
            view = _AllGames(self._screen, self._dealers, self._open_page)
        else:
            subject = subjects[tab - 1]
            subjects = [subject]
            view = SkillGrid(self._screen, subject, self._dealers)
        self.table = view.table
        self._view.put(view)
        self._mistakes.setText(self._describe_mistakes(subjects))

    def _describe_mistakes(self, subjects: Sequence[Subject]) -> str:
        habits = Classroom(self._session).common_mistakes(subjects, self._dealers)
        if not habits:
            return tr("Commonest mistakes:   none yet")
        mistakes = [
            tr_count(
                "{mistake}, {count} time",
                "{mistake}, {count} times",
                habit.times,
                mistake=_name_mistake(habit.mistake, subjects),
            )
            for habit in habits[:_MISTAKES_SHOWN]
        ]
        return tr("Commonest mistakes:   {mistakes}", mistakes="   ·   ".join(mistakes))


def _write_records(
    dealers: Sequence[ClassMember], printed: Printed, folder: Path, progress: Progress
) -> None:
    progress.doing = tr("Saving each dealer's PDF")
    for dealer in progress.count(dealers, len(dealers)):
        file = folder / files.safe_file_name(file_name(dealer))
        write_file(file, dealer_record(dealer, printed).pdf())


class _AllGames(Strip):
    """A row for each dealer, which opens their own page."""

    def __init__(
        self, screen: Screen, dealers: Sequence[ClassMember], open_page: Callable[[Screen], None]
    ) -> None:
        self._screen = screen
        self._session = screen.session
        self._dealers = dealers
        self._open_page = open_page

        titles = [game.title for game in self._session.games]
        headings = (tr("Dealer"), tr("Last active"), *titles, tr("What to do next"))
        widths = (10, 6, *[9] * len(titles), 26)
        self.table = TableView(tr("The class"), widths, lines=2)
        self.table.fill(headings, LazyRows(dealers, self._cells))
        self._notice = Notice()
        advice = tr("Open a dealer to set their games, record an audition or sign them off.")
        self._notice.say(advice, theme.MUTED)
        save = Button(tr("Save every dealer's PDF"), self._save_all, height=38)
        sheet = Button(tr("Save the sign-off sheet"), self._save_sheet, height=38)
        super().__init__(column((self.table, 1), row((self._notice, 1), sheet, save)))
        self.table.opened.connect(self._open_dealer)

    def _cells(self, dealer: ClassMember) -> list[Cell]:
        standings = [standing_cell(game, dealer) for game in self._session.games]
        step = dealer.next_step
        step_colour = _URGENCY_COLOURS.get(step.urgency, theme.MUTED)
        return [str(dealer.profile), last_active(dealer), *standings, (step.words, step_colour)]

    def _open_dealer(self, at: int) -> None:
        self._open_page(DealerScreen(self._screen.navigator, self._dealers[at].profile))

    def _save_sheet(self) -> None:
        printed = printed_from(self._screen)
        name = tr("Sign-off sheet {date}", date=printed.on)
        sheet = sign_off_sheet(self._dealers, self._session.games, printed)
        files.save(self._notice, f"{name}.pdf", sheet.pdf)

    def _save_all(self) -> None:
        folder = files.ask_for_folder(self)
        if not folder:
            return
        with self._notice.refusing():
            run_job(
                self, partial(_write_records, self._dealers, printed_from(self._screen), folder)
            )
            news = tr_count(
                "Saved {count} PDF in {folder}",
                "Saved {count} PDFs in {folder}",
                len(self._dealers),
                folder=folder,
            )
            self._notice.done(news)
