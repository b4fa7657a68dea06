"""The cards that lie over the live table for a moment: the floor's words, a pause, a remedy to choose."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.table.acts import Remedy
from trainer.table.words import REMEDY_LABELS
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Label, Panel, column, row
from trainer.ui.live.hands import REMEDY_KEYS


def notice(title: str, text: str, go_on: Callable[[], object], label: str = "Go on") -> QWidget:
    words = column(None, Label(title, theme.LARGE, theme.ACCENT, theme.BOLD), gap=3)
    words.add(*[Label(text, theme.BODY + 1, wrap=True)] * bool(text), None)
    button = Button(label, go_on, keys.ENTER, Look.PRIMARY, height=48, width=150)
    return Panel(row((words, 1), button, gap=20, margin=(22, 12)))


def remedies(seat: int, choose: Callable[[Remedy], object]) -> QWidget:
    buttons = (
        (Button(REMEDY_LABELS[remedy], partial(choose, remedy), key, height=48), 1)
        for key, remedy in REMEDY_KEYS.items()
    )
    return Panel(
        row(
            Label(f"Seat {seat}", theme.LARGE, weight=theme.BOLD), *buttons, gap=12, margin=(22, 12)
        )
    )
