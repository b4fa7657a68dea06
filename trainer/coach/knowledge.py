"""What a trainee has shown so far."""

from collections.abc import Mapping, Sequence
from datetime import date

from msgspec import Struct

from trainer.coach.standing import WHOLE_DRILL, Answered, Level, Readiness, Standing, Standings
from trainer.core.duties import Duties
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.house.game import Game, Subject
from trainer.practice.lesson import Lesson
from trainer.shift.duty_lessons import learned_duties
from trainer.shift.record import RoundRecord


class Knowledge(Struct, frozen=True):
    """All that the coach knows of one trainee."""

    standings: Standings
    now: float
    today: date
    targets: Mapping[str, float] = {}
    """The trainee's own, by drill."""
    lessons: frozenset[str] = frozenset()
    """The ids of those that are finished."""
    rounds: Mapping[str, Sequence[RoundRecord]] = {}
    """The latest at each live table, oldest first."""
    seconds: Mapping[str, float] = {}
    """All the time that was practised, by drill."""
    traps_passed: frozenset[str] = frozenset()
    """The ids of the faults at the table that came back, and were not made again."""

    def target(self, drill: Drill) -> float:
        """Gives the seconds to aim for: the trainee's own figure, or else the usual one."""
        return self.targets.get(drill.id, drill.target)

    def standing(self, drill: Drill, skill: str) -> Standing:
        """Gives the latest answers at one skill."""
        return self.standings.get((drill.id, skill), Standing())

    def answers(self, drill: Drill, skill: str) -> tuple[Answered, ...]:
        """Gives the latest unaided answers at one skill, oldest first."""
        return self.standing(drill, skill).answers

    def readiness(self, drill: Drill, skill: str = WHOLE_DRILL) -> Readiness:
        """Sums up the recent answers at one skill, or at a whole drill, against the drill's target."""
        return Readiness.of(self.standing(drill, skill), self.target(drill), self.now)

    def levels(self, drill: Drill, rules: Rules) -> list[Level]:
        """Lists the level of each of a drill's skills that the rules leave possible."""
        return [self.readiness(drill, skill.id).level for skill in drill.skills_under(rules)]

    def level(self, drill: Drill, rules: Rules) -> Level:
        """Gives the level of a whole drill. It is not mastered while one of its skills is weak."""
        overall = self.readiness(drill).level
        if overall is Level.MASTERED and Level.WEAK in self.levels(drill, rules):
            return Level.BUILDING
        return overall

    def seconds_in(self, subject: Subject) -> float:
        """Adds up all the practice in one subject."""
        return sum(self.seconds.get(drill.id, 0) for drill in subject.drills)

    def finished_lessons(self, subject: Subject) -> list[Lesson]:
        """Lists those of one subject, in the order that they are taught."""
        return [lesson for lesson in subject.lessons if lesson.id in self.lessons]

    @property
    def duties(self) -> Duties:
        """Those that the trainee has had a lesson on."""
        return learned_duties(self.lessons)

    def rounds_of(self, game: Game) -> Sequence[RoundRecord]:
        """Gives the latest rounds at a game's live table, oldest first."""
        return self.rounds.get(game.live.id, ()) if game.live else ()

    def has_answered_in(self, subject: Subject) -> bool:
        """Whether any question of a subject was answered, or any round dealt."""
        asked = (drill for drill, _ in self.standings)
        dealt = (drill for drill, rounds in self.rounds.items() if rounds)
        return any(subject.owns(drill) for drill in (*asked, *dealt))

    def has_begun(self, subject: Subject) -> bool:
        """Whether anything was done in a subject, if only a lesson."""
        return self.has_answered_in(subject) or any(map(subject.owns, self.lessons))

    @property
    def latest_work(self) -> int:
        """The latest date on any answer or round, or 0."""
        asked = (standing.last_seen for standing in self.standings.values())
        dealt = (rounds[-1].at for rounds in self.rounds.values() if rounds)
        return max((*asked, *dealt), default=0)

    def last_seen(self, drills: Sequence[Drill]) -> int:
        """Gives when any of these drills was last answered, or 0."""
        ids = {drill.id for drill in drills}
        asked = (each.last_seen for (drill, _), each in self.standings.items() if drill in ids)
        dealt = (rounds[-1].at for drill, rounds in self.rounds.items() if drill in ids and rounds)
        return max((*asked, *dealt), default=0)
