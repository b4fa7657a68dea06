"""Sets damaged rows aside, puts back what the last backup has of them, and says what is left."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from difflib import SequenceMatcher
from pathlib import Path
from uuid import UUID

from trainer.core.progress import Progress
from trainer.core.text import LONGEST_NAME, tidy
from trainer.core.words import counted
from trainer.practice.mode import Mode
from trainer.practice.profile import Profile, stamp
from trainer.records import attempts, desk_acts, people, profiles
from trainer.records.attempts import StoredRun
from trainer.records.connection import connect_to_read, format_of
from trainer.records.damage import TABLES, damaged_rows, holds_together, sound_rows
from trainer.records.errors import Damaged
from trainer.records.rows import Db, from_microseconds, reading_anything, to_json
from trainer.records.seal import Row
from trainer.records.settings import COMPUTER, PIN, read_setting
from trainer.records.summaries import SUMMARIES

RowsByTable = Mapping[str, Sequence[Row]]
_LONG_AGO = stamp(datetime(2000, 1, 1, tzinfo=UTC))
_UNKNOWN = "Unknown"
_NEARLY_THE_SAME = 0.75
_NEVER_CHANGED = ("attempts", "cases", "rules", "pins")
_CHECK_RESULTS = "A trainer should check the exam results and the sign-offs."
_ADVICE = {
    "profiles": "Check the names and badge numbers.",
    "settings": "Check your plan and lessons. A trainer should check the house rules and the PIN.",
    "runs": "A personal best may be missing.",
    "shifts": "A past shift may have lost its books.",
    **dict.fromkeys(("attempts", "cases", "rules"), _CHECK_RESULTS),
    **dict.fromkeys(("exams", "sittings", "desk_acts", "pins"), _CHECK_RESULTS),
}
"""What to look at when a row could not be put back as it was. Any other table can be made again."""


def insert(db: Db, table: str, columns: Row) -> bool:
    """Adds a row, given without its seal, and says whether the table took it."""
    places = ",".join("?" * len(columns))
    try:
        return bool(
            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", columns).rowcount
        )
    except sqlite3.IntegrityError:
        return False


def keep_apart(db: Db, damaged: RowsByTable) -> None:
    """Keeps damaged rows as they were found, where nothing reads them."""
    for table, rows in damaged.items():
        for row in rows:
            insert(db, "unreadable", (table, to_json(row)))


def _drop_damaged_rows(db: Db, table: str) -> None:
    """Writes the table anew, since a row whose key is damaged cannot be found to be deleted."""
    columns = ", ".join(f'"{each[1]}"' for each in db.execute(f"PRAGMA table_info({table})"))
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
    key_places = [each[0] for each in db.execute(f"PRAGMA table_info({table})") if each[5]]

    def key_of(row: Row) -> Row:
        return tuple(row[at] for at in key_places)

    seals = {row[-1] for row in damaged}
    contents = {row[:-1] for row in damaged}
    keys = {key_of(row) for row in damaged}
    same = 0
    for row in sound_rows(backup, table):
        is_same = row[-1] in seals or row[:-1] in contents
        if (is_same or key_of(row) in keys) and insert(db, table, row[:-1]):
            same += is_same or table in _NEVER_CHANGED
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


def _likeness(one: object, other: object) -> float:
    return SequenceMatcher(None, repr(one), repr(other), autojunk=False).ratio()


def _meant(damaged: object, among: Iterable[str], otherwise: str) -> str:
    """Finds the id that a damaged one was, if any is nearly the same."""
    nearest = max(among, key=lambda each: _likeness(damaged, each), default=otherwise)
    return nearest if _likeness(damaged, nearest) > _NEARLY_THE_SAME else otherwise


def _legible(damaged: object) -> str:
    return tidy(damaged[:LONGEST_NAME]) if isinstance(damaged, str) else ""


def _people_without_a_profile(db: Db, table: str) -> list[str]:
    query = f"SELECT DISTINCT profile FROM {table} WHERE profile NOT IN (SELECT id FROM profiles)"
    return [id for (id,) in db.execute(query)]


def _stand_in_for_profiles(db: Db, damaged: Iterable[Row]) -> None:
    missed = [*_people_without_a_profile(db, "runs"), *_people_without_a_profile(db, "desk_acts")]
    for id, name, badge, archived, *_ in damaged:
        if meant := _meant(id, missed, _legible(id)):
            # It is dated long ago, so that a merge prefers any other copy.
            person = Profile(
                _legible(name) or _UNKNOWN, _legible(badge), archived == 1, meant, _LONG_AGO
            )
            profiles.put_if_absent(db, person)


def _stand_in_for_runs(db: Db, damaged: Sequence[Row]) -> None:
    query = "SELECT run, min(at) FROM attempts WHERE run NOT IN (SELECT id FROM runs) GROUP BY run"
    for run, at in db.execute(query).fetchall():
        likeness = {row: _likeness(run, row[0]) for row in damaged}
        _, owner, _, mode, *_ = max(likeness, key=likeness.__getitem__, default=(run, "", "", ""))
        modes = (each.value for each in Mode)
        started = stamp(from_microseconds(at))
        stand_in = StoredRun(
            UUID(bytes=run),
            _legible(owner) or _UNKNOWN,
            started,
            Mode(_meant(mode, modes, "practice")),
        )
        attempts.put_run(db, stand_in)


def adopt_orphans(db: Db, damaged: RowsByTable) -> None:
    """Gives answers back their run, and runs their person, from what can be read of the damaged rows."""
    _stand_in_for_profiles(db, damaged.get("profiles", ()))
    _stand_in_for_runs(db, damaged.get("runs", ()))
    for owner in _people_without_a_profile(db, "runs"):
        meant = _meant(owner, profiles.by_id(db), owner)
        db.execute("UPDATE runs SET profile = ? WHERE profile = ?", (meant, owner))
        profiles.put_if_absent(db, Profile(_UNKNOWN, id=meant, changed=_LONG_AGO))


def count_again(db: Db, progress: Progress) -> None:
    """Makes everyone's summaries again from their attempts."""
    for profile in profiles.by_id(db):
        attempts.rebuild_summaries(db, profile, progress)


