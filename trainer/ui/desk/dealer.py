"""One dealer's page: every game, every sitting and audition, and what the trainer can do about them."""

from collections.abc import Sequence

from trainer.app.classroom import Classroom
from trainer.app.exams import Exams
from trainer.core.language import tr
from trainer.core.words import day_in_words, listed
from trainer.house.game import Game
from trainer.practice.profile import Profile
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.dealer_record import RecordLine, game_facts, last_active, record_lines
from trainer.ui.desk.assignment import AssignmentScreen
from trainer.ui.desk.audition import AuditionScreen
from trainer.ui.desk.people import VoidScreen
from trainer.ui.desk.sign_off import SignOffScreen
from trainer.ui.desk.standing import standing_cell
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button, Look, Segments, elided
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Box, Label, Panel, Slot, Strip, aside, column, row
from trainer.ui.live.past import is_back_from_a_report, past_shifts
from trainer.ui.play.review import review
from trainer.ui.printing.dealer_record import dealer_record, file_name
from trainer.ui.printing.printed import printed_from
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


def _describe_goal(dealer: ClassMember, games: Sequence[Game]) -> str:
    goal = dealer.coach.goal
    titles = listed(game.title for game in games if game.id in goal.games)
    if titles and goal.audition:
        return tr("Games: {games}, by {day}.", games=titles, day=day_in_words(goal.audition))
    if titles:
        return tr("Games: {games}.", games=titles)
    if goal.audition:
        return tr("Games: their own choice, by {day}.", day=day_in_words(goal.audition))
    return tr("Games: their own choice.")


def _summary(dealer: ClassMember, games: Sequence[Game]) -> Box:
    step = Label(dealer.next_step.words, theme.LARGE - 1, theme.ACCENT, theme.SEMIBOLD, wrap=True)
    activity = tr("Last active: {when}.", when=last_active(dealer))
    return column(step, aside(f"{activity} {_describe_goal(dealer, games)}"), gap=2)


def _game_panel(dealer: ClassMember, game: Game, *buttons: Button) -> Panel:
    words, colour = standing_cell(game, dealer)
    title = Label(game.title, weight=theme.BOLD)
    standing = Label(words, theme.HEADING, colour, theme.BOLD)
    lines = column(title, row(standing, None, *buttons), gap=4, margin=(20, 12))
    for name, value in game_facts(dealer, game).items():
        name_label = Label(name, theme.SMALL + 1, theme.MUTED)
        value_label = Label(value, theme.SMALL + 1, weight=theme.SEMIBOLD)
        lines.add(row(name_label, None, value_label))
    return Panel(lines)


def _outcome_cell(line: RecordLine) -> Cell:
    if not line.counts:
        return line.outcome, theme.MUTED
    if line.passed:
        return f"✓ {line.outcome}", theme.RIGHT
    return f"✗ {line.outcome}", theme.WRONG


class DealerScreen(Screen):
    """A dealer's record, read afresh whenever it comes to the front, since other pages change it."""

    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator, profile: Profile) -> None:
        super().__init__(navigator)
        self._profile = profile
        self._page = Slot()
        self._past_work_tab = 0
        header = self.header(elided(str(profile), theme.HEADING, 700))
        self.setLayout(column(header, (self._page, 1), gap=10, margin=(20, 12)))

    def arrive(self) -> None:
        if is_back_from_a_report(self):
            super().arrive()
            return
        (dealer,) = Classroom(self.session).members(self._profile)
        games = self.session.games
        self._dealer = dealer
        self._lines = record_lines(dealer)
        self._notice = Notice()

        assign = Button(tr("Set games and date"), self._assign, height=42)
        audition = Button(tr("Record an audition"), self._record_audition, height=42)
        save = Button(tr("Save as PDF"), self._save, height=42)
        top = Panel(row((_summary(dealer, games), 1), assign, audition, save, margin=(20, 10)))
        standings = row(*((self._standing_in(game), 1) for game in games), gap=10)
        self._page.put(Strip(column(top, standings, (self._past_work(), 1), gap=10)))
        assign.setFocus()

    def _standing_in(self, game: Game) -> Panel:
        dealer = self._dealer
        evidence = Classroom(self.session).evidence(dealer, game)
        if not evidence or dealer.status(game) is Status.SIGNED_OFF:
            return _game_panel(dealer, game)

        def show_evidence() -> None:
            self.navigator.push(SignOffScreen(self.navigator, dealer, game, evidence))

        sign = Button(
            tr("Sign off"), show_evidence, look=Look.PRIMARY, height=30, size=theme.SMALL + 1
        )
        sign.setAccessibleName(tr("Sign off in {game}", game=game.title))
        return _game_panel(dealer, game, sign)

    def _past_work(self) -> Panel:
        """Lists the exams and auditions, or the shifts at the live table."""
        history = self._history()
        shifts = past_shifts(self.navigator, self._profile, *self.session.games)
        tabs = Segments("", (tr("Exams and auditions"), tr("Shifts")), self._past_work_tab)
        panel = Panel(column(row(tabs, None), (history, 1), (shifts, 1), margin=(16, 10)))

        def show(tab: int) -> None:
            self._past_work_tab = tab
            for at, page in enumerate((history, shifts)):
                page.setVisible(at == tab)

        tabs.changed.connect(show)
        show(tabs.chosen)
        return panel

    def _history(self) -> Strip:
        if not self._lines:
            nothing = Empty(tr("No exam or audition yet"), tr("Each one will be listed here."))
            return Strip(column((nothing, 1), self._notice))
        rows = [(line.when, line.what, _outcome_cell(line)) for line in self._lines]
        self.table = TableView(tr("Exams and auditions"), (3, 7, 5))
        self.table.fill((tr("Date"), tr("What"), tr("Result")), rows)
        self._review_button = Button(tr("See the hands"), self._review, height=38)
        self._void_button = Button(tr("Void this result"), self._ask_to_void, height=38)
        self.table.selectionModel().currentRowChanged.connect(self._show_chosen)
        self.table.selectRow(0)
        self._show_chosen()
        footer = row((self._notice, 1), self._review_button, self._void_button)
        return Strip(column((self.table, 1), footer))

    @property
    def _chosen(self) -> RecordLine:
        return self._lines[self.table.chosen]

    def _show_chosen(self) -> None:
        line = self._chosen
        self._notice.say(line.standing, theme.MUTED)
        self._review_button.setEnabled(bool(line.sitting and line.sitting.answered))
        self._void_button.setEnabled(line.counts)

    def _assign(self) -> None:
        self.navigator.push(AssignmentScreen(self.navigator, self._dealer))

    def _record_audition(self) -> None:
        self.navigator.push(AuditionScreen(self.navigator, self._dealer))

    def _review(self) -> None:
        if result := self._chosen.sitting:
            review(self.navigator, Exams(self.session).hands(result), str(self._profile))

    def _ask_to_void(self) -> None:
        self.navigator.push(VoidScreen(self.navigator, self._profile, self._chosen))

    def _save(self) -> None:
        dealer = self._dealer
        record = dealer_record(dealer, printed_from(self))
        files.save(self._notice, file_name(dealer), record.pdf)
