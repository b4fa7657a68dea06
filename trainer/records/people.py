"""Carries out joins and erasures, in the records and in their backups."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from trainer.core.progress import Progress
from trainer.practice.desk_acts import DeskAct, Erasure, Join
from trainer.records import attempts, desk_acts, summaries
from trainer.records.connection import connect, file_of
from trainer.records.desk_acts import DeskRecord
from trainer.records.rows import Db, to_json
from trainer.records.settings import LESSONS, put_setting, read_setting

_AMONG = "IN (SELECT value FROM json_each(?))"


def _lessons(db: Db, profile: str) -> set[str]:
    return set(read_setting(db, profile, LESSONS, []))


def _move(db: Db, old: str, new: str) -> bool:
    """Gives one record's work to another, and says whether there was any. Its name stays, out of sight."""
    if lessons := _lessons(db, old):
        put_setting(db, new, LESSONS, sorted(lessons | _lessons(db, new)))
    db.execute("DELETE FROM settings WHERE profile = ?", (old,))
    summaries.clear(db, old)
    db.execute("UPDATE sittings SET profile = ? WHERE profile = ?", (new, old))
    return bool(db.execute("UPDATE runs SET profile = ? WHERE profile = ?", (new, old)).rowcount)


def take_over(db: Db, placeholder: str, person: str, progress: Progress) -> None:
    """Gives a person what was done here under no name. That record has never left this computer, so it goes."""
    query = "UPDATE OR IGNORE settings SET profile = ? WHERE profile = ?"
    db.execute(query, (person, placeholder))
    _move(db, placeholder, person)
    db.execute("DELETE FROM profiles WHERE id = ?", (placeholder,))
    attempts.rebuild_summaries(db, person, progress)


def _delete(db: Db, profiles: Collection[str]) -> bool:
    """Deletes all of some people but the joins and erasures, from a file of any format."""
    ids, before = (to_json(list(profiles)),), db.total_changes
    columns = (
        "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name = 'profile'"
    )
    tables = {name for (name,) in db.execute(columns)}
    db.execute(
        f"DELETE FROM attempts WHERE run IN (SELECT id FROM runs WHERE profile {_AMONG})", ids
    )
    for table in tables - {"desk_acts"}:
        db.execute(f"DELETE FROM {table} WHERE profile {_AMONG}", ids)
    db.execute(f"DELETE FROM profiles WHERE id {_AMONG}", ids)
    if "desk_acts" in tables:
        kept = "json_extract(body, '$.deed.kind') IN ('join', 'erasure')"
        db.execute(f"DELETE FROM desk_acts WHERE profile {_AMONG} AND NOT {kept}", ids)
        db.execute(
            "DELETE FROM unreadable WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(body, value))",
            ids,
        )
    if deleted := db.total_changes > before:
        db.execute('DELETE FROM cases WHERE id NOT IN (SELECT "case" FROM attempts)')
    return deleted


def carry_out(db: Db, progress: Progress) -> bool:
    """Makes the records agree with the joins and erasures in force. Says whether anything was erased."""
    record = DeskRecord(db)
    erased = bool(record.erased) and _delete(db, record.erased)
    for kept in {
        new
        for old, new in record.joined.items()
        if old not in record.erased and _move(db, old, new)
    }:
        attempts.rebuild_summaries(db, kept, progress)
    return erased


def _scrub(db: Db) -> None:
    """Rewrites a file, since deleted rows stay readable in its free pages and its log."""
    db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _purge_backup(file: Path, erased: Collection[str], acts: Collection[DeskAct]) -> None:
    with closing(connect(file)) as db:
        db.execute("BEGIN IMMEDIATE")
        with db:
            deleted = _delete(db, erased)
            # So that restoring it does not let a later merge bring them back.
            for act in (
                acts
                if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'desk_acts'").fetchall()
                else ()
            ):
                desk_acts.put(db, act, trusted=True)
        if deleted:
            _scrub(db)


def purge(db: Db) -> list[str]:
    """Takes the erased out of the file's free pages, and out of its backups. Names any file that it could not."""
    record, file = DeskRecord(db), file_of(db)
    acts = [
        a for a in record.acts if a.profile in record.erased and isinstance(a.deed, Join | Erasure)
    ]
    missed = []
    for each in (file, *sorted(file.parent.glob("backups/*.sqlite3"))) if file else ():
        try:
            _scrub(db) if each == file else _purge_backup(each, record.erased, acts)
        except sqlite3.Error:
            missed.append(each.name)
    return missed
