"""The trainee's last weeks: a calendar, their streak, and how long there is to go."""

from datetime import timedelta

from trainer.app.course import Course
from trainer.coach.history import streak
from trainer.core.language import tr, tr_count
from trainer.ui.kit import theme
from trainer.ui.kit.calendar import Calendar
from trainer.ui.kit.widgets import Box, Label, column, row

_WEEKS = 5
_MOST_WEEKS_BACK = 3


def _streak_label(days: int) -> Label:
    if not days:
        return Label(tr("Start a streak today"), theme.BODY + 1, theme.TEXT, theme.BOLD)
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
    practised = course.session.logbook.days_practised()
    first_practice = min((today, *practised))
    start = max(first_practice, today - timedelta(weeks=_MOST_WEEKS_BACK))
    calendar = Calendar(today, start, _WEEKS, practised, goal.audition)
    countdown = Label(
        _countdown(goal.days_left(today)), theme.SMALL + 1, theme.ACCENT, theme.SEMIBOLD
    )
    heading = row(_streak_label(streak(practised, today)), None, countdown)
    return column(heading, (calendar, 1), gap=8)
