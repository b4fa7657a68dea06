"""How each dealer of a class stands in one subject."""

from collections.abc import Mapping, Sequence
from enum import Enum

from msgspec import Struct

from trainer.coach.standing import Level, Readiness
from trainer.drills.drill import Drill, Role
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.practice.sitting import SittingResult

_STUCK_ANSWERS, _STUCK_SITTINGS = 15, 2


class Status(Enum):
    STUCK = "Stuck"
    READY = "Ready"
    LEARNING = "Learning"
    PASSED = "Passed"
    NOT_STARTED = "Not started"


class ClassMember(Struct, frozen=True):
    profile: Profile
    skills: Mapping[tuple[str, str], Readiness]
    """By drill and skill, where there are answers."""
    results: Sequence[SittingResult]
    other_rules: bool
    """Some of this work was done under rules that are not the house's."""
    status: Status

    def readiness(self, drill: Drill, skill: str) -> Readiness:
        return self.skills.get((drill.id, skill)) or Readiness(0, 0, None, drill.target)

    def result(self, exam: Exam) -> SittingResult | None:
        """The latest sitting of any version."""
        return next(
            (each for each in reversed(self.results) if each.exam.family == exam.family), None
        )


def status_of(
    subject: Subject, skills: Mapping[tuple[str, str], Readiness], results: Sequence[SittingResult]
) -> Status:
    """Sums a dealer up. Passed rests on the game's own exam, and Ready on the short dealing drills."""
    own = [
        each
        for each in results
        if isinstance(subject, Game) and each.exam.family == subject.exam.family
    ]
    if own and own[-1].passed:
        return Status.PASSED
    weak = any(
        each.asked >= _STUCK_ANSWERS and each.level is Level.WEAK for each in skills.values()
    )
    failed = own[-_STUCK_SITTINGS:]
    if weak or (len(failed) == _STUCK_SITTINGS and not any(each.passed for each in failed)):
        return Status.STUCK
    dealing = (d for d in subject.drills if d.role is Role.DEALER and not d.whole_rounds)
    needed = (
        skills.get((drill.id, skill.id))
        for drill in dealing
        for skill in drill.skills_under(subject.rules)
    )
    if all(each and each.level is Level.READY for each in needed):
        return Status.READY
    return Status.LEARNING if skills or results else Status.NOT_STARTED


def covers(exam: Exam, subject: Subject) -> bool:
    """Whether at least half of an exam's questions are about this subject."""
    own = {drill.id for drill in subject.drills}
    return 2 * sum(len(part.slots) for part in exam.parts if part.drill in own) >= exam.questions
