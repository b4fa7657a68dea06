"""The trainee's last weeks: a calendar, their streak, and how long there is to go."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QTimer

from trainer.app.course import Course
from trainer.coach.history import MINUTES_FOR_A_TICK, streak, ticked_days
from trainer.coach.track import Track
from trainer.coach.words import describe_track
from trainer.core.language import tr, tr_count
from trainer.ui.kit import theme
from trainer.ui.kit.calendar import Calendar
from trainer.ui.kit.widgets import Box, Label, column, row
from trainer.ui.screens.screen import Screen

_WEEKS = 5
_MOST_WEEKS_BACK = 3
_WATCH_MS = 2000


def _streak_label(days: int) -> Label:
    if not days:
        words = tr_count(
            "{count} minute earns a tick", "{count} minutes earn a tick", MINUTES_FOR_A_TICK
        )
        return Label(words, theme.BODY, theme.TEXT, theme.BOLD)
    words = tr_count("{count} day in a row", "{count} days in a row", days)
    return Label(words, theme.BODY + 1, theme.RIGHT, theme.BOLD)


def _countdown(days_left: int | None) -> str:
    if days_left is None:
        return ""
    if days_left == 0:
        return tr("★ Audition today")
    if days_left == 1:
        return tr("★ Audition tomorrow")
    return tr_count("★ Audition in {count} day", "★ Audition in {count} days", days_left)


def days_panel(course: Course) -> Box:
    """Lays out the streak over a calendar, which looks back to the first practice, and otherwise ahead."""
    today = course.today
    goal = course.goal
    practised = ticked_days(course.session.logbook.seconds_by_day())
    first_practice = min((today, *practised))
    start = max(first_practice, today - timedelta(weeks=_MOST_WEEKS_BACK))
    calendar = Calendar(today, start, _WEEKS, practised, goal.audition)
    countdown = Label(
        _countdown(goal.days_left(today)), theme.SMALL + 1, theme.ACCENT, theme.SEMIBOLD
    )
    heading = row(_streak_label(streak(practised, today)), None, countdown)
    return column(heading, (calendar, 1), gap=8)


def track_label(track: Track, size: int) -> Label:
    """Says whether the plan is enough for the audition, with a sign as well as a colour."""
    sign = "✓" if track.is_in_time else "!"
    colour = theme.RIGHT if track.is_in_time else theme.ACCENT
    return Label(f"{sign} {describe_track(track)}", size, colour, theme.SEMIBOLD, wrap=True)


class DayWatch(QTimer):
    """Has a screen that is left open show the new day, once there is one."""

    def __init__(self, screen: Screen, show_the_day: Callable[[], object]) -> None:
        super().__init__(screen)
        self._screen = screen
        self._show_the_day = show_the_day
        self._shown: date | None = None
        self.timeout.connect(self._look)

    def start_afresh(self) -> None:
        """Notes the day that is being shown."""
        self._shown = self._screen.session.logbook.today
        self.start(_WATCH_MS)

    def _look(self) -> None:
        if self._screen.isVisible() and self._screen.session.logbook.today != self._shown:
            self._show_the_day()
