"""Tells of trouble with the records while the window is open: failed saves, damage and errors."""

import sys
import threading
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from trainer.app.recovery import (
    Damaged,
    Folder,
    OpenedRecords,
    RecordsError,
    Recovery,
    TooNew,
    cause_of,
)
from trainer.core.words import sentence
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.widgets import later
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.window import Window

_BACKUP_CHECK_MS = 15 * 60 * 1000
_BUSY_MS = 200


class RecordsWatcher(QObject):
    _failed = Signal(object)
    _crashed = Signal(object)
    """Both are queued: they may come from another thread, or from the middle of an answer."""

    def __init__(self, window: Window, folder: Folder, opened: OpenedRecords) -> None:
        super().__init__(window)
        self._window, self._folder = window, folder
        self._recovery = Recovery(window.session, folder, self._failed.emit)
        self.backing_up = threading.Thread()
        self._failed.connect(self._save_failed, Qt.ConnectionType.QueuedConnection)
        self._crashed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)
        timer = QTimer(self)
        timer.timeout.connect(self.back_up)
        timer.start(_BACKUP_CHECK_MS)
        self._opened(opened.error, opened.note)

    def _opened(self, error: RecordsError | None, note: str = "") -> None:
        self._recovery.watch(on_disk=error is None)
        if isinstance(error, Damaged):
            self._recover(self._folder.backups())
        elif error:
            newer = isinstance(error, TooNew)
            advice = "Install the newer one." if newer else "Fix that, then open the app again."
            self._window.banner.tell(
                f"Nothing is being saved: {error}. {advice} You can still practise."
            )
        elif note:
            self._window.banner.tell(note)

    def _save_failed(self, error: RecordsError | None) -> None:
        if self._window.is_busy:
            later(_BUSY_MS, self, partial(self._save_failed, error))
        elif isinstance(error, Damaged):
            if self._recovery.on_disk:
                self._recover(self._folder.backups())
        elif error:
            self._window.banner.tell(
                f"Saving failed: {error}. You can go on. While this window stays open, your answers "
                "are held, and they are saved as soon as they can be."
            )
        else:
            self._window.banner.tell("Saving works again, and nothing was lost.")

    def back_up(self) -> None:
        """Starts the day's backup in the background, if it is due."""
        if self._window.is_busy or self.backing_up.is_alive() or not self._recovery.worth_a_backup:
            return
        self.backing_up = threading.Thread(target=self._back_up)
        self.backing_up.start()

    def _back_up(self) -> None:
        try:
            self._recovery.back_up()
        except Damaged as damage:
            self._failed.emit(damage)
        except RecordsError as error:
            self._window.banner.told.emit(f"Today's backup could not be made: {error}.")

    def _recover(self, backups: Sequence[Path]) -> None:
        """Sets the file aside, and offers the last backup."""
        if self.backing_up.is_alive():
            self.backing_up.join()
        self._recovery.let_go()
        self._window.restart()
        if self._recovery.replaced:
            self._reopen([])
            return
        try:
            aside = self._folder.set_aside()
        except RecordsError as error:
            self._opened(RecordsError(f"the records file is damaged, and {error}"))
            return
        text = f"The damaged file is kept in {aside}." if aside else "The records file is missing."
        choices = {"Start with empty records": partial(self._reopen, [])}
        if backups:
            made = datetime.fromtimestamp(backups[-1].stat().st_mtime)
            day = f"{made.day} {made:%b %Y}, {made:%H:%M}"
            text += f" The last backup is from {day}. Later answers and profiles are not in it."
            choices = {f"Restore the backup of {day}": partial(self._reopen, backups), **choices}
        else:
            text += " There is no backup yet."
        self._window.push(QuestionScreen(self._window, "The records cannot be read", text, choices))

    def _reopen(self, backups: Sequence[Path]) -> None:
        restore = partial(self._recovery.restore, backups[-1] if backups else None)
        try:
            opened = run_job(self._window, restore, may_cancel=False)
        except Damaged:
            self._recover(backups[:-1])
            return
        except RecordsError as error:
            self._window.restart()
            self._opened(error)
            return
        self._recovery.take_up(opened)
        self._window.restart(ask_who=True)
        self._opened(None, opened.note)

    def catch_errors(self) -> None:
        """From now on, logs and shows any error that nothing else handles."""
        sys.excepthook = self._caught
        threading.excepthook = lambda hook: self._caught(
            hook.exc_type, hook.exc_value, hook.exc_traceback
        )

    def _caught(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._recovery.log(kind, error, trace)
        self._crashed.emit(error)

    def _show_error(self, error: BaseException) -> None:
        cause = cause_of(error)
        if isinstance(cause, Damaged):
            self._save_failed(cause)
            return
        what = sentence(f"something went wrong ({type(error).__name__}: {str(cause)[:120]})")
        self._window.banner.tell(
            f"{what} Your saved answers are safe. The details are in {self._folder.log}."
        )
