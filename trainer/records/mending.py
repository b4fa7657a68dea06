"""Sets damaged rows aside, and puts back what the last backup has of them."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from trainer.core.progress import Progress
from trainer.core.text import LONGEST_NAME, tidy
from trainer.core.words import counted
from trainer.practice.mode import Mode
from trainer.practice.profile import stamp
from trainer.records import attempts, people, schema
from trainer.records.connection import connect_to_read
from trainer.records.damage import CHECKS, Row, is_sound, rows_of
from trainer.records.rows import Db, from_microseconds, reading_anything, to_json
from trainer.records.settings import COMPUTER, HOUSE

_SUMMARIES = ("standings", "rounds", "tallies", "habits", "time_spent")
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def _insert(db: Db, table: str, rows: Iterable[Row]) -> int:
    query = "INSERT OR IGNORE INTO {} VALUES ({})"
    return sum(
        db.execute(query.format(table, ",".join("?" * len(row))), row).rowcount for row in rows
    )


def _set_aside(db: Db, table: str, damaged: Iterable[Row]) -> None:
    """Writes the table anew, since a row whose key is damaged cannot be found to be deleted."""
    _insert(db, "unreadable", ((table, to_json(row)) for row in damaged))
    db.execute(f"CREATE TEMP TABLE IF NOT EXISTS kept_{table} AS SELECT * FROM {table} WHERE 0")
    _insert(db, f"kept_{table}", rows_of(db, table, sound=True))
    db.execute(f"DELETE FROM {table}")
    db.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM kept_{table}")
    db.execute(f"DELETE FROM kept_{table}")


def _was(row: Row, damaged: Row, key: Sequence[int]) -> bool:
    """Whether a sound row is the damaged one: by its key, or by all else if the key is the damage."""
    differ = {at for at, each in enumerate(row) if each != damaged[at]}
    return len(differ) <= 1 or bool(key and differ.isdisjoint(key))


def _put_back(db: Db, table: str, damaged: Sequence[Row], backup: Path | None) -> int:
    """Brings from a backup the rows that the damaged ones were."""
    if backup and table not in _SUMMARIES:
        with (
            suppress(sqlite3.DatabaseError),
            closing(connect_to_read(backup)) as old,
            reading_anything(old),
        ):
            if schema.format_of(old) == schema.format_of(db):
                ends = {each for row in damaged for each in (row[0], row[-1])}
                key = [each[0] for each in db.execute(f"PRAGMA table_info({table})") if each[5]]
                near = (
                    row
                    for row in rows_of(old, table, sound=True)
                    if row[0] in ends or row[-1] in ends
                )
                return _insert(
                    db, table, (row for row in near if any(_was(row, e, key) for e in damaged))
                )
    return 0


def _stand_in(db: Db, table: str, row: Row) -> bool:
    """Puts what can be read of a profile or a run in its place. Says whether the row's answers still show."""
    if table == "profiles":
        name, badge = (tidy(str(each)[:LONGEST_NAME]) for each in row[1:3])
        # Dated long ago, so that a merge prefers any other copy.
        kept: Row = (row[0], name or "Unknown", badge, row[3] == 1, stamp(_LONG_AGO))
    elif table == "runs":
        (at,) = db.execute("SELECT min(at) FROM attempts WHERE run = ?", row[:1]).fetchone()
        if at is None:
            return True
        mode = row[3] if row[3] in list(Mode) else Mode.PRACTICE
        kept = (*row[:2], stamp(from_microseconds(at)), mode, "", None, None)
    else:
        return table not in ("cases", "rules")
    _insert(db, table, [kept] * (sound := is_sound(table, kept)))
    return sound


def mend_rows(db: Db, backup: Path | None, progress: Progress) -> str:
    """Says what it did, or nothing if no row was damaged."""
    progress.doing = "Mending the records"
    db.execute("BEGIN IMMEDIATE")
    with db, reading_anything(db):
        damaged = {
            table: rows for table in CHECKS if (rows := list(rows_of(db, table, sound=False)))
        }
        lost = back = hidden = 0
        for table, rows in damaged.items():
            _set_aside(db, table, rows)
            back += (found := min(len(rows), _put_back(db, table, rows, backup)))
            if found < len(rows):
                hidden += sum(not _stand_in(db, table, row) for row in rows)
            lost += (len(rows) - found) * (table not in _SUMMARIES)
        if back:
            people.carry_out(db, progress)
        if set(_SUMMARIES) & set(damaged) or (
            lost and {"runs", "attempts", "cases", "rules"} & set(damaged)
        ):
            for (profile,) in db.execute("SELECT id FROM profiles").fetchall():
                attempts.rebuild_summaries(db, profile, progress)
    if not damaged:
        return ""
    total = sum(map(len, damaged.values()))
    told = f"{counted(total, 'damaged row')} of the records {'was' if total == 1 else 'were'} set aside."
    told += f" The last backup put back {back}." * bool(back)
    check_house = any(
        COMPUTER in row[:1] or HOUSE in row[:2] for row in damaged.get("settings", ())
    )
    if hidden:
        told += " The answers that rest on it cannot be shown."
    elif lost or not check_house:
        told += " Everything else is kept." if lost else " Nothing was lost."
    told += " A trainer should check the house rules and the PIN." * check_house
    return told
