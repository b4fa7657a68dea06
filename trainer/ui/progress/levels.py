"""How a skill's level is shown: by its sign as well as its colour."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent

from trainer.coach.standing import Level
from trainer.core.language import Text, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, row

STYLES = {
    Level.READY: ("✓", theme.RIGHT),
    Level.SLOW: ("→", theme.ACCENT),
    Level.BUILDING: ("↑", theme.BUILDING),
    Level.WEAK: ("✗", theme.WRONG),
    Level.UNTRIED: ("·", theme.MUTED),
}
"""Each level's sign and colour."""


def legend() -> Box:
    """Lays out every level's sign beside its name."""
    labels = (
        Label(f"{sign} {level}", theme.SMALL - 1, colour)
        for level, (sign, colour) in STYLES.items()
    )
    return row(*labels, None, gap=14)


def _summary(levels: Sequence[Level]) -> tuple[str, QColor]:
    """Counts the ready skills: with a cross if any skill is weak, and a tick if all are ready."""
    if set(levels) == {Level.UNTRIED}:
        return str(Level.UNTRIED), theme.MUTED
    ready = levels.count(Level.READY)
    words = tr("{ready} of {total} ready", ready=ready, total=len(levels))
    if Level.WEAK in levels:
        sign, colour = STYLES[Level.WEAK]
    elif ready == len(levels):
        sign, colour = STYLES[Level.READY]
    else:
        return words, theme.MUTED
    return f"{sign} {words}", colour


class DrillRow(Button):
    """A drill, and in words how many of its skills are ready."""

    def __init__(self, title: Text, levels: Sequence[Level]) -> None:
        super().__init__(title, look=Look.QUIET, height=36)
        self._summary, self._summary_colour = _summary(levels)
        self.setCheckable(True)
        self.setAccessibleDescription(self._summary)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, _ = self.colours()
        if shows_focus(self):
            edge = theme.TEXT
        rect = QRectF(self.rect())
        inner = rect.adjusted(px(10), 0, -px(10), 0)
        title_font = theme.font(px(theme.BODY), theme.SEMIBOLD)
        summary_font = theme.font(px(theme.SMALL))
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, edge, px(1.4))
            draw_text(painter, inner, self.label, title_font, theme.TEXT, LEFT)
            draw_text(painter, inner, self._summary, summary_font, self._summary_colour, RIGHT)
