"""The class, as the trainer's desk looks at it."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.app.session import Session
from trainer.coach.classroom import ClassMember
from trainer.coach.history import Habit
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.attempt import Attempt
from trainer.records import attempts, summaries
from trainer.records.classroom import class_view

_MOST_HANDS = 60


class Classroom(Struct, frozen=True):
    session: Session

    def members(self, subject: Subject) -> list[ClassMember]:
        """Lists the class, with those who need the trainer first."""
        return class_view(self.session.store.db, subject, self.session.wall_clock())

    def common_mistakes(self, subject: Subject, members: Sequence[ClassMember]) -> list[Habit]:
        """Lists the mistakes that these dealers make, the commonest first."""
        people, drills = [each.profile.id for each in members], [d.id for d in subject.drills]
        found = summaries.habits(self.session.store.db, people, drills)
        return sorted(found, key=lambda habit: -habit.times)

    def hands(self, drills: Sequence[Drill], skill: str, member: ClassMember) -> list[Attempt]:
        """Finds a dealer's newest answers in some drills, at one skill or with "" at any."""
        db, ids = self.session.store.db, (drill.id for drill in drills)
        return attempts.latest(db, member.profile.id, ids, skill, _MOST_HANDS)
