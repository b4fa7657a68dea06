"""What came in a file and waits for the trainer's decision, beside the desk's log."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtWidgets import QWidget

from trainer.app.waiting import Waiting, WaitingItem
from trainer.core.language import tr
from trainer.core.words import listed, time_in_words
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import Label, Scroller, Slot, Strip, aside, column, row, section
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_BUTTON_WIDTH = 90


class _ItemRow(Strip):
    """It keeps its place once it is decided, so that a second click cannot land on another dealer."""

    def __init__(self, item: WaitingItem, decide: Callable[[WaitingItem, bool], object]) -> None:
        self._item = item
        self._accept = Button(tr("Accept"), lambda: decide(self._item, True), width=_BUTTON_WIDTH)
        self._refuse = Button(tr("Refuse"), lambda: decide(self._item, False), width=_BUTTON_WIDTH)
        self._name = Label("", weight=theme.BOLD, wrap=True)
        self._what = Label("", theme.SMALL + 1, wrap=True)
        self._why = Label("", theme.SMALL + 1, theme.ACCENT, wrap=True)
        words = column(self._name, self._what, self._why, gap=2)
        self._state = Label("", theme.SMALL + 1, theme.MUTED, align=CENTRE)
        choices = column(row(self._accept, self._refuse), self._state, None, gap=4)
        super().__init__(row((words, 1), choices, gap=12, margin=(0, 6)))
        self.show_item(item)

    def show_item(self, item: WaitingItem) -> None:
        """Says what it comes to now: another decision may have changed whom it is about."""
        self._item = item
        self._name.setText(item.name)
        self._what.setText(item.what)
        self._why.setText(item.why)
        self._accept.setAccessibleName(
            tr("Accept for {dealer}: {what}", dealer=item.name, what=item.what)
        )
        self._refuse.setAccessibleName(
            tr("Refuse for {dealer}: {what}", dealer=item.name, what=item.what)
        )
        if item.was_refused:
            self._refuse.setEnabled(False)
            self._state.say(tr("✗ Refused"), theme.MUTED)

    def show_accepted(self) -> None:
        """Says so, under its buttons."""
        self._state.say(tr("✓ Accepted"), theme.RIGHT)


class WaitingPage(Strip):
    """Each thing that waits is accepted or refused in one click."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._waiting = Waiting(screen.session)
        self._notice = Notice()
        self._log = Slot()
        self._rows = {item.id: _ItemRow(item, self._decide) for item in self._waiting.items()}
        in_tray = section(tr("Waiting for you"), (self._list_items(), 1), self._notice)
        log = section(tr("The desk's log"), (self._log, 1))
        super().__init__(row((in_tray, 3), (log, 2), gap=10))
        self._list_log()

    def _list_items(self) -> QWidget:
        about = tr(
            "Work under another PIN, an exam that this desk did not issue, and any erasure or join in a results "
            "file wait here. They do not count until you accept them."
        )
        if not self._rows:
            return Empty(tr("Nothing is waiting"), about)
        return Scroller(column(aside(about), *self._rows.values(), None, margin=(2, 0)))

    def _list_log(self) -> None:
        rows = [
            (time_in_words(datetime.fromisoformat(at)), words) for at, words in self._waiting.log()
        ]
        table = TableView(tr("The desk's log"), (2, 4), lines=3)
        table.fill((tr("When"), tr("What was done")), rows or [("", tr("Nothing yet"))])
        self._log.put(table)

    def _decide(self, item: WaitingItem, accept: bool) -> None:
        with self._notice.refusing():
            still_in = run_job(self, self._waiting.decide(item, accept=accept), may_cancel=False)
            # The keyboard would otherwise move on to the next dealer's button.
            self._screen.setFocus()
            if accept:
                self._rows[item.id].show_accepted()
            if still_in:
                warning = tr(
                    "They are still in {files}, which could not be changed.", files=listed(still_in)
                )
                self._notice.say(warning, theme.WRONG)
        self._screen.session.reload()
        still_open = {each.id: each for each in self._waiting.items()}
        for id, item_row in self._rows.items():
            item_row.setEnabled(id in still_open)
            if id in still_open:
                item_row.show_item(still_open[id])
        self._list_log()
