"""The running totals behind Progress and the coach, so that neither reads the attempts."""

from collections.abc import Iterable, Sequence
from datetime import date
from uuid import UUID

import msgspec

from trainer.coach.history import Habit, Tally
from trainer.coach.standing import Standing, Standings
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt
from trainer.practice.round_marks import ROUNDS_KEPT, RoundMarks
from trainer.records.packing import pack, unpack
from trainer.records.rows import Db, from_microseconds, microseconds, rules_id, to_json

_TABLES = ("standings", "tallies", "habits", "rounds", "time_spent")
_LONGEST_COUNTED = 300
_POINTS = 40


def read_standing(body: bytes) -> Standing:
    return msgspec.msgpack.decode(unpack(body), type=Standing)


def _read_marks(body: bytes) -> RoundMarks:
    return msgspec.msgpack.decode(unpack(body), type=RoundMarks)


def clear(db: Db, profile: str) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))


def update(db: Db, profile: str, attempts: Iterable[Attempt]) -> None:
    """Counts attempts, oldest first. Each counts for its own skills."""
    changed: dict[tuple[str, str], Standing] = {}
    for attempt in attempts:
        db.execute(
            "INSERT INTO time_spent VALUES (?, ?, ?)"
            " ON CONFLICT (profile, drill) DO UPDATE SET ms = ms + excluded.ms",
            (profile, attempt.drill, round(1000 * min(attempt.seconds, _LONGEST_COUNTED))),
        )
        if attempt.replayed:
            continue
        if attempt.mistake:
            _count_habit(db, profile, attempt)
        if isinstance(attempt.case, LiveCase):
            _mark_round(db, profile, attempt, attempt.case)
        # A right answer with help proves nothing, but a miss is a miss with or without it.
        if attempt.hinted and attempt.right:
            continue
        seconds = attempt.seconds / attempt.units
        _tally(db, profile, attempt, seconds)
        for skill in attempt.tested or attempt.skills:
            before = changed.get((attempt.drill, skill)) or _standing(
                db, profile, attempt.drill, skill
            )
            changed[attempt.drill, skill] = before.after(
                attempt.right, seconds, attempt.at.timestamp()
            )
    for key, standing in changed.items():
        db.execute("REPLACE INTO standings VALUES (?, ?, ?, ?)", (profile, *key, pack(standing)))


def _count_habit(db: Db, profile: str, attempt: Attempt) -> None:
    db.execute(
        "INSERT INTO habits VALUES (?, ?, ?, 1, ?) ON CONFLICT (profile, drill, mistake)"
        " DO UPDATE SET times = times + 1, cents = cents + excluded.cents",
        (profile, attempt.drill, attempt.mistake, attempt.cents_lost),
    )


def _mark_round(db: Db, profile: str, attempt: Attempt, case: LiveCase) -> None:
    """A round's attempts all have the time at which it ended."""
    key = (profile, attempt.drill, microseconds(attempt.at), attempt.run.bytes, attempt.number)
    query = "SELECT body FROM rounds WHERE (profile, drill, at, run, number) = (?, ?, ?, ?, ?)"
    found = db.execute(query, key).fetchone()
    marks = _read_marks(found[0]) if found else RoundMarks.blank(attempt, case)
    db.execute("REPLACE INTO rounds VALUES (?, ?, ?, ?, ?, ?)", (*key, pack(marks.after(attempt))))


def _tally(db: Db, profile: str, attempt: Attempt, seconds: float) -> None:
    run = (profile, attempt.drill, attempt.run.bytes, microseconds(attempt.at))
    db.execute(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (profile, drill, run)"
        ' DO UPDATE SET asked = asked + 1, "right" = "right" + excluded."right",'
        " seconds = seconds + excluded.seconds",
        (*run, attempt.right, seconds * attempt.right, rules_id(attempt.rules)),
    )


def _standing(db: Db, *key: str) -> Standing:
    query = "SELECT body FROM standings WHERE profile = ? AND drill = ? AND skill = ?"
    found = db.execute(query, key).fetchone()
    return read_standing(found[0]) if found else Standing()


def standings(db: Db, profile: str) -> Standings:
    rows = db.execute("SELECT drill, skill, body FROM standings WHERE profile = ?", (profile,))
    return {(drill, skill): read_standing(body) for drill, skill, body in rows}


def history(db: Db, profile: str, drill: str, *, by_day: bool) -> list[Tally]:
    """The latest runs or days, oldest first."""
    period = "date(at / 1000000, 'unixepoch', 'localtime')" if by_day else "run"
    rows = db.execute(
        'SELECT min(at), sum(asked), sum("right"), sum(seconds) FROM tallies'
        " WHERE profile = ? AND drill = ?"
        f" GROUP BY {period} ORDER BY 1 DESC LIMIT {_POINTS}",
        (profile, drill),
    ).fetchall()
    return [Tally(from_microseconds(at).astimezone(), *rest) for at, *rest in reversed(rows)]


def habits(db: Db, profiles: Sequence[str], drills: Sequence[str]) -> list[Habit]:
    """The named mistakes that these people made in these drills, the costliest first."""
    rows = db.execute(
        """SELECT mistake, sum(times), sum(cents) FROM habits
        WHERE profile IN (SELECT value FROM json_each(?)) AND drill IN (SELECT value FROM json_each(?))
        GROUP BY mistake ORDER BY 3 DESC, 2 DESC, 1""",
        (to_json(profiles), to_json(drills)),
    )
    return [Habit(*row) for row in rows]


def rounds(db: Db, profile: str) -> dict[str, list[RoundMarks]]:
    """The latest rounds at each live table, oldest first."""
    tables = db.execute(
        "SELECT DISTINCT drill FROM rounds WHERE profile = ?", (profile,)
    ).fetchall()
    query = f"SELECT body FROM rounds WHERE profile = ? AND drill = ? ORDER BY at DESC LIMIT {ROUNDS_KEPT}"
    return {
        drill: [_read_marks(body) for (body,) in db.execute(query, (profile, drill))][::-1]
        for (drill,) in tables
    }


def rounds_of_run(db: Db, run: UUID) -> list[RoundMarks]:
    rows = db.execute("SELECT body FROM rounds WHERE run = ? ORDER BY number", (run.bytes,))
    return [_read_marks(body) for (body,) in rows]


def seconds_spent(db: Db, profile: str) -> dict[str, float]:
    """The time spent answering and dealing, by drill."""
    return dict(
        db.execute("SELECT drill, ms / 1000.0 FROM time_spent WHERE profile = ?", (profile,))
    )


def days_practised(db: Db, profile: str) -> set[date]:
    """The local days on which a question was answered or a round was dealt."""
    rows = db.execute(
        "SELECT date(at / 1000000, 'unixepoch', 'localtime') FROM tallies WHERE profile = :profile UNION"
        " SELECT date(at / 1000000, 'unixepoch', 'localtime') FROM rounds WHERE profile = :profile",
        {"profile": profile},
    )
    return {date.fromisoformat(day) for (day,) in rows if day}
