"""The head of the Progress screen: am I ready, and what holds me back."""

from collections.abc import Callable
from functools import partial

from trainer.coach.outlook import Obstacle, Outlook
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label, Panel, aside, column, row

_FIGURE = 56
_HEIGHT = 196


def outlook_panel(told: Outlook, practise: Callable[[Obstacle], object]) -> Panel:
    colour = theme.RIGHT if told.is_ready else theme.MUTED if told.chance is None else theme.ACCENT
    figure = column(
        None,
        Label(told.figure, _FIGURE, colour, theme.BOLD, align=CENTRE, width=170),
        Label("chance of passing\nan audition today", theme.SMALL, theme.MUTED, align=CENTRE),
        None,
        gap=0,
    )
    answer = column(
        None,
        Label("Am I ready?", colour=theme.ACCENT, weight=theme.BOLD),
        Label(told.headline, theme.HEADING + 4, weight=theme.BOLD),
        aside(told.words, theme.BODY),
        None,
        gap=4,
    )
    title = "What holds you back"
    obstacles = column(Label(title, colour=theme.ACCENT, weight=theme.BOLD), gap=7)
    for each in told.obstacles:
        button = Button("Practise", partial(practise, each), height=34, size=theme.SMALL + 1)
        button.setAccessibleName(f"Practise: {each.title}")
        words = column(
            Label(each.title, weight=theme.SEMIBOLD), aside(each.detail, theme.SMALL), gap=0
        )
        obstacles.add(row((words, 1), button))
    if not told.obstacles:
        none = "Nothing shows yet. Start today's practice on the home screen."
        obstacles.add(aside("Nothing holds you back." if told.is_ready else none))
    obstacles.add(None)
    return Panel(row(figure, (answer, 4), (obstacles, 5), gap=28, margin=(20, 14)), _HEIGHT)
