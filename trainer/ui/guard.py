"""Keeps a doubled, held or late input from landing on what comes next."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from trainer.practice.run import Clock
from trainer.ui.kit import focus, keys

DOUBLE_KEY = 0.25
"""Nobody reads a new question and answers it this fast: the same key again is a bounce."""
DOUBLE_ENTER = 0.35
DOUBLE_CLICK = 0.4
AFTER_A_MISS = 0.45
AT_THE_START = 0.1
"""Drops what was typed while the first hand was still being dealt."""
LONG_IDLE = 10 * 60
_SAME_PLACE = 8
_SLEEP = 3
"""A gap of this many seconds between ticks means that the computer slept."""
_MAY_REPEAT = (*keys.ARROWS, keys.TAB, keys.BACKSPACE, keys.DELETE)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_PRESENCE = (*_PRESSES, QEvent.Type.KeyPress, QEvent.Type.MouseMove)


class InputGuard(QObject):
    """Filters the window's input before any widget sees it.

    It drops only a repeat of the input that moved the screen on, and a bare Enter. Any other
    input is taken at once, and ends the watch.
    """

    def __init__(self, clock: Clock, wall_clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._clock, self._wall_clock = clock, wall_clock
        self._seen_at = wall_clock()
        self.after_idle: Callable[[], bool] = lambda: False
        """Called on the first input after a long idle. If it says True, the input is dropped."""
        self._last: str | QPointF = ""
        self._moved_at = self._held_until = float("-inf")

    def moved_on(self, hold: float = 0) -> None:
        """Notes that the screen has changed.

        Call when the screen changes. For `hold` seconds, only Esc and F1 get through.
        """
        self._moved_at = self._clock()
        self._held_until = self._moved_at + hold

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESENCE:
            before, self._seen_at = self._seen_at, self._wall_clock()
            if self._seen_at - before > LONG_IDLE and self.after_idle():
                return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            focus.note_input(keyboard=True)
            key = keys.name(event)
            if event.isAutoRepeat() and key not in _MAY_REPEAT:
                typing = isinstance(QApplication.focusWidget(), QLineEdit)
                return key in (keys.ENTER, keys.ESCAPE) or not typing
            return bool(key) and self._drops(key)
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            focus.note_input(keyboard=False)
            return self._drops(event.position())
        return False

    def _drops(self, given: str | QPointF) -> bool:
        now, last = self._clock(), self._last
        since = now - self._moved_at
        if isinstance(given, QPointF):
            same = isinstance(last, QPointF) and (given - last).manhattanLength() <= _SAME_PLACE
            dropped = now < self._held_until or (same and since < DOUBLE_CLICK)
        elif given not in (keys.ESCAPE, keys.HELP) and now < self._held_until:
            dropped = True
        elif given in (keys.ENTER, keys.ESCAPE):
            dropped = since < DOUBLE_ENTER and given in (keys.ENTER, last)
        else:
            dropped = isinstance(last, str) and given == last and since < DOUBLE_KEY
        if not dropped:
            self._last, self._moved_at = given, float("-inf")
        return dropped


class SleepWatch:
    """Notices that the computer slept, by a gap between two looks at either clock."""

    def __init__(self, clock: Clock, wall_clock: Clock) -> None:
        self._clocks = clock, wall_clock
        self._seen = clock(), wall_clock()

    def slept_since(self) -> float | None:
        """Gives the time of the last look, if there has been a sleep since."""
        before, self._seen = self._seen, (self._clocks[0](), self._clocks[1]())
        slept = any(now - then > _SLEEP for now, then in zip(self._seen, before, strict=True))
        return before[0] if slept else None
