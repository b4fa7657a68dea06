"""Sets damaged rows aside, puts back what the last backup has of them, and says what is left."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from trainer.core.language import Phrase, tr, tr_count
from trainer.core.progress import Progress
from trainer.records import attempts, desk_acts, people, profiles
from trainer.records.connection import connect_to_read, format_of
from trainer.records.damage import TABLES, damaged_rows, holds_together, sound_rows
from trainer.records.errors import Damaged
from trainer.records.orphans import adopt_orphans
from trainer.records.rows import Db, reading_anything, to_json
from trainer.records.seal import Row, RowsByTable
from trainer.records.settings import COMPUTER, PIN, read_setting
from trainer.records.summaries import SUMMARIES

_NEVER_CHANGED = ("attempts", "cases", "rules", "pins")
_CHECK_RESULTS = Phrase("A trainer should check the exam results and the sign-offs.")
_ADVICE = {
    "profiles": Phrase("Check the names and badge numbers."),
    "settings": Phrase(
        "Check your plan and lessons. A trainer should check the house rules and the PIN."
    ),
    "runs": Phrase("A personal best may be missing."),
    "shifts": Phrase("A past shift may have lost its books."),
    "attempts": _CHECK_RESULTS,
    "cases": _CHECK_RESULTS,
    "rules": _CHECK_RESULTS,
    "exams": _CHECK_RESULTS,
    "sittings": _CHECK_RESULTS,
    "sitting_states": _CHECK_RESULTS,
    "desk_acts": _CHECK_RESULTS,
    "desk_log": _CHECK_RESULTS,
    "pins": _CHECK_RESULTS,
}
"""What to look at when a row could not be put back as it was. Any other table can be made again."""


def insert(db: Db, table: str, columns: Row) -> bool:
    """Adds a row, given without its seal, and says whether the table took it."""
    places = ",".join("?" * len(columns))
    try:
        cursor = db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", columns)
    except sqlite3.IntegrityError:
        return False
    return bool(cursor.rowcount)


def keep_apart(db: Db, damaged: RowsByTable) -> None:
    """Keeps damaged rows as they were found, where nothing reads them."""
    for table, rows in damaged.items():
        for row in rows:
            insert(db, "unreadable", (table, to_json(row)))


def _drop_damaged_rows(db: Db, table: str) -> None:
    """Writes the table anew, since a row whose key is damaged cannot be found to be deleted."""
    names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
    columns = ", ".join(f'"{name}"' for name in names)
    kept = f"kept_{table}"
    db.execute(f"CREATE TEMP TABLE IF NOT EXISTS {kept} AS SELECT {columns} FROM {table} WHERE 0")
    for row in sound_rows(db, table):
        insert(db, kept, row[:-1])
    db.execute(f"DELETE FROM {table}")
    db.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM {kept}")
    db.execute(f"DELETE FROM {kept}")


def _make_indexes_again(db: Db) -> None:
    """Names each one, since a plain REINDEX rewrites tables too, and would hide that one has lost rows."""
    for (index,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'index'").fetchall():
        db.execute(f'REINDEX "{index}"')


def _put_back(db: Db, backup: Db, table: str, damaged: Sequence[Row]) -> int:
    """Brings from a backup the rows that the damaged ones were. Counts those that are surely the same.

    Damage leaves either the seal whole, or all the rest. A row that is found only by its key may be an older one.
    """
    columns = db.execute(f"PRAGMA table_info({table})")
    key_places = [place for place, *_, is_in_key in columns if is_in_key]

    def key_of(row: Row) -> Row:
        return tuple(row[at] for at in key_places)

    seals = {row[-1] for row in damaged}
    contents = {row[:-1] for row in damaged}
    keys = {key_of(row) for row in damaged}
    same = 0
    for row in sound_rows(backup, table):
        is_same = row[-1] in seals or row[:-1] in contents
        if not is_same and key_of(row) not in keys:
            continue
        is_back = insert(db, table, row[:-1])
        if is_back and (is_same or table in _NEVER_CHANGED):
            same += 1
    return same


def _put_all_back(db: Db, backup: Path | None, damaged: RowsByTable) -> dict[str, int]:
    """Counts, for each table, the rows that are back as they were."""
    back = dict.fromkeys(damaged, 0)
    if backup:
        with (
            suppress(sqlite3.DatabaseError),
            closing(connect_to_read(backup)) as old,
            reading_anything(old),
        ):
            if format_of(old) == format_of(db):
                for table in damaged.keys() & _ADVICE.keys():
                    back[table] = _put_back(db, old, table, damaged[table])
    return back


def count_again(db: Db, progress: Progress) -> None:
    """Makes everyone's summaries again from their attempts."""
    for profile in profiles.by_id(db):
        attempts.rebuild_summaries(db, profile, progress)


def _hidden_answers(db: Db) -> int:
    query = """SELECT count(*) FROM attempts
        WHERE "case" NOT IN (SELECT cases.id FROM cases JOIN rules ON rules.id = cases.rules)"""
    return int(db.execute(query).fetchone()[0])


def _describe_mending(damaged: RowsByTable, back: Mapping[str, int], hidden: int) -> str:
    total = sum(map(len, damaged.values()))
    if not total:
        return tr("An index of the records was damaged, and is made again. Nothing was lost.")
    sentences = [
        tr_count(
            "{count} damaged row of the records was set aside.",
            "{count} damaged rows of the records were set aside.",
            total,
        )
    ]
    if put_back := sum(back.values()):
        sentences.append(
            tr_count(
                "The last backup put back {count}.", "The last backup put back {count}.", put_back
            )
        )
    missing = {table: len(rows) - back[table] for table, rows in damaged.items()}
    lost_answers = hidden + max(0, missing.get("attempts", 0))
    if lost_answers:
        sentences.append(
            tr_count(
                "{count} answer cannot be shown.", "{count} answers cannot be shown.", lost_answers
            )
        )
    advice = [_ADVICE[table] for table in _ADVICE if missing.get(table, 0) > 0]
    if advice:
        sentences += map(str, dict.fromkeys(advice))
    else:
        sentences.append(tr("Nothing was lost."))
    return " ".join(sentences)


def _find_damage(db: Db) -> RowsByTable:
    by_table = {table: list(damaged_rows(db, table)) for table in TABLES}
    return {table: rows for table, rows in by_table.items() if rows}


def _set_aside(db: Db, damaged: RowsByTable) -> None:
    for table in damaged:
        _drop_damaged_rows(db, table)
    _make_indexes_again(db)
    if not holds_together(db):
        raise Damaged
    keep_apart(db, damaged)


def mend_rows(db: Db, backup: Path | None, progress: Progress) -> str:
    """Says what it did, or nothing if all was sound. It changes nothing in a file that is past mending."""
    progress.doing = tr("Mending the records")
    db.execute("BEGIN IMMEDIATE")
    with db, reading_anything(db):
        damaged = _find_damage(db)
        if not damaged and holds_together(db):
            return ""
        _set_aside(db, damaged)
        back = _put_all_back(db, backup, damaged)
        not_all_back = {table: rows for table, rows in damaged.items() if back[table] < len(rows)}
        if not_all_back:
            adopt_orphans(db, not_all_back)
            desk_acts.know_pin(db, read_setting(db, COMPUTER, PIN, ""))
        people.carry_out(db, progress)
        if not_all_back or damaged.keys() & SUMMARIES:
            count_again(db, progress)
        hidden = _hidden_answers(db) if damaged.keys() & {"cases", "rules"} else 0
    return _describe_mending(damaged, back, hidden)
