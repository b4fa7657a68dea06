"""Where one dealer of a class stands in each game, and what their trainer should do next."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import cached_property
from uuid import UUID

from msgspec import Struct

from trainer.coach.forecast import READY_CHANCE, Forecast
from trainer.coach.outlook import chance_in_figures, outlook
from trainer.coach.standing import Level
from trainer.coach.today import Coach, local_day
from trainer.core.language import Phrase, PhraseEnum
from trainer.core.words import counted
from trainer.drills.drill import Role
from trainer.house.game import Game, Subject
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.shift.words import describe_shortfalls
from trainer.signoff.desk_acts import Audition, DeskAct
from trainer.signoff.sitting import SittingResult

_STUCK_ANSWERS = 15
_STUCK_SITTINGS = 2
_DAYS_AWAY = 3


class Status(PhraseEnum):
    STUCK = Phrase("Stuck")
    READY = Phrase("Ready")
    LEARNING = Phrase("Learning")
    PASSED = Phrase("Passed")
    SIGNED_OFF = Phrase("Signed off")
    NOT_STARTED = Phrase("Not started")


class Urgency(IntEnum):
    HELP = auto()
    AUDITION = auto()
    EXAM = auto()
    CHASE = auto()
    NONE = auto()
    DONE = auto()


class NextStep(Struct, frozen=True):
    urgency: Urgency
    words: str


class AuditionResult(Struct, frozen=True):
    id: UUID
    audition: Audition
    void: DeskAct | None

    @property
    def passed(self) -> bool:
        return self.audition.passed and not self.void

    @property
    def outcome(self) -> str:
        return "Void" if self.void else "Passed" if self.passed else "Not passed"


def covers(exam: Exam, subject: Subject) -> bool:
    """Whether at least half of an exam's questions are about this subject."""
    own = {drill.id for drill in subject.drills}
    return 2 * sum(len(part.slots) for part in exam.parts if part.drill in own) >= exam.questions


