"""An SQLite connection that really lets go of its file when it is closed."""

import re
import sqlite3
from pathlib import Path
from typing import Any, cast
from uuid import uuid4
from weakref import WeakSet

from trainer.records.errors import OUT_OF_REACH
from trainer.records.seal import seal_of

_WAIT_SECONDS = 3


class _Connection(sqlite3.Connection):
    """A half-read cursor, such as one that a traceback holds, would keep the file open.

    Windows then refuses to move it, which is just when a damaged file must be set aside.
    """

    address: tuple[Path | str, bool]
    """What was opened, and whether that is a URI."""
    identity: tuple[int, int] | None
    """The device and the inode that the file had then."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = self.cursor()
        self._cursors.add(cursor)
        return cursor.execute(sql, parameters)

    def close(self) -> None:
        while self._cursors:
            self._cursors.pop().close()
        super().close()


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def connect(file: Path | str = "", *, uri: bool = False) -> sqlite3.Connection:
    """Opens a file, or with none a new database in memory. Transactions are begun by hand."""
    if not file:
        # It has a name, so that a long job can connect to it too.
        file = f"file:{uuid4()}?mode=memory&cache=shared"
        uri = True
    db = sqlite3.connect(
        file,
        timeout=_WAIT_SECONDS,
        isolation_level=None,
        # Records that are upgraded on another thread are then used on the window's.
        check_same_thread=False,
        factory=_Connection,
        uri=uri,
    )
    db.create_function("seal_of", -1, seal_of, deterministic=True)
    db.execute("PRAGMA trusted_schema = ON")
    db.address = file, uri
    db.identity = None if uri else _identity(Path(file))
    return db


def format_of(db: sqlite3.Connection) -> int:
    """Reads which format the records are in. An empty database is at 0."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def connect_again(db: sqlite3.Connection) -> sqlite3.Connection:
    """Opens another connection to the same database."""
    file, uri = cast(_Connection, db).address
    if not is_still_there(db):
        raise sqlite3.OperationalError(str(OUT_OF_REACH))
    return connect(file, uri=uri)


def file_of(db: sqlite3.Connection) -> Path | None:
    """Gives the file that was opened by its path. One opened by a URI, or in memory, has none."""
    file, uri = cast(_Connection, db).address
    return None if uri else Path(file)


def is_still_there(db: sqlite3.Connection) -> bool:
    """SQLite goes on writing to a file that has been moved or deleted, where nothing will find it."""
    file = file_of(db)
    return not file or _identity(file) == cast(_Connection, db).identity


def connect_to_read(file: Path, how: str = "mode=ro") -> sqlite3.Connection:
    """Opens a file without writing to it. `how` is the query of SQLite's URI."""
    # SQLite takes a Windows network path as file:////server/share, not as a host.
    uri = re.sub("^file://(?!/)", "file:////", file.absolute().as_uri())
    return connect(f"{uri}?{how}", uri=True)
