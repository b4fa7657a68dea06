"""Runs and attempts. Attempts are only ever added."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from uuid import UUID

import msgspec
from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.drill import Case
from trainer.practice.attempt import Attempt
from trainer.practice.summary import Score
from trainer.records import summaries
from trainer.records.profiles import stamp
from trainer.records.store import Db, digest, rules_id, to_json

_SELECT = """
    SELECT attempts.body, cases.body, rules.body FROM attempts
    JOIN cases ON cases.id = attempts."case" JOIN rules ON rules.id = cases.rules
"""


class StoredRun(Struct, frozen=True):
    id: str
    profile: str
    started: str
    mode: str
    drill: str
    contest: str
    score: Score | None = None
    """Set once the run has finished in a way that can be a personal best."""


def case_id(attempt: Attempt) -> str:
    return digest(attempt.drill, rules_id(attempt.rules), to_json(attempt.case))


def put_run(db: Db, run: StoredRun) -> None:
    row = (*msgspec.structs.astuple(run)[:-1], to_json(run.score) if run.score else None)
    db.execute(
        "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET score = coalesce(score, excluded.score)",
        row,
    )


def runs_of(db: Db, profile: str, drill: str | None = None) -> list[StoredRun]:
    """All of a profile's runs, or those of one drill that have a score."""
    where = "" if drill is None else "AND drill = :drill AND score IS NOT NULL"
    query = f"SELECT * FROM runs WHERE profile = :profile {where} ORDER BY started, id"
    rows = db.execute(query, {"profile": profile, "drill": drill})
    return [
        StoredRun(
            id, who, started, mode, of, contest, score and msgspec.json.decode(score, type=Score)
        )
        for id, who, started, mode, of, contest, score in rows
    ]


def bests(db: Db, profile: str, drill: str) -> dict[str, Score]:
    found: dict[str, Score] = {}
    for run in runs_of(db, profile, drill):
        if run.score and run.score.beats(found.get(run.contest)):
            found[run.contest] = run.score
    return found


def insert(db: Db, profile: str, attempt: Attempt) -> bool:
    """Adds an attempt without touching the summaries. False if it was there already."""
    rules, case = to_json(attempt.rules), case_id(attempt)
    db.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", (rules_id(attempt.rules), rules))
    db.execute(
        "INSERT OR IGNORE INTO cases VALUES (?, ?, ?, ?)",
        (case, attempt.drill, rules_id(attempt.rules), to_json(attempt.case)),
    )
    body = msgspec.structs.asdict(attempt)
    del body["case"], body["rules"]
    place = (str(attempt.run), attempt.number, attempt.step, stamp(attempt.at))
    row = (str(attempt.id), profile, *place, case, to_json(body))
    added = db.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
    return bool(added.rowcount)


def add(db: Db, profile: str, attempt: Attempt) -> None:
    case = (str(attempt.run), attempt.number)
    earlier = (
        list(_read(db, "run = ? AND number = ?", case)) if summaries.may_count(attempt) else []
    )
    if insert(db, profile, attempt):
        summaries.update(db, profile, attempt, case_id(attempt), earlier)


def rebuild_summaries(db: Db, profile: str) -> None:
    summaries.clear(db, profile)
    open_cases: dict[UUID, list[Attempt]] = {}
    for attempt in of_profile(db, profile):
        earlier = [
            each for each in open_cases.get(attempt.run, ()) if each.number == attempt.number
        ]
        summaries.update(db, profile, attempt, case_id(attempt), earlier)
        open_cases[attempt.run] = [*earlier, attempt]


def _read(db: Db, where: str, values: Sequence[object]) -> Iterator[Attempt]:
    for body, case, rules in db.execute(f"{_SELECT} WHERE {where}", values):
        yield msgspec.json.decode(f'{body[:-1]},"case":{case},"rules":{rules}}}', type=Attempt)


def of_profile(db: Db, profile: str) -> Iterator[Attempt]:
    return _read(db, "profile = ? ORDER BY at, run, number, step", (profile,))


def of_run(db: Db, run: str) -> Iterator[Attempt]:
    return _read(db, "run = ? ORDER BY number, step", (run,))


def latest(db: Db, profile: str, drills: Sequence[str], skill: str, most: int) -> list[Attempt]:
    """The newest attempts in some drills, at one skill or with "" at any."""
    where = """profile = ? AND drill IN (SELECT value FROM json_each(?))
        AND (? = '' OR ? IN (SELECT value FROM json_each(attempts.body, '$.skills')))
        ORDER BY at DESC LIMIT ?"""
    return list(_read(db, where, (profile, to_json(drills), skill, skill, most)))


@lru_cache(maxsize=16)
def _rules(body: str) -> Rules:
    return msgspec.json.decode(body, type=Rules)


def open_misses(db: Db, profile: str, most: int) -> list[tuple[str, Rules, Case, list[int]]]:
    """The newest cases that were missed and have not since been answered rightly, unaided."""
    rows = db.execute(
        """SELECT drill, rules.body, cases.body, steps FROM misses
        JOIN cases ON cases.id = misses."case" JOIN rules ON rules.id = cases.rules
        WHERE profile = ? ORDER BY at DESC LIMIT ?""",
        (profile, most),
    )
    return [
        (drill, _rules(rules), msgspec.json.decode(case, type=Case), msgspec.json.decode(steps))
        for drill, rules, case, steps in rows
    ]
