"""Takes the erased out of every copy in the records folder: free pages, the log, backups and drafts."""

import os
import shutil
import sqlite3
import stat
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from trainer.records import desk_acts, people
from trainer.records.backups import drafts_in, list_backups, remove
from trainer.records.connection import connect, connect_to_read, file_of
from trainer.records.desk_acts import DeskRecord
from trainer.records.rows import Db, to_json
from trainer.records.settings import COMPUTER, PURGE_DUE, put_setting, read_setting
from trainer.signoff.desk_acts import Decision, DeskAct, Erasure, Join


def _scrub(db: Db) -> None:
    """Rewrites a file, since deleted rows stay readable in its free pages and its log."""
    db.execute("VACUUM")
    [(is_held, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    if is_held:
        raise sqlite3.OperationalError("another program is reading the records")


def _has_acts_table(db: Db) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'desk_acts'").fetchall())


def _is_purged(backup: Path, erased: Collection[str], acts: Collection[DeskAct]) -> bool:
    with closing(connect_to_read(backup)) as db:
        named = "SELECT 1 FROM profiles WHERE id IN (SELECT value FROM json_each(?))"
        if db.execute(named, (to_json(list(erased)),)).fetchall():
            return False
        return not _has_acts_table(db) or set(acts) <= set(desk_acts.in_force(db))


def _erase_from_copy(db: Db, erased: Collection[str], acts: Collection[DeskAct]) -> None:
    db.execute("BEGIN IMMEDIATE")
    with db:
        people.delete(db, erased)
        if _has_acts_table(db):
            # So that restoring it does not let a later merge bring them back.
            for act in acts:
                desk_acts.put(db, act, Decision.TAKEN)
    _scrub(db)


def _purge_backup(backup: Path, erased: Collection[str], acts: Collection[DeskAct]) -> None:
    """Puts a purged copy in a backup's place, with the date and the permissions that it had."""
    if _is_purged(backup, erased, acts):
        return
    draft = backup.with_suffix(".part")
    before = backup.stat()
    try:
        shutil.copyfile(backup, draft)
        with closing(connect(draft)) as db:
            _erase_from_copy(db, erased, acts)
        os.utime(draft, ns=(before.st_atime_ns, before.st_mtime_ns))
        # Windows does not replace a file that is read-only.
        backup.chmod(before.st_mode | stat.S_IWRITE)
        draft.replace(backup)
        backup.chmod(before.st_mode)
    finally:
        draft.unlink(missing_ok=True)


def purge(db: Db) -> list[str]:
    """Finishes any erasure, and names each file that it could not reach. Until none is left, it stays due."""
    file = file_of(db)
    if not (file and read_setting(db, COMPUTER, PURGE_DUE, False)):
        return []
    record = DeskRecord(db)
    acts = [
        each
        for each in record.acts
        if each.profile in record.erased and isinstance(each.deed, Join | Erasure)
    ]
    missed = []
    for draft in drafts_in(file.parent):
        if not remove(draft):
            missed.append(draft.name)
    for backup in list_backups(file.parent):
        try:
            _purge_backup(backup.file, record.erased, acts)
        except (sqlite3.Error, OSError):
            missed.append(backup.file.name)
    try:
        _scrub(db)
        put_setting(db, COMPUTER, PURGE_DUE, bool(missed))
    except sqlite3.Error:
        missed.insert(0, file.name)
    return missed
