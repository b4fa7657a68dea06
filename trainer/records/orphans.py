"""Makes stand-ins for damaged profiles and runs, so that the work under them can still be shown."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from difflib import SequenceMatcher
from uuid import UUID

from trainer.core.language import default_name
from trainer.core.text import LONGEST_NAME, tidy
from trainer.practice.mode import Mode
from trainer.practice.profile import Profile, stamp
from trainer.records import attempts, profiles
from trainer.records.attempts import StoredRun
from trainer.records.rows import Db, from_microseconds
from trainer.records.seal import Row, RowsByTable

_LONG_AGO = stamp(datetime(2000, 1, 1, tzinfo=UTC))
"""A stand-in is dated so, and a merge then prefers any other copy."""
_UNKNOWN = default_name("Unknown")
_NEARLY_THE_SAME = 0.75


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
    missing = _people_without_a_profile(db, "runs") + _people_without_a_profile(db, "desk_acts")
    for damaged_id, name, badge, archived, *_ in damaged:
        id = _meant(damaged_id, missing, _legible(damaged_id))
        if id:
            name = _legible(name) or _UNKNOWN
            profiles.put_if_absent(db, Profile(name, _legible(badge), archived == 1, id, _LONG_AGO))


def _owner_and_mode(run: bytes, damaged: Sequence[Row]) -> tuple[str, Mode]:
    """Reads what it can from the damaged row whose id is most like a run's."""
    if not damaged:
        return _UNKNOWN, Mode.PRACTICE
    _, owner, _, mode, *_ = max(damaged, key=lambda row: _likeness(run, row[0]))
    modes = [each.value for each in Mode]
    return _legible(owner) or _UNKNOWN, Mode(_meant(mode, modes, Mode.PRACTICE.value))


def _stand_in_for_runs(db: Db, damaged: Sequence[Row]) -> None:
    query = "SELECT run, min(at) FROM attempts WHERE run NOT IN (SELECT id FROM runs) GROUP BY run"
    for run, first_answer_at in db.execute(query).fetchall():
        owner, mode = _owner_and_mode(run, damaged)
        started = stamp(from_microseconds(first_answer_at))
        attempts.put_run(db, StoredRun(UUID(bytes=run), owner, started, mode))


def adopt_orphans(db: Db, damaged: RowsByTable) -> None:
    """Gives answers back their run, and runs their person, from what can be read of the damaged rows."""
    _stand_in_for_profiles(db, damaged.get("profiles", ()))
    _stand_in_for_runs(db, damaged.get("runs", ()))
    for owner in _people_without_a_profile(db, "runs"):
        meant = _meant(owner, profiles.by_id(db), owner)
        db.execute("UPDATE runs SET profile = ? WHERE profile = ?", (meant, owner))
        profiles.put_if_absent(db, Profile(_UNKNOWN, id=meant, changed=_LONG_AGO))
