"""Where Tab goes, and when the ring that shows the keyboard's place is drawn."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLayout,
    QScrollArea,
    QStackedLayout,
    QWidget,
)

from trainer.ui.kit import keys
from trainer.ui.kit.widgets import Box

_by_keyboard = False


def note_input(*, keyboard: bool) -> None:
    """Notes whether the latest input was a key or a click, which decides whether the ring shows."""
    global _by_keyboard
    if keyboard != _by_keyboard:
        _by_keyboard = keyboard
        if focused := QApplication.focusWidget():
            # In PySide 6.8, a table's own `update` insists on a cell.
            QWidget.update(focused)


def shows_focus(widget: QWidget) -> bool:
    """Whether to draw the keyboard's ring on a widget.

    The ring appears with the first key, and goes with the next click.
    """
    return _by_keyboard and widget.hasFocus()


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    if isinstance(layout, QStackedLayout) and (page := layout.currentWidget()):
        yield from in_reading_order(page)
    if isinstance(layout, Box):
        for part in layout.parts:
            if isinstance(part, QLayout):
                yield from _laid_out(part)
            else:
                yield from in_reading_order(part)


def in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    """Yields a widget and all that shows in it, as laid out. Qt's own order is that of making them."""
    if widget.isVisible():
        yield widget
        if isinstance(widget, QScrollArea) and (content := widget.widget()):
            yield from in_reading_order(content)
        elif layout := widget.layout():
            yield from _laid_out(layout)


def _is_stop(widget: QWidget) -> bool:
    """Whether Tab stops at a widget.

    A group of buttons is one stop, and so is a scrolling list with nothing in it to press.
    """
    if isinstance(widget, QScrollArea):
        inside = list(in_reading_order(widget))[1:]
        return widget.verticalScrollBar().maximum() > 0 and not any(map(_is_stop, inside))
    if isinstance(widget, QAbstractButton) and widget.group() and not widget.isChecked():
        return False
    return widget.isEnabled() and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def move_to(widget: QWidget, reason: Qt.FocusReason = Qt.FocusReason.TabFocusReason) -> None:
    """Gives a widget the keyboard, and scrolls it into view."""
    widget.setFocus(reason)
    holder = widget.parentWidget()
    while holder:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(widget)
        holder = holder.parentWidget()


def tab(widgets: Sequence[QWidget], *, forward: bool) -> None:
    """Moves the keyboard to the next stop among some widgets, going round at the end."""
    order = list(widgets if forward else reversed(widgets))
    here = next((index for index, widget in enumerate(order) if widget.hasFocus()), -1)
    from_here = order[here + 1 :] + order[: here + 1]
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    if stop := next(filter(_is_stop, from_here), None):
        move_to(stop, reason)


_W = TypeVar("_W", bound=QWidget)
_STEPS = {keys.LEFT: (-1, 0), keys.RIGHT: (1, 0), keys.UP: (0, -1), keys.DOWN: (0, 1)}
"""How many columns across, and how many places down."""


def next_in_columns(columns: Sequence[list[_W]], current: _W, arrow: str) -> _W:
    """Finds where an arrow leads. It goes round from the last column to the first, and stops at a column's ends."""
    across, down = _STEPS[arrow]
    at = next(at for at, widgets in enumerate(columns) if current in widgets)
    place = columns[at].index(current) + down
    widgets = columns[(at + across) % len(columns)]
    return widgets[max(0, min(place, len(widgets) - 1))]
