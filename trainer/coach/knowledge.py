"""What a trainee has shown so far."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from trainer.coach.standing import Answered, Level, Readiness, Standing, Standings
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.shift.record import RoundRecord


class Knowledge(Struct, frozen=True):
    """All that the coach knows of one trainee."""

    standings: Standings
    now: float
    targets: Mapping[str, float] = {}
    lessons: frozenset[str] = frozenset()
    rounds: Mapping[str, Sequence[RoundRecord]] = {}
    """The latest at each live table, oldest first."""

    def target(self, drill: Drill) -> float:
        return self.targets.get(drill.id, drill.target)

    def answers(self, drill: Drill, skill: str) -> tuple[Answered, ...]:
        return self.standings.get((drill.id, skill), Standing()).answers

    def readiness(self, drill: Drill, skill: str) -> Readiness:
        return Readiness.of(Standing(self.answers(drill, skill)), self.target(drill), self.now)

    def levels(self, drill: Drill, rules: Rules) -> list[Level]:
        return [self.readiness(drill, skill.id).level for skill in drill.skills_under(rules)]

    def has_answered_in(self, subject: Subject) -> bool:
        """Whether any question of a subject was answered, or any round dealt."""
        asked = (drill for drill, _ in self.standings)
        dealt = (drill for drill, rounds in self.rounds.items() if rounds)
        return any(subject.owns(each) for each in (*asked, *dealt))

    def has_begun(self, subject: Subject) -> bool:
        return self.has_answered_in(subject) or any(map(subject.owns, self.lessons))

    @property
    def latest_work(self) -> int:
        """The latest date on any answer or round, or 0."""
        asked = (answer.at for each in self.standings.values() for answer in each.answers)
        dealt = (each[-1].at for each in self.rounds.values() if each)
        return max((*asked, *dealt), default=0)

    def last_seen(self, drills: Sequence[Drill]) -> int:
        """When any of these drills was last answered, or 0."""
        ids = {drill.id for drill in drills}
        seen = (each.answers[-1].at for (drill, _), each in self.standings.items() if drill in ids)
        dealt = (each[-1].at for drill, each in self.rounds.items() if drill in ids and each)
        return max((*seen, *dealt), default=0)
