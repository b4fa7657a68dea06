"""Records format 1, from which every file starts."""

import msgspec

from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.records.rows import Db, run_script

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


def upgrade(db: Db, drills: Drills, progress: Progress) -> None:
    """Makes the tables of an empty file."""
    run_script(db, _FORMAT_1)


def read_text_setting(db: Db, profile: str, name: str) -> str:
    """Reads a setting from a file that is still in this format, which kept them as JSON."""
    query = "SELECT value FROM settings WHERE (profile, name) = (?, ?)"
    row = db.execute(query, (profile, name)).fetchone()
    return msgspec.json.decode(row[0], type=str) if row else ""
