"""One dealer's page: every game, every sitting and audition, and what the trainer can do about them."""

from collections.abc import Callable

from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.core.language import tr
from trainer.core.words import day_in_words, listed
from trainer.house.game import Game
from trainer.practice.profile import Profile
from trainer.signoff.classroom import ClassMember
from trainer.signoff.dealer_record import RecordLine, game_facts, last_active, record_lines
from trainer.ui.desk.assignment import AssignmentScreen
from trainer.ui.desk.audition import AuditionScreen
from trainer.ui.desk.people import VoidScreen
from trainer.ui.desk.standing import standing_cell
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments, elided
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Label, Panel, Slot, Strip, aside, column, row
from trainer.ui.live.past import past_shifts
from trainer.ui.play.review import review
from trainer.ui.printing.dealer_record import dealer_record, file_name
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


def _game_panel(dealer: ClassMember, game: Game) -> Panel:
    words, colour = standing_cell(game, dealer)
    facts = (
        row(
            Label(name, theme.SMALL + 1, theme.MUTED),
            None,
            Label(value, theme.SMALL + 1, weight=theme.SEMIBOLD),
        )
        for name, value in game_facts(dealer, game).items()
    )
    title = Label(game.title, weight=theme.BOLD)
    standing = Label(words, theme.HEADING, colour, theme.BOLD)
    return Panel(column(title, standing, *facts, gap=4, margin=(20, 12)))


def _cells(line: RecordLine) -> list[Cell]:
    sign, colour = (
        ("", theme.MUTED)
        if not line.counts
        else ("✓ ", theme.RIGHT)
        if line.passed
        else ("✗ ", theme.WRONG)
    )
    return [line.when, line.what, (sign + line.outcome, colour)]


class DealerScreen(Screen):
    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator, profile: Profile) -> None:
        super().__init__(navigator)
        self._profile = profile
        self._page = Slot()
        self._shows_shifts = False
        header = self.header(elided(str(profile), theme.HEADING, 700))
        self.setLayout(column(header, (self._page, 1), gap=10, margin=(20, 12)))

    def _opener(self, screen: Callable[[Navigator, ClassMember], Screen]) -> Callable[[], None]:
        return lambda: self.navigator.push(screen(self.navigator, self._dealer))

    def arrive(self) -> None:
        (self._dealer,) = Classroom(self.session).members(self._profile)
        dealer = self._dealer
        goal = self._dealer.coach.goal
        self._notice = Notice()
        self._lines = record_lines(dealer)
        games = (
            listed(each.title for each in self.session.games if each.id in goal.games)
            or "their own choice"
        )
        when = f", by {day_in_words(goal.audition)}" if goal.audition else ""
        told = column(
            Label(dealer.next_step.words, theme.LARGE - 1, theme.ACCENT, theme.SEMIBOLD, wrap=True),
            aside(f"Last active: {last_active(dealer).lower()}. Games: {games}{when}."),
            gap=2,
        )
        buttons = (
            Button("Set games and date", self._opener(AssignmentScreen), height=42),
            Button("Record an audition", self._opener(AuditionScreen), height=42),
            Button("Save as PDF", self._save, look=Look.PRIMARY, height=42),
        )
        panels = row(*((_game_panel(dealer, game), 1) for game in self.session.games), gap=10)
        self._page.put(
            Strip(
                column(
                    Panel(row((told, 1), *buttons, margin=(20, 10))),
                    panels,
                    (self._past_work(), 1),
                    gap=10,
                )
            )
        )
        buttons[0].setFocus()

    def _past_work(self) -> Panel:
        """Lists the exams and auditions, or the shifts at the live table."""
        pages = (self._history(), past_shifts(self.navigator, self._profile, *self.session.games))
        labels = (tr("Exams and auditions"), tr("Shifts"))
        tabs = Segments("", labels, 1 if self._shows_shifts else 0)
        panel = Panel(column(row(tabs, None), *((each, 1) for each in pages), margin=(16, 10)))

        def show(chosen: int) -> None:
            self._shows_shifts = chosen == 1
            for at, page in enumerate(pages):
                page.setVisible(at == chosen)

        tabs.changed.connect(show)
        show(tabs.chosen)
        return panel

    def _history(self) -> Strip:
        if not self._lines:
            nothing = Empty("No exam or audition yet", "Each one will be listed here.")
            return Strip(column((nothing, 1), self._notice))
        self.table = TableView("Exams and auditions", (3, 7, 5))
        self.table.fill(("Date", "Exam or audition", "Result"), [*map(_cells, self._lines)])
        self._hands = Button("See the hands", self._review, height=38)
        self._void = Button("Void this result", self._ask_to_void, height=38)
        self.table.selectionModel().currentRowChanged.connect(self._tell)
        self.table.selectRow(0)
        self._tell()
        return Strip(column((self.table, 1), row((self._notice, 1), self._hands, self._void)))

    def _tell(self) -> None:
        line = self._lines[self.table.chosen]
        self._notice.say(line.standing, theme.MUTED)
        self._hands.setEnabled(bool(line.sitting and line.sitting.answered))
        self._void.setEnabled(line.counts)

    def _review(self) -> None:
        if result := self._lines[self.table.chosen].sitting:
            exams = Exams(self.session)
            review(
                self.navigator,
                exams.answers(result) + exams.table_faults(result),
                str(self._profile),
            )

    def _ask_to_void(self) -> None:
        line = self._lines[self.table.chosen]
        self.navigator.push(
            VoidScreen(
                self.navigator, self._profile, line.id, f"{line.what}, {line.when}. {line.outcome}."
            )
        )

    def _save(self) -> None:
        files.save(
            self._notice,
            file_name(self._dealer),
            lambda: dealer_record(self._dealer, self.session.house.name).pdf(),
        )
