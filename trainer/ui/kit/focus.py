"""Where Tab goes, and when the ring that shows the keyboard's place is drawn."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLayout, QScrollArea, QWidget

_by_keyboard = False


def note_input(*, keyboard: bool) -> None:
    global _by_keyboard
    if keyboard != _by_keyboard:
        _by_keyboard = keyboard
        if focused := QApplication.focusWidget():
            focused.update()


def shows_focus(widget: QWidget) -> bool:
    """The ring appears with the first key, and goes with the next click."""
    return _by_keyboard and widget.hasFocus()


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield from in_reading_order(widget)
        elif inner := item.layout():
            yield from _laid_out(inner)


def in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    """A widget and all that shows in it, as laid out. Qt's own order is that of making them."""
    if widget.isVisible():
        yield widget
        if isinstance(widget, QScrollArea) and (content := widget.widget()):
            yield from in_reading_order(content)
        elif layout := widget.layout():
            yield from _laid_out(layout)


def _is_stop(widget: QWidget) -> bool:
    """A group of buttons is one stop, and so is a scrolling list with nothing in it to press."""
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
    order = list(widgets if forward else reversed(widgets))
    here = next((at for at, each in enumerate(order) if each.hasFocus()), -1)
    if stop := next(filter(_is_stop, order[here + 1 :] + order[: here + 1]), None):
        move_to(
            stop, Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        )
