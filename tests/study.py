"""Answers given without a window, for tests of the records."""

from random import Random

from tests.catalogue import DRILL, RULES, changed
from trainer.app.logbook import Logbook
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.practice.exam import exam_plan
from trainer.practice.mode import Mode
from trainer.practice.plan import drill_plan
from trainer.practice.run import Phase
from trainer.records import exchange, profiles
from trainer.records.merging import Merger
from trainer.records.store import Store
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


def study(book, drill, marks, seed=0):
    return work(
        book, drill_plan(DRILL[drill], RULES[drill], Mode.PRACTICE, len(marks)), marks, seed
    )


def dump(db, *tables):
    return {table: sorted(map(repr, db.execute(f"SELECT * FROM {table}"))) for table in tables}


def count(db, table="attempts"):
    return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def results_file(book, *, whole, profile=None):
    return exchange.results_file(book.store, [profile or book.profile], Progress(), whole=whole)


def merge(store, data):
    return Merger(store, SUBJECTS, Progress()).merge(exchange.unpack(data, DRILL, Progress()))


def sit(book, exam, marks, seed=0):
    """Sits an exam for as many questions as there are marks."""
    run = work(book, exam_plan(exam, DRILL), marks, seed)
    book.sit(run, exam)
    return run
