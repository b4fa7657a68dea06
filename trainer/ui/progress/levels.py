"""How a skill's level is shown: by its sign as well as its colour."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent

from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Level
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, row

STYLES = {
    Level.MASTERED: ("✓", theme.RIGHT),
    Level.SLOW: ("→", theme.ACCENT),
    Level.BUILDING: ("↑", theme.BUILDING),
    Level.WEAK: ("✗", theme.WRONG),
    Level.HELPED: ("○", theme.MUTED),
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


def drill_cell(known: Knowledge, drill: Drill, rules: Rules) -> tuple[str, QColor]:
    """Counts a drill's latest answers, after the sign of its level."""
    readiness = known.readiness(drill)
    sign, colour = STYLES[known.level(drill, rules)]
    return (f"{sign} {readiness.score}" if readiness.asked else sign), colour


class DrillRow(Button):
    """A drill, and how many of its latest answers were right."""

    def __init__(self, known: Knowledge, drill: Drill, rules: Rules) -> None:
        super().__init__(drill.title, look=Look.QUIET, height=36)
        self._summary, self._summary_colour = drill_cell(known, drill, rules)
        if not known.readiness(drill).asked:
            self._summary = str(Level.UNTRIED)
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
