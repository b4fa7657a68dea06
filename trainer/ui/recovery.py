"""Tells of trouble with the records while the window is open: failed saves, damage and errors."""

import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from trainer.app.recovery import (
    Backup,
    Damaged,
    DamagedRow,
    Folder,
    OpenedRecords,
    RecordsError,
    Recovery,
    TooNew,
    cause_of,
    log_error,
)
from trainer.core.words import sentence
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.widgets import later
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.window import Window

_BACKUP_CHECK_MS = 15 * 60 * 1000
_BUSY_MS = 200
RETRY_MS = 4000


class RecordsWatcher(QObject):
    _failed = Signal(object)
    _crashed = Signal(object)
    """Both are queued: they may come from another thread, or from the middle of an answer."""

    def __init__(self, window: Window, folder: Folder, opened: OpenedRecords) -> None:
        super().__init__(window)
        self._window = window
        self._folder = folder
        self._recovery = Recovery(window.session, folder, self._failed.emit)
        self.backing_up = threading.Thread()
        self._is_recovering = False
        self._failed.connect(self._save_failed, Qt.ConnectionType.QueuedConnection)
        self._crashed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)
        timer = QTimer(self)
        self._retry = QTimer(self, interval=RETRY_MS)
        timer.timeout.connect(self.back_up)
        timer.start(_BACKUP_CHECK_MS)
        self._retry.timeout.connect(self.retry)
        self._opened(opened.note)

    def _opened(self, note: str = "") -> None:
        self._recovery.watch()
        session = self._window.session
        if session.save_error:
            self._save_failed(session.save_error)
        elif session.house_fault:
            self._window.banner.tell(
                f"The stored house rules cannot be read ({session.house_fault[:80]}), so the published rules "
                "are in force. A trainer should set them again."
            )
        elif note:
            self._window.banner.tell(note)

    def retry(self) -> None:
        if not self._window.is_busy:
            self._window.session.save_now()

    def _save_failed(self, error: RecordsError | None) -> None:
        window = self._window
        tell = self._window.banner.tell
        if window.is_busy:
            later(_BUSY_MS, self, partial(self._save_failed, error))
        elif isinstance(error, Damaged):
            if not self._is_recovering:
                self._recover(self._folder.backups())
        elif isinstance(error, DamagedRow):
            self._mend()
        elif isinstance(error, TooNew):
            tell(f"Nothing is being saved: {error}. Install the newer one. You can still practise.")
        elif error:
            self._retry.start()
            tell(
                f"Nothing is being saved: {error}. You can go on. While this window stays open, your answers "
                "are held, and they are saved as soon as they can be."
            )
        elif self._retry.isActive():
            self._retry.stop()
            window.session.reload()
            self._recovery.watch()
            if window.front is window.home:
                window.restart()
            tell("Saving works again, and nothing was lost.")

    def _mend(self) -> None:
        window = self._window
        try:
            told = run_job(window, self._recovery.mend, may_cancel=False)
        except RecordsError as error:
            self._save_failed(Damaged() if isinstance(error, DamagedRow) else error)
            return
        if not window.session.save_now():
            self._retry.start()
        if told:
            window.session.reload()
            window.banner.tell(told)

    def back_up(self) -> None:
        """Starts the check of the whole file in the background, with the day's backup if that is due."""
        if not (self._window.is_busy or self.backing_up.is_alive()) and self._recovery.is_due:
            work = partial(self._look_after, back_up=self._recovery.backup_is_due)
            self.backing_up = threading.Thread(target=work)
            self.backing_up.start()

    def back_up_at_exit(self) -> None:
        """So that the first day has a backup too, however short it was."""
        if self.backing_up.is_alive():
            self.backing_up.join()
        with suppress(RecordsError):
            if self._recovery.backup_is_due:
                self._recovery.look_after(back_up=True)

    def _look_after(self, *, back_up: bool) -> None:
        try:
            self._recovery.look_after(back_up=back_up)
        except (Damaged, DamagedRow) as damage:
            self._failed.emit(damage)
        except RecordsError as error:
            failed = (
                "Today's backup could not be made" if back_up else "The records were not checked"
            )
            self._window.banner.told.emit(f"{failed}: {error}.")

    def _recover(self, backups: Sequence[Backup]) -> None:
        """Sets the file aside, and offers the last backup."""
        if self.backing_up.is_alive():
            self.backing_up.join()
        self._is_recovering = True
        self._retry.stop()
        self._recovery.let_go()
        self._window.restart()
        try:
            aside = self._folder.set_aside()
        except RecordsError as error:
            self._window.banner.tell(
                f"Nothing is being saved: the records file is damaged, and {error}."
            )
            return
        text = f"The damaged file is kept in {aside}." if aside else "The records file is missing."
        choices = {"Start with empty records": partial(self._reopen, [])}
        if backups:
            day = backups[-1].made
            text += f" The last backup is from {day}. Later answers and profiles are not in it."
            choices = {f"Restore the backup of {day}": partial(self._reopen, backups), **choices}
        else:
            text += " There is no backup yet."
        self._window.push(QuestionScreen(self._window, "The records cannot be read", text, choices))

    def _reopen(self, backups: Sequence[Backup]) -> None:
        restore = partial(self._recovery.restore, backups[-1].file if backups else None)
        try:
            opened = run_job(self._window, restore, may_cancel=False)
        except Damaged:
            self._recover(backups[:-1])
            return
        except RecordsError as error:
            self._window.banner.tell(f"That did not work, since {error}. Fix that, and try again.")
            return
        self._window.banner.hide()
        self._recovery.take_up(opened)
        self._window.restart(ask_who=True)
        self._is_recovering = False
        self._opened(opened.note)

    def catch_errors(self) -> None:
        """From now on, logs and shows any error that nothing else handles."""
        sys.excepthook = lambda kind, error, trace: self._caught(error)
        threading.excepthook = lambda hook: self._caught(hook.exc_value)

    def _caught(self, error: BaseException | None) -> None:
        log_error(self._folder, error)
        self._crashed.emit(error)

    def _show_error(self, error: BaseException) -> None:
        cause = cause_of(error)
        if isinstance(cause, Damaged | DamagedRow):
            self._save_failed(cause)
            return
        if cause is not error and isinstance(cause, RecordsError):
            self._recovery.stand_in(cause)
            return
        what = sentence(f"something went wrong ({type(error).__name__}: {str(cause)[:120]})")
        self._window.banner.tell(f"{what} The details are in {self._folder.log}.")
