"""How a skill's level is shown: by its sign as well as its colour."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from trainer.coach.standing import Level
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import LEFT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, row

STYLES = {
    Level.READY: ("✓", theme.RIGHT),
    Level.SLOW: ("→", theme.ACCENT),
    Level.BUILDING: ("↑", theme.BUILDING),
    Level.WEAK: ("✗", theme.WRONG),
    Level.UNTRIED: ("·", theme.MUTED),
}


def draw_level(painter: QPainter, rect: QRectF, level: Level) -> None:
    sign, colour = STYLES[level]
    tried = level is not Level.UNTRIED
    draw_box(painter, rect, px(5), colour if tried else theme.LINE)
    draw_text(painter, rect, sign, theme.font(px(13), theme.BOLD), theme.INK if tried else colour)


def legend() -> Box:
    labels = (
        Label(f"{sign} {level.value}", theme.SMALL - 1, colour)
        for level, (sign, colour) in STYLES.items()
    )
    return row(*labels, None, gap=14)


class SkillRow(Button):
    """A drill's row of the skill map: one cell for each of its skills."""

    def __init__(self, title: str, levels: Sequence[Level]) -> None:
        super().__init__(title, look=Look.QUIET, height=34)
        self.levels = levels
        self.setCheckable(True)
        self.setAccessibleDescription(", ".join(level.value for level in levels))

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, _ = self.colours()
        rect = QRectF(self.rect())
        pitch = min(px(26), (rect.width() - px(190)) / max(1, len(self.levels)))
        side = pitch - px(4)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, theme.TEXT if shows_focus(self) else edge, px(1.4))
            font = theme.font(px(theme.SMALL + 1), theme.SEMIBOLD)
            draw_text(painter, rect.adjusted(px(10), 0, 0, 0), self.label, font, theme.TEXT, LEFT)
            for at, level in enumerate(self.levels):
                draw_level(
                    painter,
                    QRectF(px(184) + at * pitch, (rect.height() - side) / 2, side, side),
                    level,
                )
