"""How a skill's level is shown: by its sign as well as its colour."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from trainer.coach.standing import Level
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


def legend() -> Box:
    labels = (
        Label(f"{sign} {level.value}", theme.SMALL - 1, colour)
        for level, (sign, colour) in STYLES.items()
    )
    return row(*labels, None, gap=14)


class DrillRow(Button):
    """A drill, and in words how many of its skills are ready."""

    def __init__(self, title: str, levels: Sequence[Level]) -> None:
        super().__init__(title, look=Look.QUIET, height=36)
        ready = levels.count(Level.READY)
        self._told = f"{ready} of {len(levels)} ready"
        self._colour = theme.MUTED
        if set(levels) == {Level.UNTRIED}:
            self._told = str(Level.UNTRIED)
        elif ready == len(levels) or Level.WEAK in levels:
            sign, self._colour = STYLES[Level.WEAK if Level.WEAK in levels else Level.READY]
            self._told = f"{sign} {self._told}"
        self.setCheckable(True)
        self.setAccessibleDescription(self._told)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, _ = self.colours()
        rect = QRectF(self.rect())
        inner = rect.adjusted(px(10), 0, -px(10), 0)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, theme.TEXT if shows_focus(self) else edge, px(1.4))
            draw_text(
                painter,
                inner,
                self.label,
                theme.font(px(theme.BODY), theme.SEMIBOLD),
                theme.TEXT,
                LEFT,
            )
            draw_text(painter, inner, self._told, theme.font(px(theme.SMALL)), self._colour, RIGHT)
