"""Merges one dealer's runs, sittings, answers and lessons."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from uuid import UUID

from msgspec import structs

from trainer.core.progress import Progress
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam, table_run
from trainer.practice.mode import Mode
from trainer.records import attempts, desk_acts, sittings
from trainer.records.desk_acts import DeskRecord
from trainer.records.exchange import DealerRecord
from trainer.records.file_checks import Grader, check_sitting, check_time, is_tidy, require
from trainer.records.rows import Db
from trainer.records.settings import LESSONS, put_setting
from trainer.records.store import Store


def _put_runs(db: Db, work: DealerRecord, record: DeskRecord) -> dict[UUID, tuple[str, Mode]]:
    """Gives each run's owner here, and its mode.

    A released sitting goes to the dealer for whom it was released, whichever record the file has it in.
    """
    who, same_person, found = record.kept(work.profile.id), desk_acts.claimed_joins(db), {}
    released = {
        run: record.kept(each.release.dealer)
        for each in work.sittings
        if each.release
        for run in (each.run, table_run(each.run))
    }
    for run in work.runs:
        claimed = released.get(run.id, who)
        here = db.execute("SELECT profile, mode FROM runs WHERE id = ?", (run.id.bytes,)).fetchone()
        owner, mode = here or (claimed, run.mode)
        is_theirs = len({same_person.get(each, each) for each in (owner, claimed, who)}) == 1
        require(run.profile == work.profile.id and is_theirs, "a run belongs to someone else")
        require(not run.score or 0 <= run.score.right <= run.score.asked, "a score is impossible")
        check_time(run.started)
        attempts.put_run(db, structs.replace(run, profile=owner))
        found[run.id] = owner, Mode(mode)
    return found


def merge_work(
    store: Store,
    work: DealerRecord,
    answers: Iterable[Attempt],
    record: DeskRecord,
    exams: Mapping[str, Exam],
    grader: Grader,
    progress: Progress,
) -> int:
    """Says how many answers were new. Only one run's are held at a time."""
    db, who = store.db, record.kept(work.profile.id)
    runs, added, touched, ids = _put_runs(db, work, record), 0, set[UUID](), set[bytes]()
    for sitting in work.sittings:
        is_whole = (
            sitting.profile == work.profile.id and sitting.run in runs and sitting.exam in exams
        )
        require(is_whole, "a sitting is incomplete")
        check_time(sitting.started)
        require(
            all(map(is_tidy, structs.astuple(sitting.release) if sitting.release else ())),
            "a name is malformed",
        )
        if sittings.put_sitting(db, structs.replace(sitting, profile=runs[sitting.run][0])):
            touched.add(sitting.run)
    for run, given_in_run in groupby(answers, lambda each: each.run):
        (owner, mode), here = runs[run], attempts.outlines(db, run)
        steps = {(number, each.step) for (number, _), each in here.items()}
        for given in given_in_run:
            progress.advance()
            require(given.mode is mode, "an answer does not belong to its run")
            if stored := here.get((given.number, given.turn)):
                require(
                    stored == attempts.outline(given), "an answer differs from the one already here"
                )
                continue
            ids = ids or attempts.ids_of(db, who)
            require((given.number, given.step) not in steps, "a step is answered twice")
            require(given.id.bytes not in ids, "an answer is given twice")
            attempts.insert(db, owner, grader.grade_again(given))
            here[given.number, given.turn] = attempts.outline(given)
            steps.add((given.number, given.step))
            ids.add(given.id.bytes)
            touched.add(run)
            added += 1
    for owner in {runs[each][0] for each in touched}:
        for id, exam in db.execute(
            "SELECT run, exam FROM sittings WHERE profile = ?", (owner,)
        ).fetchall():
            asked, dealt = UUID(bytes=id), table_run(UUID(bytes=id))
            if {asked, dealt} & touched:
                check_sitting(
                    exams[exam], list(attempts.of_run(db, asked)), list(attempts.of_run(db, dealt))
                )
        attempts.rebuild_summaries(db, owner, progress.within())
    if work.lessons:
        put_setting(db, who, LESSONS, sorted({*store.setting(who, LESSONS, []), *work.lessons}))
    return added
