"""The file's format, as a ladder: step N takes a file from format N - 1 to format N.

A released step is never edited. A change of format is a new step at the end.
"""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache

from trainer.core.progress import Progress
from trainer.core.words import counted
from trainer.drills.drill import Drills
from trainer.records.connection import connect, format_of
from trainer.records.rows import Db, reading_anything, run_script
from trainer.records.settings import COMPUTER, LEFT_OUT, put_setting, read_setting

APPLICATION_ID = 0x44545243

_FORMAT_1 = f"""
PRAGMA application_id = {APPLICATION_ID};

CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    badge TEXT NOT NULL,
    archived INTEGER NOT NULL,
    changed TEXT NOT NULL
);
-- The profile '' holds the settings of the computer itself.
CREATE TABLE settings (
    profile TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (profile, name)
) WITHOUT ROWID;
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL,
    started TEXT NOT NULL,
    mode TEXT NOT NULL,
    drill TEXT NOT NULL,
    contest TEXT NOT NULL,
    score TEXT
);
CREATE INDEX runs_by_profile ON runs (profile, drill, contest);

-- Rules and cases are kept once each, under the digest of their JSON.
CREATE TABLE rules (id TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE cases (
    id TEXT PRIMARY KEY, drill TEXT NOT NULL, rules TEXT NOT NULL, body TEXT NOT NULL
);
CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL,
    run TEXT NOT NULL,
    number INTEGER NOT NULL,
    step INTEGER NOT NULL,
    at TEXT NOT NULL,
    "case" TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX attempts_by_run ON attempts (run, number, step);
CREATE INDEX attempts_by_profile ON attempts (profile, at);

-- An exam version's id follows from its content. A sitting's id is its run's.
-- A version is issued if it was made here or came in a class file, not only in results.
CREATE TABLE exams (id TEXT PRIMARY KEY, body TEXT NOT NULL, issued INTEGER NOT NULL);
CREATE TABLE sittings (
    run TEXT PRIMARY KEY, profile TEXT NOT NULL, exam TEXT NOT NULL, started TEXT NOT NULL,
    name TEXT NOT NULL, badge TEXT NOT NULL
);

-- Summaries. Each attempt updates them, and they can be rebuilt from the attempts.
CREATE TABLE standings (
    profile TEXT, drill TEXT, skill TEXT, body TEXT NOT NULL, PRIMARY KEY (profile, drill, skill)
) WITHOUT ROWID;
CREATE TABLE tallies (
    profile TEXT, drill TEXT, run TEXT, at TEXT NOT NULL,
    asked INTEGER NOT NULL, "right" INTEGER NOT NULL, seconds REAL NOT NULL, rules TEXT NOT NULL,
    PRIMARY KEY (profile, drill, run)
) WITHOUT ROWID;
CREATE INDEX tallies_by_run ON tallies (run);
CREATE TABLE habits (
    profile TEXT, drill TEXT, mistake TEXT, times INTEGER NOT NULL, cents INTEGER NOT NULL,
    PRIMARY KEY (profile, drill, mistake)
) WITHOUT ROWID;
CREATE TABLE misses (
    profile TEXT, "case" TEXT, at TEXT NOT NULL, steps TEXT NOT NULL, PRIMARY KEY (profile, "case")
) WITHOUT ROWID;
CREATE INDEX misses_by_time ON misses (profile, at);
"""


Rung = Callable[[Db, Drills, Progress], None]


def _to_format_2(db: Db, drills: Drills, progress: Progress) -> None:
    # Imported late: it is needed once in a file's life.
    from trainer.records.upgrades.format_2 import upgrade

    upgrade(db, drills, progress)


def _to_format_3(db: Db, drills: Drills, progress: Progress) -> None:
    from trainer.records.upgrades.format_3 import upgrade

    upgrade(db, drills, progress)


LADDER: Sequence[Rung] = (
    lambda db, drills, progress: run_script(db, _FORMAT_1),
    _to_format_2,
    _to_format_3,
)


def _schema_of(db: Db) -> set[object]:
    with reading_anything(db):
        return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


@cache
def _schema_after(*steps: Rung) -> set[object]:
    with closing(connect()) as db:
        for step in steps:
            step(db, {}, Progress())
        return _schema_of(db)


def has_schema_of(db: Db, format: int) -> bool:
    """Whether a file has every table and index of a format, to the letter."""
    return _schema_after(*LADDER[:format]) <= _schema_of(db)


def upgrade_note(db: Db) -> str:
    """Tells of the damaged rows that the last upgrade had to keep apart, if there were any."""
    rows = read_setting(db, COMPUTER, LEFT_OUT, 0)
    note = (
        f"The upgrade left out {counted(rows, 'damaged row')} of your records. "
        "The file as it was is in the backups folder."
    )
    return note if rows else ""


def _rows_kept_apart(db: Db) -> int:
    if format_of(db) < 2:
        return 0
    return int(db.execute("SELECT count(*) FROM unreadable").fetchone()[0])


def migrate(db: Db, drills: Drills, progress: Progress) -> None:
    """Climbs every missing step in one transaction, so a file is at one format or the other."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        # Read under the lock, since another window may have just done the work.
        if not (steps := LADDER[format_of(db) :]):
            return
        before = _rows_kept_apart(db)
        for step in steps:
            step(db, drills, progress)
        db.execute(f"PRAGMA user_version = {len(LADDER)}")
        db.execute("DELETE FROM settings WHERE (profile, name) = (?, ?)", (COMPUTER, LEFT_OUT))
        if left_out := _rows_kept_apart(db) - before:
            put_setting(db, COMPUTER, LEFT_OUT, left_out)


def in_memory() -> Db:
    migrate(db := connect(), {}, Progress())
    return db
