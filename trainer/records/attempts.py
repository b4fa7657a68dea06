"""Runs and attempts. Attempts are only ever added."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from uuid import UUID

import msgspec
from msgspec import Struct, structs

from trainer.core.progress import Progress
from trainer.core.rules import Rules
from trainer.drills.answers import Answer
from trainer.drills.cases import Case
from trainer.practice.attempt import Attempt, Ending
from trainer.practice.contest import Contest, Score
from trainer.practice.mode import Mode
from trainer.practice.profile import stamp
from trainer.records import summaries
from trainer.records.packing import pack, unpack
from trainer.records.rows import Db, digest, from_microseconds, microseconds, rules_id, to_json

_SELECT = """
    SELECT attempts.*, cases.drill, cases.rules, cases.body, rules.body, runs.mode
    FROM runs CROSS JOIN attempts ON attempts.run = runs.id
    JOIN cases ON cases.id = attempts."case" JOIN rules ON rules.id = cases.rules
"""


class StoredRun(Struct, frozen=True):
    id: UUID
    profile: str
    started: str
    mode: Mode
    drill: str = ""
    contest: Contest | None = None
    score: Score | None = None
    """Set once the run has finished in a way that can be a personal best."""


class _Body(Struct, frozen=True, array_like=True):
    """The fields of an attempt that have no column. A new one goes last, with a default."""

    revision: int
    skills: tuple[str, ...]
    answer: Answer | None
    ending: Ending
    seconds: float
    hinted: bool
    replayed: bool
    mistake: str
    overpaid: int
    underpaid: int
    expected_cost: int
    units: float
    tested: tuple[str, ...] | None
    more_faults: int = 0


_decoder = cache(msgspec.msgpack.Decoder)


def case_id(attempt: Attempt) -> int:
    return digest(attempt.drill, str(rules_id(attempt.rules)), to_json(attempt.case))


def put_run(db: Db, run: StoredRun) -> None:
    """Adds a run, or gives one that is here its score."""
    contest, score = (to_json(each) if each else None for each in (run.contest, run.score))
    db.execute(
        "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET score = coalesce(score, excluded.score)",
        (run.id.bytes, run.profile, run.started, run.mode, run.drill, contest, score),
    )


def runs_of(db: Db, profile: str, drill: str | None = None) -> list[StoredRun]:
    """Lists all of a profile's runs, or those of one drill that have a score."""
    where = "" if drill is None else "AND drill = :drill AND score IS NOT NULL"
    query = f"SELECT * FROM runs WHERE profile = :profile {where} ORDER BY started, id"
    rows = db.execute(query, {"profile": profile, "drill": drill})
    return [
        StoredRun(
            UUID(bytes=id),
            profile,
            started,
            Mode(mode),
            of,
            contest and msgspec.json.decode(contest, type=Contest),
            score and msgspec.json.decode(score, type=Score),
        )
        for id, _, started, mode, of, contest, score in rows
    ]


def bests(db: Db, profile: str, drill: str) -> dict[Contest, Score]:
    """Finds a profile's best score in one drill, on each of the terms that it was run on."""
    found: dict[Contest, Score] = {}
    for run in runs_of(db, profile, drill):
        if run.contest and run.score and run.score.beats(found.get(run.contest)):
            found[run.contest] = run.score
    return found


def insert(db: Db, profile: str, attempt: Attempt) -> bool:
    """Adds an attempt without touching the summaries. False if it was there already."""
    rules, case = rules_id(attempt.rules), case_id(attempt)
    # A restored backup may be older than the run that is being played.
    put_run(db, StoredRun(attempt.run, profile, stamp(attempt.at), attempt.mode))
    db.execute("INSERT OR IGNORE INTO rules VALUES (?, ?)", (rules, _packed_rules(attempt.rules)))
    db.execute(
        "INSERT OR IGNORE INTO cases VALUES (?, ?, ?, ?)",
        (case, attempt.drill, rules, pack(attempt.case, case, attempt.drill, rules)),
    )
    body = _Body(*(getattr(attempt, name) for name in _Body.__struct_fields__))
    place = (attempt.run.bytes, attempt.number, attempt.turn, attempt.id.bytes)
    row = (*place, microseconds(attempt.at), case, attempt.step, int(attempt.right))
    query = "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    added = db.execute(query, (*row, pack(body, *row)))
    return bool(added.rowcount)


