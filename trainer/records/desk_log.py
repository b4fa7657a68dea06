"""The desk's log, and the changes of PIN that it records. Entries are only ever added."""

from collections.abc import Collection
from uuid import UUID, uuid4

import msgspec

from trainer.records.desk_acts import in_force, know_pin, known_pins, pin_mark, todays_pin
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


def _every_sign_off(db: Db) -> list[UUID]:
    return [act.id for act in in_force(db) if isinstance(act.deed, SignOff)]


def set_pin(db: Db, hashed: str, at: str, event: LogEvent) -> None:
    """Puts a PIN in the place of any other. If the last was removed, anyone may have used the desk since."""
    stood_open = bool(known_pins(db)) and not todays_pin(db)
    put_setting(db, COMPUTER, PIN, hashed)
    know_pin(db, hashed)
    add(db, at, event, pin=pin_mark(hashed), put_up=_every_sign_off(db) if stood_open else ())


def remove_pin(db: Db, at: str) -> None:
    """Removes the PIN. Any name or result can then be changed, so each sign-off is to be confirmed."""
    put_setting(db, COMPUTER, PIN, "")
    add(db, at, LogEvent.PIN_REMOVED, put_up=_every_sign_off(db))


def note_restore_from_damage(db: Db, at: str) -> None:
    """Damaged records may have held voids that the backup lacks, so each sign-off is to be confirmed."""
    add(db, at, LogEvent.RESTORED, put_up=_every_sign_off(db))
