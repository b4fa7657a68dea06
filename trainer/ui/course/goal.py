"""The trainee's plan: their games, their minutes a day, and their audition's date."""

from collections.abc import Callable
from functools import partial
from math import ceil

from trainer.app.course import Course
from trainer.coach.day import MINUTES, Goal
from trainer.coach.track import track
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.words import day_in_words, month_and_year
from trainer.house.game import Game
from trainer.signoff.desk_acts import Assignment
from trainer.ui.course.days import track_label
from trainer.ui.course.parts import minutes_in_words
from trainer.ui.felt.emblem import Emblem
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.calendar import DayPicker
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label, Panel, Slot, aside, column, row, section
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_WEEKS = 6
_WEEKS_A_TURN = 4
_FIRST_CHOICE = Phrase("Click the game that you are learning. After that, you can add another.")
_ABOUT_GAMES = Phrase(
    "Click a game to add it or take it out. With several, each day goes to the one that needs it most."
)


def _small_button(label: str, action: Callable[[], object]) -> Button:
    return Button(label, action, height=30, size=theme.SMALL + 1)


class GoalScreen(Screen):
    """Where a trainee sets their goal. Each change is kept as it is made."""

    KEYS = (
        *FORM_KEYS[:2],
        ("Space", Phrase("Add a game, or take it out")),
        ("Enter", Phrase("Done")),
    )

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._course = Course(self.session)
        goal = self._course.goal
        games = self._games_section(goal)
        minutes = self._minutes_section(goal)
        audition = self._audition_section(goal)
        done = self.key_button(tr("Done"), keys.ENTER, navigator.pop, Look.PRIMARY)
        header = self.header(tr("Your plan"), done, back=tr("Home"))
        below = row((minutes, 2), (audition, 3), gap=12)
        self.setLayout(column(header, (games, 4), (below, 5), gap=12, margin=(20, 12)))
        assignment = self.session.logbook.assignment()
        if assignment:
            self._lock(assignment)
        self._show()

    def _games_section(self, goal: Goal) -> Panel:
        coach = self._course.coach
        learning = coach.games
        self._game_is_assumed = not (goal.games or coach.known.last_seen(learning[0].drills))
        self._games = {
            game: self._game_button(game, on=game in learning) for game in self.session.games
        }
        self._about_games = aside(_FIRST_CHOICE if self._game_is_assumed else _ABOUT_GAMES)
        felts = row(gap=12)
        for game, button in self._games.items():
            picture = Emblem(game, self.session.preferences)
            picture.clicked.connect(button.click)
            felts.add((column(picture, button), 1))
        return section(tr("Which games are you learning?"), (felts, 1), self._about_games)

    def _game_button(self, game: Game, *, on: bool) -> Button:
        button = Button(game.title, height=40)
        button.setCheckable(True)
        button.setChecked(on)
        button.toggled.connect(partial(self._toggled, button))
        return button

    def _minutes_section(self, goal: Goal) -> Panel:
        nearest = min(MINUTES, key=lambda minutes: abs(minutes - goal.minutes))
        labels = [minutes_in_words(60 * minutes) for minutes in MINUTES]
        self._minutes = Segments("", labels, MINUTES.index(nearest))
        self._minutes.changed.connect(self._keep)
        self._total = Label("", theme.FIGURE + 6, theme.ACCENT, theme.BOLD, align=CENTRE)
        self._about_total = Label("", colour=theme.MUTED, wrap=True, align=CENTRE)
        self._track = Slot()
        return section(
            tr("How long each day?"),
            row(self._minutes, None),
            None,
            self._total,
            self._about_total,
            None,
            self._track,
        )

    def _audition_section(self, goal: Goal) -> Panel:
        today = self._course.today
        self.picker = DayPicker(today, _WEEKS, goal.coming_audition(today))
        self.picker.changed.connect(self._keep)
        self._date = Label("", colour=theme.ACCENT, weight=theme.SEMIBOLD)
        self._months = Label("", colour=theme.MUTED)
        self._no_date = _small_button(tr("No date"), partial(self.picker.choose, None))
        earlier = _small_button(tr("Earlier"), partial(self.picker.turn, -_WEEKS_A_TURN))
        later = _small_button(tr("Later"), partial(self.picker.turn, _WEEKS_A_TURN))
        title = Label(tr("When is your audition?"), theme.LARGE, weight=theme.BOLD)
        heading = row(title, None, self._date)
        foot = row(self._months, None, earlier, later, self._no_date)
        return section(heading, (self.picker, 1), foot)

    def _lock(self, assignment: Assignment) -> None:
        """What the trainer has set is not the trainee's to change."""
        for button in self._games.values():
            button.setEnabled(False)
        if assignment.audition:
            self.picker.setEnabled(False)
            self._no_date.setEnabled(False)
            words = tr("Your trainer has set your games and your date.")
        else:
            words = tr("Your trainer has set your games.")
        self._about_games.say(words, theme.ACCENT)

    def _toggled(self, button: Button, on: bool) -> None:
        """The first game that a newcomer picks takes the place of the one that was assumed."""
        is_first_pick = self._game_is_assumed and on
        self._game_is_assumed = False
        if is_first_pick:
            for other in self._games.values():
                other.setChecked(other is button)
        self._about_games.say(_ABOUT_GAMES, theme.MUTED)
        if not any(each.isChecked() for each in self._games.values()):
            button.setChecked(True)
            self._about_games.say(tr("Keep at least one game. Add another first."), theme.ACCENT)
        self._keep()

    @property
    def _minutes_a_day(self) -> int:
        return MINUTES[self._minutes.chosen]

    def _keep(self) -> None:
        games = tuple(game.id for game, button in self._games.items() if button.isChecked())
        self._course.set_goal(Goal(games, self.picker.audition, self._minutes_a_day))
        self._show()

    def _show(self) -> None:
        for game, button in self._games.items():
            button.set_label(f"✓ {game.title}" if button.isChecked() else game.title)
            button.setAccessibleName(str(game.title))
        first = month_and_year(self.picker.days[0])
        last = month_and_year(self.picker.days[-1])
        self._months.setText(tr("{first} to {last}", first=first, last=last))
        self._show_date()
        self._show_track()

    def _show_track(self) -> None:
        coach = self._course.coach
        ahead = track(coach, coach.games)
        self._total.setText(
            tr_count("About {count} hour", "About {count} hours", ceil(ahead.hours))
        )
        self._total.setVisible(ahead.hours > 0)
        self._about_total.setVisible(ahead.hours > 0)
        if ahead.is_first_guess:
            self._about_total.setText(
                tr("of practice to go. It is a first guess, until you have dealt with no help.")
            )
        else:
            self._about_total.setText(tr("of practice to go, by your own rounds so far."))
        self._track.put(track_label(ahead, theme.LARGE - 1))

    def _show_date(self) -> None:
        audition = self.picker.audition
        if not audition:
            self._date.setText(tr("Click the day, if you know it"))
            return
        days = (audition - self._course.today).days
        self._date.setText(
            tr_count(
                "{day}, in {count} day", "{day}, in {count} days", days, day=day_in_words(audition)
            )
        )

    def arrive(self) -> None:
        open_games = (button for button in self._games.values() if button.isEnabled())
        chosen_minutes = self._minutes.buttons[self._minutes.chosen]
        self.focus_again(next(open_games, chosen_minutes))