def add(db: Db, profile: str, attempt: Attempt) -> None:
    """Adds an attempt, and counts it in the summaries."""
    if insert(db, profile, attempt):
        summaries.update(db, profile, [attempt])


def count(db: Db, profile: str, mode: Mode | None = None) -> int:
    query = """SELECT count(*) FROM runs JOIN attempts ON run = runs.id
        WHERE profile = ? AND mode = coalesce(?, mode)"""
    return int(db.execute(query, (profile, mode)).fetchone()[0])


def ids_of(db: Db, profile: str) -> set[bytes]:
    query = "SELECT attempts.id FROM runs JOIN attempts ON run = runs.id WHERE profile = ?"
    return {id for (id,) in db.execute(query, (profile,))}


class Outline(Struct, frozen=True):
    """Enough of an attempt to tell whether another is the same one."""

    id: bytes
    case: int
    step: str
    answer: Answer | None


def outline(attempt: Attempt) -> Outline:
    return Outline(attempt.id.bytes, case_id(attempt), attempt.step, attempt.answer)


def outlines(db: Db, run: UUID) -> dict[tuple[int, int], Outline]:
    """Gives those of a run, by number and turn."""
    return {
        row[1:3]: Outline(
            row[3], row[5], row[6], _decoder(_Body).decode(unpack(row[8], *row[:8])).answer
        )
        for row in db.execute("SELECT * FROM attempts WHERE run = ?", (run.bytes,))
    }


def rebuild_summaries(db: Db, profile: str, progress: Progress | None = None) -> None:
    summaries.clear(db, profile)
    every = (progress or Progress()).count(of_profile(db, profile), count(db, profile))
    summaries.update(db, profile, every)


@lru_cache(maxsize=16)
def _packed_rules(rules: Rules) -> bytes:
    return pack(rules, rules_id(rules))


@lru_cache(maxsize=16)
def _rules(body: bytes, id: int) -> Rules:
    return msgspec.msgpack.decode(unpack(body, id), type=Rules)


@lru_cache(maxsize=2)
def _case(body: bytes, *beside: object) -> Case:
    """The steps of one case come together, and share it."""
    case: Case = _decoder(Case).decode(unpack(body, *beside))
    return case


def _read(db: Db, where: str, values: Sequence[object]) -> Iterator[Attempt]:
    for row in db.execute(f"{_SELECT} WHERE {where}", values):
        (
            run,
            number,
            turn,
            id,
            at,
            of_case,
            step,
            right,
            body,
            drill,
            of_rules,
            case,
            rules,
            mode,
        ) = row
        fields = _decoder(_Body).decode(unpack(body, *row[:8]))
        yield Attempt(
            id=UUID(bytes=id),
            run=UUID(bytes=run),
            at=from_microseconds(at),
            drill=drill,
            mode=Mode(mode),
            number=number,
            turn=turn,
            case=_case(case, of_case, drill, of_rules),
            rules=_rules(rules, of_rules),
            step=step,
            right=bool(right),
            **structs.asdict(fields),
        )


def of_profile(db: Db, profile: str) -> Iterator[Attempt]:
    return _read(db, "profile = ? ORDER BY at, run, number, turn", (profile,))


def of_run(db: Db, run: UUID) -> Iterator[Attempt]:
    return _read(db, "runs.id = ? ORDER BY number, turn", (run.bytes,))


def latest(db: Db, profile: str, drills: Iterable[str], skill: str, most: int) -> list[Attempt]:
    """Finds the newest attempts in some drills, at one skill or with "" at any."""
    where = """profile = ? AND cases.drill IN (SELECT value FROM json_each(?))
        ORDER BY started DESC, number DESC, turn DESC"""
    found = _read(db, where, (profile, to_json(list(drills))))
    wanted = (each for each in found if skill in ("", *(each.tested or each.skills)))
    return list(islice(wanted, most))


def latest_of_drill(db: Db, profile: str, drill: str, most: int) -> list[Attempt]:
    """Finds the newest attempts at one drill, oldest first. It reads only the runs that hold any."""
    where = """runs.id IN (SELECT run FROM tallies WHERE profile = ? AND drill = ? ORDER BY at DESC LIMIT ?)
        AND cases.drill = ? ORDER BY at DESC LIMIT ?"""
    return list(_read(db, where, (profile, drill, most, drill, most)))[::-1]
