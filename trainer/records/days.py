"""The summary of each day's practice. A day is the date on the clock where the work was done."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from msgspec import Struct

from trainer.coach.history import Tally
from trainer.records.rows import Db, from_microseconds, microseconds, to_json

_BREAK = timedelta(minutes=30)
"""Practice that runs past midnight stays on the day that it began, until there is a break this long."""


class _LastWork(Struct, frozen=True):
    day: date
    at: datetime


def _day_after(last: _LastWork | None, at: datetime) -> date:
    if last and timedelta() <= at - last.at < _BREAK:
        return last.day
    return at.date()


def _last_work(db: Db, profile: str, before: datetime) -> _LastWork | None:
    query = """SELECT day, last FROM days WHERE profile = ? AND day >= ? AND last <= ?
        ORDER BY last DESC LIMIT 1"""
    earliest = before.date() - timedelta(2)
    row = db.execute(query, (profile, str(earliest), microseconds(before))).fetchone()
    if not row:
        return None
    day, last = row
    return _LastWork(date.fromisoformat(day), from_microseconds(last))


def day_of(db: Db, profile: str, at: datetime) -> date:
    """Gives the day that work at this moment would count for."""
    return _day_after(_last_work(db, profile, at), at)


class DayTotal(Struct):
    """What some attempts add to one drill on one day. `seconds` is the total of the right answers."""

    last: int = 0
    ms: int = 0
    asked: int = 0
    right: int = 0
    seconds: float = 0


class DayTotals:
    """What some of one trainee's attempts add to their days. It is written once, by `save`."""

    def __init__(self, db: Db, profile: str) -> None:
        self._db = db
        self._profile = profile
        self._last: _LastWork | None = None
        self._totals: dict[tuple[date, str], DayTotal] = {}

    def add_time(self, drill: str, at: datetime, ms: int) -> date:
        """Counts some practice, and gives the day that it went to."""
        day = _day_after(self._last or _last_work(self._db, self._profile, at), at)
        self._last = _LastWork(day, at)
        total = self._totals.setdefault((day, drill), DayTotal())
        total.ms += ms
        total.last = max(total.last, microseconds(at))
        return day

    def total(self, day: date, drill: str) -> DayTotal:
        """Gives what is to be added for a drill, on a day that time went to."""
        return self._totals[day, drill]

    def save(self) -> None:
        """Adds the totals to those that are stored."""
        self._db.executemany(
            "INSERT INTO days VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (profile, day, drill)"
            " DO UPDATE SET ms = ms + excluded.ms, asked = asked + excluded.asked,"
            ' "right" = "right" + excluded."right", seconds = seconds + excluded.seconds,'
            " last = max(last, excluded.last)",
            (
                (
                    self._profile,
                    str(day),
                    drill,
                    each.ms,
                    each.asked,
                    each.right,
                    each.seconds,
                    each.last,
                )
                for (day, drill), each in self._totals.items()
            ),
        )


def seconds_by_day(db: Db, profile: str) -> dict[date, float]:
    """Gives the time that was practised on each day."""
    query = "SELECT day, sum(ms) / 1000.0 FROM days WHERE profile = ? GROUP BY day"
    return {date.fromisoformat(day): seconds for day, seconds in db.execute(query, (profile,))}


def seconds_by_drill(db: Db, profile: str, day: date) -> dict[str, float]:
    """Gives the time that each drill had on one day."""
    query = "SELECT drill, ms / 1000.0 FROM days WHERE (profile, day) = (?, ?)"
    return dict(db.execute(query, (profile, str(day))))


def tallies(db: Db, profile: str, drill: str, most: int) -> list[Tally]:
    """Tallies a drill's latest days with an unaided answer, oldest first."""
    query = """SELECT day, asked, "right", seconds FROM days
        WHERE profile = ? AND drill = ? AND asked > 0 ORDER BY day DESC LIMIT ?"""
    rows = db.execute(query, (profile, drill, most)).fetchall()
    return [Tally(date.fromisoformat(day), *counts) for day, *counts in reversed(rows)]


def answers_right(db: Db, profile: str, drills: Iterable[str]) -> int:
    """Counts all the right answers that were given to some drills with no help."""
    query = """SELECT total("right") FROM days
        WHERE profile = ? AND drill IN (SELECT value FROM json_each(?))"""
    return int(db.execute(query, (profile, to_json(list(drills)))).fetchone()[0])
