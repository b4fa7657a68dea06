"""An SQLite connection that really lets go of its file when it is closed."""

import sqlite3
from pathlib import Path
from typing import Any
from weakref import WeakSet

_WAIT_SECONDS = 3


class _Connection(sqlite3.Connection):
    """A half-read cursor, such as one that a traceback holds, would keep the file open.

    Windows then refuses to move it, which is just when a damaged file must be set aside.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self._cursors.add(cursor := self.cursor())
        return cursor.execute(sql, parameters)

    def close(self) -> None:
        while self._cursors:
            self._cursors.pop().close()
        super().close()


def connect(file: Path | str = ":memory:", *, uri: bool = False) -> sqlite3.Connection:
    """Transactions are begun by hand. A long job may borrow the connection on another thread."""
    return sqlite3.connect(
        file,
        timeout=_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        factory=_Connection,
        uri=uri,
    )
