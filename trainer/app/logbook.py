"""One trainee's records, as the screens use them."""

import sqlite3
import time
from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec import Struct, structs

from trainer.coach.advice import Knowledge
from trainer.drills.drill import Drill
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.plan import Dealt
from trainer.practice.run import Run
from trainer.practice.summary import Score
from trainer.records import attempts, summaries
from trainer.records.attempts import StoredRun
from trainer.records.errors import as_records_error
from trainer.records.profiles import Profile, everyone, now
from trainer.records.sittings import Sitting, put_exam, put_sitting
from trainer.records.store import COMPUTER, LESSONS, RECENT, Store

MOST_MISSES = 99
_TARGETS = "targets"


class Logbook(Struct, frozen=True):
    store: Store
    profile: Profile

    def start(self, run: Run) -> StoredRun:
        plan = run.plan
        drill = plan.drill.id if plan.drill else ""
        stored = StoredRun(str(run.id), self.profile.id, now(), plan.mode, drill, plan.contest)
        self.store.keep(partial(attempts.put_run, run=stored))
        return stored

    def sit(self, run: Run, exam: Exam) -> None:
        me = self.profile
        sitting = Sitting(str(run.id), me.id, exam.id, now(), me.name, me.badge)
        self.store.keep(
            partial(put_exam, exam=exam, issued=False), partial(put_sitting, sitting=sitting)
        )

    def record(self, attempt: Attempt) -> None:
        self.store.keep(partial(attempts.add, profile=self.profile.id, attempt=attempt))

    def enter_for_best(self, run: StoredRun, score: Score) -> None:
        self.store.keep(partial(attempts.put_run, run=structs.replace(run, score=score)))

    def bests(self, drill: Drill) -> dict[str, Score]:
        return attempts.bests(self.store.db, self.profile.id, drill.id)

    def knowledge(self) -> Knowledge:
        db, who = self.store.db, self.profile.id
        return Knowledge(
            summaries.standings(db, who),
            time.time(),
            self.store.setting(who, _TARGETS, {}),
            frozenset(self.store.setting(who, LESSONS, [])),
            summaries.count_misses(db, who, MOST_MISSES + 1),
        )

    def set_target(self, drill: Drill, seconds: float) -> None:
        targets = {**self.knowledge().targets, drill.id: seconds}
        self.store.set_setting(self.profile.id, _TARGETS, targets)

    def finish_lesson(self, lesson: str) -> None:
        self.store.set_setting(
            self.profile.id, LESSONS, sorted({*self.knowledge().lessons, lesson})
        )

    def misses(self, drills: Sequence[Drill], most: int) -> list[Dealt]:
        """Each under the rules that it was first given."""
        by_id = {drill.id: drill for drill in drills}
        found = attempts.open_misses(self.store.db, self.profile.id, most)
        return [
            Dealt(by_id[drill], rules, case).for_replay(steps)
            for drill, rules, case, steps in found
            if drill in by_id
        ]


def check_readable(store: Store) -> None:
    """Reads what the home screen will, so that damage there is met before the window is built."""
    try:
        for (value,) in store.db.execute("SELECT value FROM settings"):
            msgspec.json.decode(value)
        recent = store.setting(COMPUTER, RECENT, [""])
        people = everyone(store.db)
        for profile in {*people[:1], *(each for each in people if each.id in recent)}:
            Logbook(store, profile).knowledge()
    except (sqlite3.Error, msgspec.DecodeError) as error:
        store.db.close()
        raise as_records_error(error) from error
