"""Records an audition at a real table against the house's checklist, and edits that checklist."""

from datetime import timedelta
from functools import partial

from trainer.app.classroom import Classroom
from trainer.coach.today import local_day
from trainer.core.language import Phrase
from trainer.core.words import day_in_words
from trainer.signoff.classroom import ClassMember, Status
from trainer.signoff.desk_acts import MOST_CHECKS
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look, Segments, elided
from trainer.ui.kit.fields import Notice, TextBox, TextField
from trainer.ui.kit.widgets import Label, Scroller, Slot, Strip, aside, column, row, section
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.question import leave_editor
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


class ChecklistScreen(FormScreen):
    guarded = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._lines = TextBox("The checklist", "")
        self._lines.setPlainText("\n".join(Classroom(self.session).checklist))
        words = (
            f"Write one point on each line, {MOST_CHECKS} at most. "
            "Auditions that are on record keep their own list."
        )
        self.lay_out(
            "The checklist", words, [Strip(column(self._lines), 260)], {"Save": self._save}
        )

    def _save(self) -> None:
        Classroom(self.session).set_checklist(self._lines.toPlainText())
        self.navigator.pop()

    def arrive(self) -> None:
        self._lines.setFocus()


class AuditionScreen(Screen):
    KEYS = (*FORM_KEYS, ("Space", Phrase("Tick a point")))
    guarded = True

    def __init__(self, navigator: Navigator, dealer: ClassMember) -> None:
        super().__init__(navigator)
        self._dealer = dealer
        self._classroom = Classroom(self.session)
        games = self.session.games
        due = max(
            games,
            key=lambda game: (dealer.status(game) is Status.PASSED, game in dealer.coach.games),
        )
        self._games = Segments("Game", [each.title for each in games], games.index(due))
        self._assessor = TextField("Assessor's name")
        self._notes = TextBox("Notes", "What went well, and what to work on")
        self._notice = Notice()
        self._today = self._on = local_day(self.session.wall_clock())
        self._date = Label("", colour=theme.ACCENT, weight=theme.SEMIBOLD)
        self._list = Slot()
        self._checks = dict[str, Button]()
        days = self._days = [
            Button(label, partial(self._turn, by), height=34, size=theme.SMALL + 1)
            for label, by in (("Day before", -1), ("Day after", 1))
        ]
        edit = Button(
            "Edit the checklist",
            lambda: navigator.push(ChecklistScreen(navigator)),
            height=34,
            size=theme.SMALL + 1,
        )
        title = row(Label("Tick what they did well", theme.LARGE, weight=theme.BOLD), None, edit)
        checklist = section(title, (Scroller(column(self._list, None)), 1))
        saves = (
            Button(
                f"Save as {words.lower()}", partial(self._save, passed=passed), look=look, height=48
            )
            for words, passed, look in (
                ("Passed", True, Look.PRIMARY),
                ("Not passed", False, Look.PLAIN),
            )
        )
        details = section(
            "The audition",
            row(self._games, None),
            self._assessor.titled(),
            row(self._date, None, *days),
            (self._notes, 1),
            aside("With a passed exam, a passed audition signs the dealer off."),
            row(*saves),
            self._notice,
        )
        header = self.header(
            f"Live audition: {elided(str(dealer.profile), theme.HEADING, 600)}", leave=self._leave
        )
        self.setLayout(
            column(header, (row((checklist, 1), (details, 1), gap=12), 1), gap=12, margin=(20, 12))
        )
        self._turn(0)

    @property
    def unsaved(self) -> bool:
        return bool(
            self._notes.toPlainText().strip()
            or any(each.isChecked() for each in self._checks.values())
        )

    def _leave(self) -> None:
        leave_editor(self, "The audition is on record only when you save it.")

    def _turn(self, days: int) -> None:
        self._on = min(self._today, self._on + timedelta(days))
        self._date.setText(day_in_words(self._on) + ", today" * (self._on == self._today))
        self._days[-1].setEnabled(self._on < self._today)

    def _check(self, point: str, *, on: bool) -> Button:
        button = Button(point, height=52, most=560)

        def show(checked: bool) -> None:
            button.set_label(f"{'✓' if checked else '○'}  {point}")
            button.setAccessibleName(point)

        button.setCheckable(True)
        button.setChecked(on)
        button.toggled.connect(show)
        show(on)
        return button

    def arrive(self) -> None:
        ticked = {point for point, button in self._checks.items() if button.isChecked()}
        self._checks = {
            point: self._check(point, on=point in ticked) for point in self._classroom.checklist
        }
        self._list.put(Strip(column(*self._checks.values())))
        self.focus_again(next(iter(self._checks.values())))

    def _save(self, *, passed: bool) -> None:
        checks = [(point, each.isChecked()) for point, each in self._checks.items()]
        game = self.session.games[self._games.chosen]
        with self._notice.refusing():
            who = self._assessor.text()
            notes = self._notes.toPlainText()
            self._classroom.record_audition(
                self._dealer.profile, game, self._on, who, checks, notes, passed=passed
            )
            self.navigator.pop()
