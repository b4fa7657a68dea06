"""What can go wrong with the records, in words for the person at the screen."""

import errno
import sqlite3
import zlib

import msgspec

from trainer.core.errors import InputError

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
_READ_ONLY = "the records folder cannot be written to"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: "another program is holding the records",
    sqlite3.SQLITE_IOERR: "the disk is full or cannot be reached",
}


class RecordsError(InputError):
    """The records cannot be read or written."""


class Damaged(RecordsError):
    def __init__(self) -> None:
        super().__init__("the records file is damaged")


class DamagedRow(RecordsError):
    """The file is sound, but something in it is not as it was written."""

    def __init__(self) -> None:
        super().__init__("a row of the records is damaged")


class TooNew(RecordsError):
    def __init__(self) -> None:
        super().__init__("the records were made by a newer version of Dealer Trainer")


READ_ERRORS = (sqlite3.Error, UnicodeDecodeError, msgspec.DecodeError, zlib.error, DamagedRow)
"""All that reading a row can raise. SQLite's own message may quote a damaged schema, and not be text."""


def as_records_error(error: Exception) -> RecordsError:
    if isinstance(error, RecordsError):
        return error
    if isinstance(error, msgspec.DecodeError | zlib.error) or "decode to UTF-8" in str(error):
        return DamagedRow()
    if isinstance(error, UnicodeDecodeError):
        return Damaged()
    if isinstance(error, OSError):
        full = error.errno == errno.ENOSPC
        return RecordsError("the disk is full" if full else f"{_READ_ONLY} ({error.strerror})")
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return Damaged() if code in _DAMAGE else RecordsError(_CAUSES.get(code, str(error)))


def require(sound: object, fault: str) -> None:
    """Refuses a class or results file unless something in it is sound."""
    if not sound:
        raise InputError(f"the file is damaged ({fault})")
