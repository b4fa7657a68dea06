"""The exams on offer: making and retiring them, and the sittings on record."""

import platform
from collections.abc import Mapping, Sequence
from functools import partial
from uuid import uuid4

from msgspec import Struct

from trainer.app.session import Session
from trainer.core.errors import InputError, quoted
from trainer.core.rules import Rules
from trainer.core.text import LONGEST_NAME, tidy
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam, ExamPart, TableTest, check_exam, latest, with_rules
from trainer.practice.run import Run
from trainer.records import attempts, sittings
from trainer.records.settings import CLASS_EXAMS, COMPUTER, RETIRED
from trainer.records.upgrades.release_1 import is_ready_exam, renew_exam
from trainer.signoff.exam_table import table_run
from trainer.signoff.sitting import Release, SittingResult


class Exams(Struct, frozen=True):
    session: Session

    @property
    def every(self) -> list[Exam]:
        """The newest version of each.

        A ready exam that was never edited takes the rules in force. Where a class file rules, they are its exams.
        """
        session = self.session
        ready = [
            with_rules(g.exam, session.house.name, session.rules_by_drill) for g in session.games
        ]
        places = {each.family: at for at, each in enumerate(ready)}
        issued = sittings.exams(session.store.db, issued=True)
        of_class = self._of_the_class
        own = (
            renew_exam(each, session.drills_by_id)
            for each in issued.values()
            if not is_ready_exam(each)
        )
        found = [issued[id] for id in of_class if id in issued] or latest([*own, *ready])
        return sorted(found, key=lambda each: (places.get(each.family, len(places)), each.title))

    @property
    def _of_the_class(self) -> list[str]:
        return self.session.store.setting(COMPUTER, CLASS_EXAMS, [])

    @property
    def on_offer(self) -> list[Exam]:
        retired = self.retired
        return [each for each in self.every if each.family not in retired]

    @property
    def retired(self) -> list[str]:
        """The families of the exams that this computer no longer offers."""
        return self.session.store.setting(COMPUTER, RETIRED, [])

    def retire(self, exam: Exam, *, back: bool = False) -> None:
        """Takes an exam off the list, or puts it `back`. Its sittings stay on record."""
        if not back and self.on_offer == [exam]:
            raise InputError("one exam must stay on offer")
        others = [each for each in self.retired if each != exam.family]
        self.session.change_desk(
            {RETIRED: others if back else [*others, exam.family], CLASS_EXAMS: []}
        )

    def under_other_rules(self, exam: Exam) -> bool:
        in_force = self.session.rules_by_drill
        return any(in_force[drill] != rules for drill, rules in exam.rules.items())

    def issue(
        self,
        old: Exam | None,
        title: str,
        parts: Sequence[ExamPart],
        pass_mark: int,
        house: str,
        rules: Mapping[str, Rules],
        table: TableTest | None = None,
    ) -> Exam:
        """Saves a new exam, or the next version of an `old` one. `rules` is by drill."""
        family, version = (old.family, old.version + 1) if old else (str(uuid4()), 1)
        exam = with_rules(
            Exam(family, version, title, tuple(parts), pass_mark, supervised=True, table=table),
            house,
            rules,
        )
        exam = check_exam(exam, self.session.drills_by_id)
        others = (each.title.casefold() for each in self.every if each.family != family)
        if exam.title.casefold() in others:
            raise InputError(f"another exam is called {quoted(exam.title)}")
        with self.session.store.transaction() as db:
            sittings.put_exam(db, exam, issued=True)
        self.session.change_desk({CLASS_EXAMS: []})
        return exam

    def release(self, exam: Exam, trainer: str, pin: str) -> Release:
        """Takes a trainer's word that they are watching. Where no class file rules, that issues the exam too."""
        store = self.session.store
        guard = self.session.pin
        if not (trainer := tidy(trainer, "trainer's name")):
            raise InputError("the trainer's name is needed")
        if not any(map(str.isalpha, trainer)) or trainer == pin:
            raise InputError("type your name in the first box, not the PIN: the dealer will see it")
        guard.check(pin)
        if self.session.profile.placeholder:
            raise InputError("give the dealer's name first, in Settings")
        if not (self._of_the_class or self.session.given_house):
            store.keep(partial(sittings.put_exam, exam=exam, issued=True))
        return Release(
            trainer, tidy(platform.node()[:LONGEST_NAME]), guard.mark, self.session.profile.id
        )

    def results(self, profile: str | None = None) -> list[SittingResult]:
        """Lists one profile's sittings, or everyone's, oldest first."""
        return sittings.results(self.session.logbook.store.db, profile)

    def saved_result(self, run: Run) -> SittingResult | None:
        """Finds the result of the sitting just ended, if all of it is saved."""
        found = (
            each
            for each in self.results(self.session.logbook.profile.id)
            if each.sitting.run == run.id
        )
        return next(found, None) if self.session.save_now() else None

    def answers(self, result: SittingResult) -> list[Attempt]:
        return list(attempts.of_run(self.session.logbook.store.db, result.sitting.run))

    def table_faults(self, result: SittingResult) -> list[Attempt]:
        dealt = attempts.of_run(self.session.logbook.store.db, table_run(result.sitting.run))
        return [each for each in dealt if not each.right]
