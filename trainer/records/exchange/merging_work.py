"""Merges one dealer's runs, sittings, answers and lessons."""

import re
from collections import defaultdict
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
from trainer.records.exchange.file_checks import (
    Grader,
    check_shift,
    check_sitting,
    check_time,
    is_tidy,
)
from trainer.records.exchange.files import DealerRecord
from trainer.records.exchange.flaws import Flaw, require
from trainer.records.people import add_first_owners
from trainer.records.redating import add_redated, redate_future_runs, run_key
from trainer.records.rows import Db, from_microseconds
from trainer.records.settings import LESSONS, put_setting, read_setting
from trainer.signoff.exam_table import table_run

_MOST_TIMES_LEFT = 10**6


def _outline(attempt: Attempt, case: int) -> Outline:
    return Outline(attempt.id.bytes, case, attempt.step, attempt.answer)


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
        self._to_count_again = set[str]()
        self._answer_ids = set[bytes]()
        self.new_answers = 0

    @property
    def owners(self) -> set[str]:
        """The records here that got any of the work."""
        return {owner for owner, _ in self._runs.values()}

    def merge(
        self, answers: Iterable[Attempt], claimed_joins: Mapping[str, str], now: datetime
    ) -> None:
        """Stores all that is new, and counts the summaries again for each record that got any."""
        db = self._db
        self._put_runs(claimed_joins)
        self._put_sittings()
        self._put_shifts()
        for run, of_one_run in groupby(answers, attrgetter("run")):
            self._put_answers(run, of_one_run)
        to_count_again = self._to_count_again | {self._runs[run][0] for run in self._changed_runs}
        for owner in to_count_again:
            self._check_sittings(owner)
        has_new_dates = self._put_redated()
        if has_new_dates:
            to_count_again.add(self._dealer)
        for owner in to_count_again:
            redate_future_runs(db, owner, now)
            attempts.rebuild_summaries(db, owner, self._progress.within())
        self._put_lessons()

    def _put_lessons(self) -> None:
        if self._work.lessons:
            lessons = {*read_setting(self._db, self._dealer, LESSONS, []), *self._work.lessons}
            put_setting(self._db, self._dealer, LESSONS, sorted(lessons))

    def _released_for(self) -> dict[UUID, str]:
        """Gives the dealer for whom each released sitting's questions and rounds were released."""
        dealers = {}
        for sitting in self._work.sittings:
            if sitting.release:
                dealers[sitting.run] = sitting.release.dealer
                dealers[table_run(sitting.run)] = sitting.release.dealer
        return dealers

    def _put_runs(self, claimed_joins: Mapping[str, str]) -> None:
        """A run goes to the dealer who did it, whichever record another desk's join has put it in."""
        released_for = self._released_for()
        moved = defaultdict[str, dict[str, str]](dict)
        for run in self._work.runs:
            first_owner = self._work.first_owners.get(run_key(run.id), self._work.profile.id)
            first_owner = released_for.get(run.id, first_owner)
            claimed = self._record.kept(first_owner)
            query = "SELECT profile, mode FROM runs WHERE id = ?"
            stored = self._db.execute(query, (run.id.bytes,)).fetchone()
            owner, mode = stored or (claimed, run.mode)
            people = {claimed_joins.get(each, each) for each in (owner, claimed, self._dealer)}
            is_theirs = run.profile == self._work.profile.id and len(people) == 1
            require(is_theirs, Flaw.RUN_OF_ANOTHER)
            if run.score:
                require(0 <= run.score.right <= run.score.asked, Flaw.SCORE)
            check_time(run.started)
            if owner != claimed and claimed_joins.get(claimed, claimed) != claimed:
                owner = self._give_back(run.id, owner, claimed)
            attempts.put_run(self._db, structs.replace(run, profile=owner))
            self._runs[run.id] = owner, Mode(mode)
            if owner == claimed != first_owner:
                moved[owner][run_key(run.id)] = first_owner
        for owner, runs in moved.items():
            add_first_owners(self._db, owner, runs)

    def _give_back(self, run: UUID, holder: str, first_owner: str) -> str:
        """Undoes a join that this desk has not taken, from a file that did not say whose the run was."""
        self._db.execute("UPDATE runs SET profile = ? WHERE id = ?", (first_owner, run.bytes))
        self._db.execute("UPDATE sittings SET profile = ? WHERE run = ?", (first_owner, run.bytes))
        self._to_count_again |= {holder, first_owner}
        return first_owner

    def _put_sittings(self) -> None:
        for sitting in self._work.sittings:
            is_whole = (
                sitting.profile == self._work.profile.id
                and sitting.run in self._runs
                and sitting.exam in sittings.exams(self._db)
            )
            require(is_whole, Flaw.SITTING)
            check_time(sitting.started)
            if sitting.release:
                require(all(map(is_tidy, structs.astuple(sitting.release))), Flaw.NAME)
                check_time(sitting.release.at or sitting.started)
            require(0 <= sitting.times_left < _MOST_TIMES_LEFT, Flaw.SITTING)
            owner, _ = self._runs[sitting.run]
            is_new = sittings.put_sitting(self._db, structs.replace(sitting, profile=owner))
            if is_new:
                self._changed_runs.add(sitting.run)

    def _put_shifts(self) -> None:
        for head in self._work.shifts:
            require(head.run in self._runs, Flaw.SHIFT)
            check_shift(head)
            shifts.put_head(self._db, head)

    def _put_answers(self, run: UUID, answers: Iterable[Attempt]) -> None:
        _, mode = self._runs[run]
        here = attempts.outlines(self._db, run)
        steps = {(number, each.step) for (number, _), each in here.items()}
        for _, of_one_case in groupby(answers, attrgetter("drill", "rules", "case")):
            case = None
            for attempt in of_one_case:
                self._progress.advance()
                require(attempt.mode is mode, Flaw.ANSWER_NOT_OF_RUN)
                place = attempt.number, attempt.turn
                if place in here:
                    sent = _outline(attempt, attempts.case_id(attempt))
                    require(sent == here[place], Flaw.ANSWER_DIFFERS)
                    continue
                require((attempt.number, attempt.step) not in steps, Flaw.STEP_TWICE)
                if case is None:
                    self._grader.check_case(attempt.drill, attempt.rules, attempt.case)
                    case = attempts.put_case(self._db, attempt)
                self._put_answer(attempt, case)
                here[place] = _outline(attempt, case)
                steps.add((attempt.number, attempt.step))

    def _put_answer(self, attempt: Attempt, case: int) -> None:
        id = attempt.id.bytes
        if not self.new_answers:
            # They are read only now, since a file that is merged again has no need of them.
            self._answer_ids = attempts.ids_of(self._db, self._dealer)
        require(id not in self._answer_ids, Flaw.ANSWER_TWICE)
        attempts.put_answer(self._db, self._grader.checked_answer(attempt), case)
        self._answer_ids.add(id)
        self._changed_runs.add(attempt.run)
        self.new_answers += 1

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
            require(re.fullmatch("[0-9A-F]{32}", run), Flaw.DATE)
            check_time(from_microseconds(at).isoformat())
        return add_redated(self._db, self._dealer, self._work.redated)
