"""What a trainee has shown so far, and how much each skill wants practice."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from trainer.coach.standing import DAY, Level, Readiness, Standing, Standings
from trainer.core.rules import Rules
from trainer.drills.drill import Drill

_FADE = 0.85
"""Each answer counts this much of the one after it, so that a mended skill stops being asked."""
_STALE_DAYS = 14


class Knowledge(Struct, frozen=True):
    """All that the coach knows of one trainee."""

    standings: Standings
    now: float
    targets: Mapping[str, float] = {}
    lessons: frozenset[str] = frozenset()
    open_misses: int = 0

    def target(self, drill: Drill) -> float:
        return self.targets.get(drill.id, drill.target)

    def readiness(self, drill: Drill, skill: str) -> Readiness:
        standing = self.standings.get((drill.id, skill), Standing())
        return Readiness.of(standing, self.target(drill), self.now)

    def levels(self, drill: Drill, rules: Rules) -> list[Level]:
        return [self.readiness(drill, skill.id).level for skill in drill.skills_under(rules)]

    def last_seen(self, drills: Sequence[Drill]) -> int:
        """When any of these drills was last answered, or 0."""
        ids = {drill.id for drill in drills}
        seen = (each.answers[-1].at for (drill, _), each in self.standings.items() if drill in ids)
        return max(seen, default=0)

    def need(self, drill: Drill, skill: str) -> float:
        """How much a skill wants practice: for being missed, slow, or long unseen."""
        answers = self.standings.get((drill.id, skill), Standing()).answers
        fades = [_FADE**age for age in reversed(range(len(answers)))]
        misses = sum(fade for fade, each in zip(fades, answers, strict=True) if not each.right)
        missed = (misses + 0.35) / (sum(fades) + 1)
        slow = (self.readiness(drill, skill).seconds or 0) / self.target(drill) - 1
        unseen = (self.now - answers[-1].at) / (_STALE_DAYS * DAY) if answers else 0
        return (missed + 0.25 * min(1, max(0, slow)) + 0.25 * min(1, max(0, unseen))) ** 2
