"""The file's format, as a ladder: step N takes a file from format N - 1 to format N.

A released step is never edited. A change of format is a new step at the end.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache

from trainer.core.language import tr_count
from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.records.connection import connect, format_of
from trainer.records.rows import Db, reading_anything, run_script
from trainer.records.settings import COMPUTER, LEFT_OUT, put_setting, read_setting
from trainer.records.upgrades import format_1, format_2, format_3

Rung = Callable[[Db, Drills, Progress], None]
LADDER: Sequence[Rung] = (format_1.upgrade, format_2.upgrade, format_3.upgrade)


def _schema_of(db: Db) -> set[object]:
    with reading_anything(db):
        return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


@cache
def _schema_after(*steps: Rung) -> set[object]:
    with closing(connect()) as db:
        if steps[-1] is format_3.upgrade:
            # It makes every table anew, so the steps before it need not be climbed at each start.
            run_script(db, format_3.SCHEMA)
        else:
            for step in steps:
                step(db, {}, Progress())
        return _schema_of(db)


def has_schema_of(db: Db, format: int) -> bool:
    """Whether a file has every table and index of a format, to the letter."""
    return _schema_after(*LADDER[:format]) <= _schema_of(db)


def upgrade_note(db: Db) -> str:
    """Tells of the damaged rows that the last upgrade had to keep apart, if there were any."""
    rows = read_setting(db, COMPUTER, LEFT_OUT, 0)
    if not rows:
        return ""
    return tr_count(
        "The upgrade left out {count} damaged row of your records. "
        "The file as it was is in the backups folder.",
        "The upgrade left out {count} damaged rows of your records. "
        "The file as it was is in the backups folder.",
        rows,
    )


def _rows_kept_apart(db: Db) -> int:
    if format_of(db) < 2:
        return 0
    return int(db.execute("SELECT count(*) FROM unreadable").fetchone()[0])


def migrate(db: Db, drills: Drills, progress: Progress) -> None:
    """Climbs every missing step in one transaction, so a file is at one format or the other."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        # Read under the lock, since another window may have just done the work.
        steps = LADDER[format_of(db) :]
        if not steps:
            return
        before = _rows_kept_apart(db)
        db.execute(format_3.DAYS)
        for step in steps:
            step(db, drills, progress)
        db.execute(f"PRAGMA user_version = {len(LADDER)}")
        db.execute("DELETE FROM settings WHERE (profile, name) = (?, ?)", (COMPUTER, LEFT_OUT))
        left_out = _rows_kept_apart(db) - before
        if left_out:
            put_setting(db, COMPUTER, LEFT_OUT, left_out)


def in_memory() -> Db:
    """Makes empty records that no file holds."""
    db = connect()
    migrate(db, {}, Progress())
    return db
