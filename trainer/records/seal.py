"""The seal: the checksum that ends every row of the records."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

from msgspec.msgpack import encode

Row = tuple[Any, ...]
RowsByTable = Mapping[str, Sequence[Row]]


def seal_of(*table_and_columns: object) -> int:
    """Gives a row's seal. SQLite calls this whenever it writes a row."""
    return crc32(encode(table_and_columns))


def is_sound(table: str, row: Row) -> bool:
    """Whether a whole row, with its seal last, is as it was written.

    >>> row = ("abc", seal_of("pins", "abc"))
    >>> is_sound("pins", row), is_sound("pins", ("abd", row[1]))
    (True, False)
    """
    return bool(row[-1] == seal_of(table, *row[:-1]))
