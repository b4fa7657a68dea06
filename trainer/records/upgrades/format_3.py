"""Records format 3, which seals every row, and the step that takes a file to it from format 2."""

from collections.abc import Callable, Iterator
from datetime import datetime
from uuid import UUID

import msgspec

from trainer.core.language import default_name
from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.practice.contest import Contest, Score
from trainer.practice.mode import Mode
from trainer.records import attempts, desk_acts, mending, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.orphans import adopt_orphans
from trainer.records.packing import check, pack, unpack
from trainer.records.rows import (
    DAMAGE_MARK,
    Db,
    from_microseconds,
    reading_anything,
    run_script,
    zone_of,
)
from trainer.records.seal import Row
from trainer.records.settings import COMPUTER, HOUSE, read_setting
from trainer.records.summaries import SUMMARIES
from trainer.records.upgrades import release_2
from trainer.signoff.desk_acts import Decision, DeskAct
from trainer.signoff.sitting import Release

_MoreFaults = dict[bytes, dict[tuple[int, int], int]]
"""By run, and then by an attempt's number and turn."""

_FIELDS_BEFORE_THE_COUNT = 13
"""In the body of an attempt of format 2."""

DAYS = """
CREATE TABLE IF NOT EXISTS days (
    profile TEXT,
    day TEXT,
    drill TEXT,
    ms INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    "right" INTEGER NOT NULL,
    seconds REAL NOT NULL,
    last INTEGER NOT NULL,
    seal AS (seal_of('days', profile, day, drill, ms, asked, "right", seconds, last)) STORED,
    PRIMARY KEY (profile, day, drill)
) WITHOUT ROWID
"""
"""It is made before the climb too, since an earlier step counts the summaries with today's code."""
SCHEMA = f"""
CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    badge TEXT NOT NULL,
    archived INTEGER NOT NULL,
    changed TEXT NOT NULL,
    seal AS (seal_of('profiles', id, name, badge, archived, changed)) STORED
) WITHOUT ROWID;
-- The profile '' holds the settings of the computer itself.
CREATE TABLE settings (
    profile TEXT,
    name TEXT,
    value BLOB NOT NULL,
    seal AS (seal_of('settings', profile, name, value)) STORED,
    PRIMARY KEY (profile, name)
) WITHOUT ROWID;
CREATE TABLE runs (
    id BLOB PRIMARY KEY,
    profile TEXT NOT NULL,
    started TEXT NOT NULL,
    mode TEXT NOT NULL,
    drill TEXT NOT NULL,
    contest TEXT,
    score TEXT,
    seal AS (seal_of('runs', id, profile, started, mode, drill, contest, score)) STORED
) WITHOUT ROWID;
CREATE INDEX runs_in_order ON runs (profile, started);
-- Rules and cases are kept once each, under a digest of their JSON.
CREATE TABLE rules (
    id INTEGER PRIMARY KEY,
    body BLOB NOT NULL,
    seal AS (seal_of('rules', id, body)) STORED
);
CREATE TABLE cases (
    id INTEGER PRIMARY KEY,
    drill TEXT NOT NULL,
    rules INTEGER NOT NULL,
    body BLOB NOT NULL,
    seal AS (seal_of('cases', id, drill, rules, body)) STORED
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
    seal AS (seal_of('attempts', run, number, turn, id, at, "case", step, "right", body)) STORED,
    PRIMARY KEY (run, number, turn)
) WITHOUT ROWID;
-- What a shift at the live table has beside its rounds, which are attempts.
CREATE TABLE shifts (
    run BLOB PRIMARY KEY,
    body BLOB NOT NULL,
    seal AS (seal_of('shifts', run, body)) STORED
) WITHOUT ROWID;
-- An exam version's id follows from its content. A sitting's id is its run's.
-- A version is issued if it was made here or came in a class file, not only in results.
CREATE TABLE exams (
    id TEXT PRIMARY KEY,
    body BLOB NOT NULL,
    issued INTEGER NOT NULL,
    seal AS (seal_of('exams', id, body, issued)) STORED
);
CREATE TABLE sittings (
    run BLOB PRIMARY KEY,
    profile TEXT NOT NULL,
    exam TEXT NOT NULL,
    started TEXT NOT NULL,
    name TEXT NOT NULL,
    badge TEXT NOT NULL,
    release TEXT,
    seal AS (seal_of('sittings', run, profile, exam, started, name, badge, release)) STORED
) WITHOUT ROWID;
CREATE INDEX sittings_by_profile ON sittings (profile);
-- Whether a sitting is taken (1), waits (0) or is refused (-1), and how often its window was left.
CREATE TABLE sitting_states (
    run BLOB PRIMARY KEY,
    decision INTEGER NOT NULL,
    times_left INTEGER NOT NULL,
    seal AS (seal_of('sitting_states', run, decision, times_left)) STORED
) WITHOUT ROWID;
CREATE TABLE desk_log (
    id BLOB PRIMARY KEY,
    body TEXT NOT NULL,
    seal AS (seal_of('desk_log', id, body)) STORED
) WITHOUT ROWID;
-- What trainers put on record. `trusted` is a decision, as a sitting's is.
CREATE TABLE desk_acts (
    id BLOB PRIMARY KEY,
    profile TEXT NOT NULL,
    pin TEXT NOT NULL,
    trusted INTEGER NOT NULL,
    body TEXT NOT NULL,
    seal AS (seal_of('desk_acts', id, profile, pin, trusted, body)) STORED
) WITHOUT ROWID;
-- The mark of each PIN that was set here or came in a class file.
CREATE TABLE pins (
    mark TEXT PRIMARY KEY,
    seal AS (seal_of('pins', mark)) STORED
) WITHOUT ROWID;
-- Rows that were damaged, as they were found.
CREATE TABLE unreadable (
    source TEXT NOT NULL,
    body TEXT NOT NULL,
    seal AS (seal_of('unreadable', source, body)) STORED
);

-- Summaries. Each attempt updates them, and they can be rebuilt from the attempts.
CREATE TABLE standings (
    profile TEXT,
    drill TEXT,
    skill TEXT,
    body BLOB NOT NULL,
    seal AS (seal_of('standings', profile, drill, skill, body)) STORED,
    PRIMARY KEY (profile, drill, skill)
) WITHOUT ROWID;
CREATE TABLE tallies (
    profile TEXT,
    drill TEXT,
    run BLOB,
    at INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    "right" INTEGER NOT NULL,
    seconds REAL NOT NULL,
    rules INTEGER NOT NULL,
    seal AS (seal_of('tallies', profile, drill, run, at, asked, "right", seconds, rules)) STORED,
    PRIMARY KEY (profile, drill, run)
) WITHOUT ROWID;
CREATE TABLE habits (
    profile TEXT,
    drill TEXT,
    mistake TEXT,
    times INTEGER NOT NULL,
    cents INTEGER NOT NULL,
    seal AS (seal_of('habits', profile, drill, mistake, times, cents)) STORED,
    PRIMARY KEY (profile, drill, mistake)
) WITHOUT ROWID;
CREATE TABLE rounds (
    profile TEXT,
    drill TEXT,
    at INTEGER,
    run BLOB,
    number INTEGER,
    body BLOB NOT NULL,
    seal AS (seal_of('rounds', profile, drill, at, run, number, body)) STORED,
    PRIMARY KEY (profile, drill, at, run, number)
) WITHOUT ROWID;
CREATE INDEX rounds_by_run ON rounds (run);
CREATE TABLE time_spent (
    profile TEXT,
    drill TEXT,
    ms INTEGER NOT NULL,
    seal AS (seal_of('time_spent', profile, drill, ms)) STORED,
    PRIMARY KEY (profile, drill)
) WITHOUT ROWID;
{DAYS}
"""