class ClassMember(Struct, frozen=True, dict=True):
    profile: Profile
    coach: Coach
    results: Sequence[SittingResult]
    auditions: Sequence[AuditionResult]
    seconds: Mapping[str, float]
    """Spent answering and dealing, by drill."""
    other_rules: Collection[str]
    """The subjects in which some work was done under rules that are not the house's."""

    @cached_property
    def last_active(self) -> int:
        return self.coach.known.last_seen(
            [drill for each in self.coach.subjects for drill in each.drills]
        )

    @property
    def days_away(self) -> int:
        return max(0, (local_day(self.coach.known.now) - local_day(self.last_active)).days)

    @cached_property
    def forecasts(self) -> dict[str, Forecast | None]:
        return {
            each.id: self.coach.forecast(each)
            for each in self.coach.subjects
            if isinstance(each, Game)
        }

    def chance(self, subject: Subject) -> float | None:
        found = self.forecasts.get(subject.id)
        return found.chance if found and not found.rounds_needed else None

    def results_in(self, subject: Subject) -> list[SittingResult]:
        return [each for each in self.results if covers(each.exam, subject)]

    def result(self, family: str) -> SittingResult | None:
        """Finds a pass that stands, or else the latest sitting that counts, or else the latest."""
        own = (each for each in reversed(self.results) if each.exam.family == family)
        return max(own, key=lambda each: (each.passed, each.counts), default=None)

    def tries(self, subject: Subject) -> list[SittingResult]:
        """Lists the sittings of the game's own exam that count."""
        family = subject.exam.family if isinstance(subject, Game) else ""
        return [each for each in self.results if each.exam.family == family and each.counts]

    def auditions_in(self, subject: Subject) -> list[AuditionResult]:
        return [each for each in self.auditions if each.audition.game == subject.id]

    def _why_stuck(self, subject: Subject) -> Iterator[str]:
        known = self.coach.known
        tries = self.tries(subject)
        if len(tries) >= _STUCK_SITTINGS:
            last = tries[-1]
            titles = {d.id: d.title for each in self.coach.subjects for d in each.drills}
            missed, drill = max(
                (len(p.slots) - n, p.drill)
                for p, n in zip(last.exam.parts, last.by_part, strict=True)
            )
            cause = (
                f"missed {missed} in {titles[drill]}"
                if missed
                else describe_shortfalls(last.table_shortfalls).removesuffix(".")
            )
            cause = cause if last.answered == last.exam.questions else "left early"
            yield f"failed the exam {len(tries)} times. Last time: {cause}"
        if (self.chance(subject) or 0) >= READY_CHANCE:
            return
        weak = [
            (
                ready.right / ready.asked,
                f"“{skill.title}” in {each.title}, with {ready.right} of {ready.asked} right",
            )
            for each in subject.drills
            if each.role is Role.DEALER
            for skill in each.skills_under(subject.rules)
            if len(known.answers(each, skill.id)) >= _STUCK_ANSWERS
            and (ready := known.readiness(each, skill.id)).asked >= _STUCK_ANSWERS
            and ready.level is Level.WEAK
        ]
        yield from [f"keeps missing {min(weak)[1]}"] if weak else []

    def status(self, subject: Subject) -> Status:
        """A pass stands until it is voided. With a passed audition too, the dealer is signed off."""
        if any(each.passed for each in self.tries(subject)):
            return (
                Status.SIGNED_OFF
                if any(e.passed for e in self.auditions_in(subject))
                else Status.PASSED
            )
        if any(self._why_stuck(subject)):
            return Status.STUCK
        if (self.chance(subject) or 0) >= READY_CHANCE:
            return Status.READY
        begun = self.coach.known.last_seen(subject.drills) or self.results_in(subject)
        return Status.LEARNING if begun or self.auditions_in(subject) else Status.NOT_STARTED

    def _next_in(self, game: Game) -> NextStep:
        status = self.status(game)
        name = game.title
        found = self.forecasts[game.id]
        left = self.coach.goal.days_left(local_day(self.coach.known.now))
        if status is Status.SIGNED_OFF:
            return NextStep(Urgency.DONE, "Nothing. They are signed off.")
        if status is Status.PASSED:
            again = " again" * any(not each.void for each in self.auditions_in(game))
            return NextStep(Urgency.AUDITION, f"Hold their {name} audition{again}.")
        if status is Status.STUCK:
            return NextStep(Urgency.HELP, f"Help with {name}: {next(self._why_stuck(game))}.")
        if status is Status.READY or any(each.passed for each in self.auditions_in(game)):
            return NextStep(Urgency.EXAM, f"Give them the {name} exam.")
        if not self.last_active:
            return NextStep(Urgency.CHASE, "Get them started, or merge their file.")
        if self.days_away >= _DAYS_AWAY:
            return NextStep(
                Urgency.CHASE,
                f"Ask for their file. The last practice here is {self.days_away} days old.",
            )
        if (
            found
            and not found.rounds_needed
            and left is not None
            and (found.days_to_ready or left + 1) > left
        ):
            told = outlook(self.coach, game)
            worst = (
                f" Work on: {told.obstacles[0].title.lower()}." if told and told.obstacles else ""
            )
            return NextStep(
                Urgency.HELP,
                f"{name} is at {chance_in_figures(found.chance)}, with {counted(left, 'day')} left.{worst}",
            )
        learnt = sum(each.id in self.coach.known.lessons for each in game.lessons)
        return NextStep(
            Urgency.NONE, f"Let them practise. {name}: {learnt} of {len(game.lessons)} lessons."
        )

    @cached_property
    def next_step(self) -> NextStep:
        """Gives the most urgent thing, over the games that are set for them or that they have begun."""
        examined = [e for e in self.coach.subjects if isinstance(e, Game) and self.results_in(e)]
        latest = sorted(self.coach.games, key=lambda each: -self.coach.known.last_seen(each.drills))
        steps = map(self._next_in, dict.fromkeys((*latest, *examined)))
        return min(steps, key=lambda each: each.urgency)
