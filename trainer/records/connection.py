"""An SQLite connection that really lets go of its file when it is closed."""

import sqlite3
from pathlib import Path
from typing import Any, cast
from uuid import uuid4
from weakref import WeakSet

_WAIT_SECONDS = 3


class _Connection(sqlite3.Connection):
    """A half-read cursor, such as one that a traceback holds, would keep the file open.

    Windows then refuses to move it, which is just when a damaged file must be set aside.
    """

    address: tuple[Path | str, bool]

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


def connect(file: Path | str = "", *, uri: bool = False) -> sqlite3.Connection:
    """Opens a file, or with none a new database in memory. Transactions are begun by hand."""
    if not file:
        # It has a name, so that a long job can connect to it too.
        file, uri = f"file:{uuid4()}?mode=memory&cache=shared", True
    db = sqlite3.connect(
        file,
        timeout=_WAIT_SECONDS,
        isolation_level=None,
        # Records that are upgraded on another thread are then used on the window's.
        check_same_thread=False,
        factory=_Connection,
        uri=uri,
    )
    db.address = file, uri
    return db


def connect_again(db: sqlite3.Connection) -> sqlite3.Connection:
    """Opens another connection to the same database."""
    file, uri = cast(_Connection, db).address
    return connect(file, uri=uri)
