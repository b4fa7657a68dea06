"""The class, as the trainer's desk looks at it, and what the trainer puts on record."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from uuid import UUID, uuid4

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.app.session import Session
from trainer.coach.history import Habit
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.core.text import tidy
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.practice.attempt import Attempt
from trainer.practice.profile import Profile
from trainer.records import attempts, desk_acts, erasure, people, summaries
from trainer.records.classroom import class_view
from trainer.records.desk_acts import DeskRecord
from trainer.records.settings import CHECKLIST, COMPUTER
from trainer.records.store import Store
from trainer.signoff.classroom import ClassMember
from trainer.signoff.desk_acts import (
    LONGEST_NOTE,
    USUAL_CHECKLIST,
    Assignment,
    Audition,
    Deed,
    DeskAct,
    Erasure,
    Join,
    Void,
    read_checklist,
)

_MOST_HANDS = 60


def _needed(text: str, what: str, longest: int = 80) -> str:
    if not (line := tidy(text, what, longest)):
        raise InputError(f"the {what} is needed")
    return line


class Classroom(Struct, frozen=True):
    session: Session

    def members(self, only: Profile | None = None) -> list[ClassMember]:
        """Lists the class, with those who need the trainer first."""
        return class_view(
            self.session.store, self.session.subjects, self.session.wall_clock(), only
        )

    def common_mistakes(
        self, subjects: Sequence[Subject], members: Sequence[ClassMember]
    ) -> list[Habit]:
        """Lists the mistakes that these dealers make, the commonest first."""
        ids = [each.profile.id for each in members]
        drills = [d.id for s in subjects for d in s.drills]
        return sorted(
            summaries.habits(self.session.store.db, ids, drills), key=lambda habit: -habit.times
        )

    def hands(self, drills: Sequence[Drill], skill: str, member: ClassMember) -> list[Attempt]:
        """Finds a dealer's newest answers in some drills, at one skill or with "" at any."""
        db = self.session.store.db
        ids = (drill.id for drill in drills)
        return attempts.latest(db, member.profile.id, ids, skill, _MOST_HANDS)

    @property
    def checklist(self) -> tuple[str, ...]:
        return tuple(self.session.store.setting(COMPUTER, CHECKLIST, [])) or USUAL_CHECKLIST

    def set_checklist(self, text: str) -> None:
        if not (lines := read_checklist(text)):
            raise InputError("a checklist needs at least one line")
        self.session.change_desk({CHECKLIST: lines})

    def _acts(self, deed: Deed, *profiles: Profile) -> list[DeskAct]:
        record = DeskRecord(self.session.store.db)
        now = self.session.logbook.now()
        mark = self.session.pin.mark
        joined_to = [deed.into] if isinstance(deed, Join) else []
        return [
            DeskAct(uuid4(), now, each.id, mark, deed, record.next_turn(each.id, *joined_to))
            for each in profiles
        ]

    def _put(self, deed: Deed, *profiles: Profile) -> None:
        with self.session.store.transaction() as db:
            for act in self._acts(deed, *profiles):
                desk_acts.put(db, act, trusted=True)

    def assign(
        self, profiles: Sequence[Profile], games: Sequence[str], audition: date | None
    ) -> None:
        self._put(Assignment(tuple(games), audition), *profiles)

    def record_audition(
        self,
        profile: Profile,
        game: Game,
        on: date,
        assessor: str,
        checks: Sequence[tuple[str, bool]],
        notes: str,
        *,
        passed: bool,
    ) -> None:
        assessor = _needed(assessor, "assessor's name")
        notes = tidy(notes, "note", LONGEST_NOTE)
        if passed and not notes and not all(met for _, met in checks):
            raise InputError(
                "not every point is ticked. Tick them, or say in the notes why it is a pass"
            )
        self._put(Audition(game.id, on, assessor, tuple(checks), notes, passed), profile)

    def void(self, profile: Profile, of: UUID, trainer: str, reason: str) -> None:
        self._put(
            Void(of, _needed(trainer, "trainer's name"), _needed(reason, "reason", LONGEST_NOTE)),
            profile,
        )

    def join(self, gone: Profile, kept: Profile) -> Job[list[str]]:
        (act,) = self._acts(Join(kept.id), gone)
        return records_job(self.session.store, "Joining the records", partial(_carry_out, act))

    def erase(self, profile: Profile) -> Job[list[str]]:
        """Makes the job that erases a person, and names any file that it could not reach."""
        (act,) = self._acts(Erasure(), profile)
        return records_job(self.session.store, "Erasing", partial(_carry_out, act))


def _carry_out(act: DeskAct, store: Store, progress: Progress) -> list[str]:
    with store.transaction() as db:
        desk_acts.put(db, act, trusted=True)
        people.carry_out(db, progress)
    return erasure.purge(store.db)