def _hidden_answers(db: Db) -> int:
    query = """SELECT count(*) FROM attempts
        WHERE "case" NOT IN (SELECT cases.id FROM cases JOIN rules ON rules.id = cases.rules)"""
    return int(db.execute(query).fetchone()[0])


def _describe(damaged: RowsByTable, back: Mapping[str, int], hidden: int) -> str:
    total = sum(map(len, damaged.values()))
    if not total:
        return "An index of the records was damaged, and is made again. Nothing was lost."
    told = [
        f"{counted(total, 'damaged row')} of the records {'was' if total == 1 else 'were'} set aside."
    ]
    if any(back.values()):
        told.append(f"The last backup put back {sum(back.values())}.")
    missing = {table: len(rows) - back[table] for table, rows in damaged.items()}
    if lost := hidden + max(0, missing.get("attempts", 0)):
        told.append(f"{counted(lost, 'answer')} cannot be shown.")
    advice = [_ADVICE[table] for table in _ADVICE if missing.get(table, 0) > 0]
    return " ".join((*told, *dict.fromkeys(advice or ["Nothing was lost."])))


def mend_rows(db: Db, backup: Path | None, progress: Progress) -> str:
    """Says what it did, or nothing if all was sound. It changes nothing in a file that is past mending."""
    progress.doing = "Mending the records"
    db.execute("BEGIN IMMEDIATE")
    with db, reading_anything(db):
        damaged = {table: rows for table in TABLES if (rows := list(damaged_rows(db, table)))}
        if not damaged and holds_together(db):
            return ""
        for table in damaged:
            _drop_damaged_rows(db, table)
        _make_indexes_again(db)
        if not holds_together(db):
            raise Damaged
        keep_apart(db, damaged)
        back = _put_all_back(db, backup, damaged)
        is_whole = all(back[table] >= len(rows) for table, rows in damaged.items())
        if not is_whole:
            adopt_orphans(db, {t: rows for t, rows in damaged.items() if back[t] < len(rows)})
            desk_acts.know_pin(db, read_setting(db, COMPUTER, PIN, ""))
        people.carry_out(db, progress)
        if not is_whole or damaged.keys() & SUMMARIES:
            count_again(db, progress)
        hidden = _hidden_answers(db) if damaged.keys() & {"cases", "rules"} else 0
    return _describe(damaged, back, hidden)
