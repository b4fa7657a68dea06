"""The stops on a game's path, and the columns of tiles that show them."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.coach.path import Stage
from trainer.coach.words import describe_stage
from trainer.core.language import Text, tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, elided
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.meter import filled_meter
from trainer.ui.kit.paint import LEFT, RIGHT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Box, Label, Panel, Strip, column, row

_HEIGHT = 38
_LEAST_HEIGHT = 26
_NOTE_LETTER_WIDTH = 7


class PathStop(Struct, frozen=True):
    """One thing to do on the path."""

    id: str
    """The last one chosen is stored in a trainee's preferences."""
    title: Text
    offer: Callable[[], None]
    note: str = ""
    is_done: bool = False
    is_lesson: bool = False
    is_extra: bool = False
    """It is no part of dealing."""


class StopTile(Button):
    """A stop's title, with a tick or its note."""

    def __init__(self, stop: PathStop) -> None:
        super().__init__(stop.title, height=_HEIGHT)
        self.stop = stop
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        if stop.is_lesson:
            self.setAccessibleName(tr("Lesson {title}", title=stop.title))
        self.setAccessibleDescription(tr("Finished") if stop.is_done else stop.note)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(_LEAST_HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows and Enter belong to the screen, which knows the columns."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self.colours()
        if shows_focus(self):
            edge = theme.TEXT
        rect = QRectF(self.rect())
        inner = rect.adjusted(px(12), 0, -px(12), 0)
        note = "✓" if self.stop.is_done else self.stop.note
        note_colour = theme.RIGHT if self.stop.is_done else theme.MUTED
        note_width = px(_NOTE_LETTER_WIDTH * len(note) + 6)
        title = elided(self.label, px(theme.BODY), round(inner.width()) - note_width)
        title_font = theme.font(px(theme.BODY), theme.SEMIBOLD)
        note_font = theme.font(px(theme.SMALL), theme.SEMIBOLD)
        with smooth_painter(self) as painter:
            draw_box(painter, rect, px(8), fill, edge, px(1.6))
            draw_text(painter, inner, title, title_font, ink, LEFT)
            draw_text(painter, inner, note, note_font, note_colour, RIGHT)


def _heading(number: int, stage: Stage) -> Box:
    if stage.share >= 1:
        sign = Label("✓", theme.LARGE, theme.RIGHT, theme.BOLD)
    else:
        sign = Label(str(number), theme.LARGE, theme.ACCENT, theme.BOLD)
    title = Label(stage.kind.value, theme.LARGE, weight=theme.BOLD)
    return row(sign, title, None, Label(describe_stage(stage), theme.SMALL, theme.MUTED))


def _heading_between(before: PathStop, stop: PathStop) -> str:
    if stop.is_extra and not before.is_extra:
        return tr("Strategy, and more:")
    return tr("The duties, one at a time:") if stop.is_lesson and not before.is_lesson else ""


def stage_panel(
    number: int, stage: Stage, tiles: Sequence[StopTile], below: QWidget | None
) -> Panel:
    """Lays out one stage: how far along it the trainee is, its tiles, and anything below them."""
    meter = filled_meter(str(stage.kind), stage.share)
    body = column(_heading(number, stage), meter, Strip(height=2), gap=4, margin=(14, 12))
    for before, tile in zip((None, *tiles), tiles, strict=False):
        if before and (heading := _heading_between(before.stop, tile.stop)):
            body.add(Strip(height=10), Label(heading, theme.SMALL, theme.MUTED))
        body.add(tile)
    body.add((below, 1) if below else None)
    return Panel(body)
