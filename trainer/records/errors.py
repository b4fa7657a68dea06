"""What can go wrong with the records, in words for the person at the screen."""

import errno
import sqlite3
import zlib

import msgspec

from trainer.core.errors import InputError
from trainer.core.language import Phrase

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
_PRIMARY_CODE = 0xFF
"""The part of SQLite's error code that gives the kind of error, without its detail."""
OUT_OF_REACH = Phrase("the records folder cannot be reached")
_READ_ONLY = Phrase("the records folder cannot be written to")
_DISK_FULL = Phrase("the disk is full")
_CAUSES = {
    sqlite3.SQLITE_FULL: _DISK_FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_BUSY: Phrase("another program is holding the records"),
    sqlite3.SQLITE_IOERR: Phrase("the disk is full or cannot be reached"),
}


class RecordsError(InputError):
    """The records cannot be read or written. It may be kept for long, so its cause is best a `Phrase`."""


class Damaged(RecordsError):
    """The file is past mending, and only a backup can take its place."""

    def __init__(self) -> None:
        super().__init__(Phrase("the records file is damaged"))


class DamagedRow(RecordsError):
    """The file is sound, but something in it is not as it was written."""

    def __init__(self) -> None:
        super().__init__(Phrase("a row of the records is damaged"))


class TooNew(RecordsError):
    """The file is in a format that this version does not know."""

    def __init__(self) -> None:
        super().__init__(Phrase("the records were made by a newer version of Dealer Trainer"))


READ_ERRORS = (sqlite3.Error, UnicodeDecodeError, msgspec.DecodeError, zlib.error, DamagedRow)
"""All that reading a row can raise. SQLite's own message may quote a damaged schema, and not be text."""


def _from_the_disk(error: OSError) -> RecordsError:
    if error.errno == errno.ENOSPC:
        return RecordsError(_DISK_FULL)
    return RecordsError(
        Phrase("the records folder cannot be written to ({cause})", cause=error.strerror)
    )


def as_records_error(error: Exception) -> RecordsError:
    """Turns a failure of SQLite, the disk or a decoder into one that the user can be shown."""
    if isinstance(error, RecordsError):
        return error
    # Python's sqlite3 has no code for a text column that is not UTF-8.
    if isinstance(error, msgspec.DecodeError | zlib.error) or "decode to UTF-8" in str(error):
        return DamagedRow()
    if isinstance(error, UnicodeDecodeError):
        return Damaged()
    if isinstance(error, OSError):
        return _from_the_disk(error)
    code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
    if code in _DAMAGE:
        return Damaged()
    return RecordsError(_CAUSES.get(code, str(error)))
