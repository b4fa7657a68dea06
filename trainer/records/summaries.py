"""The running totals behind Progress and the coach, so that neither reads the attempts."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import msgspec
from msgspec import Struct

from trainer.coach.standing import Standing, Standings
from trainer.practice.attempt import Attempt
from trainer.records.profiles import stamp
from trainer.records.store import Db, rules_id, to_json

_TABLES = ("standings", "tallies", "habits", "misses")
_POINTS = 40


class Tally(Struct, frozen=True):
    """Unaided answers in one run or on one day. `seconds` is the total of the right ones."""

    at: datetime
    asked: int
    right: int
    seconds: float


class Habit(Struct, frozen=True):
    mistake: str
    times: int
    cents: int


def clear(db: Db, profile: str) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))


def may_count(attempt: Attempt) -> bool:
    """Only then do the steps before it matter."""
    return attempt.last or not attempt.right


def update(db: Db, profile: str, attempt: Attempt, case: str, earlier: Sequence[Attempt]) -> None:
    """A case counts once: at its first miss, or at its last step if it has none."""
    if attempt.mistake and not attempt.replayed:
        db.execute(
            "INSERT INTO habits VALUES (?, ?, ?, 1, ?) ON CONFLICT (profile, drill, mistake)"
            " DO UPDATE SET times = times + 1, cents = cents + excluded.cents",
            (profile, attempt.drill, attempt.mistake, attempt.cents_lost),
        )
    if not attempt.right:
        db.execute(
            'INSERT INTO misses VALUES (:who, :case, :at, json_array(:step)) ON CONFLICT (profile, "case")'
            " DO UPDATE SET at = :at, steps ="
            " (SELECT json_group_array(value) FROM (SELECT value FROM json_each(steps) UNION SELECT :step))",
            {"who": profile, "case": case, "at": stamp(attempt.at), "step": attempt.step},
        )
    if not may_count(attempt) or not all(each.right for each in earlier):
        return
    steps = (*earlier, attempt)
    hinted = any(each.hinted for each in steps)
    if attempt.right and not hinted:
        db.execute('DELETE FROM misses WHERE profile = ? AND "case" = ?', (profile, case))
    # A right answer with help proves nothing, but a miss is a miss with or without it.
    if not attempt.replayed and not (hinted and attempt.right):
        skills = {s for each in steps for s in each.skills} if attempt.right else attempt.skills
        _count(db, profile, attempt, skills, sum(each.seconds for each in steps) / attempt.units)


def _count(db: Db, profile: str, attempt: Attempt, skills: Iterable[str], seconds: float) -> None:
    drill, right = attempt.drill, attempt.right
    db.execute(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (profile, drill, run)"
        ' DO UPDATE SET asked = asked + 1, "right" = "right" + excluded."right",'
        " seconds = seconds + excluded.seconds",
        (
            profile,
            drill,
            str(attempt.run),
            stamp(attempt.at),
            right,
            seconds * right,
            rules_id(attempt.rules),
        ),
    )
    for skill in skills:
        key = (profile, drill, skill)
        query = "SELECT body FROM standings WHERE profile = ? AND drill = ? AND skill = ?"
        found = db.execute(query, key).fetchone()
        before = msgspec.json.decode(found[0], type=Standing) if found else Standing()
        after = before.after(right, seconds, attempt.at.timestamp())
        db.execute("REPLACE INTO standings VALUES (?, ?, ?, ?)", (*key, to_json(after)))


def standings(db: Db, profile: str) -> Standings:
    rows = db.execute("SELECT drill, skill, body FROM standings WHERE profile = ?", (profile,))
    return {(drill, skill): msgspec.json.decode(body, type=Standing) for drill, skill, body in rows}


def history(db: Db, profile: str, drill: str, *, by_day: bool) -> list[Tally]:
    """The latest runs or days, oldest first."""
    period = "date(at, 'localtime')" if by_day else "run"
    rows = db.execute(
        'SELECT min(at), sum(asked), sum("right"), sum(seconds) FROM tallies'
        " WHERE profile = ? AND drill = ?"
        f" GROUP BY {period} ORDER BY 1 DESC LIMIT {_POINTS}",
        (profile, drill),
    ).fetchall()
    return [Tally(datetime.fromisoformat(at).astimezone(), *rest) for at, *rest in reversed(rows)]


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
    query = "SELECT count(*) FROM (SELECT 1 FROM misses WHERE profile = ? LIMIT ?)"
    return int(db.execute(query, (profile, most)).fetchone()[0])
