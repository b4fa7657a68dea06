"""The cards that lie over the live table for a moment: the floor's words, a pause, a remedy to choose."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.core.language import Text, tr
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.table.acts import Remedy
from trainer.table.faults import Fault
from trainer.table.words import REMEDY_LABELS
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Label, Panel, column, row
from trainer.ui.live.hands import REMEDY_KEYS, REPLY_KEYS


def _notice(title: str, text: Text, button_label: str, go_on: Callable[[], object]) -> QWidget:
    words = column(None, Label(title, theme.LARGE, theme.ACCENT, theme.BOLD), gap=1)
    if text:
        words.add(Label(text, theme.BODY + 1, wrap=True))
    words.add(None)
    button = Button(button_label, go_on, keys.ENTER, Look.PRIMARY, height=48, width=150)
    return Panel(row((words, 1), button, gap=20, margin=(20, 6)))


def leaving_notice(plan: LivePlan, go_on: Callable[[], object]) -> QWidget:
    """Asks whether the dealer means to end the shift early."""
    if plan.level is HelpLevel.AUDITION:
        title = tr("End the mock audition?")
        text = tr("To leave, press Esc or click End once more. It will not be passed.")
    else:
        title = tr("End the shift?")
        text = tr("To leave, press Esc or click End once more.")
    return _notice(title, text, tr("Keep dealing"), go_on)


def fault_notice(fault: Fault, go_on: Callable[[], object]) -> QWidget:
    """Says what the floor has stopped the game for."""
    title = tr("✗ The floor stops the game  ·  {fault}", fault=fault.kind.words)
    return _notice(title, fault.reason, tr("Go on"), go_on)


def pause_notice(plan: LivePlan, go_on: Callable[[], object]) -> QWidget:
    """Says that the game is paused, and what that costs an audition."""
    is_audition = plan.level is HelpLevel.AUDITION and not plan.exam_run
    text = tr("A mock audition that is paused cannot be passed.") if is_audition else ""
    return _notice(tr("Paused"), text, tr("Go on"), go_on)


def remedies_notice(seat: int, choose: Callable[[Remedy], object]) -> QWidget:
    """Offers what can be done about a seat that is challenged."""
    title = Label(tr("Seat {seat}", seat=seat), theme.LARGE, weight=theme.BOLD)
    line = row(title, gap=12, margin=(22, 12))
    for key, remedy in REMEDY_KEYS.items():
        button = Button(REMEDY_LABELS[remedy], partial(choose, remedy), key, height=48)
        line.add((button, 1))
    return Panel(line)


def replies_notice(words: str, replies: Sequence[str], choose: Callable[[int], object]) -> QWidget:
    """Offers three things that a dealer might say to a guest. They are in English, as at the table."""
    line = row(gap=10)
    for place, (key, reply) in enumerate(zip(REPLY_KEYS, replies, strict=True)):
        line.add((Button(reply, partial(choose, place), key, height=40), 1))
    question = Label(f"“{words}”", theme.BODY + 1, theme.ACCENT, theme.BOLD)
    return Panel(column(question, line, gap=2, margin=(16, 6)))
