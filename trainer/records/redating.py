"""Keeps a trainee's work in its true order, and at its true age, when the computer's clock was wrong.

Work cannot be later than now. A run that is dated so was done under a clock that was ahead, and from
then on counts at the moment that this was seen. Its answers keep the dates that they were given.
"""

from collections.abc import Mapping
from datetime import UTC, datetime
from uuid import UUID

from trainer.records.rows import MICROSECONDS_A_SECOND, Db, microseconds, to_json
from trainer.records.settings import REDATED, put_setting, read_setting

Redated = Mapping[str, int]
"""The microsecond at which each such run counts, by `run_key`."""
EARLIEST_BELIEVED = datetime(2026, 1, 1, tzinfo=UTC)
"""The app is not older than this. A clock that says otherwise is behind, as one with a flat battery is."""


def run_key(run: UUID) -> str:
    """Spells a run's id as SQLite's hex() does."""
    return run.hex.upper()


def counted_at(run: str, at: str) -> str:
    """Writes the SQL for when a row counts, from its columns. The query needs `query_values`."""
    return f"coalesce(json_extract(:redated, '$.' || hex({run})), {at})"


def redated(db: Db, profile: str) -> Redated:
    """Reads when each of a trainee's wrongly dated runs counts."""
    return read_setting(db, profile, REDATED, {})


def query_values(db: Db, profile: str, **more: object) -> dict[str, object]:
    """Gives `:profile`, and all that `counted_at` needs, to a query about one trainee."""
    return {"profile": profile, "redated": to_json(redated(db, profile)), **more}


def add_redated(db: Db, profile: str, more: Redated) -> bool:
    """Takes in the dates of some runs, and says whether any is new. Of two for one run, the earlier holds."""
    before = redated(db, profile)
    after = dict(before)
    for run, at in more.items():
        after[run] = min(at, before.get(run, at))
    if after == before:
        return False
    put_setting(db, profile, REDATED, dict(sorted(after.items())))
    return True


def _run_ends(db: Db, profile: str) -> dict[str, int]:
    query = """SELECT hex(run), max(at) FROM runs JOIN attempts ON run = runs.id
        WHERE profile = ? GROUP BY run"""
    return {**dict(db.execute(query, (profile,))), **redated(db, profile)}


def redate_future_runs(db: Db, profile: str, now: datetime) -> bool:
    """Brings the runs that end after now back to just before it, in their order. Says whether there were any."""
    if now < EARLIEST_BELIEVED:
        return False
    ends = _run_ends(db, profile)
    latest = microseconds(now)
    ahead = sorted((run for run in ends if ends[run] > latest), key=ends.__getitem__)
    first = latest - len(ahead)
    return add_redated(db, profile, {run: first + place for place, run in enumerate(ahead)})


def place_after_the_rest(db: Db, profile: str, run: UUID) -> None:
    """Has a new run, begun under a clock that is behind, count just after all earlier work."""
    latest = max(_run_ends(db, profile).values(), default=0)
    just_after = max(latest, microseconds(EARLIEST_BELIEVED)) + MICROSECONDS_A_SECOND
    add_redated(db, profile, {run_key(run): just_after})
