"""Tells of trouble with the records while the window is open: failed saves, damage and errors."""

import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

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
from trainer.core.language import tr
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.widgets import later
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Actions
from trainer.ui.window import Window

_BACKUP_CHECK_MS = 15 * 60 * 1000
_WAIT_FOR_A_JOB_MS = 200
_RETRY_MS = 4000
# The banner has room for only so many letters of a cause.
_LONGEST_HOUSE_FAULT = 80
_LONGEST_CAUSE = 120


def _describe_loss(kept_in: Path | None, backups: Sequence[Backup]) -> str:
    """Says what became of the records file, and what there is to go back to."""
    if kept_in:
        loss = tr("The damaged file is kept in {folder}.", folder=kept_in)
    else:
        loss = tr("The records file is missing.")
    if backups:
        remedy = tr(
            "The last backup is from {time}. Later answers and profiles are not in it.",
            time=backups[-1].when,
        )
    else:
        remedy = tr("There is no backup yet.")
    return f"{loss} {remedy}"


class RecordsWatcher(QObject):
    """Makes the daily backup, tries a failed save again, and offers a way out of damage."""

    # Both are queued: they may come from another thread, or from the middle of an answer.
    _saving_changed = Signal(object)
    """With the error that stops it, or None once it works."""
    _crashed = Signal(object)

    def __init__(self, window: Window, folder: Folder, opened: OpenedRecords) -> None:
        super().__init__(window)
        self._window = window
        self._folder = folder
        self._recovery = Recovery(window.session, folder, self._saving_changed.emit)
        self._is_recovering = False
        self.backing_up = threading.Thread()
        self._saving_changed.connect(self._follow_saving, Qt.ConnectionType.QueuedConnection)
        self._crashed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)

        backup_timer = QTimer(self)
        backup_timer.timeout.connect(self.back_up)
        backup_timer.start(_BACKUP_CHECK_MS)
        self._retry_timer = QTimer(self, interval=_RETRY_MS)
        self._retry_timer.timeout.connect(self.retry)
        self._begin_watching(opened.note)

    def _tell(self, news: str) -> None:
        self._window.banner.tell(news)

    def _begin_watching(self, note: str) -> None:
        """Watches records that were just opened, and tells the gravest thing known of them."""
        self._recovery.watch()
        session = self._window.session
        if session.save_error:
            self._follow_saving(session.save_error)
        elif session.house_fault:
            news = tr(
                "The stored house rules cannot be read ({cause}), so the published rules "
                "are in force. A trainer should set them again.",
                cause=session.house_fault[:_LONGEST_HOUSE_FAULT],
            )
            self._tell(news)
        elif note:
            self._tell(note)

    # Saves that fail.

    def retry(self) -> None:
        """Tries to save the answers that are held, unless a long job has the records."""
        if not self._window.is_busy:
            self._window.session.save_now()

    def _follow_saving(self, error: RecordsError | None) -> None:
        if self._window.is_busy:
            later(_WAIT_FOR_A_JOB_MS, self, partial(self._follow_saving, error))
        elif isinstance(error, Damaged):
            if not self._is_recovering:
                self._recover(self._folder.backups())
        elif isinstance(error, DamagedRow):
            self._mend()
        elif isinstance(error, TooNew):
            news = tr(
                "Nothing is being saved: {cause}. Install the newer one. Practice still works.",
                cause=error,
            )
            self._tell(news)
        elif error:
            self._start_retrying(error)
        elif self._retry_timer.isActive():
            self._stop_retrying()

    def _start_retrying(self, error: RecordsError) -> None:
        self._retry_timer.start()
        news = tr(
            "Nothing is being saved: {cause}. You can go on. While this window stays open, your answers "
            "are held, and they are saved as soon as they can be.",
            cause=error,
        )
        self._tell(news)

    def _stop_retrying(self) -> None:
        window = self._window
        self._retry_timer.stop()
        window.session.reload()
        self._recovery.watch()
        if window.front is window.home:
            window.restart()
        self._tell(tr("Saving works again, and nothing was lost."))

    # The daily backup.

    def back_up(self) -> None:
        """Starts the check of the whole file in the background, with the day's backup if that is due."""
        if self._window.is_busy or self.backing_up.is_alive() or not self._recovery.is_due:
            return
        work = partial(self._look_after, back_up=self._recovery.backup_is_due)
        self.backing_up = threading.Thread(target=work)
        self.backing_up.start()

    def back_up_at_exit(self) -> None:
        """Makes a backup that is still due, so that the first day has one however short it was."""
        self._wait_for_backup()
        with suppress(RecordsError):
            if self._recovery.backup_is_due:
                self._recovery.look_after(back_up=True)

    def _wait_for_backup(self) -> None:
        if self.backing_up.is_alive():
            self.backing_up.join()

    def _look_after(self, *, back_up: bool) -> None:
        """Runs on the backup's own thread, so it reaches the window only by signals."""
        try:
            self._recovery.look_after(back_up=back_up)
        except (Damaged, DamagedRow) as damage:
            self._saving_changed.emit(damage)
        except RecordsError as error:
            if back_up:
                news = tr("Today's backup could not be made: {cause}.", cause=error)
            else:
                news = tr("The records were not checked: {cause}.", cause=error)
            self._window.banner.news_from_thread.emit(news)

    # Damage.

    def _mend(self) -> None:
        """Repairs damaged rows. If that fails on more of them, the whole file counts as damaged."""
        session = self._window.session
        try:
            report = run_job(self._window, self._recovery.mend, may_cancel=False)
        except RecordsError as error:
            self._follow_saving(Damaged() if isinstance(error, DamagedRow) else error)
            return
        if not session.save_now():
            self._retry_timer.start()
        if report:
            session.reload()
            self._tell(report)

    def _recover(self, backups: Sequence[Backup]) -> None:
        """Sets the file aside, and offers the last backup."""
        self._wait_for_backup()
        self._is_recovering = True
        self._retry_timer.stop()
        self._recovery.let_go()
        self._window.restart()
        try:
            kept_in = self._folder.set_aside()
        except RecordsError as error:
            self._tell(
                tr("Nothing is being saved: the records file is damaged, and {cause}.", cause=error)
            )
            return
        actions: Actions = {}
        if backups:
            label = tr("Restore the backup of {time}", time=backups[-1].when)
            actions[label] = partial(self._reopen, backups)
        actions[tr("Start with empty records")] = partial(self._reopen, [])
        title = tr("The records cannot be read")
        words = _describe_loss(kept_in, backups)
        self._window.push(QuestionScreen(self._window, title, words, actions))

    def _reopen(self, backups: Sequence[Backup]) -> None:
        """Goes on from the last of some backups, or with none from empty records."""
        restore = partial(self._recovery.restore, backups[-1].file if backups else None)
        try:
            opened = run_job(self._window, restore, may_cancel=False)
        except Damaged:
            self._recover(backups[:-1])
            return
        except RecordsError as error:
            self._tell(
                tr("That did not work, since {cause}. Fix that, and try again.", cause=error)
            )
            return
        self._window.banner.hide()
        self._recovery.take_up(opened)
        self._window.restart(ask_who=True)
        self._is_recovering = False
        self._begin_watching(opened.note)

    # Errors that nothing else handles.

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
            self._follow_saving(cause)
        elif cause is not error and isinstance(cause, RecordsError):
            self._recovery.stand_in(cause)
        else:
            news = tr(
                "Something went wrong ({kind}: {cause}). The details are in {log}.",
                kind=type(error).__name__,
                cause=str(cause)[:_LONGEST_CAUSE],
                log=self._folder.log,
            )
            self._tell(news)
