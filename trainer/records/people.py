"""Carries out joins and erasures in the records."""

from collections.abc import Collection, Mapping

from trainer.core.progress import Progress
from trainer.records import attempts, desk_acts, desk_log, profiles, summaries
from trainer.records.desk_acts import DeskRecord
from trainer.records.redating import add_redated, redated
from trainer.records.rows import Db, to_json
from trainer.records.settings import COMPUTER, LESSONS, PURGE_DUE, put_setting, read_setting
from trainer.signoff.desk_acts import Decision, DeskAct, Erasure, Join
from trainer.signoff.log import LogEvent

_FIRST_OWNERS = "first owners"
_AMONG = "IN (SELECT value FROM json_each(?))"


def _lessons(db: Db, profile: str) -> set[str]:
    return set(read_setting(db, profile, LESSONS, []))


def first_owners(db: Db, profile: str) -> dict[str, str]:
    """Gives, by `run_key`, whose each run was that a join brought to a record.

    A file carries it, so that a desk that has not taken the join leaves the run where it was.
    """
    return read_setting(db, profile, _FIRST_OWNERS, {})


def add_first_owners(db: Db, profile: str, owners: Mapping[str, str]) -> None:
    """Notes whose some more of a record's runs were."""
    if owners:
        merged = {**owners, **first_owners(db, profile)}
        put_setting(db, profile, _FIRST_OWNERS, dict(sorted(merged.items())))


def _move(db: Db, old: str, new: str) -> bool:
    """Gives one record's work to another, and says whether there was any. Its name stays, out of sight."""
    if lessons := _lessons(db, old):
        put_setting(db, new, LESSONS, sorted(lessons | _lessons(db, new)))
    add_redated(db, new, redated(db, old))
    db.execute("DELETE FROM settings WHERE profile = ?", (old,))
    summaries.clear(db, old)
    db.execute("UPDATE sittings SET profile = ? WHERE profile = ?", (new, old))
    moved_runs = db.execute("UPDATE runs SET profile = ? WHERE profile = ?", (new, old)).rowcount
    return moved_runs > 0


def take_over(db: Db, placeholder: str, person: str, progress: Progress) -> None:
    """Gives a person what was done here under no name. That record has never left this computer, so it goes."""
    query = "UPDATE OR IGNORE settings SET profile = ? WHERE profile = ?"
    db.execute(query, (person, placeholder))
    _move(db, placeholder, person)
    db.execute("DELETE FROM profiles WHERE id = ?", (placeholder,))
    attempts.rebuild_summaries(db, person, progress)


def _tables_with(db: Db, column: str) -> set[str]:
    query = "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.name = ?"
    return {name for (name,) in db.execute(query, (column,))}


def delete(db: Db, profiles: Collection[str]) -> bool:
    """Deletes all of some people but the joins and erasures, from a file of any format."""
    ids = (to_json(list(profiles)),)
    before = db.total_changes
    tables = _tables_with(db, "profile")
    for table in _tables_with(db, "run"):
        db.execute(
            f"DELETE FROM {table} WHERE run IN (SELECT id FROM runs WHERE profile {_AMONG})", ids
        )
    for table in tables - {"desk_acts"}:
        db.execute(f"DELETE FROM {table} WHERE profile {_AMONG}", ids)
    db.execute(f"DELETE FROM profiles WHERE id {_AMONG}", ids)
    if "desk_acts" in tables:
        kept = "json_extract(body, '$.deed.kind') IN ('join', 'erasure')"
        db.execute(f"DELETE FROM desk_acts WHERE profile {_AMONG} AND NOT {kept}", ids)
        db.execute(
            "DELETE FROM unreadable WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(body, value))",
            ids,
        )
    deleted = db.total_changes > before
    if deleted:
        db.execute('DELETE FROM cases WHERE id NOT IN (SELECT "case" FROM attempts)')
    return deleted


def log_joins_and_erasures(db: Db, before: DeskRecord, after: DeskRecord, at: str) -> None:
    """Logs those that have just come into force, and bear on someone who is here."""
    earlier = {act.id for act in before.acts}
    for act in after.acts:
        if act.id in earlier or not profiles.find(db, act.profile):
            continue
        if isinstance(act.deed, Join):
            desk_log.add(db, at, LogEvent.JOINED, act.profile, act.deed.into)
        elif isinstance(act.deed, Erasure):
            desk_log.add(db, at, LogEvent.ERASED)


def carry_out(db: Db, progress: Progress) -> None:
    """Makes the records agree with the joins and erasures in force. After an erasure, a purge is due."""
    record = DeskRecord(db)
    if record.erased:
        any_deleted = delete(db, record.erased)
        if any_deleted:
            put_setting(db, COMPUTER, PURGE_DUE, True)
    grown = set[str]()
    for old, new in record.joined.items():
        if old in record.erased:
            continue
        own_runs = dict(db.execute("SELECT hex(id), profile FROM runs WHERE profile = ?", (old,)))
        add_first_owners(db, new, own_runs | first_owners(db, old))
        had_work = _move(db, old, new)
        if had_work:
            grown.add(new)
    for kept in grown:
        attempts.rebuild_summaries(db, kept, progress)


def take_act(db: Db, act: DeskAct, at: str, progress: Progress) -> None:
    """Puts an act in force, and carries it out if it is a join or an erasure."""
    before = DeskRecord(db)
    desk_acts.put(db, act, Decision.TAKEN)
    log_joins_and_erasures(db, before, DeskRecord(db), at)
    carry_out(db, progress)