def _check_json(text: str | None, kind: type) -> None:
    if text is not None:
        msgspec.json.decode(text, type=kind)


def _check_time(text: str) -> None:
    datetime.fromisoformat(text).astimezone()


def _check_text(*values: object) -> None:
    if not all(isinstance(each, str | bytes) for each in values):
        raise TypeError


def _check_setting(row: Row) -> None:
    _, name, value = row
    check(value, name)


def _check_profile(row: Row) -> None:
    id, name, badge, _, changed = row
    _check_text(id, name, badge)
    _check_time(changed)


def _check_body_by_id(row: Row) -> None:
    id, body, *_ = row
    check(body, id)


def _check_body_by_columns(row: Row) -> None:
    *columns, body = row
    check(body, *columns)


def _check_desk_act(row: Row) -> None:
    *_, body = row
    _check_time(msgspec.json.decode(body, type=DeskAct).at)


def _check_sitting(row: Row) -> None:
    run, _, _, started, _, _, release = row
    UUID(bytes=run)
    _check_time(started)
    _check_json(release, Release)


def _check_run(row: Row) -> None:
    id, _, started, mode, _, contest, score = row
    UUID(bytes=id)
    _check_time(started)
    Mode(mode)
    _check_json(contest, Contest)
    _check_json(score, Score)


def _check_pin(row: Row) -> None:
    (mark,) = row
    bytes.fromhex(mark)


def _check_unreadable(row: Row) -> None:
    _, body = row
    _check_text(body)


