"""Exam versions, and who sat them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from functools import lru_cache
from itertools import accumulate, pairwise
from uuid import UUID

import msgspec

from trainer.practice.exam import Exam
from trainer.records import shifts
from trainer.records.desk_acts import DeskRecord, todays_pin
from trainer.records.packing import pack, unpack
from trainer.records.redating import redated, run_key
from trainer.records.rows import Db, microseconds, to_json
from trainer.shift.record import ShiftRecord
from trainer.signoff.desk_acts import Decision
from trainer.signoff.exam_table import on_exam_terms, table_run
from trainer.signoff.sitting import Release, Sitting, SittingResult


def put_exam(db: Db, exam: Exam, *, issued: bool) -> None:
    """Stores a version of an exam. Once it is issued here, it stays so."""
    db.execute(
        "INSERT INTO exams VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET issued = max(issued, excluded.issued)",
        (exam.id, pack(exam, exam.id), issued),
    )


@lru_cache(maxsize=64)
def _read_exam(id: str, body: bytes) -> Exam:
    return msgspec.msgpack.decode(unpack(body, id), type=Exam)


def exams(db: Db, *, issued: bool = False) -> dict[str, Exam]:
    """Reads all versions by their ids, or only those issued here."""
    rows = db.execute("SELECT id, body FROM exams WHERE issued >= ? ORDER BY id", (issued,))
    return {id: _read_exam(id, body) for id, body in rows}


def put_sitting(db: Db, sitting: Sitting) -> bool:
    """Stores a sitting, and says whether it was new. It waits until it is decided."""
    release = to_json(sitting.release) if sitting.release else None
    row = (
        sitting.run.bytes,
        sitting.profile,
        sitting.exam,
        sitting.started,
        sitting.name,
        sitting.badge,
        release,
    )
    cursor = db.execute("INSERT OR IGNORE INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    if sitting.times_left:
        note_times_left(db, sitting.run, sitting.times_left)
    return bool(cursor.rowcount)


def note_times_left(db: Db, run: UUID, times: int) -> None:
    """Stores how often a sitting's window has been left. The count never goes down."""
    db.execute(
        "INSERT INTO sitting_states VALUES (?, 0, ?)"
        " ON CONFLICT (run) DO UPDATE SET times_left = max(times_left, excluded.times_left)",
        (run.bytes, times),
    )


def decide(db: Db, run: UUID, decision: Decision) -> None:
    """Takes or refuses a sitting."""
    db.execute(
        "INSERT INTO sitting_states VALUES (?, ?, 0)"
        " ON CONFLICT (run) DO UPDATE SET decision = excluded.decision",
        (run.bytes, int(decision)),
    )


def take_those_of_this_desk(db: Db) -> None:
    """Takes each waiting sitting of an exam that was issued here, if it was released with today's PIN."""
    pin = todays_pin(db)
    issued = exams(db, issued=True)
    query = """SELECT run, exam, release FROM sittings LEFT JOIN sitting_states USING (run)
        WHERE coalesce(decision, 0) = 0"""
    for run, exam, text in db.execute(query).fetchall():
        release = _read_release(text)
        has_todays_pin = release is not None and bool(pin) and release.pin == pin
        if exam in issued and (has_todays_pin or not issued[exam].supervised):
            decide(db, UUID(bytes=run), Decision.TAKEN)


def _by_part(exam: Exam, right: Collection[int]) -> tuple[int, ...]:
    """Counts the right answers in each part, given the numbers of the questions that were right."""
    ends = accumulate((len(part.slots) for part in exam.parts), initial=0)
    return tuple(sum(first < number <= last for number in right) for first, last in pairwise(ends))


def _read_release(text: str | None) -> Release | None:
    return msgspec.json.decode(text, type=Release) if text else None


def _in_order(db: Db, profile: str | None) -> list[Sitting]:
    """Lists one dealer's sittings or everyone's, in the order that they were sat."""
    query = """SELECT run, profile, exam, started, name, badge, release, coalesce(times_left, 0)
        FROM sittings LEFT JOIN sitting_states USING (run)"""
    rows = db.execute(f"{query} WHERE profile = ?", (profile,)) if profile else db.execute(query)
    sittings = [
        Sitting(UUID(bytes=run), who, exam, started, name, badge, _read_release(release), left)
        for run, who, exam, started, name, badge, release, left in rows
    ]
    dealers = {each.profile for each in sittings}
    redated_by_dealer = {dealer: redated(db, dealer) for dealer in dealers}

    def place(sitting: Sitting) -> tuple[int, UUID]:
        started = microseconds(datetime.fromisoformat(sitting.started))
        return redated_by_dealer[sitting.profile].get(run_key(sitting.run), started), sitting.run

    return sorted(sittings, key=place)


def _decision_on(db: Db, run: UUID) -> Decision:
    row = db.execute("SELECT decision FROM sitting_states WHERE run = ?", (run.bytes,)).fetchone()
    return Decision(row[0]) if row else Decision.WAITING


def _shift_of(db: Db, sitting: Sitting, exam: Exam) -> ShiftRecord | None:
    if not exam.table:
        return None
    shift = shifts.of_run(db, table_run(sitting.run), exam.table.drill)
    return on_exam_terms(shift, exam.table) if shift else None


def shifts_of(db: Db, profile: str, drills: Iterable[str]) -> Iterator[ShiftRecord]:
    """Reads someone's shifts at some live tables, the newest first. An exam's is on that exam's terms."""
    in_exams = {each.shift.head.run: each.shift for each in results(db, profile) if each.shift}
    for shift in shifts.of_profile(db, profile, drills):
        yield in_exams.get(shift.head.run, shift)


def results(
    db: Db, profile: str | None = None, record: DeskRecord | None = None
) -> list[SittingResult]:
    """Lists sittings, oldest first. A result is never stored: it follows from the attempts."""
    versions = exams(db)
    issued = exams(db, issued=True)
    voids = (record or DeskRecord(db)).voids
    times_sat = Counter[tuple[str, str]]()
    marked = []
    for sitting in _in_order(db, profile):
        exam = versions.get(sitting.exam)
        if not exam:
            continue
        times_sat[sitting.profile, exam.family] += 1
        query = 'SELECT number, "right" FROM attempts WHERE run = ?'
        answers = db.execute(query, (sitting.run.bytes,)).fetchall()
        result = SittingResult(
            sitting,
            exam,
            number=times_sat[sitting.profile, exam.family],
            answered=len(answers),
            by_part=_by_part(exam, [number for number, right in answers if right]),
            shift=_shift_of(db, sitting, exam),
            issued=sitting.exam in issued,
            decision=_decision_on(db, sitting.run),
            void=voids.get(sitting.run),
        )
        marked.append(result)
    return marked
