"""Past shifts. A shift's rounds are stored as attempts, and its head is stored here."""

from collections.abc import Iterable, Iterator
from uuid import UUID

import msgspec

from trainer.records import summaries
from trainer.records.packing import pack, unpack
from trainer.records.redating import counted_at, query_values
from trainer.records.rows import Db, to_json
from trainer.shift.record import ShiftHead, ShiftRecord


def stored_head(db: Db, run: UUID) -> ShiftHead | None:
    """Finds the head of a run, if it is a shift and has one."""
    row = db.execute("SELECT body FROM shifts WHERE run = ?", (run.bytes,)).fetchone()
    return msgspec.msgpack.decode(unpack(row[0]), type=ShiftHead) if row else None


def put_head(db: Db, head: ShiftHead) -> None:
    """Stores the head of a shift that has a round here. Of two for one shift, the further on holds."""
    if not db.execute("SELECT 1 FROM runs WHERE id = ?", (head.run.bytes,)).fetchall():
        return
    versions = [head, stored_head(db, head.run) or head]
    furthest = max(versions, key=lambda each: (each.rounds_begun, to_json(each)))
    db.execute("REPLACE INTO shifts VALUES (?, ?)", (head.run.bytes, pack(furthest)))


def of_run(db: Db, run: UUID, drill: str) -> ShiftRecord | None:
    """Reads the shift that a run was, if it has any rounds."""
    rounds = summaries.rounds_of_run(db, run)
    if not rounds:
        return None
    head = stored_head(db, run) or ShiftHead.read_from(run, rounds)
    return ShiftRecord(head, drill, tuple(rounds))


def of_profile(db: Db, profile: str, drills: Iterable[str]) -> Iterator[ShiftRecord]:
    """Reads someone's shifts at some live tables, the newest first."""
    query = f"""SELECT run, drill FROM rounds
        WHERE profile = :profile AND drill IN (SELECT value FROM json_each(:drills))
        GROUP BY run ORDER BY max({counted_at("run", "at")}) DESC, run"""
    values = query_values(db, profile, drills=to_json(list(drills)))
    for run, drill in db.execute(query, values).fetchall():
        if shift := of_run(db, UUID(bytes=run), drill):
            yield shift
