"""Keeps a doubled, held or late input from landing on what comes next."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from trainer.practice.clock import Clock
from trainer.ui.kit import focus, keys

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
"""With `DOUBLE_CLICK`, the least that is allowed for. The system's own settings may ask for more."""
_FINGERS = ("TouchScreen", "Stylus")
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
        self._clock = clock
        self._wall_clock = wall_clock
        self._seen_at = wall_clock()
        self.after_idle: Callable[[], bool] = lambda: False
        """Called on the first input after a long idle. If it says True, the input is dropped."""
        self._last: str | QPointF = ""
        self._moved_at = self._held_until = self._clicked_at = -inf

    def moved_on(self, hold: float = 0) -> None:
        """Notes that the screen has changed.

        Call when the screen changes. For `hold` seconds, only Esc and F1 get through.
        """
        self._moved_at = self._clock()
        self._held_until = self._moved_at + hold

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PRESENCE:
            before = self._seen_at
            self._seen_at = self._wall_clock()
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
            # A slow repaint holds a click back, so the time at which it was made counts too.
            before = self._clicked_at
            self._clicked_at = event.timestamp() / 1000
            apart = self._clicked_at - before if self._clicked_at > before else inf
            return self._drops(
                event.position(), apart, by_finger=event.deviceType().name in _FINGERS
            )
        return False

    def _drops(self, given: str | QPointF, apart: float = inf, *, by_finger: bool = False) -> bool:
        now = self._clock()
        last = self._last
        since = now - self._moved_at
        if isinstance(given, QPointF):
            system = QApplication.styleHints()
            slip = max(_MOUSE_SLIP, system.mouseDoubleClickDistance())
            slip = max(_FINGER_SLIP, system.touchDoubleTapDistance()) if by_finger else slip
            same = isinstance(last, QPointF) and QLineF(given, last).length() <= slip
            since = min(since, apart) if since < inf else inf
            soon = since < max(DOUBLE_CLICK, system.mouseDoubleClickInterval() / 1000)
            dropped = now < self._held_until or (same and soon)
        elif given not in (keys.ESCAPE, keys.HELP) and now < self._held_until:
            dropped = True
        elif given in (keys.ENTER, keys.ESCAPE):
            dropped = since < DOUBLE_ENTER and given in (keys.ENTER, last)
        else:
            dropped = isinstance(last, str) and given == last and since < DOUBLE_KEY
        if not dropped:
            self._last = given
            self._moved_at = -inf
        return dropped
