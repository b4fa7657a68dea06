"""Scrolls a list under a finger, and keeps the end of a swipe from counting as a click."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractScrollArea, QScroller

_just_stopped: list[QScroller.State] = []
"""A list whose finger had come to rest stops as that lifts, and the click comes straight after."""


def _is_moving(state: QScroller.State) -> bool:
    return state in (QScroller.State.Dragging, QScroller.State.Scrolling)


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    """Lets a finger drag and flick a list."""
    before = QScroller.State.Inactive

    def follow(state: QScroller.State) -> None:
        nonlocal before
        if _is_moving(before) and not _is_moving(state):
            _just_stopped.append(before)
            QTimer.singleShot(0, _just_stopped.clear)
        before = state

    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    QScroller.scroller(area.viewport()).stateChanged.connect(follow)


def is_swiping() -> bool:
    """Whether a finger is scrolling a list, so that lifting it is no click."""
    if _just_stopped:
        return True
    return any(_is_moving(scroller.state()) for scroller in QScroller.activeScrollers())
