"""The trainer sets a dealer's games and audition date. The course does the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from trainer.app.classroom import Classroom
from trainer.coach.day import local_day
from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.core.words import day_in_words, month_and_year
from trainer.practice.profile import Profile
from trainer.signoff.classroom import ClassMember
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.calendar import DayPicker
from trainer.ui.kit.widgets import Box, Label, Strip, column, row
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Actions, Navigator

_WEEKS_SHOWN = 6
_WEEKS_TO_A_TURN = 4
_SECOND_WEEK = 7
"""Where it starts among the days shown. The first week may belong to the month before."""


def _small_button(label: str, action: Callable[[], object]) -> Button:
    return Button(label, action, height=30, size=theme.SMALL + 1)


class AssignmentScreen(FormScreen):
    """The games and a calendar, saved for one dealer or for the whole class."""

    guarded = True

    def __init__(self, navigator: Navigator, dealer: ClassMember) -> None:
        super().__init__(navigator)
        goal = dealer.coach.goal
        self._games = {game.id: Button(game.title, height=40) for game in self.session.games}
        for game_id, button in self._games.items():
            button.setCheckable(True)
            button.setChecked(game_id in goal.games)

        today = local_day(self.session.wall_clock())
        audition = None if goal.days_left(today) is None else goal.audition
        self.picker = DayPicker(today, _WEEKS_SHOWN, audition)
        self.picker.changed.connect(self._show_date)
        self._date = Label("", colour=theme.ACCENT, weight=theme.SEMIBOLD)

        words = tr(
            "Choose the games and the audition day for {dealer}. With no game, they choose. "
            "The class file takes this to their computer.",
            dealer=dealer.profile,
        )
        parts = (row(*self._games.values()), Strip(column(self.picker), 210), self._date_row())
        everyone = [each for each in self.session.people if not each.placeholder]
        actions: Actions = {
            tr("Save"): partial(self._save, [dealer.profile]),
            tr("Save for the whole class"): partial(self._save, everyone),
        }
        self.lay_out(tr("Games and date"), words, parts, actions)
        self._show_date()

    def _date_row(self) -> Box:
        return row(
            self._date,
            None,
            _small_button(tr("Earlier"), partial(self.picker.turn, -_WEEKS_TO_A_TURN)),
            _small_button(tr("Later"), partial(self.picker.turn, _WEEKS_TO_A_TURN)),
            _small_button(tr("No date"), partial(self.picker.choose, None)),
        )

    def _show_date(self) -> None:
        if self.picker.audition:
            self._date.setText(day_in_words(self.picker.audition))
        else:
            month = month_and_year(self.picker.days[_SECOND_WEEK])
            self._date.setText(tr("No date. This shows {month}.", month=month))

    def _save(self, dealers: Sequence[Profile]) -> None:
        games = [game_id for game_id, button in self._games.items() if button.isChecked()]
        if self.picker.audition and not games:
            raise InputError(tr("choose at least one game for that date"))
        Classroom(self.session).assign(dealers, games, self.picker.audition)
        self.navigator.pop()