_CHECKS: dict[str, Callable[[Row], None]] = {
    "settings": _check_setting,
    "profiles": _check_profile,
    "rules": _check_body_by_id,
    "exams": _check_body_by_id,
    "desk_acts": _check_desk_act,
    "sittings": _check_sitting,
    "runs": _check_run,
    "cases": _check_body_by_columns,
    "attempts": _check_body_by_columns,
    "pins": _check_pin,
    "unreadable": _check_unreadable,
}
"""For each table that is carried over, what raises at a row that format 2 can show to be damaged."""


def _is_readable(table: str, row: Row) -> bool:
    try:
        _CHECKS[table](row)
    except (ValueError, TypeError, AttributeError, ArithmeticError, OSError):
        return False
    return not any(isinstance(each, str) and DAMAGE_MARK in each for each in row)


def _old_rows(db: Db) -> Iterator[tuple[str, Row]]:
    for table in _CHECKS:
        for row in db.execute(f"SELECT * FROM old_{table}"):
            yield table, row


def _with_list_of_faults(row: Row, more_faults: _MoreFaults) -> Row:
    """An attempt's body ended with a count of its further faults, which is noted for later. It had no zone."""
    *columns, body = row
    *fields, last = msgspec.msgpack.decode(unpack(body, *columns), type=list[msgspec.Raw])
    if len(fields) > _FIELDS_BEFORE_THE_COUNT:
        # It came from format 1 a moment ago, and was written in today's form.
        return row
    more = msgspec.msgpack.decode(last)
    run, number, turn, _, at, *_, is_right = columns
    if not is_right:
        more_faults.setdefault(run, {})[number, turn] = more
    zone = zone_of(release_2.in_this_zone(from_microseconds(at)))
    return *columns, pack([*fields, (), zone, False, 0.0], *columns)


def _name_faults(db: Db, drills: Drills, more_faults: _MoreFaults) -> None:
    for run, by_place in more_faults.items():
        for old in list(attempts.of_run(db, UUID(bytes=run))):
            place = old.number, old.turn
            new = release_2.with_faults(old, by_place.get(place, 0), drills)
            if new.faults:
                query = "DELETE FROM attempts WHERE (run, number, turn) = (?, ?, ?)"
                db.execute(query, (run, *place))
                attempts.put_answer(db, new, attempts.put_case(db, new))


def _count_old_rows(db: Db, table: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM old_{table}").fetchone()[0])


def _carry_over(db: Db, table: str, row: Row, more_faults: _MoreFaults) -> Row | None:
    """Puts an old row in its new table, or gives it back if it is damaged."""
    if not _is_readable(table, row):
        return row
    if table == "attempts":
        row = _with_list_of_faults(row, more_faults)
    is_taken = mending.insert(db, table, row)
    return None if is_taken else row


def _keep_what_counted(db: Db) -> None:
    """Format 2 trusted any PIN that it had known, and signed dealers off by itself. All of that stands."""
    db.execute("UPDATE desk_acts SET trusted = 1 WHERE pin IN (SELECT mark FROM pins)")
    pins = desk_acts.known_pins(db)
    for result in sittings.results(db):
        release = result.sitting.release
        has_known_pin = release is not None and release.pin in pins
        if result.issued and (has_known_pin or not result.exam.supervised):
            sittings.decide(db, result.sitting.run, Decision.TAKEN)
    record = DeskRecord(db)
    house = read_setting(db, COMPUTER, HOUSE, "")
    for act in release_2.sign_offs(sittings.results(db), record.acts, record, house):
        desk_acts.put(db, act, Decision.TAKEN)


def upgrade(db: Db, drills: Drills, progress: Progress) -> None:
    """Seals every row that is readable, and counts the summaries again. No verdict is changed."""
    old_tables = (*_CHECKS, *SUMMARIES)
    for table in old_tables:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    run_script(db, "DROP INDEX runs_in_order; DROP INDEX rounds_by_run")
    run_script(db, SCHEMA)
    progress.doing = default_name("Upgrading your records")
    total = sum(_count_old_rows(db, table) for table in _CHECKS)
    damaged: dict[str, list[Row]] = {}
    more_faults: _MoreFaults = {}
    with reading_anything(db):
        for table, row in progress.count(_old_rows(db), total):
            refused = _carry_over(db, table, row, more_faults)
            if refused:
                damaged.setdefault(table, []).append(refused)
    for table in old_tables:
        db.execute(f"DROP TABLE old_{table}")
    mending.keep_apart(db, damaged)
    adopt_orphans(db, damaged)
    _name_faults(db, drills, more_faults)
    progress.doing = default_name("Counting your answers again")
    mending.count_again(db, progress)
    _keep_what_counted(db)
