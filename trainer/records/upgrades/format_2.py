"""Records format 2, and the step that takes a file to it from format 1."""

from collections.abc import Callable
from uuid import UUID

import msgspec

from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.practice.contest import Score
from trainer.practice.exam import Exam
from trainer.practice.mode import Mode
from trainer.records import attempts, desk_acts, sittings
from trainer.records.packing import pack
from trainer.records.rows import Db, reading_anything, run_script, to_json
from trainer.records.settings import COMPUTER, PIN, put_setting, read_setting
from trainer.records.upgrades import release_1
from trainer.signoff.sitting import Sitting

_REPLACED = ("settings", "runs", "rules", "cases", "attempts", "exams", "sittings")

# The tables profiles and habits stay as format 1 made them.
_TABLES = """
-- The profile '' holds the settings of the computer itself.
CREATE TABLE settings (
    profile TEXT, name TEXT, value BLOB NOT NULL CHECK (typeof(value) = 'blob'), PRIMARY KEY (profile, name)
) WITHOUT ROWID;
-- The checks keep out the rows of a release 1 window that was left open during the upgrade.
CREATE TABLE runs (
    id BLOB PRIMARY KEY CHECK (typeof(id) = 'blob'),
    profile TEXT NOT NULL,
    started TEXT NOT NULL,
    mode TEXT NOT NULL,
    drill TEXT NOT NULL,
    contest TEXT,
    score TEXT
) WITHOUT ROWID;
CREATE INDEX runs_in_order ON runs (profile, started);
-- Rules and cases are kept once each, under a digest of their JSON.
CREATE TABLE rules (id INTEGER PRIMARY KEY, body BLOB NOT NULL);
CREATE TABLE cases (
    id INTEGER PRIMARY KEY, drill TEXT NOT NULL, rules INTEGER NOT NULL, body BLOB NOT NULL
);
-- Times are microseconds since 1970. A BLOB body is as `packing` makes it.
CREATE TABLE attempts (
    run BLOB,
    number INTEGER,
    turn INTEGER,
    id BLOB NOT NULL,
    at INTEGER NOT NULL,
    "case" INTEGER NOT NULL,
    step TEXT NOT NULL,
    "right" INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (run, number, turn)
) WITHOUT ROWID;
-- An exam version's id follows from its content. A sitting's id is its run's.
-- A version is issued if it was made here or came in a class file, not only in results.
CREATE TABLE exams (id TEXT PRIMARY KEY, body BLOB NOT NULL, issued INTEGER NOT NULL);
CREATE TABLE sittings (
    run BLOB PRIMARY KEY CHECK (typeof(run) = 'blob'),
    profile TEXT NOT NULL, exam TEXT NOT NULL, started TEXT NOT NULL,
    name TEXT NOT NULL, badge TEXT NOT NULL, release TEXT
) WITHOUT ROWID;
-- What trainers put on record. An act is trusted if it was made here or came in a class file.
CREATE TABLE desk_acts (
    id BLOB PRIMARY KEY, profile TEXT NOT NULL, pin TEXT NOT NULL, trusted INTEGER NOT NULL, body TEXT NOT NULL
) WITHOUT ROWID;
-- The mark of each PIN that was set here or came in a class file.
CREATE TABLE pins (mark TEXT PRIMARY KEY) WITHOUT ROWID;
-- Rows that could not be read, as they were.
CREATE TABLE unreadable (source TEXT NOT NULL, body TEXT NOT NULL);

-- Summaries. Each attempt updates them, and they can be rebuilt from the attempts.
DROP TABLE standings;
CREATE TABLE standings (
    profile TEXT, drill TEXT, skill TEXT, body BLOB NOT NULL, PRIMARY KEY (profile, drill, skill)
) WITHOUT ROWID;
DROP TABLE tallies;
CREATE TABLE tallies (
    profile TEXT, drill TEXT, run BLOB, at INTEGER NOT NULL,
    asked INTEGER NOT NULL, "right" INTEGER NOT NULL, seconds REAL NOT NULL, rules INTEGER NOT NULL,
    PRIMARY KEY (profile, drill, run)
) WITHOUT ROWID;
DROP TABLE misses;
CREATE TABLE rounds (
    profile TEXT, drill TEXT, at INTEGER, run BLOB, number INTEGER, body BLOB NOT NULL,
    PRIMARY KEY (profile, drill, at, run, number)
) WITHOUT ROWID;
CREATE INDEX rounds_by_run ON rounds (run);
CREATE TABLE time_spent (
    profile TEXT, drill TEXT, ms INTEGER NOT NULL, PRIMARY KEY (profile, drill)
) WITHOUT ROWID
"""


