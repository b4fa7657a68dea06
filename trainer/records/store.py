"""An open records file, and the stand-in that keeps answers while it cannot be written."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TypeVar

from trainer.core.language import tr
from trainer.records.connection import connect, connect_again, is_still_there
from trainer.records.errors import OUT_OF_REACH, READ_ERRORS, RecordsError, as_records_error
from trainer.records.rows import Db
from trainer.records.schema import in_memory
from trainer.records.settings import COMPUTER, put_setting, read_setting

Save = Callable[[Db], object]
T = TypeVar("T")
_RETRY_MS = 50
_SAVES_TO_A_FLUSH = 25


@contextmanager
def _transaction(db: Db) -> Iterator[Db]:
    if not is_still_there(db):
        raise RecordsError(OUT_OF_REACH)
    try:
        db.execute("BEGIN IMMEDIATE")
        with db:
            yield db
    except READ_ERRORS as error:
        raise as_records_error(error) from error


def _write(db: Db, jobs: Iterable[Save]) -> None:
    with _transaction(db):
        for job in jobs:
            job(db)


def _catch_up(db: Db, waiting: Sequence[Save]) -> Db:
    """Saves what was held, without waiting long for a lock."""
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute(f"PRAGMA busy_timeout = {_RETRY_MS}")
    try:
        _write(db, waiting)
    except RecordsError:
        db.close()
        raise
    db.execute(f"PRAGMA busy_timeout = {usual}")
    return db


class Store:
    """One connection to the records. With none given, they are empty and in memory.

    While there is an `error`, `db` is a stand-in in memory, and what is kept there is `waiting` for the file.
    """

    def __init__(self, db: Db | None = None, error: RecordsError | None = None) -> None:
        self.db = db or in_memory()
        self.error = error
        self.waiting: list[Save] = []
        self._unflushed = 0
        self.on_error: Callable[[RecordsError | None], None] = lambda error: None
        """Told when saving fails, and told None when it works again."""
        self.reopen: Callable[[], Db] | None = None
        """Opens the file again after a failure, where that is worth trying."""
        self.unhurried: Callable[[], AbstractContextManager[object]] = nullcontext
        """Entered for each wait on the disk, so that a trainee's clock can stop."""

    @contextmanager
    def transaction(self) -> Iterator[Db]:
        """Makes a change whole or not at all. Unlike `keep`, it raises if it cannot be saved."""
        if self.error:
            raise RecordsError(tr("nothing can be saved now, since {cause}", cause=self.error))
        with _transaction(self.db):
            yield self.db

    def keep(self, *jobs: Save) -> None:
        """Saves now, or holds the work until the file can be written. Practice never stops."""
        with self.unhurried():
            self._keep(jobs)

    def _keep(self, jobs: Sequence[Save]) -> None:
        if not self.error:
            try:
                _write(self.db, jobs)
                self._unflushed += 1
                return
            except RecordsError as error:
                self.stand_in(error)
        with suppress(RecordsError):
            _write(self.db, jobs)
        self.waiting += jobs

    def stand_in(self, error: RecordsError) -> None:
        """Lets go of a file that has failed, and goes on in memory with whatever of it can be read."""
        if self.error:
            return
        file = self.db
        self.db = connect()
        self.error = error
        try:
            file.backup(self.db)
        except sqlite3.Error:
            self.db = in_memory()
        file.close()
        self.on_error(error)

    def retry(self) -> bool:
        """Tries to go back to the file, with all that was held. Says whether everything is saved."""
        if self.error and self.reopen:
            try:
                with self.unhurried():
                    db = _catch_up(self.reopen(), self.waiting)
            except RecordsError as error:
                has_another_cause = error.args != self.error.args
                if has_another_cause:
                    self.error = error
                    self.on_error(error)
            else:
                self._go_back_to(db)
        return not self.waiting

    def _go_back_to(self, file: Db) -> None:
        self.db.close()
        self.db = file
        self.error = None
        self.waiting = []
        self.on_error(None)

    def flush(self) -> None:
        """Now and then, moves SQLite's log into the file. Call it when a wait will not be felt.

        SQLite would otherwise do so itself, and wait for the disk, in the middle of an answer.
        """
        if self._unflushed >= _SAVES_TO_A_FLUSH and not self.error:
            self._unflushed = 0
            # Any error is met again, and reported, by the next save.
            with self.unhurried(), suppress(sqlite3.Error):
                self.db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                # The first write to a fresh log waits for the disk too.
                put_setting(self.db, COMPUTER, "flushed", time.time())

    def setting(self, profile: str, name: str, default: T) -> T:
        """Reads a trainee's setting, or the computer's."""
        return read_setting(self.db, profile, name, default)

    def set_setting(self, profile: str, name: str, value: object) -> None:
        """Saves a setting, or holds it as `keep` does."""
        self.keep(lambda db: put_setting(db, profile, name, value))

    def another(self) -> "Store":
        """Opens the same records again, for a long job on another thread."""
        return Store(connect_again(self.db), self.error)

    def close(self) -> None:
        """Makes a last try to save what is held, and lets go of the file."""
        self.retry()
        self.db.close()
