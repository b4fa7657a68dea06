"""The trainer sets a dealer's games and audition date. The course does the rest."""

from collections.abc import Sequence
from functools import partial

from trainer.app.classroom import Classroom
from trainer.coach.today import local_day
from trainer.core.errors import InputError
from trainer.core.words import day_in_words
from trainer.practice.profile import Profile
from trainer.signoff.classroom import ClassMember
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.calendar import DayPicker
from trainer.ui.kit.widgets import Label, Strip, column, row
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator


class AssignmentScreen(FormScreen):
    guarded = True

    def __init__(self, navigator: Navigator, dealer: ClassMember) -> None:
        super().__init__(navigator)
        goal = dealer.coach.goal
        today = local_day(self.session.wall_clock())
        self._games = {game.id: Button(game.title, height=40) for game in self.session.games}
        for id, button in self._games.items():
            button.setCheckable(True)
            button.setChecked(id in goal.games)
        self.picker = DayPicker(today, 6, None if goal.days_left(today) is None else goal.audition)
        self._date = Label("", colour=theme.ACCENT, weight=theme.SEMIBOLD)
        self.picker.changed.connect(self._show)
        turns = (
            Button(label, action, height=30, size=theme.SMALL + 1)
            for label, action in (
                ("Earlier", partial(self.picker.turn, -4)),
                ("Later", partial(self.picker.turn, 4)),
                ("No date", partial(self.picker.choose, None)),
            )
        )
        words = (
            f"Choose the games and the audition day for {dealer.profile}. With no game, they choose. "
            "The class file takes this to their computer."
        )
        everyone = [each for each in self.session.people if not each.placeholder]
        choices = {
            "Save": partial(self._save, [dealer.profile]),
            "Save for the whole class": partial(self._save, everyone),
        }
        parts = (
            row(*self._games.values()),
            Strip(column(self.picker), 210),
            row(self._date, None, *turns),
        )
        self.lay_out("Games and date", words, parts, choices)
        self._show()

    def _show(self) -> None:
        day = self.picker.audition
        self._date.setText(
            day_in_words(day) if day else f"No date. This shows {self.picker.days[7]:%B %Y}."
        )

    def _save(self, dealers: Sequence[Profile]) -> None:
        games = [id for id, button in self._games.items() if button.isChecked()]
        if self.picker.audition and not games:
            raise InputError("choose at least one game for that date")
        Classroom(self.session).assign(dealers, games, self.picker.audition)
        self.navigator.pop()
