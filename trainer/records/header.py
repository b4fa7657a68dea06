"""The header of an SQLite file, which can be read without opening the file as a database."""

from pathlib import Path
from typing import Self

from msgspec import Struct

_LENGTH = 100
_OPENING = b"SQLite format 3\0"
_JOURNAL_VERSIONS = slice(18, 20)
_SCHEMA_FORMAT = slice(44, 48)
_USER_VERSION = slice(60, 64)
_APPLICATION_ID = slice(68, 72)
_KNOWN_JOURNAL_VERSIONS = {1, 2}
_LATEST_SCHEMA_FORMAT = 4


class Header(Struct, frozen=True):
    """A file's first bytes, whatever the file is."""

    data: bytes

    @classmethod
    def of(cls, file: Path) -> Self:
        """Reads as much of a header as a file has."""
        with file.open("rb") as opened:
            return cls(opened.read(_LENGTH))

    @property
    def is_sqlite(self) -> bool:
        """Checks the parts at which SQLite would give some other error than damage."""
        return (
            self.data.startswith(_OPENING)
            and set(self.data[_JOURNAL_VERSIONS]) <= _KNOWN_JOURNAL_VERSIONS
            and int.from_bytes(self.data[_SCHEMA_FORMAT]) <= _LATEST_SCHEMA_FORMAT
        )

    @property
    def records_format(self) -> int:
        return int.from_bytes(self.data[_USER_VERSION])

    @property
    def application_id(self) -> int:
        return int.from_bytes(self.data[_APPLICATION_ID])
