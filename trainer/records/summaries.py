"""The running totals behind Progress and the coach, so that neither reads the attempts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from uuid import UUID

import msgspec
from msgspec import Struct, structs

from trainer.coach.history import Habit, Tally
from trainer.coach.standing import WHOLE_DRILL, Answered, Standing, Standings
from trainer.drills.cases import LiveCase
from trainer.practice.attempt import Attempt, Ending
from trainer.records.days import DayTotals
from trainer.records.packing import pack, unpack
from trainer.records.redating import counted_at, query_values, redated, run_key
from trainer.records.rows import (
    MICROSECONDS_A_SECOND,
    Db,
    from_microseconds,
    microseconds,
    rules_id,
    to_json,
    zone_of,
)
from trainer.shift.record import ROUNDS_KEPT, RoundRecord, ShiftHead

SUMMARIES = ("standings", "tallies", "habits", "rounds", "time_spent", "days")
_MOST_SECONDS_COUNTED = 300
"""Whoever takes longer over one answer has walked away."""
_MOST_UNTIMED_SECONDS = 1200
"""A long lesson's example is stored with one answer."""
_COUNTED_AT = counted_at("run", "at")


def _read_standing(body: bytes) -> Standing:
    return msgspec.msgpack.decode(unpack(body), type=Standing)


def _read_round(body: bytes) -> RoundRecord:
    return msgspec.msgpack.decode(unpack(body), type=RoundRecord)


def clear(db: Db, profile: str) -> None:
    """Deletes all of a trainee's summaries, and none of their attempts."""
    for table in SUMMARIES:
        db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))


class _RunTotal(Struct):
    at: int
    rules: int
    asked: int = 0
    right: int = 0
    seconds: float = 0


class _Totals:
    """What some of one trainee's attempts add to the summaries. It is written once, by `save`."""

    def __init__(self, db: Db, profile: str) -> None:
        self._db = db
        self._profile = profile
        self._redated = redated(db, profile)
        self._days = DayTotals(db, profile)
        self._ms_spent = Counter[str]()
        self._times_made = Counter[tuple[str, str]]()
        self._cents_lost = Counter[tuple[str, str]]()
        self._runs: dict[tuple[str, UUID], _RunTotal] = {}
        self._standings: dict[tuple[str, str], Standing] = {}
        self._rounds: dict[tuple[str, int, bytes, int], RoundRecord] = {}

    def count(self, attempt: Attempt) -> None:
        if attempt.ending is Ending.ABANDONED:
            return
        day = self._count_time(attempt)
        if attempt.replayed:
            return
        if attempt.mistake:
            self._times_made[attempt.drill, attempt.mistake] += 1
            self._cents_lost[attempt.drill, attempt.mistake] += attempt.cents_lost
        at, day_counted = self._counted_at(attempt, day)
        if isinstance(attempt.case, LiveCase):
            self._mark_round(attempt, attempt.case, at, day_counted)
        seconds = attempt.seconds / attempt.units
        self._tally(attempt, day, seconds)
        answer = Answered(attempt.right, round(seconds, 2), at, day_counted)
        for skill in (WHOLE_DRILL, *(attempt.tested or attempt.skills)):
            before = self._standing(attempt.drill, skill)
            self._standings[attempt.drill, skill] = before.after(answer, helped=attempt.helped)

    def _count_time(self, attempt: Attempt) -> date:
        """Counts an attempt's time, with or without help, and gives the day that it went to."""
        timed = min(attempt.seconds, _MOST_SECONDS_COUNTED)
        untimed = min(attempt.untimed_seconds, _MOST_UNTIMED_SECONDS)
        ms = round(1000 * (timed + untimed))
        self._ms_spent[attempt.drill] += ms
        return self._days.add_time(attempt.drill, attempt.at, ms)

    def _counted_at(self, attempt: Attempt, day: date) -> tuple[int, date]:
        """Gives the second and the day from which an attempt ages: its own, unless its clock was wrong."""
        if self._redated and (at := self._redated.get(run_key(attempt.run))):
            return at // MICROSECONDS_A_SECOND, from_microseconds(at, zone_of(attempt.at)).date()
        return int(attempt.at.timestamp()), day

    def _mark_round(self, attempt: Attempt, case: LiveCase, at: int, day: date) -> None:
        """A round's attempts all have the time at which it ended."""
        key = (attempt.drill, microseconds(attempt.at), attempt.run.bytes, attempt.number)
        if key not in self._rounds:
            query = (
                "SELECT body FROM rounds WHERE (profile, drill, at, run, number) = (?, ?, ?, ?, ?)"
            )
            row = self._db.execute(query, (self._profile, *key)).fetchone()
            if row:
                self._rounds[key] = _read_round(row[0])
            else:
                self._rounds[key] = RoundRecord.begun_by(attempt, case, at, day)
        self._rounds[key] = self._rounds[key].after(attempt)

    def _tally(self, attempt: Attempt, day: date, seconds: float) -> None:
        """Work with help is left out, the wrong with the right."""
        key = attempt.drill, attempt.run
        if key not in self._runs:
            self._runs[key] = _RunTotal(microseconds(attempt.at), rules_id(attempt.rules))
        if attempt.helped:
            return
        for total in (self._runs[key], self._days.total(day, attempt.drill)):
            total.asked += 1
            if attempt.right:
                total.right += 1
                total.seconds += seconds

    def _standing(self, drill: str, skill: str) -> Standing:
        if (drill, skill) in self._standings:
            return self._standings[drill, skill]
        query = "SELECT body FROM standings WHERE (profile, drill, skill) = (?, ?, ?)"
        row = self._db.execute(query, (self._profile, drill, skill)).fetchone()
        return _read_standing(row[0]) if row else Standing()

    def save(self) -> None:
        db = self._db
        profile = self._profile
        self._days.save()
        db.executemany(
            "INSERT INTO time_spent VALUES (?, ?, ?)"
            " ON CONFLICT (profile, drill) DO UPDATE SET ms = ms + excluded.ms",
            ((profile, drill, ms) for drill, ms in self._ms_spent.items()),
        )
        db.executemany(
            "INSERT INTO habits VALUES (?, ?, ?, ?, ?) ON CONFLICT (profile, drill, mistake)"
            " DO UPDATE SET times = times + excluded.times, cents = cents + excluded.cents",
            (
                (profile, *key, times, self._cents_lost[key])
                for key, times in self._times_made.items()
            ),
        )
        db.executemany(
            "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (profile, drill, run)"
            ' DO UPDATE SET asked = asked + excluded.asked, "right" = "right" + excluded."right",'
            " seconds = seconds + excluded.seconds",
            (
                (
                    profile,
                    drill,
                    run.bytes,
                    total.at,
                    total.asked,
                    total.right,
                    total.seconds,
                    total.rules,
                )
                for (drill, run), total in self._runs.items()
            ),
        )
        db.executemany(
            "REPLACE INTO rounds VALUES (?, ?, ?, ?, ?, ?)",
            ((profile, *key, pack(dealt)) for key, dealt in self._rounds.items()),
        )
        db.executemany(
            "REPLACE INTO standings VALUES (?, ?, ?, ?)",
            ((profile, *key, pack(standing)) for key, standing in self._standings.items()),
        )


