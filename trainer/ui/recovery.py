"""Looks after the records while the window is open: failed saves, damage, backups and errors."""

import sqlite3
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from types import TracebackType

import msgspec
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from trainer.app.logbook import check_readable
from trainer.core.words import sentence
from trainer.records import profiles
from trainer.records.errors import Damaged, RecordsError, TooNew, as_records_error
from trainer.records.folder import Folder
from trainer.records.store import Job, Store
from trainer.ui.kit.widgets import later
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.window import Window

_BACKUP_CHECK_MS = 15 * 60 * 1000
_BUSY_MS = 200
_LOG_BYTES = 500_000


def _sound_store(folder: Folder, *, afresh: bool = False) -> Store:
    store = Store(folder.open(afresh=afresh))
    check_readable(store)
    return store


def open_store(folder: Folder) -> tuple[Store, RecordsError | None]:
    """The records, or with the reason a stand-in in memory, so that practice can go on."""
    try:
        return _sound_store(folder), None
    except (Damaged, TooNew) as error:
        return Store(), error
    except RecordsError as error:
        return Store(folder.copy_to_memory()), error


class RecordsWatcher(QObject):
    _troubled = Signal(object)
    _crashed = Signal(object)
    """Both are queued: they may come from another thread, or from the middle of an answer."""

    def __init__(self, window: Window, folder: Folder, error: RecordsError | None) -> None:
        super().__init__(window)
        self._window, self._session, self._folder = window, window.session, folder
        self._held: list[Job] = []
        self._trainee: profiles.Profile | None = None
        self._on_disk = False
        self.backing_up = threading.Thread()
        self._troubled.connect(self._save_failed, Qt.ConnectionType.QueuedConnection)
        self._crashed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)
        timer = QTimer(self)
        timer.timeout.connect(self.back_up)
        timer.start(_BACKUP_CHECK_MS)
        self._opened(error)

    def _opened(self, error: RecordsError | None) -> None:
        self._on_disk, self._identity = error is None, self._folder.identity()
        self._session.store.on_error = self._troubled.emit
        if isinstance(error, Damaged):
            self._recover(self._folder.backups())
        elif error:
            advice = (
                "Install the newer one."
                if isinstance(error, TooNew)
                else "Mend that, then open the app again."
            )
            self._window.banner.tell(
                f"Nothing is being saved: {error}. {advice} You can still practise."
            )

    def _save_failed(self, error: RecordsError | None) -> None:
        if self._window.is_busy:
            later(_BUSY_MS, self, partial(self._save_failed, error))
        elif isinstance(error, Damaged):
            if self._on_disk:
                self._recover(self._folder.backups())
        elif error:
            self._window.banner.tell(
                f"Saving failed: {error}. You can go on. While this window stays open, your answers "
                "are held, and they are saved as soon as they can be."
            )
        else:
            self._window.banner.tell("Saving works again, and nothing was lost.")

    def back_up(self) -> None:
        if self._window.is_busy:
            return
        has_answers = (
            self._on_disk and self._session.store.db.execute("SELECT 1 FROM attempts").fetchone()
        )
        if has_answers and not self.backing_up.is_alive():
            self.backing_up = threading.Thread(target=self._back_up)
            self.backing_up.start()

    def _back_up(self) -> None:
        try:
            self._folder.back_up_daily(date.today())
        except Damaged as damage:
            self._troubled.emit(damage)
        except RecordsError as error:
            self._window.banner.told.emit(f"Today's backup could not be made: {error}.")

    def _recover(self, backups: Sequence[Path]) -> None:
        """Sets the file aside, and offers the last backup."""
        session, old = self._session, self._session.store
        if self._on_disk:
            self._held += [partial(profiles.put, profile=session.profile), *old.waiting]
            self._trainee = session.profile
        if self.backing_up.is_alive():
            self.backing_up.join()
        old.db.close()
        self._on_disk = False
        session.use(Store())
        self._window.restart()
        if self._folder.identity() not in (self._identity, None):
            # Another window has already put a sound file in its place.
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
        try:
            if backups:
                self._folder.restore(backups[-1])
            store = _sound_store(self._folder, afresh=True)
        except Damaged:
            self._identity = self._folder.identity()
            self._recover(backups[:-1])
            return
        except RecordsError as error:
            self._window.restart()
            self._opened(error)
            return
        store.keep(*self._held)
        self._held = []
        self._session.use(store)
        if self._trainee:
            self._session.switch_to(self._trainee)
        self._window.restart(ask_who=True)
        self._opened(None)

    def catch_errors(self) -> None:
        sys.excepthook = self._caught
        threading.excepthook = lambda hook: self._caught(
            hook.exc_type, hook.exc_value, hook.exc_traceback
        )

    def _caught(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        import logging.handlers

        with suppress(OSError):
            log = logging.handlers.RotatingFileHandler(
                self._folder.log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8"
            )
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.emit(
                logging.makeLogRecord({"msg": "Unexpected error", "exc_info": (kind, error, trace)})
            )
            log.close()
        self._crashed.emit(error)

    def _show_error(self, error: BaseException) -> None:
        cause = (
            as_records_error(error)
            if isinstance(error, sqlite3.Error | msgspec.DecodeError)
            else error
        )
        if isinstance(cause, Damaged):
            self._save_failed(cause)
            return
        what = sentence(f"something went wrong ({type(error).__name__}: {str(cause)[:120]})")
        self._window.banner.tell(
            f"{what} Your saved answers are safe. The details are in {self._folder.log}."
        )
