"""The running totals behind Progress and the coach, so that neither reads the attempts."""

from collections.abc import Iterable, Sequence

import msgspec

from trainer.coach.history import Habit, Tally
from trainer.coach.standing import Standing, Standings
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt
from trainer.records.packing import pack, unpack
from trainer.records.rows import Db, from_microseconds, microseconds, rules_id, to_json

_TABLES = ("standings", "tallies", "habits", "misses")
_POINTS = 40
_STANDING = msgspec.msgpack.Decoder(Standing)


def read_standing(body: bytes) -> Standing:
    return _STANDING.decode(unpack(body))


def clear(db: Db, profile: str) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))


def update(db: Db, profile: str, attempts: Iterable[tuple[Attempt, int]]) -> None:
    """Counts attempts, oldest first, each given with its case's id. Each counts for its own skills."""
    changed: dict[tuple[str, str], Standing] = {}
    for attempt, case in attempts:
        _note_miss(db, profile, attempt, case)
        # A right answer with help proves nothing, but a miss is a miss with or without it.
        if attempt.replayed or (attempt.hinted and attempt.right):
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


def _note_miss(db: Db, profile: str, attempt: Attempt, case: int) -> None:
    """Opens or closes a miss, and counts its habit.

    A missed step stays open until it is answered rightly, unaided.
    """
    miss = (profile, case, attempt.step)
    # A live round is no question to ask again: its tape deals it again.
    if not attempt.right and not isinstance(attempt.case, LiveCase):
        db.execute("REPLACE INTO misses VALUES (?, ?, ?, ?)", (*miss, microseconds(attempt.at)))
    elif not attempt.hinted:
        close_miss(db, miss)
    if attempt.mistake and not attempt.replayed:
        db.execute(
            "INSERT INTO habits VALUES (?, ?, ?, 1, ?) ON CONFLICT (profile, drill, mistake)"
            " DO UPDATE SET times = times + 1, cents = cents + excluded.cents",
            (profile, attempt.drill, attempt.mistake, attempt.cents_lost),
        )


def close_miss(db: Db, miss: tuple[str, int, str]) -> None:
    db.execute('DELETE FROM misses WHERE profile = ? AND "case" = ? AND step = ?', miss)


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


def count_misses(db: Db, profile: str, most: int) -> int:
    query = 'SELECT count(*) FROM (SELECT DISTINCT "case" FROM misses WHERE profile = ? LIMIT ?)'
    return int(db.execute(query, (profile, most)).fetchone()[0])
