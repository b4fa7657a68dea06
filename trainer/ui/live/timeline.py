"""The moments of a shift, and the bar that shows them with its faults and long hesitations marked."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from trainer.core.language import tr
from trainer.shift.live import DealtRound
from trainer.table.faults import Fault
from trainer.ui.kit import theme
from trainer.ui.kit.paint import draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px

_BEFORE_ANY_ACT = -1
_BETWEEN_ROUNDS_MS = 1000
_MARGIN = 12
_MARK_REACH = 10
"""A click this near to a mark is meant for it."""


class Moment(Struct, frozen=True):
    """One act on the tape, or the start of a round."""

    number: int
    """The round's, from 0."""
    at: int
    """The act's place in the round's log."""
    ms: int
    """Since the shift began."""
    faults: tuple[Fault, ...] = ()
    hesitation_ms: int = 0

    @property
    def starts_round(self) -> bool:
        return self.at == _BEFORE_ANY_ACT

    @property
    def is_marked(self) -> bool:
        return bool(self.faults or self.hesitation_ms)


def moments_of(rounds: Sequence[DealtRound]) -> list[Moment]:
    """Lays some rounds end to end, each with its start and then its acts."""
    moments = []
    start_ms = 0
    for number, dealt in enumerate(rounds):
        moments.append(Moment(number, _BEFORE_ANY_ACT, start_ms))
        for at, timed in enumerate(dealt.round.acts):
            faults = tuple(fault for fault in dealt.ruling.faults if fault.at == at)
            hesitation_ms = dealt.ruling.hesitations.get(at, 0)
            moments.append(Moment(number, at, start_ms + timed.ms, faults, hesitation_ms))
        start_ms = moments[-1].ms + _BETWEEN_ROUNDS_MS
    return moments


def _draw_mark(painter: QPainter, moment: Moment, centre: QPointF) -> None:
    mark = QRectF(0, 0, px(18), px(18))
    mark.moveCenter(centre)
    if moment.faults:
        draw_box(painter, mark, px(4), theme.WRONG)
        draw_text(painter, mark, "✗", theme.font(px(12), theme.BOLD), theme.INK)
    elif moment.hesitation_ms:
        draw_box(painter, mark, px(9), theme.BUILDING)
        draw_text(painter, mark, "…", theme.font(px(12), theme.BOLD), theme.INK)
    elif moment.starts_round:
        draw_box(painter, mark.adjusted(px(8), 0, -px(8), 0), 1, theme.MUTED)


class Timeline(QWidget):
    """A fault is a cross in a square, and a hesitation is dots in a circle."""

    chosen = Signal(int)
    """With the index of the moment that was clicked."""

    def __init__(self, moments: Sequence[Moment]) -> None:
        super().__init__()
        self._moments = moments
        self.index = 0
        self.setAccessibleName(tr("The timeline"))

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(30))

    def _track(self) -> QRectF:
        top = self.height() / 2 - px(3)
        return QRectF(px(_MARGIN), top, self.width() - px(2 * _MARGIN), px(6))

    def place(self, index: int) -> QPointF:
        """Gives the point on the bar at which a moment lies."""
        track = self._track()
        share = self._moments[index].ms / max(1, self._moments[-1].ms)
        return QPointF(track.left() + share * track.width(), self.height() / 2)

    def _moment_at(self, x: float) -> int:
        """Finds the nearest mark within reach, or else the nearest moment."""
        distances = [abs(self.place(index).x() - x) for index in range(len(self._moments))]
        marks_in_reach = [
            index
            for index, moment in enumerate(self._moments)
            if moment.is_marked and distances[index] < px(_MARK_REACH)
        ]
        return min(marks_in_reach or range(len(distances)), key=lambda index: distances[index])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit(self._moment_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        here = self.place(self.index)
        played = self._track()
        played.setRight(here.x())
        handle = QRectF(here.x() - px(12), here.y() - px(13), px(24), px(26))
        with smooth_painter(self) as painter:
            draw_box(painter, self._track(), px(3), theme.LINE)
            draw_box(painter, played, px(3), theme.faded(theme.ACCENT, 0.6))
            for index, moment in enumerate(self._moments):
                if moment.is_marked or moment.starts_round:
                    _draw_mark(painter, moment, self.place(index))
            draw_box(painter, handle, px(7), None, theme.TEXT, px(2))
