"""Merges one dealer's runs, sittings, answers and lessons."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from uuid import UUID

from msgspec import structs

from trainer.core.progress import Progress
from trainer.practice.attempt import Attempt
from trainer.practice.mode import Mode
from trainer.records import attempts, shifts, sittings
from trainer.records.attempts import Outline
from trainer.records.desk_acts import DeskRecord
from trainer.records.errors import require
from trainer.records.exchange.file_checks import (
    Grader,
    check_shift,
    check_sitting,
    check_time,
    is_tidy,
)
from trainer.records.exchange.files import DealerRecord
from trainer.records.redating import add_redated, redate_future_runs
from trainer.records.rows import Db, from_microseconds
from trainer.records.settings import LESSONS, put_setting, read_setting
from trainer.signoff.exam_table import table_run


class WorkMerger:
    """Merges the work that a file has for one dealer. Only one run's answers are held at a time."""

    def __init__(
        self, db: Db, work: DealerRecord, record: DeskRecord, grader: Grader, progress: Progress
    ) -> None:
        self._db = db
        self._work = work
        self._record = record
        self._grader = grader
        self._progress = progress
        self._dealer = record.kept(work.profile.id)
        self._runs: dict[UUID, tuple[str, Mode]] = {}
        """Each run's owner here, and its mode."""
        self._changed_runs = set[UUID]()
        self._answer_ids = set[bytes]()
        self.new_answers = 0

    @property
    def owners(self) -> set[str]:
        """The records here that got any of the work."""
        return {owner for owner, _ in self._runs.values()}

    def merge(
        self, answers: Iterable[Attempt], claimed_joins: Mapping[str, str], now: datetime
    ) -> None:
        db = self._db
        self._put_runs(claimed_joins)
        self._put_sittings()
        self._put_shifts()
        for run, given in groupby(answers, attrgetter("run")):
            self._put_answers(run, given)
        to_count_again = {self._runs[run][0] for run in self._changed_runs}
        for owner in to_count_again:
            self._check_sittings(owner)
        if self._put_redated():
            to_count_again.add(self._dealer)
        for owner in to_count_again:
            redate_future_runs(db, owner, now)
            attempts.rebuild_summaries(db, owner, self._progress.within())
        if self._work.lessons:
            lessons = {*read_setting(db, self._dealer, LESSONS, []), *self._work.lessons}
            put_setting(db, self._dealer, LESSONS, sorted(lessons))

    def _put_runs(self, claimed_joins: Mapping[str, str]) -> None:
        """A released sitting goes to the dealer for whom it was released, whichever record the file has it in."""
        released_for = {
            run: self._record.kept(each.release.dealer)
            for each in self._work.sittings
            if each.release
            for run in (each.run, table_run(each.run))
        }
        for run in self._work.runs:
            claimed = released_for.get(run.id, self._dealer)
            query = "SELECT profile, mode FROM runs WHERE id = ?"
            owner, mode = self._db.execute(query, (run.id.bytes,)).fetchone() or (claimed, run.mode)
            people = {claimed_joins.get(each, each) for each in (owner, claimed, self._dealer)}
            is_theirs = run.profile == self._work.profile.id and len(people) == 1
            require(is_theirs, "a run belongs to someone else")
            require(
                not run.score or 0 <= run.score.right <= run.score.asked, "a score is impossible"
            )
            check_time(run.started)
            attempts.put_run(self._db, structs.replace(run, profile=owner))
            self._runs[run.id] = owner, Mode(mode)

    def _put_sittings(self) -> None:
        for sitting in self._work.sittings:
            is_whole = (
                sitting.profile == self._work.profile.id
                and sitting.run in self._runs
                and sitting.exam in sittings.exams(self._db)
            )
            require(is_whole, "a sitting is incomplete")
            check_time(sitting.started)
            if sitting.release:
                require(all(map(is_tidy, structs.astuple(sitting.release))), "a name is malformed")
            owner, _ = self._runs[sitting.run]
            if sittings.put_sitting(self._db, structs.replace(sitting, profile=owner)):
                self._changed_runs.add(sitting.run)

    def _put_shifts(self) -> None:
        for head in self._work.shifts:
            require(head.run in self._runs, "a shift is impossible")
            check_shift(head)
            shifts.put_head(self._db, head)

    def _put_answers(self, run: UUID, answers: Iterable[Attempt]) -> None:
        _, mode = self._runs[run]
        here = attempts.outlines(self._db, run)
        steps = {(number, each.step) for (number, _), each in here.items()}
        for _, of_one_case in groupby(answers, attrgetter("drill", "rules", "case")):
            case = None
            for given in of_one_case:
                self._progress.advance()
                require(given.mode is mode, "an answer does not belong to its run")
                if stored := here.get((given.number, given.turn)):
                    same = Outline(
                        given.id.bytes, attempts.case_id(given), given.step, given.answer
                    )
                    require(stored == same, "an answer differs from the one already here")
                    continue
                require((given.number, given.step) not in steps, "a step is answered twice")
                if case is None:
                    self._grader.check_case(given.drill, given.rules, given.case)
                    case = attempts.put_case(self._db, given)
                here[given.number, given.turn] = self._put_answer(given, case)
                steps.add((given.number, given.step))

    def _put_answer(self, given: Attempt, case: int) -> Outline:
        id = given.id.bytes
        if not self.new_answers:
            self._answer_ids = attempts.ids_of(self._db, self._dealer)
        require(id not in self._answer_ids, "an answer is given twice")
        attempts.put_answer(self._db, self._grader.checked_answer(given), case)
        self._answer_ids.add(id)
        self._changed_runs.add(given.run)
        self.new_answers += 1
        return Outline(id, case, given.step, given.answer)

    def _check_sittings(self, owner: str) -> None:
        db = self._db
        query = "SELECT run, exam FROM sittings WHERE profile = ?"
        for id, exam in db.execute(query, (owner,)).fetchall():
            asked = UUID(bytes=id)
            dealt = table_run(asked)
            if {asked, dealt} & self._changed_runs:
                questions = list(attempts.of_run(db, asked))
                rounds = list(attempts.of_run(db, dealt))
                check_sitting(sittings.exams(db)[exam], questions, rounds)

    def _put_redated(self) -> bool:
        for run, at in self._work.redated.items():
            require(re.fullmatch("[0-9A-F]{32}", run), "a date is impossible")
            check_time(from_microseconds(at).isoformat())
        return add_redated(self._db, self._dealer, self._work.redated)
