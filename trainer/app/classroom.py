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
from trainer.core.language import tr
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
    Assignment,
    Audition,
    Deed,
    DeskAct,
    Erasure,
    Join,
    Void,
    read_checklist,
    usual_checklist,
)

_MOST_HANDS = 60


def read_trainers_name(typed: str) -> str:
    """Tidies the name that a trainer signs with, and refuses a blank."""
    name = tidy(typed, tr("trainer's name"))
    if not name:
        raise InputError(tr("the trainer's name is needed"))
    return name


class Classroom(Struct, frozen=True):
    """What the trainer's desk reads about the class, and the acts that it can add."""

    session: Session

    def members(self, only: Profile | None = None) -> list[ClassMember]:
        """Lists the class, with those who need the trainer first."""
        session = self.session
        return class_view(session.store, session.subjects, session.wall_clock(), only)

    def common_mistakes(
        self, subjects: Sequence[Subject], members: Sequence[ClassMember]
    ) -> list[Habit]:
        """Lists the mistakes that these dealers make, the commonest first."""
        profiles = [member.profile.id for member in members]
        drills = [drill.id for subject in subjects for drill in subject.drills]
        habits = summaries.habits(self.session.store.db, profiles, drills)
        return sorted(habits, key=lambda habit: -habit.times)

    def hands(self, drills: Sequence[Drill], skill: str, member: ClassMember) -> list[Attempt]:
        """Finds a dealer's newest answers in some drills, at one skill or with "" at any."""
        db = self.session.store.db
        ids = (drill.id for drill in drills)
        return attempts.latest(db, member.profile.id, ids, skill, _MOST_HANDS)

    @property
    def checklist(self) -> tuple[str, ...]:
        """The points of an audition as they are stored: the house's own, or else the usual ones."""
        own: tuple[str, ...] = tuple(self.session.store.setting(COMPUTER, CHECKLIST, []))
        return own or usual_checklist(self.session.games[0].rules.duties)

    def set_checklist(self, text: str) -> None:
        """Saves the house's checklist, typed with one point on each line."""
        lines = read_checklist(text)
        if not lines:
            raise InputError(tr("a checklist needs at least one line"))
        self.session.change_desk({CHECKLIST: lines})

    def _acts(self, deed: Deed, *profiles: Profile) -> list[DeskAct]:
        """Makes an act of a deed for each dealer, placed after all that this desk knows of them."""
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
        """Sets the games that these dealers are to learn, and the day of their audition."""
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
        """Puts an audition on record. A pass with a point not ticked needs a note to say why."""
        assessor = tidy(assessor, tr("assessor's name"))
        if not assessor:
            raise InputError(tr("the assessor's name is needed"))
        notes = tidy(notes, tr("note"), LONGEST_NOTE)
        if passed and not notes and not all(ticked for _, ticked in checks):
            raise InputError(
                tr("not every point is ticked. Tick them, or say in the notes why it is a pass")
            )
        self._put(Audition(game.id, on, assessor, tuple(checks), notes, passed), profile)

    def void(self, profile: Profile, of: UUID, trainer: str, reason: str) -> None:
        """Cancels a sitting or an audition, in a trainer's name and for a reason."""
        trainer = read_trainers_name(trainer)
        reason = tidy(reason, tr("reason"), LONGEST_NOTE)
        if not reason:
            raise InputError(tr("the reason is needed"))
        self._put(Void(of, trainer, reason), profile)

    def join(self, gone: Profile, kept: Profile) -> Job[list[str]]:
        """Makes the job that moves one record's work into another, and names any file that it could not reach."""
        (act,) = self._acts(Join(kept.id), gone)
        return records_job(self.session.store, tr("Joining the records"), partial(_carry_out, act))

    def erase(self, profile: Profile) -> Job[list[str]]:
        """Makes the job that erases a person, and names any file that it could not reach."""
        (act,) = self._acts(Erasure(), profile)
        return records_job(self.session.store, tr("Erasing"), partial(_carry_out, act))


def _carry_out(act: DeskAct, store: Store, progress: Progress) -> list[str]:
    with store.transaction() as db:
        desk_acts.put(db, act, trusted=True)
        people.carry_out(db, progress)
    return erasure.purge(store.db)
