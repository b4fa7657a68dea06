"""The head of the Progress screen: am I ready, and what holds me back."""

from collections.abc import Callable
from functools import partial

from trainer.coach.outlook import Obstacle, Outlook
from trainer.coach.words import (
    chance_in_figures,
    describe_obstacle,
    describe_way_ahead,
    name_obstacle,
)
from trainer.core.language import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Box, Label, Panel, aside, column, row

_FIGURE_SIZE = 56
_HEIGHT = 196


def _chance(outlook: Outlook) -> Box:
    if outlook.chance is None:
        chance = "?"
        colour = theme.MUTED
    else:
        chance = chance_in_figures(outlook.chance)
        colour = theme.RIGHT if outlook.is_ready else theme.ACCENT
    figure = Label(chance, _FIGURE_SIZE, colour, theme.BOLD, align=CENTRE, width=170)
    caption = Label(
        tr("chance of passing\nan audition today"), theme.SMALL, theme.MUTED, align=CENTRE
    )
    return column(None, figure, caption, None, gap=0)


def _answer(outlook: Outlook) -> Box:
    return column(
        None,
        Label(tr("Am I ready?"), colour=theme.ACCENT, weight=theme.BOLD),
        Label(outlook.prospect.value, theme.HEADING + 4, weight=theme.BOLD),
        aside(describe_way_ahead(outlook), theme.BODY),
        None,
        gap=4,
    )


def _obstacle_row(obstacle: Obstacle, practise: Callable[[Obstacle], object]) -> Box:
    title = name_obstacle(obstacle)
    detail = aside(describe_obstacle(obstacle), theme.SMALL)
    words = column(Label(title, weight=theme.SEMIBOLD), detail, gap=0)
    button = Button(tr("Practise"), partial(practise, obstacle), height=34, size=theme.SMALL + 1)
    button.setAccessibleName(tr("Practise: {skill}", skill=title))
    return row((words, 1), button)


def _obstacles(outlook: Outlook, practise: Callable[[Obstacle], object]) -> Box:
    title = Label(tr("What holds you back"), colour=theme.ACCENT, weight=theme.BOLD)
    lines = column(title, gap=7)
    if outlook.obstacles:
        lines.add(*(_obstacle_row(obstacle, practise) for obstacle in outlook.obstacles))
    elif outlook.is_ready:
        lines.add(aside(tr("Nothing holds you back.")))
    else:
        lines.add(aside(tr("Nothing shows yet. Start today's practice on the home screen.")))
    lines.add(None)
    return lines


def outlook_panel(outlook: Outlook, practise: Callable[[Obstacle], object]) -> Panel:
    """Lays out the chance, what it means, and each obstacle with a button to practise it."""
    obstacles = _obstacles(outlook, practise)
    body = row(_chance(outlook), (_answer(outlook), 4), (obstacles, 5), gap=28, margin=(20, 14))
    return Panel(body, _HEIGHT)
