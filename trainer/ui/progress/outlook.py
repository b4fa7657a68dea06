"""The head of the Progress screen: what was gained, the one next step, and whether one is ready."""

from collections.abc import Callable

from msgspec import Struct

from trainer.coach.gains import WorkSoFar
from trainer.coach.outlook import Outlook
from trainer.coach.words import chance_in_figures, describe_way_ahead, describe_work
from trainer.core.language import Text, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Box, Label, Panel, aside, column, row

_HEIGHT = 196


class Suggestion(Struct, frozen=True):
    """The one thing to do next, with the button that starts it."""

    title: Text
    why: Text
    label: Text
    start: Callable[[], object]


def _heading(words: str) -> Label:
    return Label(words, colour=theme.ACCENT, weight=theme.BOLD)


def _gains(work: WorkSoFar) -> Box:
    lines = column(_heading(tr("What you have gained")), gap=8)
    gained = describe_work(work)
    for words in gained:
        tick = Label("✓", theme.BODY + 1, theme.RIGHT, theme.BOLD, width=18)
        lines.add(row(tick, (Label(words, theme.BODY + 1, wrap=True), 1)))
    if not gained:
        lines.add(aside(tr("Your first lesson, and every answer, will show here."), theme.BODY))
    lines.add(None)
    return lines


def _next_step(step: Suggestion) -> Box:
    title = Label(step.title, theme.LARGE + 2, weight=theme.BOLD, wrap=True)
    button = Button(step.label, step.start, look=Look.PRIMARY, height=42, width=150)
    button.setAccessibleName(tr("Next step: {step}", step=step.title))
    why = aside(step.why, theme.BODY)
    return column(_heading(tr("Your next step")), title, why, None, row(button, None), gap=4)


def _readiness(outlook: Outlook) -> Box:
    colour = theme.RIGHT if outlook.is_ready else theme.TEXT
    answer = Label(outlook.prospect.value, theme.LARGE + 2, colour, theme.BOLD)
    lines = column(_heading(tr("Am I ready?")), answer, gap=4)
    if outlook.chance is not None:
        figure = Label(chance_in_figures(outlook.chance), theme.FIGURE, colour, theme.BOLD)
        lines.add(row(figure, (aside(tr("chance of passing an audition today")), 1), gap=12))
    lines.add(aside(describe_way_ahead(outlook), theme.BODY), None)
    return lines


def outlook_panel(work: WorkSoFar, step: Suggestion, outlook: Outlook | None) -> Panel:
    """Lays the three out side by side. A subject with no audition has only two."""
    body = row((_gains(work), 1), (_next_step(step), 1), gap=36, margin=(24, 16))
    if outlook:
        body.add((_readiness(outlook), 1))
    return Panel(body, _HEIGHT)