def update(db: Db, profile: str, attempts: Iterable[Attempt]) -> None:
    """Counts attempts, oldest first. Each counts for its own skills."""
    totals = _Totals(db, profile)
    for attempt in attempts:
        totals.count(attempt)
    totals.save()


def standings(db: Db, profile: str) -> Standings:
    """Reads how a trainee stands in each skill of each drill."""
    rows = db.execute("SELECT drill, skill, body FROM standings WHERE profile = ?", (profile,))
    return {(drill, skill): _read_standing(body) for drill, skill, body in rows}


def run_tallies(db: Db, profile: str, drill: str, most: int) -> list[Tally]:
    """Tallies a drill's latest runs with an unaided answer, oldest first."""
    query = f"""SELECT day, tallies.asked, tallies."right", tallies.seconds FROM tallies
        JOIN days USING (profile, drill)
        WHERE profile = :profile AND drill = :drill AND tallies.asked > 0 AND last = (
            SELECT min(last) FROM days WHERE profile = :profile AND drill = :drill AND last >= at
        ) ORDER BY {_COUNTED_AT} DESC LIMIT :most"""
    rows = db.execute(query, query_values(db, profile, drill=drill, most=most)).fetchall()
    return [Tally(date.fromisoformat(day), *counts) for day, *counts in reversed(rows)]


def habits(db: Db, profiles: Sequence[str], drills: Sequence[str]) -> list[Habit]:
    """Lists the named mistakes that these people made in these drills, the costliest first."""
    rows = db.execute(
        """SELECT mistake, sum(times), sum(cents) FROM habits
        WHERE profile IN (SELECT value FROM json_each(?)) AND drill IN (SELECT value FROM json_each(?))
        GROUP BY mistake ORDER BY 3 DESC, 2 DESC, 1""",
        (to_json(profiles), to_json(drills)),
    )
    return [Habit(*row) for row in rows]


def _with_its_level(body: bytes, head: bytes | None) -> RoundRecord:
    dealt = _read_round(body)
    if head:
        dealt = structs.replace(
            dealt, level=msgspec.msgpack.decode(unpack(head), type=ShiftHead).level
        )
    return dealt


def _latest_rounds(db: Db, profile: str, drill: str) -> list[RoundRecord]:
    query = f"""SELECT rounds.body, shifts.body FROM rounds LEFT JOIN shifts USING (run)
        WHERE profile = :profile AND drill = :drill
        ORDER BY {_COUNTED_AT} DESC, number DESC LIMIT {ROUNDS_KEPT}"""
    newest_first = db.execute(query, query_values(db, profile, drill=drill)).fetchall()
    return [_with_its_level(body, head) for body, head in reversed(newest_first)]


def rounds(db: Db, profile: str) -> dict[str, list[RoundRecord]]:
    """Reads the latest rounds at each live table, oldest first."""
    query = "SELECT DISTINCT drill FROM rounds WHERE profile = ?"
    tables = db.execute(query, (profile,)).fetchall()
    return {drill: _latest_rounds(db, profile, drill) for (drill,) in tables}


def rounds_of_run(db: Db, run: UUID) -> list[RoundRecord]:
    """Reads one shift's rounds, in the order that they were dealt."""
    rows = db.execute("SELECT body FROM rounds WHERE run = ? ORDER BY number", (run.bytes,))
    return [_read_round(body) for (body,) in rows]


def seconds_spent(db: Db, profile: str) -> dict[str, float]:
    """Gives the time that was practised, by drill."""
    return dict(
        db.execute("SELECT drill, ms / 1000.0 FROM time_spent WHERE profile = ?", (profile,))
    )
