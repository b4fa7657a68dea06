"""The class, as the trainer's desk looks at it, and what the trainer puts on record."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import date
from functools import partial
from uuid import UUID, uuid4

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.app.session import Session
from trainer.coach.day import local_day
from trainer.coach.history import Habit
from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.core.text import tidy
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.house.rules_file import from_toml
from trainer.practice.attempt import Attempt
from trainer.practice.profile import Profile
from trainer.records import attempts, desk_acts, desk_log, erasure, people, summaries
from trainer.records.classroom import class_view
from trainer.records.copying import desk_in_memory
from trainer.records.desk_acts import DeskRecord
from trainer.records.hand_ins import Sender, last_hand_in
from trainer.records.rows import Db
from trainer.records.settings import CHECKLIST, COMPUTER, HOUSE
from trainer.records.sign_offs import overview
from trainer.records.store import Store
from trainer.signoff.changes import DealerChange, changes_between
from trainer.signoff.classroom import ClassMember
from trainer.signoff.desk_acts import (
    LONGEST_NOTE,
    Assignment,
    Audition,
    Decision,
    Deed,
    DeskAct,
    Erasure,
    Join,
    SignOff,
    Void,
    read_checklist,
    usual_checklist,
)
from trainer.signoff.evidence import Evidence, evidence_for

_MOST_HANDS = 60


def read_trainers_name(typed: str) -> str:
    """Tidies the name that a trainer signs with, and refuses a blank."""
    name = tidy(typed, tr("trainer's name"))
    if not name:
        raise InputError(tr("the trainer's name is needed"))
    return name


class HandIn(Struct, frozen=True):
    """Where a dealer's latest file came from, if they have handed one in."""

    dealer: Profile
    sender: Sender | None
    has_old_rules: bool = False
    has_old_pin: bool = False

    @property
    def is_up_to_date(self) -> bool:
        return not (self.has_old_rules or self.has_old_pin)


class Classroom(Struct, frozen=True):
    """What the trainer's desk reads about the class, and the acts that it can add."""

    session: Session

    def members(self, only: Profile | None = None) -> list[ClassMember]:
        """Lists the class, with those who need the trainer first."""
        session = self.session
        return class_view(
            session.store, session.subjects, session.published, session.wall_clock(), only
        )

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
                desk_acts.put(db, act, Decision.TAKEN)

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
        acts = DeskRecord(self.session.store.db).about(profile.id)
        after = tuple(act.id for act in acts if isinstance(act.deed, Audition))
        self._put(Audition(game.id, on, assessor, tuple(checks), notes, passed, after), profile)

    def evidence(self, dealer: ClassMember, game: Game) -> Evidence | None:
        """Gathers the grounds for a sign-off, once the exam and the latest audition are passed."""
        return evidence_for(dealer, game, self.session.pin.mark)

    def sign_off(self, dealer: ClassMember, game: Game, evidence: Evidence, trainer: str) -> None:
        """Signs a dealer off today, in a trainer's name."""
        session = self.session
        if not session.pin.is_set:
            raise InputError(tr("set a PIN first: without one, anyone could sign"))
        deed = SignOff(
            game.id,
            local_day(session.wall_clock()),
            read_trainers_name(trainer),
            evidence.exam.sitting.run,
            evidence.audition.act.id,
            tuple(each.act.id for each in dealer.auditions_in(game)),
            session.store.setting(COMPUTER, HOUSE, ""),
            tuple(evidence.oddities),
        )
        self._put(deed, dealer.profile)

    def _voids(self, profile: Profile, of: UUID, trainer: str, reason: str) -> list[DeskAct]:
        """To void a sign-off voids each that the dealer has in that game, so that no earlier one comes back."""
        acts = DeskRecord(self.session.store.db).about(profile.id)
        games = {act.id: act.deed.game for act in acts if isinstance(act.deed, SignOff)}
        voided = [id for id, game in games.items() if game == games.get(of)] or [of]
        return [act for each in voided for act in self._acts(Void(each, trainer, reason), profile)]

    def void(self, profile: Profile, of: UUID, trainer: str, reason: str) -> None:
        """Cancels a sitting, an audition or a sign-off, in a trainer's name and for a reason."""
        trainer = read_trainers_name(trainer)
        reason = tidy(reason, tr("reason"), LONGEST_NOTE)
        if not reason:
            raise InputError(tr("the reason is needed"))
        with self.session.store.transaction() as db:
            for act in self._voids(profile, of, trainer, reason):
                desk_acts.put(db, act, Decision.TAKEN)

    def _changes_from(self, change: Callable[[Db], object]) -> list[DealerChange]:
        published = self.session.published
        with closing(desk_in_memory(self.session.store.db)) as copy:
            before = overview(copy, published)
            change(copy)
            return changes_between(before, overview(copy, published))

    def changes_from_join(self, gone: Profile, kept: Profile) -> list[DealerChange]:
        """Says what a join would change, and changes nothing."""
        (act,) = self._acts(Join(kept.id), gone)
        return self._changes_from(partial(people.take_act, act=act, at=act.at, progress=Progress()))

    def changes_from_removing_the_pin(self) -> list[DealerChange]:
        """Says whose sign-offs would have to be confirmed."""
        return self._changes_from(partial(desk_log.remove_pin, at=self.session.logbook.now()))

    def join(self, gone: Profile, kept: Profile) -> Job[list[str]]:
        """Makes the job that moves one record's work into another, and names any file that it could not reach."""
        (act,) = self._acts(Join(kept.id), gone)
        return records_job(self.session.store, tr("Joining the records"), partial(_carry_out, act))

    def erase(self, profile: Profile) -> Job[list[str]]:
        """Makes the job that erases a person, and names any file that it could not reach."""
        (act,) = self._acts(Erasure(), profile)
        return records_job(self.session.store, tr("Erasing"), partial(_carry_out, act))

    def hand_ins(self) -> list[HandIn]:
        """Says of each dealer when they last handed in. Those who need chasing come first."""
        session = self.session
        named = [each for each in session.people if not each.placeholder]
        listed = [self._hand_in_of(each) for each in named]
        return sorted(listed, key=lambda each: (each.sender is not None, each.is_up_to_date))

    def _hand_in_of(self, dealer: Profile) -> HandIn:
        session = self.session
        sender = last_hand_in(session.store.db, dealer.id)
        if not sender:
            return HandIn(dealer, None)
        has_old_rules = True
        with suppress(InputError):
            has_old_rules = (
                from_toml(sender.house, session.published_games).rules != session.house.rules
            )
        return HandIn(dealer, sender, has_old_rules, has_old_pin=sender.pin != session.pin.mark)


def _carry_out(act: DeskAct, store: Store, progress: Progress) -> list[str]:
    with store.transaction() as db:
        people.take_act(db, act, act.at, progress)
    return erasure.purge(store.db)
