"""Finds damage. One rule holds for every row: it is sound if it matches its seal."""

from collections.abc import Collection, Iterator

from trainer.records.errors import DamagedRow
from trainer.records.rows import Db, reading_anything
from trainer.records.seal import Row, is_sound
from trainer.records.summaries import SUMMARIES

AT_START = (
    "profiles",
    "settings",
    "runs",
    "rules",
    "exams",
    "sittings",
    "sitting_states",
    "desk_acts",
    "desk_log",
    "pins",
    *SUMMARIES,
)
"""These are checked before anything is shown. The rest are too large to wait for."""
TABLES = (*AT_START, "cases", "attempts", "shifts", "unreadable")


def sound_rows(db: Db, table: str) -> Iterator[Row]:
    """Reads the rows that match their seals, with the seal last."""
    return (row for row in db.execute(f"SELECT * FROM {table}") if is_sound(table, row))


def damaged_rows(db: Db, table: str) -> Iterator[Row]:
    """Reads the rows that do not match their seals, with the seal last."""
    return (row for row in db.execute(f"SELECT * FROM {table}") if not is_sound(table, row))


def holds_together(db: Db, table: str = "") -> bool:
    """Whether SQLite can reach each row of one table, or of the whole file, by every index."""
    # Given a number in place of a table, SQLite checks them all, and stops at so many faults.
    scope = table or 1
    with reading_anything(db):
        return db.execute(f"PRAGMA integrity_check({scope})").fetchall() == [("ok",)]


def check_tables(db: Db, tables: Collection[str]) -> None:
    """Raises `DamagedRow` unless these tables are as they were written."""
    _check_seals(db, tables)
    if not all(holds_together(db, table) for table in tables):
        raise DamagedRow


def check_everything(db: Db) -> None:
    """Raises `DamagedRow` unless the whole file is as it was written. It reads all of it."""
    _check_seals(db, TABLES)
    if not holds_together(db):
        raise DamagedRow


def _check_seals(db: Db, tables: Collection[str]) -> None:
    with reading_anything(db):
        if any(next(damaged_rows(db, table), None) for table in tables):
            raise DamagedRow
