"""Finds damaged rows in a sound file."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec

from trainer.practice.contest import Contest, Score
from trainer.practice.desk_acts import DeskAct
from trainer.practice.mode import Mode
from trainer.practice.sitting import Release
from trainer.records.packing import check
from trainer.records.rows import DAMAGE_MARK, Db, from_microseconds, reading_anything

Row = tuple[Any, ...]


def _is_json(text: str | None, kind: type) -> object:
    return text is None or msgspec.json.decode(text, type=kind)


def _is_time(text: str) -> object:
    return datetime.fromisoformat(text).astimezone()


def _are_numbers(*values: float) -> object:
    return sum(values)


CHECKS: dict[str, Callable[[Row], object]] = {
    "settings": lambda row: check(row[2], row[1]),
    "profiles": lambda row: (row[0].strip(), row[1].strip(), row[2].strip(), _is_time(row[4])),
    "rules": lambda row: check(row[1], row[0]),
    "exams": lambda row: check(row[1], row[0]),
    "desk_acts": lambda row: _is_time(msgspec.json.decode(row[4], type=DeskAct).at),
    "sittings": lambda row: (UUID(bytes=row[0]), _is_time(row[3]), _is_json(row[6], Release)),
    "runs": lambda row: (
        (UUID(bytes=row[0]), _is_time(row[2]), Mode(row[3])),
        (_is_json(row[5], Contest), _is_json(row[6], Score)),
    ),
    "cases": lambda row: check(row[3], *row[:3]),
    "attempts": lambda row: check(row[8], *row[:8]),
    "standings": lambda row: check(row[3]),
    "rounds": lambda row: check(row[5]),
    "tallies": lambda row: (from_microseconds(row[3]), _are_numbers(*row[4:])),
    "habits": lambda row: _are_numbers(*row[3:]),
    "time_spent": lambda row: _are_numbers(row[2]),
}
"""Each raises at a damaged row. A packed value has a checksum, and the rest must at least be readable."""
AT_START = ("settings", "profiles", "desk_acts")


def is_sound(table: str, row: Row) -> bool:
    try:
        CHECKS[table](row)
    except (ValueError, TypeError, AttributeError, ArithmeticError, OSError):
        return False
    return table in ("attempts", "cases") or not any(
        isinstance(e, str) and DAMAGE_MARK in e for e in row
    )


def rows_of(db: Db, table: str, *, sound: bool) -> Iterator[Row]:
    return (row for row in db.execute(f"SELECT * FROM {table}") if is_sound(table, row) is sound)


def has_damaged_rows(db: Db, tables: Iterable[str] = CHECKS) -> bool:
    with reading_anything(db):
        return any(next(rows_of(db, table, sound=False), None) for table in tables)
