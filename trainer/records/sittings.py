"""Exam versions, and who sat them."""

from collections import Counter
from collections.abc import Iterable
from uuid import UUID

import msgspec

from trainer.practice.exam import Exam
from trainer.practice.sitting import Sitting, SittingResult
from trainer.records.rows import Db, to_json


def put_exam(db: Db, exam: Exam, *, issued: bool) -> None:
    db.execute(
        "INSERT INTO exams VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET issued = max(issued, excluded.issued)",
        (exam.id, to_json(exam), issued),
    )


def exams(db: Db, *, issued: bool = False) -> dict[str, Exam]:
    """All versions, or only those issued here."""
    rows = db.execute("SELECT id, body FROM exams WHERE issued >= ? ORDER BY id", (issued,))
    return {id: msgspec.json.decode(body, type=Exam) for id, body in rows}


def put_sitting(db: Db, sitting: Sitting) -> None:
    run, *rest = msgspec.structs.astuple(sitting)
    db.execute("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, ?, ?, ?)", (run.bytes, *rest))


def _renews(exam: Exam, issued: Iterable[Exam]) -> bool:
    """Whether an exam is what `renew_exam` makes of one that was issued, but for its time limits."""

    def content(each: Exam) -> object:
        asked = [(part.drill, part.slots) for part in each.parts]
        return each.family, each.title, each.pass_mark, each.rules, asked

    old = (each for each in issued if not each.raw_cards and each.version + 1 == exam.version)
    return exam.raw_cards and content(exam) in map(content, old)


def results(db: Db, profile: str | None = None) -> list[SittingResult]:
    """Lists sittings, oldest first. A result is never stored: it follows from the attempts."""
    rows = db.execute(
        """SELECT sittings.*, count(attempts.id), total("right") FROM sittings
        LEFT JOIN attempts ON attempts.run = sittings.run
        WHERE :profile IS NULL OR sittings.profile = :profile
        GROUP BY sittings.run ORDER BY started, sittings.run""",
        {"profile": profile},
    )
    versions, sat, found = exams(db), Counter[tuple[str, str]](), []
    issued = exams(db, issued=True)
    for run, *fields, answered, right in rows:
        sitting = Sitting(UUID(bytes=run), *fields)
        exam = versions[sitting.exam]
        sat[sitting.profile, exam.family] += 1
        foreign = not (sitting.exam in issued or exam.ready or _renews(exam, issued.values()))
        found.append(
            SittingResult(
                sitting, exam, sat[sitting.profile, exam.family], int(answered), int(right), foreign
            )
        )
    return found
