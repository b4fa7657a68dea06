"""The class view for a large class, beside a class of one."""

from uuid import uuid4

from msgspec import structs

from tests.benchmarks.timing import ms, report, typical
from tests.catalogue import DRILL, GAME, RULES
from tests.study import logbook, sit, study
from tests.trainee import Trainee
from trainer.practice.exam import with_rules
from trainer.practice.profile import now
from trainer.records import attempts, profiles, sittings
from trainer.records.folder import Folder
from trainer.signoff.sitting import Sitting

SUMMARIES = ("standings", "tallies", "habits")


def test_class_view(qtbot, tmp_path):
    """Each dealer has a full window of answers in every Lucky 8's drill, and one sitting."""
    book, exam = (
        logbook(Folder(tmp_path, DRILL)),
        with_rules(GAME["lucky8"].exam, "Published rules", RULES),
    )
    for drill in (each for each in GAME["lucky8"].drills if not each.procedure):
        for seed in range(12):
            study(book, drill.id, "rrrrwrrrrr", seed)
    sat, db, times = sit(book, exam, "r" * 40), book.store.db, []
    for size in (1, 500):
        with book.store.transaction():
            for number in range(len(profiles.everyone(db)), size):
                dealer, run = profiles.save(db, f"Dealer {number}", f"{number:04}"), uuid4()
                for table in SUMMARIES:
                    rest = ", ".join(
                        f'"{c[1]}"'
                        for c in db.execute(f"PRAGMA table_info({table})").fetchall()[1:]
                    )
                    db.execute(
                        f"INSERT INTO {table} SELECT ?, {rest} FROM {table} WHERE profile = ?",
                        (dealer.id, book.profile.id),
                    )
                sittings.put_sitting(
                    db,
                    Sitting(run, dealer.id, exam.id, now(), dealer.name, ""),
                )
                for each in sat.attempts:
                    attempts.add(db, dealer.id, structs.replace(each, id=uuid4(), run=run))
        trainee = Trainee(store=book.store)
        trainee.window.train_as(book.profile)

        def open_desk(trainee=trainee):
            trainee.wait()
            trainee.press("D")
            trainee.rows = len(trainee.screen.page.content.table.rows)
            trainee.window.pop()

        times.append(ms(typical(open_desk, 5)))
        assert trainee.rows == size
        trainee.leave()
    report("Class view", ("dealers", "1", "500"), ("open and draw", *times))
