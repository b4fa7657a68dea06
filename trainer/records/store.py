"""An open records file, and the queue that keeps answers while it cannot be written."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import msgspec

from trainer.records.connection import connect_again
from trainer.records.errors import RecordsError, as_records_error
from trainer.records.folder import in_memory
from trainer.records.rows import Db, to_json

Save = Callable[[Db], object]
T = TypeVar("T")
_RETRY_MS = 50
_SAVES_TO_A_FLUSH = 25
COMPUTER = ""
"""Stands for a profile in settings that belong to the computer."""
PIN, RETIRED, CHECKLIST = "pin", "retired", "checklist"
CLASS_EXAMS, RULES_DATED = "class exams", "rules dated"
"""The ids of the exams in the class file that was opened last, and when the rules in force were set."""
HOUSE, RECENT, LESSONS = "house", "recent", "lessons"
"""The names of settings: the house rules, who trained last, and a trainee's finished lessons."""


def put_setting(db: Db, profile: str, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (profile, name, to_json(value)))


class Store:
    """One connection to the records. With none given, they are empty and in memory."""

    def __init__(self, db: Db | None = None) -> None:
        self.db = db or in_memory()
        self.waiting: list[Save] = []
        self._unflushed = 0
        self._unsaved: dict[tuple[str, str], str] = {}
        self.on_error: Callable[[RecordsError | None], None] = lambda error: None
        """Told each time that saving fails, and told None when it works again."""

    @contextmanager
    def transaction(self) -> Iterator[Db]:
        """Makes a change whole or not at all. Unlike `keep`, it raises if it cannot be saved."""
        try:
            self.db.execute("BEGIN IMMEDIATE")
            with self.db:
                yield self.db
        except sqlite3.Error as error:
            raise as_records_error(error) from error

    def keep(self, *jobs: Save) -> None:
        """Saves now, or holds the work and tries again with the next. Practice never stops."""
        failed_before = bool(self.waiting)
        self.waiting += jobs
        if not self.waiting:
            return
        try:
            with self.transaction() as db:
                for job in self.waiting:
                    job(db)
        except RecordsError as error:
            # From now on a held lock is not waited for, so that each answer stays quick.
            self.db.execute(f"PRAGMA busy_timeout = {_RETRY_MS}")
            self.on_error(error)
            return
        except Exception:
            # A fault in one job must not block every answer after it.
            del self.waiting[len(self.waiting) - len(jobs) :]
            raise
        self._unflushed += 1
        self.waiting.clear()
        self._unsaved.clear()
        if failed_before:
            self.on_error(None)

    def flush(self) -> None:
        """Now and then, moves SQLite's log into the file. Call it when a wait will not be felt.

        SQLite would otherwise do so itself, and wait for the disk, in the middle of an answer.
        """
        if self._unflushed >= _SAVES_TO_A_FLUSH and not self.waiting:
            self._unflushed = 0
            # Any error is met again, and reported, by the next save.
            with suppress(sqlite3.Error):
                self.db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                # The first write to a fresh log waits for the disk too.
                put_setting(self.db, COMPUTER, "flushed", time.time())

    def setting(self, profile: str, name: str, default: T) -> T:
        query = "SELECT value FROM settings WHERE profile = ? AND name = ?"
        found = self.db.execute(query, (profile, name)).fetchone()
        text = self._unsaved.get((profile, name), found and found[0])
        return msgspec.json.decode(text, type=type(default)) if text else default

    def set_setting(self, profile: str, name: str, value: object) -> None:
        self._unsaved[profile, name] = to_json(value)
        self.keep(lambda db: put_setting(db, profile, name, value))

    def another(self) -> "Store":
        """Opens the same records again, for a long job on another thread."""
        return Store(connect_again(self.db))

    def close(self) -> None:
        self.keep()
        self.db.close()
