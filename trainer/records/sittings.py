"""Exam versions, and who sat them."""

from collections import Counter
from datetime import datetime

import msgspec
from msgspec import Struct

from trainer.practice.exam import Exam
from trainer.records.store import Db, to_json


class Sitting(Struct, frozen=True):
    """Stored before the first question, with the name and badge as they were confirmed."""

    run: str
    profile: str
    exam: str
    started: str
    name: str
    badge: str

    @property
    def who(self) -> str:
        return f"{self.name} ({self.badge})" if self.badge else self.name


class Result(Struct, frozen=True):
    sitting: Sitting
    exam: Exam
    number: int
    """Which of this dealer's sittings it was, over all versions of the exam."""
    answered: int
    right: int
    foreign: bool
    """Its exam was made or edited on another computer, and never issued here."""

    @property
    def finished(self) -> bool:
        return self.answered == self.exam.questions

    @property
    def passed(self) -> bool:
        return self.finished and self.right >= self.exam.pass_mark

    @property
    def outcome(self) -> str:
        if not self.finished:
            return "Interrupted, not passed"
        return "Passed" if self.passed else "Not passed"

    @property
    def score(self) -> str:
        return f"{self.right} of {self.exam.questions}"

    @property
    def when(self) -> str:
        at = datetime.fromisoformat(self.sitting.started).astimezone()
        return f"{at.day} {at:%b %Y, %H:%M}"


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
    db.execute(
        "INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, ?, ?, ?)", msgspec.structs.astuple(sitting)
    )


def results(db: Db, profile: str | None = None) -> list[Result]:
    """Oldest first. A result is never stored: it follows from the attempts."""
    rows = db.execute(
        """SELECT sittings.*, total(asked), total("right") FROM sittings
        LEFT JOIN tallies ON tallies.run = sittings.run AND tallies.profile = sittings.profile
        WHERE :profile IS NULL OR sittings.profile = :profile
        GROUP BY sittings.run ORDER BY started, sittings.run""",
        {"profile": profile},
    )
    versions, sat, found = exams(db), Counter[tuple[str, str]](), []
    issued = exams(db, issued=True)
    for *fields, answered, right in rows:
        sitting = Sitting(*fields)
        exam = versions[sitting.exam]
        sat[sitting.profile, exam.family] += 1
        foreign = sitting.exam not in issued and not exam.ready
        found.append(
            Result(
                sitting, exam, sat[sitting.profile, exam.family], int(answered), int(right), foreign
            )
        )
    return found
