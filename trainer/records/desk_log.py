"""The desk's log, and the changes of PIN that it records. Entries are only ever added."""

from collections.abc import Collection
from uuid import UUID, uuid4

import msgspec

from trainer.records.desk_acts import in_force, know_pin, pin_mark, todays_pin
from trainer.records.rows import Db, to_json
from trainer.records.settings import COMPUTER, PIN, put_setting
from trainer.signoff.desk_acts import SignOff
from trainer.signoff.log import LogEntry, LogEvent


def entries(db: Db) -> list[LogEntry]:
    """Reads the log, oldest first."""
    rows = db.execute("SELECT body FROM desk_log")
    read = (msgspec.json.decode(body, type=LogEntry) for (body,) in rows)
    return sorted(read, key=lambda each: (each.turn, each.at, each.id))


def add(
    db: Db,
    at: str,
    event: LogEvent,
    *dealers: str,
    pin: str = "",
    of: UUID | None = None,
    put_up: Collection[UUID] = (),
) -> None:
    """Adds an entry, after all that are here."""
    (earlier,) = db.execute("SELECT count(*) FROM desk_log").fetchone()
    entry = LogEntry(uuid4(), earlier + 1, at, event, pin, dealers, of, tuple(put_up))
    db.execute("INSERT INTO desk_log VALUES (?, ?)", (entry.id.bytes, to_json(entry)))


def put_up_for_confirming(db: Db) -> set[UUID]:
    """Gives the ids of the sign-offs that a trainer must confirm."""
    return {act for entry in entries(db) for act in entry.put_up}


def set_pin(db: Db, hashed: str, at: str, event: LogEvent) -> None:
    """Puts a PIN in the place of any other, and logs that."""
    put_setting(db, COMPUTER, PIN, hashed)
    know_pin(db, hashed)
    add(db, at, event, pin=pin_mark(hashed))


def _pins_since_a_removal(db: Db) -> set[str]:
    log = entries(db)
    removals = [entry.turn for entry in log if entry.event is LogEvent.PIN_REMOVED]
    return {entry.pin for entry in log if entry.pin and removals and entry.turn > removals[0]}


def remove_pin(db: Db, at: str) -> None:
    """Removes the PIN, and puts up for confirming what was signed under it.

    After an earlier removal, anyone could have set a PIN and changed it, so those are doubted too.
    """
    doubted = {todays_pin(db), *_pins_since_a_removal(db)}
    signed = [
        act.id for act in in_force(db) if isinstance(act.deed, SignOff) and act.pin in doubted
    ]
    put_setting(db, COMPUTER, PIN, "")
    add(db, at, LogEvent.PIN_REMOVED, put_up=signed)


def note_restore_from_damage(db: Db, at: str) -> None:
    """Damaged records may have held voids that the backup lacks, so each sign-off is to be confirmed."""
    signed = [act.id for act in in_force(db) if isinstance(act.deed, SignOff)]
    add(db, at, LogEvent.RESTORED, put_up=signed)