def upgrade(db: Db, drills: Drills, progress: Progress) -> None:
    """Rewrites every row with ids in place of English. No verdict is changed."""
    for table in _REPLACED:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    run_script(db, _TABLES)
    reader, progress.doing = release_1.Reader(drills), "Upgrading your records"

    def setting(profile: str, name: str, value: str) -> None:
        put_setting(db, profile, name, msgspec.json.decode(value))

    def run(
        id: str, profile: str, started: str, mode: str, drill: str, contest: str, score: str
    ) -> None:
        best = msgspec.json.decode(score, type=Score) if score else None
        old = release_1.OldRun(UUID(id), profile, started, Mode(mode), drill, contest, best)
        attempts.put_run(db, release_1.read_run(old))

    def attempt(profile: str, body: str, case: str, rules: str) -> None:
        whole = f'{body[:-1]},"case":{case},"rules":{rules}}}'
        attempts.insert(
            db, profile, reader.read(msgspec.json.decode(whole, type=release_1.OldAttempt))
        )

    def exam(id: str, body: str, issued: int) -> None:
        # Its sittings know it by the id that it has.
        read = release_1.read_exam(msgspec.json.decode(body, type=Exam))
        # Release 1 counted a game's own exam under any rules, and its sittings keep their results.
        issued = issued or release_1.is_ready_exam(read)
        db.execute("INSERT INTO exams VALUES (?, ?, ?)", (id, pack(read, id), issued))

    def sitting(run: str, profile: str, exam: str, started: str, name: str, badge: str) -> None:
        if not db.execute("SELECT 1 FROM exams WHERE id = ?", (exam,)).fetchone():
            raise LookupError(exam)
        sittings.put_sitting(db, Sitting(UUID(run), profile, exam, started, name, badge))

    every_attempt = """SELECT profile, old_attempts.body, old_cases.body, old_rules.body FROM old_attempts
        LEFT JOIN old_cases ON old_cases.id = "case" LEFT JOIN old_rules ON old_rules.id = old_cases.rules
        ORDER BY run, number, step"""
    _convert(db, "settings", setting, progress)
    _convert(db, "runs", run, progress)
    _convert(db, "exams", exam, progress)
    _convert(db, "sittings", sitting, progress)
    _convert(db, "attempts", attempt, progress, every_attempt)
    for table in _REPLACED:
        db.execute(f"DROP TABLE old_{table}")
    desk_acts.know_pin(db, read_setting(db, COMPUTER, PIN, ""))
    progress.doing = "Counting your answers again"
    for (profile,) in db.execute("SELECT DISTINCT profile FROM runs").fetchall():
        attempts.rebuild_summaries(db, profile, progress)


def _convert(
    db: Db, table: str, put: Callable[..., None], progress: Progress, query: str = ""
) -> None:
    """Converts a table row by row. A damaged row is kept apart, and costs no other."""
    (total,) = db.execute(f"SELECT count(*) FROM old_{table}").fetchone()
    with reading_anything(db):
        for row in progress.count(db.execute(query or f"SELECT * FROM old_{table}"), total):
            try:
                put(*row)
            except (msgspec.DecodeError, *release_1.MALFORMED):
                db.execute("INSERT INTO unreadable VALUES (?, ?)", (table, to_json(row)))
