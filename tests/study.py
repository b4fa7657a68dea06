"""Answers given without a window, for tests of the records."""

import time
from collections import defaultdict
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from random import Random
from uuid import uuid4

from msgspec import structs

from tests.catalogue import DRILL, GAME, HOUSE_FILE, RULES, changed
from trainer.app.logbook import Logbook
from trainer.app.pin import Pin
from trainer.app.waiting import Waiting
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.practice.exam import exam_plan
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.practice.run import Phase
from trainer.records import attempts, profiles, sittings
from trainer.records.classroom import class_view
from trainer.records.exchange import reading, writing
from trainer.records.exchange.merging import Merger
from trainer.records.hand_ins import Sender
from trainer.records.seal import seal_of
from trainer.records.store import Store
from trainer.shift.live import ShiftPhase
from trainer.signoff.exam_table import table_plan
from trainer.signoff.sitting import Release
from trainer.table.acts import Pay, Push
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.ui.scripted.player import SteppedClock, model_answer


def logbook(folder=None, name="Zoë"):
    store = Store(folder.open() if folder else None)
    with store.transaction() as db:
        known = [each for each in profiles.everyone(db) if each.name == name]
        return Logbook(store, known[0] if known else profiles.save(db, name))


def work(book, plan, marks, seed=0):
    """Plays one case for each mark: r is right, w is wrong, h is right after a hint."""
    clock = SteppedClock()
    run = book.begin(plan, Random(seed), clock)
    for number, mark in enumerate(marks, 1):
        while len(run.played) == number and run.phase is not Phase.FINISHED:
            clock.now += 2
            model = model_answer(run)
            if mark == "h":
                run.hint()
            run.answer((changed(run.question.form, model) or model) if mark == "w" else model)
            run.advance()
    return run


@cache
def stored_at_prompted_tables():
    """The attempts at `GAME.table` that release 1 left, by drill."""
    store, found = Store(), defaultdict(list)
    for file in sorted(HOUSE_FILE.parent.glob("release-1*/*.dealer")):
        merge(store, file.read_bytes())
    for profile in profiles.everyone(store.db):
        for attempt in attempts.of_profile(store.db, profile.id):
            if DRILL[attempt.drill].is_retired:
                found[attempt.drill].append(attempt)
    return found


def _copy_a_stored_round(book, drill):
    first, *_ = stored = stored_at_prompted_tables()[drill]
    run = uuid4()
    for attempt in stored:
        if (attempt.run, attempt.number) == (first.run, first.number):
            book.record(structs.replace(attempt, id=uuid4(), run=run))


def study(book, drill, marks, seed=0):
    """Plays a case for each mark. A retired drill deals none, so one of its stored rounds is copied."""
    if DRILL[drill].is_retired:
        return _copy_a_stored_round(book, drill)
    return work(
        book, drill_plan(DRILL[drill], RULES[drill], Mode.PRACTICE, len(marks)), marks, seed
    )


def dump(db, *tables):
    return {table: sorted(map(repr, db.execute(f"SELECT * FROM {table}"))) for table in tables}


def count(db, table="attempts"):
    return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def results_file(book, profile=None):
    sender = Sender("2030-01-01T00:00:00+00:00", "laptop", "", "")
    writing.write_results(out := BytesIO(), book.store, profile or book.profile, sender, Progress())
    return out.getvalue()


def merger(store, subjects=SUBJECTS, clock=time.time):
    """Merges as a trainer does who has seen what will change."""
    return Merger(
        store, subjects, Progress(), lambda: datetime.fromtimestamp(clock(), UTC), agreed=True
    )


def merge(store, data, subjects=SUBJECTS, clock=time.time):
    return merger(store, subjects, clock).merge(reading.unpack(BytesIO(data), DRILL))


def release(store, exam, dealer):
    """Has a trainer release an exam on these records, with their PIN."""
    if not Pin(store).is_set:
        Pin(store).set("4321")
    sittings.put_exam(store.db, exam, issued=True)
    return Release("Pat", "desk", Pin(store).mark, dealer.id)


def deal(book, plan, seed=0, short=0):
    """Deals a shift as the model dealer would, but for paying `short` so many times."""
    clock = SteppedClock()
    shift = book.begin_shift(plan, Random(seed), clock)
    while shift.phase is ShiftPhase.DEALING:
        clock.now += 0.5
        shift.tick()
        if not (shift.between_rounds or players_due(shift.table)) and (
            acts := right_acts(shift.table)
        ):
            slips = short and isinstance(acts[0], Pay)
            shift.act(Push(acts[0].seat, acts[0].bet) if slips else acts[0])
            short -= bool(slips)
            if slips:
                shift.quit()
    return shift


def sit(book, exam, marks, seed=0, released=None, short=0):
    """Sits an exam for as many questions as there are marks, and after all of them deals its rounds."""
    run = work(book, exam_plan(exam, DRILL), marks, seed)
    book.sit(run, exam, released)
    if len(marks) == exam.questions and (plan := table_plan(exam, DRILL, run.id)):
        deal(book, plan, seed, short)
    return run


def standings(store, game):
    return {
        e.profile.name: str(e.status(GAME[game]))
        for e in class_view(store, SUBJECTS, SUBJECTS, time.time())
    }


def accept_all(session):
    """Accepts whatever waits at a desk."""
    while items := Waiting(session).items():
        Waiting(session).decide(items[0], accept=True)(Progress())


def spoil(db, change):
    """Changes rows as damage would: each keeps the seal that it had."""
    table = change.split()[0]
    columns = ", ".join(f'"{each[1]}"' for each in db.execute(f"PRAGMA table_info({table})"))
    db.execute(f"CREATE TEMP TABLE spoilt AS SELECT * FROM {table}")
    db.execute(f"UPDATE spoilt {change.partition(' ')[2]}")
    db.execute(f"DELETE FROM {table}")
    for row, seal in db.execute("SELECT rowid, seal FROM spoilt").fetchall():
        db.create_function("seal_of", -1, lambda *columns, seal=seal: seal, deterministic=True)
        db.execute(f"INSERT INTO {table} SELECT {columns} FROM spoilt WHERE rowid = ?", (row,))
    db.create_function("seal_of", -1, seal_of, deterministic=True)
    db.execute("DROP TABLE spoilt")
