"""Keeps a doubled, held or late input from landing on what comes next."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from trainer.practice.clock import Clock
from trainer.ui.kit import focus, keys

# These times are in seconds.
DOUBLE_KEY = 0.25
"""Nobody reads a new question and answers it this fast: the same key again is a bounce."""
DOUBLE_ENTER = 0.35
DOUBLE_CLICK = 0.5
AFTER_A_MISS = 0.45
AT_THE_START = 0.1
"""Drops what was typed while the first hand was still being dealt."""
LONG_IDLE = 10 * 60

_MOUSE_SLIP = 16
_FINGER_SLIP = 48
_FINGERS = (QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus)
_MAY_REPEAT = (*keys.ARROWS, keys.TAB, keys.BACKSPACE, keys.DELETE)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_SIGNS_OF_LIFE = (*_PRESSES, QEvent.Type.KeyPress, QEvent.Type.MouseMove)


def _double_click_seconds() -> float:
    """Gives the time that a double click may take. The system's own setting may ask for more."""
    return max(DOUBLE_CLICK, QApplication.styleHints().mouseDoubleClickInterval() / 1000)


def _double_click_slip(event: QMouseEvent) -> int:
    """Gives the pixels that a double click may move. The system's own setting may ask for more."""
    system = QApplication.styleHints()
    if event.deviceType() in _FINGERS:
        return max(_FINGER_SLIP, system.touchDoubleTapDistance())
    return max(_MOUSE_SLIP, system.mouseDoubleClickDistance())


class InputGuard(QObject):
    """Filters the window's input before any widget sees it.

    It drops only a repeat of the input that moved the screen on, and a bare Enter. Any other
    input is taken at once, and ends the watch.
    """

    def __init__(self, clock: Clock, wall_clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self.after_idle: Callable[[], bool] = lambda: False
        """Called on the first input after a long idle. If it says True, the input is dropped."""
        self._clock = clock
        self._wall_clock = wall_clock
        self._last_taken: str | QPointF = ""
        """A key's name, or where a click was."""
        self._seen_at = wall_clock()
        self._clicked_at = -inf
        self._moved_at = -inf
        self._held_until = -inf

    def moved_on(self, hold: float = 0) -> None:
        """Notes that the screen has changed. For `hold` seconds, only Esc and F1 get through."""
        self._moved_at = self._clock()
        self._held_until = self._moved_at + hold

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE:
            idle_seconds = self._end_idle()
            if idle_seconds > LONG_IDLE and self.after_idle():
                return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            focus.note_input(keyboard=True)
            return self._drops_key(event)
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            focus.note_input(keyboard=False)
            return self._drops_click(event)
        return False

    def _end_idle(self) -> float:
        """Notes that somebody is there, and gives the seconds since anybody last was."""
        last_seen_at = self._seen_at
        self._seen_at = self._wall_clock()
        return self._seen_at - last_seen_at

    def _take(self, key_or_point: str | QPointF) -> None:
        self._last_taken = key_or_point
        self._moved_at = -inf

    def _drops_key(self, event: QKeyEvent) -> bool:
        key = keys.name(event)
        if event.isAutoRepeat() and key not in _MAY_REPEAT:
            is_typing = isinstance(QApplication.focusWidget(), QLineEdit)
            return key in (keys.ENTER, keys.ESCAPE) or not is_typing
        if not key:
            return False
        if self._is_stray_key(key):
            return True
        self._take(key)
        return False

    def _is_stray_key(self, key: str) -> bool:
        now = self._clock()
        if now < self._held_until and key not in (keys.ESCAPE, keys.HELP):
            return True
        since_the_move = now - self._moved_at
        if key == keys.ENTER:
            return since_the_move < DOUBLE_ENTER
        is_repeat = isinstance(self._last_taken, str) and key == self._last_taken
        too_soon = DOUBLE_ENTER if key == keys.ESCAPE else DOUBLE_KEY
        return is_repeat and since_the_move < too_soon

    def _drops_click(self, event: QMouseEvent) -> bool:
        clicked_at = event.timestamp() / 1000
        since_the_last = clicked_at - self._clicked_at if clicked_at > self._clicked_at else inf
        self._clicked_at = clicked_at
        if self._is_stray_click(event, since_the_last):
            return True
        self._take(event.position())
        return False

    def _is_stray_click(self, event: QMouseEvent, since_the_last: float) -> bool:
        now = self._clock()
        if now < self._held_until:
            return True
        is_watching = self._moved_at > -inf
        if not (is_watching and isinstance(self._last_taken, QPointF)):
            return False
        slip = QLineF(event.position(), self._last_taken).length()
        # A slow repaint holds a click back, so the time at which it was made counts too.
        seconds = min(now - self._moved_at, since_the_last)
        return slip <= _double_click_slip(event) and seconds < _double_click_seconds()
