"""The pages of Progress that look back: a drill's charts and bests, and the costliest mistakes."""

from PySide6.QtWidgets import QWidget

from trainer.app.logbook import Logbook
from trainer.coach.history import Habit, Tally
from trainer.coach.standing import MASTERY_ACCURACY
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.money import dollars
from trainer.core.words import day_and_month
from trainer.drills.drill import Drill, Unit
from trainer.house.game import Subject
from trainer.practice.contest import Contest, Score
from trainer.ui.kit import theme
from trainer.ui.kit.charts import Chart, Point, seconds
from trainer.ui.kit.paint import CENTRE, RIGHT
from trainer.ui.kit.widgets import Box, Label, Scroller, Strip, aside, column, row

_MOST_HABITS = 12
_DAYS_TO_CHART = 3
_ANSWERS_TO_CHART = 3
_SPEED_NAMES = {
    Unit.QUESTION: Phrase("Average time for a question, when right"),
    Unit.PLAYER: Phrase("Average time for a player, when right"),
    Unit.CARD: Phrase("Average time for a card, when right"),
}


def _tallies_to_chart(logbook: Logbook, drill: Drill) -> list[Tally]:
    """Gives a tally for each day, or for each run until there are days enough. Tiny ones are left out."""
    tallies = logbook.history(drill, by_day=True)
    if len(tallies) < _DAYS_TO_CHART:
        tallies = logbook.history(drill, by_day=False)
    return [tally for tally in tallies if tally.asked >= _ANSWERS_TO_CHART] or tallies


def _accuracy_chart(tallies: list[Tally]) -> Chart:
    points = [Point(day_and_month(each.day), 100 * each.right / each.asked) for each in tallies]
    goal = 100 * MASTERY_ACCURACY
    return Chart(tr("Accuracy"), points, lambda value: f"{value:g}%", goal, line=True, top=100)


def _speed_chart(tallies: list[Tally], drill: Drill, target: float) -> Chart:
    points = [Point(day_and_month(each.day), each.seconds_each) for each in tallies if each.right]
    return Chart(str(_SPEED_NAMES[drill.unit]), points, seconds, target, line=True)


def _captioned(chart: Chart) -> Box:
    caption = tr("{chart}. The dashed line is the goal.", chart=chart.accessibleName())
    return column(aside(caption), (chart, 1), gap=0)


def _best_label(drill: Drill, contest: Contest, best: Score) -> Label:
    words = tr(
        "★ {contest}: {right} of {asked} right, at {seconds} s",
        contest=contest.describe(drill),
        right=best.right,
        asked=best.asked,
        seconds=f"{best.median_seconds:.1f}",
    )
    return Label(words, theme.SMALL + 1, theme.ACCENT, wrap=True)


def history_page(logbook: Logbook, drill: Drill) -> QWidget:
    """Charts a drill's accuracy and speed, over the trainee's personal bests."""
    tallies = _tallies_to_chart(logbook, drill)
    if not tallies:
        words = tr("No answers yet. Press T to start this drill.")
        return Label(words, colour=theme.MUTED, align=CENTRE)
    accuracy = _captioned(_accuracy_chart(tallies))
    speed = _captioned(_speed_chart(tallies, drill, logbook.knowledge().target(drill)))
    charts = row((accuracy, 1), (speed, 1), gap=20)
    page = column((charts, 3))
    bests = [_best_label(drill, contest, best) for contest, best in logbook.bests(drill).items()]
    if bests:
        page.add((Scroller(column(*bests, None, gap=4)), 1))
    return Strip(page)


def _habit_row(subject: Subject, habit: Habit) -> Box:
    mistake = Label(subject.glossary.mistake_words(habit.mistake), wrap=True)
    times = Label(tr_count("{count} time", "{count} times", habit.times), colour=theme.MUTED)
    cost = dollars(habit.cents) if habit.cents else ""
    return row((mistake, 1), times, Label(cost, colour=theme.WRONG, align=RIGHT, width=110))


def mistakes_page(logbook: Logbook, subject: Subject) -> QWidget:
    """Lists the trainee's known mistakes in a subject, the costliest first."""
    habits = logbook.habits(subject)[:_MOST_HABITS]
    lines = column(*(_habit_row(subject, habit) for habit in habits))
    if not habits:
        lines.add(aside(tr("None so far.")))
    about = tr(
        "Only misses that match a known mistake are listed. The dollars are their cost at a table."
    )
    lines.add(None, aside(about))
    return Scroller(lines)
