"""Reads all that the coach knows of one trainee."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial

from trainer.coach.knowledge import Knowledge
from trainer.practice.attempt import local_moment
from trainer.records import attempts, days, summaries
from trainer.records.redating import EARLIEST_BELIEVED, redate_future_runs
from trainer.records.rows import Db
from trainer.records.settings import LESSONS, TRAPS_PASSED
from trainer.records.store import Store


def _redate(db: Db, profile: str, now: datetime) -> None:
    if redate_future_runs(db, profile, now):
        attempts.rebuild_summaries(db, profile)


def _read(store: Store, profile: str, now: float, targets: Mapping[str, float]) -> Knowledge:
    return Knowledge(
        summaries.standings(store.db, profile),
        now,
        days.day_of(store.db, profile, local_moment(now)),
        targets,
        frozenset(store.setting(profile, LESSONS, list[str]())),
        summaries.rounds(store.db, profile),
        summaries.seconds_spent(store.db, profile),
        frozenset(store.setting(profile, TRAPS_PASSED, list[str]())),
    )


def knowledge_of(store: Store, profile: str, now: float, targets: Mapping[str, float]) -> Knowledge:
    """Reads it as of `now`. Work that is found to be dated later than that is redated, for good."""
    known = _read(store, profile, now, targets)
    if known.latest_work <= now:
        return known
    if now < EARLIEST_BELIEVED.timestamp():
        return _read(store, profile, known.latest_work, targets)
    store.keep(partial(_redate, profile=profile, now=datetime.fromtimestamp(now, UTC)))
    return _read(store, profile, now, targets)
