"""Exam versions, and who sat them."""

from collections import Counter
from collections.abc import Collection
from itertools import accumulate, pairwise
from uuid import UUID

import msgspec
from msgspec import structs

from trainer.practice.exam import Exam, table_run
from trainer.practice.sitting import Release, Sitting, SittingResult
from trainer.records import summaries
from trainer.records.desk_acts import DeskRecord, known_pins
from trainer.records.packing import pack, unpack
from trainer.records.rows import Db, to_json


def put_exam(db: Db, exam: Exam, *, issued: bool) -> None:
    db.execute(
        "INSERT INTO exams VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET issued = max(issued, excluded.issued)",
        (exam.id, pack(exam, exam.id), issued),
    )


def read_exam(id: str, body: bytes) -> Exam:
    return msgspec.msgpack.decode(unpack(body, id), type=Exam)


def exams(db: Db, *, issued: bool = False) -> dict[str, Exam]:
    """All versions, or only those issued here."""
    rows = db.execute("SELECT id, body FROM exams WHERE issued >= ? ORDER BY id", (issued,))
    return {id: read_exam(id, body) for id, body in rows}


def put_sitting(db: Db, sitting: Sitting) -> bool:
    """Says whether it was new."""
    run, *rest, release = msgspec.structs.astuple(sitting)
    row = (run.bytes, *rest, release and to_json(release))
    return bool(
        db.execute("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?)", row).rowcount
    )


def _by_part(exam: Exam, right: Collection[int]) -> tuple[int, ...]:
    """`right` has the numbers of the questions that were."""
    ends = accumulate((len(part.slots) for part in exam.parts), initial=0)
    return tuple(sum(first < number <= last for number in right) for first, last in pairwise(ends))


def results(db: Db, profile: str | None = None) -> list[SittingResult]:
    """Lists sittings, oldest first. A result is never stored: it follows from the attempts."""
    rows = db.execute(
        """SELECT sittings.*, count(attempts.id), json_group_array(number * "right") FROM sittings
        LEFT JOIN attempts ON attempts.run = sittings.run
        WHERE :profile IS NULL OR sittings.profile = :profile
        GROUP BY sittings.run ORDER BY started, sittings.run""",
        {"profile": profile},
    ).fetchall()
    versions, sat, found = exams(db), Counter[tuple[str, str]](), []
    issued, pins, voids = exams(db, issued=True), known_pins(db), DeskRecord(db).voids
    for run, *fields, released, answered, right in rows:
        release = released and msgspec.json.decode(released, type=Release)
        sitting = structs.replace(Sitting(UUID(bytes=run), *fields), release=release)
        if not (exam := versions.get(sitting.exam)):
            continue
        sat[sitting.profile, exam.family] += 1
        found.append(
            SittingResult(
                sitting,
                exam,
                sat[sitting.profile, exam.family],
                answered,
                _by_part(exam, [*filter(None, msgspec.json.decode(right))]),
                summaries.rounds_of_run(db, table_run(sitting.run)) if exam.table else (),
                sitting.exam in issued,
                bool(release) and release.pin in pins,
                voids.get(sitting.run),
            )
        )
    return found
