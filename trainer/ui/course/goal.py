"""The trainee's plan: their games, their minutes a day, and their audition's date."""

from functools import partial

from trainer.app.course import Course
from trainer.coach.today import MINUTES, Goal
from trainer.core.language import Phrase
from trainer.core.words import counted, day_in_words
from trainer.house.game import Game
from trainer.ui.felt.emblem import Emblem
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, Segments
from trainer.ui.kit.calendar import DayPicker
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label, aside, column, row, section
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_WEEKS = 6
_FIRST_CHOICE = "Click the game that you are learning. After that, you can add another."
_ABOUT_GAMES = "Click a game to add it or take it out. With several, each day goes to the one that needs it most."


class GoalScreen(Screen):
    """Each change is kept as it is made."""

    KEYS = (
        *FORM_KEYS[:2],
        ("Space", Phrase("Add a game, or take it out")),
        ("Enter", Phrase("Done")),
    )

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._course = Course(self.session)
        goal = self._course.goal
        mine = self._course.coach.games
        self._is_assumed = not (goal.games or self._course.coach.known.last_seen(mine[0].drills))
        given = self.session.logbook.assignment()
        self._games = {
            game: self._game_button(game, on=game in mine) for game in self.session.games
        }
        self._about_games = aside(_FIRST_CHOICE if self._is_assumed else _ABOUT_GAMES)
        felts = [(column(self._picture(game), button), 1) for game, button in self._games.items()]
        games = section(
            "Which games are you learning?", (row(*felts, gap=12), 1), self._about_games
        )
        nearest = min(MINUTES, key=lambda each: abs(each - goal.minutes))
        self._minutes = Segments("", [f"{each} min" for each in MINUTES], MINUTES.index(nearest))
        self._minutes.changed.connect(self._keep)
        self._total = Label("", theme.FIGURE + 6, theme.ACCENT, theme.BOLD, align=CENTRE)
        self._about_total = Label("", colour=theme.MUTED, align=CENTRE)
        why = aside(
            "A little every day works better than a lot once a week. You can always add ten more minutes."
        )
        minutes = section(
            "How long each day?",
            row(self._minutes, None),
            why,
            None,
            self._total,
            self._about_total,
            None,
        )
        self.picker = DayPicker(
            self._course.today,
            _WEEKS,
            goal.audition if goal.days_left(self._course.today) is not None else None,
        )
        self._date = Label("", colour=theme.ACCENT, weight=theme.SEMIBOLD)
        self._months = Label("", colour=theme.MUTED)
        turns = (
            Button(label, partial(self.picker.turn, weeks), height=30, size=theme.SMALL + 1)
            for label, weeks in (("Earlier", -4), ("Later", 4))
        )
        none = Button("No date", partial(self.picker.choose, None), height=30, size=theme.SMALL + 1)
        title = Label("When is your audition?", theme.LARGE, weight=theme.BOLD)
        audition = section(
            row(title, None, self._date), (self.picker, 1), row(self._months, None, *turns, none)
        )
        self.picker.changed.connect(self._keep)
        done = self.key_button("Done", keys.ENTER, navigator.pop, Look.PRIMARY)
        header = self.header("Your plan", done, back="Home")
        self.setLayout(
            column(
                header,
                (games, 4),
                (row((minutes, 2), (audition, 3), gap=12), 5),
                gap=12,
                margin=(20, 12),
            )
        )
        if given:
            self._about_games.say(
                "Your trainer has set your games" + " and your date" * bool(given.audition) + ".",
                theme.ACCENT,
            )
            for each in (*self._games.values(), *[self.picker, none] * bool(given.audition)):
                each.setEnabled(False)
        self._show()

    def _picture(self, game: Game) -> Emblem:
        picture = Emblem(game, self.session.preferences)
        picture.clicked.connect(self._games[game].click)
        return picture

    def _game_button(self, game: Game, *, on: bool) -> Button:
        button = Button(game.title, height=40)
        button.setCheckable(True)
        button.setChecked(on)
        button.toggled.connect(partial(self._toggled, button))
        return button

    def _toggled(self, button: Button, on: bool) -> None:
        """The first game that a newcomer picks takes the place of the one that was assumed."""
        is_first = self._is_assumed and on
        self._is_assumed = False
        for each in self._games.values():
            each.setChecked(each.isChecked() and (each is button or not is_first))
        self._about_games.say(_ABOUT_GAMES, theme.MUTED)
        if not any(each.isChecked() for each in self._games.values()):
            button.setChecked(True)
            self._about_games.say("Keep at least one game. Add another first.", theme.ACCENT)
        self._keep()

    def _keep(self) -> None:
        games = tuple(game.id for game, button in self._games.items() if button.isChecked())
        self._course.set_goal(Goal(games, self.picker.audition, MINUTES[self._minutes.chosen]))
        self._show()

    def _show(self) -> None:
        for game, button in self._games.items():
            button.set_label(f"✓ {game.title}" if button.isChecked() else game.title)
            button.setAccessibleName(str(game.title))
        day = self.picker.audition
        days = self.picker.days
        left = day and f"{day_in_words(day)}, in {counted((day - self._course.today).days, 'day')}"
        self._date.setText(left or "Click the day, if you know it")
        self._months.setText(f"{days[0]:%B %Y} to {days[-1]:%B %Y}")
        hours, minutes = divmod(
            MINUTES[self._minutes.chosen] * ((day - self._course.today).days if day else 7), 60
        )
        self._total.setText(f"{hours} h {minutes} min" if hours else f"{minutes} min")
        self._about_total.setText(
            "of practice before your audition" if day else "of practice each week"
        )

    def arrive(self) -> None:
        self.focus_again(
            next(
                (e for e in self._games.values() if e.isEnabled()),
                self._minutes.buttons[self._minutes.chosen],
            )
        )
