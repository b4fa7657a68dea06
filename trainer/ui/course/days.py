"""The trainee's last weeks: a calendar, their streak, and how long there is to go."""

from datetime import timedelta

from trainer.app.course import Course
from trainer.coach.history import streak
from trainer.core.words import counted
from trainer.ui.kit import theme
from trainer.ui.kit.calendar import Calendar
from trainer.ui.kit.widgets import Box, Label, column, row

_WEEKS = 5


def days_panel(course: Course) -> Box:
    """The calendar looks back to the first practice, and otherwise ahead."""
    today = course.today
    goal = course.goal
    days = course.session.logbook.days_practised()
    start = min(today, max(min(days, default=today), today - timedelta(weeks=_WEEKS - 2)))
    in_a_row = streak(days, today)
    left = goal.days_left(today)
    told = f"{counted(in_a_row, 'day')} in a row" if in_a_row else "Start a streak today"
    audition = {None: "", 0: "★ Audition today", 1: "★ Audition tomorrow"}.get(
        left, f"★ Audition in {left} days"
    )
    heading = row(
        Label(told, theme.BODY + 1, theme.RIGHT if in_a_row else theme.TEXT, theme.BOLD),
        None,
        Label(audition, theme.SMALL + 1, theme.ACCENT, theme.SEMIBOLD),
    )
    return column(heading, (Calendar(today, start, _WEEKS, days, goal.audition), 1), gap=8)
