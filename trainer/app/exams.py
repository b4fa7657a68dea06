"""The exams on offer: making and retiring them, and the sittings on record."""

from collections.abc import Mapping, Sequence
from uuid import uuid4

from msgspec import Struct

from trainer.app.session import Session
from trainer.core.errors import InputError, quoted
from trainer.core.rules import Rules
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam, ExamPart, check_exam, latest, renew_exam, with_rules
from trainer.practice.run import Run
from trainer.practice.sitting import SittingResult
from trainer.records import attempts, sittings
from trainer.records.store import COMPUTER

_RETIRED = "retired"


class Exams(Struct, frozen=True):
    session: Session

    @property
    def every(self) -> list[Exam]:
        """The newest version of each. A ready exam that was never edited takes the rules in force."""
        session = self.session
        ready = [
            with_rules(g.exam, session.house.name, session.rules_by_drill) for g in session.games
        ]
        places = {each.family: at for at, each in enumerate(ready)}
        issued = sittings.exams(session.store.db, issued=True).values()
        found = latest([*(renew_exam(each, session.drills_by_id) for each in issued), *ready])
        return sorted(found, key=lambda each: (places.get(each.family, len(places)), each.title))

    @property
    def on_offer(self) -> list[Exam]:
        retired = self.retired
        return [each for each in self.every if each.family not in retired]

    @property
    def retired(self) -> list[str]:
        """The families of the exams that this computer no longer offers."""
        return self.session.store.setting(COMPUTER, _RETIRED, [])

    def retire(self, exam: Exam, *, back: bool = False) -> None:
        """Takes an exam off the list, or puts it `back`. Its sittings stay on record."""
        if not back and self.on_offer == [exam]:
            raise InputError("one exam must stay on offer")
        others = [each for each in self.retired if each != exam.family]
        self.session.store.set_setting(
            COMPUTER, _RETIRED, others if back else [*others, exam.family]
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
    ) -> Exam:
        """Saves a new exam, or the next version of an `old` one. `rules` is by drill."""
        family, version = (old.family, old.version + 1) if old else (str(uuid4()), 1)
        exam = with_rules(
            Exam(family, version, title, tuple(parts), pass_mark, raw_cards=True), house, rules
        )
        exam = check_exam(exam, self.session.drills_by_id)
        others = (each.title.casefold() for each in self.every if each.family != family)
        if exam.title.casefold() in others:
            raise InputError(f"another exam is called {quoted(exam.title)}")
        with self.session.store.transaction() as db:
            sittings.put_exam(db, exam, issued=True)
        return exam

    def results(self, profile: str | None = None) -> list[SittingResult]:
        """Lists one profile's sittings, or everyone's, oldest first."""
        return sittings.results(self.session.store.db, profile)

    def saved_result(self, run: Run) -> SittingResult | None:
        """Finds the result of the sitting just ended, if all of it is saved."""
        found = (
            each for each in self.results(self.session.profile.id) if each.sitting.run == run.id
        )
        return next(found, None) if self.session.save_now() else None

    def answers(self, result: SittingResult) -> list[Attempt]:
        return list(attempts.of_run(self.session.store.db, result.sitting.run))
