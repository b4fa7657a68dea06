"""Copies the desk's part of the records: to try a change on, or to carry it through a restore."""

from collections.abc import Collection

from trainer.core.progress import Progress
from trainer.records import attempts, desk_acts, desk_log, people, profiles, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.mending import insert
from trainer.records.rows import Db, to_json
from trainer.records.schema import in_memory
from trainer.records.settings import COMPUTER, PIN, PURGE_DUE, put_setting, read_setting
from trainer.signoff.desk_acts import Decision, Join
from trainer.signoff.exam_table import table_run
from trainer.signoff.log import LogEvent
from trainer.signoff.sitting import Sitting

_SMALL_TABLES = (
    "profiles",
    "settings",
    "runs",
    "exams",
    "sittings",
    "sitting_states",
    "desk_acts",
    "desk_log",
    "pins",
)
_OF_THESE_RUNS = "hex({}) IN (SELECT value FROM json_each(?))"


def _copy(source: Db, target: Db, table: str, where: str = "1", *values: object) -> None:
    """Copies rows that the target lacks. Each gets its seal anew."""
    for *columns, _ in source.execute(f"SELECT * FROM {table} WHERE {where}", values):
        insert(target, table, tuple(columns))


def _runs_of(sat: Collection[Sitting]) -> str:
    return to_json([run.hex.upper() for each in sat for run in (each.run, table_run(each.run))])


def _copy_answers(source: Db, target: Db, sat: Collection[Sitting]) -> None:
    runs = _runs_of(sat)
    of_these_runs = _OF_THESE_RUNS.format("run")
    cases = f'id IN (SELECT "case" FROM attempts WHERE {of_these_runs})'
    _copy(source, target, "rules")
    _copy(source, target, "cases", cases, runs)
    _copy(source, target, "attempts", of_these_runs, runs)
    _copy(source, target, "shifts", of_these_runs, runs)


def desk_in_memory(db: Db) -> Db:
    """Makes a copy with no practice answers, on which a change can be tried."""
    copy = in_memory()
    sat = [each.sitting for each in sittings.results(db)]
    copy.execute("BEGIN")
    with copy:
        for table in _SMALL_TABLES:
            _copy(db, copy, table)
        _copy_answers(db, copy, sat)
        _copy(db, copy, "rounds", _OF_THESE_RUNS.format("run"), _runs_of(sat))
    return copy


def _carry_acts(now: Db, restored: Db) -> set[str]:
    """Carries every act but a join, which a restore is the one way to undo. Gives whom they are about."""
    erased = DeskRecord(now).erased
    about = set()
    for decision in Decision:
        for act in desk_acts.with_decision(now, decision):
            if not isinstance(act.deed, Join) or act.profile in erased:
                desk_acts.put(restored, act, decision)
                desk_acts.decide(restored, act.id, decision)
                about.add(act.profile)
    return about


def _carry_sittings(now: Db, restored: Db) -> set[str]:
    """Carries each released sitting, for the dealer whom it was released for. Gives those dealers."""
    supervised = [each for each in sittings.results(now) if each.sitting.release]
    sat = [each.sitting for each in supervised]
    _copy(now, restored, "runs", _OF_THESE_RUNS.format("id"), _runs_of(sat))
    _copy_answers(now, restored, sat)
    known = profiles.by_id(now)
    dealers = set()
    for result in supervised:
        sitting = result.sitting
        release = sitting.release
        dealer = release.dealer if release and release.dealer in known else sitting.profile
        sittings.put_exam(restored, result.exam, issued=result.issued)
        sittings.put_sitting(restored, sitting)
        sittings.decide(restored, sitting.run, result.decision)
        restored.execute(
            "UPDATE sittings SET profile = ? WHERE run = ?", (dealer, sitting.run.bytes)
        )
        of_its_runs = _OF_THESE_RUNS.format("id")
        restored.execute(
            f"UPDATE runs SET profile = ? WHERE {of_its_runs}", (dealer, _runs_of([sitting]))
        )
        dealers.add(dealer)
    return dealers


def _carry_pin(now: Db, restored: Db) -> None:
    """An earlier PIN does not come back. Records that never had one take the file's, as on a new computer."""
    if desk_acts.known_pins(now):
        put_setting(restored, COMPUTER, PIN, read_setting(now, COMPUTER, PIN, ""))
    _copy(now, restored, "pins")


def carry_through_restore(now: Db, restored: Db, at: str, progress: Progress) -> None:
    """Gives the records that are being restored what a restore must not undo."""
    restored.execute("BEGIN IMMEDIATE")
    with restored:
        _carry_pin(now, restored)
        _copy(now, restored, "desk_log")
        desk_log.add(restored, at, LogEvent.RESTORED)
        examined = _carry_sittings(now, restored)
        known = profiles.by_id(now)
        for dealer in (examined | _carry_acts(now, restored)) & known.keys():
            profiles.put_if_absent(restored, known[dealer])
        for dealer in examined:
            attempts.rebuild_summaries(restored, dealer, progress.within())
        people.carry_out(restored, progress.within())
        if read_setting(now, COMPUTER, PURGE_DUE, False):
            put_setting(restored, COMPUTER, PURGE_DUE, True)
