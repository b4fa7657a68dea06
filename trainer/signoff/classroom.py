"""Where one dealer of a class stands in each game, and what their trainer should do next."""

from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, auto
from functools import cached_property

from msgspec import Struct

from trainer.coach.day import local_day
from trainer.coach.forecast import READY_CHANCE, Forecast
from trainer.coach.outlook import outlook
from trainer.coach.standing import Level
from trainer.coach.today import Coach
from trainer.coach.track import track
from trainer.core.language import Phrase, PhraseEnum
from trainer.drills.drill import Role
from trainer.house.game import Game, Subject, drills_by_id
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.signoff import advice as a
from trainer.signoff.desk_acts import Audition, DeskAct
from trainer.signoff.sign_off import SignOffResult, current_sign_off
from trainer.signoff.sitting import SittingOutcome, SittingResult
from trainer.signoff.words import describe_advice

_STUCK_ANSWERS = 15
_STUCK_SITTINGS = 2
_DAYS_AWAY = 3


class Status(PhraseEnum):
    """Where a dealer stands in one game."""

    STUCK = Phrase("Stuck")
    READY = Phrase("Ready")
    LEARNING = Phrase("Learning")
    PASSED = Phrase("Passed")
    SIGNED_OFF = Phrase("Signed off")
    TO_CONFIRM = Phrase("To confirm")
    TEST_AGAIN = Phrase("Test again")
    NOT_STARTED = Phrase("Not started")


def status_of(signed: SignOffResult) -> Status:
    """Says what a sign-off that is not void comes to."""
    if signed.doubt is None:
        return Status.SIGNED_OFF
    return Status.TEST_AGAIN if signed.doubt.takes_a_test else Status.TO_CONFIRM


class Urgency(IntEnum):
    """What a dealer needs of their trainer, the most pressing first."""

    SIGN = auto()
    HELP = auto()
    AUDITION = auto()
    EXAM = auto()
    CHASE = auto()
    NONE = auto()
    DONE = auto()


class NextStep(Struct, frozen=True):
    """What a trainer should do about one dealer, and how soon."""

    urgency: Urgency
    advice: a.TrainerAdvice

    @property
    def words(self) -> str:
        """The advice, in the language of this moment."""
        return describe_advice(self.advice)


class AuditionResult(Struct, frozen=True):
    """An audition on record, with the act that voided it, if any did."""

    act: DeskAct
    audition: Audition
    void: DeskAct | None

    @property
    def passed(self) -> bool:
        """Whether it was a pass, and still stands."""
        return self.audition.passed and not self.void

    @property
    def outcome(self) -> SittingOutcome:
        """What it came to."""
        if self.void:
            return SittingOutcome.VOID
        return SittingOutcome.PASSED if self.passed else SittingOutcome.NOT_PASSED


def covers(exam: Exam, subject: Subject) -> bool:
    """Whether at least half of an exam's questions are about this subject."""
    drills = {drill.id for drill in subject.drills}
    about_it = sum(len(part.slots) for part in exam.parts if part.drill in drills)
    return 2 * about_it >= exam.questions


class ClassMember(Struct, frozen=True, dict=True):
    """One dealer, with all that the desk knows of their work."""

    profile: Profile
    coach: Coach
    results: Sequence[SittingResult]
    auditions: Sequence[AuditionResult]
    other_rules: Collection[str]
    """The subjects in which some work was done under rules that are not the house's."""
    sign_offs: Sequence[SignOffResult] = ()

    @cached_property
    def last_active(self) -> int:
        """When they last answered or dealt, or 0."""
        drills = [drill for subject in self.coach.subjects for drill in subject.drills]
        return self.coach.known.last_seen(drills)

    @property
    def days_away(self) -> int:
        """How many days ago they were last active."""
        away = local_day(self.coach.known.now) - local_day(self.last_active)
        return max(0, away.days)

    @cached_property
    def _forecasts(self) -> dict[str, Forecast | None]:
        return {game.id: self.coach.forecast(game) for game in self.coach.all_games}

    def chance(self, subject: Subject) -> float | None:
        """Gives their chance of passing an audition, once there are rounds enough to say."""
        forecast = self._forecasts.get(subject.id)
        return forecast.chance if forecast and not forecast.rounds_needed else None

    def seconds_in(self, subject: Subject) -> float:
        """Adds up their practice in one subject."""
        return self.coach.known.seconds_in(subject)

    def lessons_finished(self, subject: Subject) -> int:
        """Counts those of one subject."""
        return len(self.coach.known.finished_lessons(subject))

    def results_in(self, subject: Subject) -> list[SittingResult]:
        """Lists their sittings of any exam that is mostly about a subject, mocks included."""
        return [result for result in self.results if covers(result.exam, subject)]

    def result(self, family: str) -> SittingResult | None:
        """Finds a pass that stands, or else the latest sitting that counts, or else the latest."""
        latest_first = (each for each in reversed(self.results) if each.exam.family == family)
        return max(latest_first, key=lambda each: (each.passed, each.counts), default=None)

    def tries(self, subject: Subject) -> list[SittingResult]:
        """Lists the sittings of the game's own exam that count."""
        if not isinstance(subject, Game):
            return []
        family = subject.exam.family
        return [
            each for each in self.results_in(subject) if each.exam.family == family and each.counts
        ]

    def auditions_in(self, subject: Subject) -> list[AuditionResult]:
        """Lists their auditions at one game, void ones included."""
        return [each for each in self.auditions if each.audition.game == subject.id]

    def latest_audition(self, subject: Subject) -> AuditionResult | None:
        """Finds the last at one game that is not void. Dates only part those that did not know of each other."""
        standing = [each for each in self.auditions_in(subject) if not each.void]
        earlier = {id for each in standing for id in each.audition.after}
        latest = (each for each in reversed(standing) if each.act.id not in earlier)
        return max(latest, key=lambda each: each.audition.on, default=None)

    def sign_off(self, subject: Subject) -> SignOffResult | None:
        """Finds their sign-off in a game, unless it is void."""
        return current_sign_off(self.sign_offs, subject.id)

    def _is_ready(self, subject: Subject) -> bool:
        return (self.chance(subject) or 0) >= READY_CHANCE

    def _has_passed_audition(self, subject: Subject) -> bool:
        latest = self.latest_audition(subject)
        return latest is not None and latest.passed

    def _has_begun(self, subject: Subject) -> bool:
        has_practised = self.coach.known.last_seen(subject.drills)
        return bool(has_practised or self.results_in(subject) or self.auditions_in(subject))

    def _why_failed(self, result: SittingResult) -> a.WhyFailed:
        if result.answered != result.exam.questions:
            return a.LeftEarly()
        parts = zip(result.exam.parts, result.by_part, strict=True)
        missed, drill = max((len(part.slots) - right, part.drill) for part, right in parts)
        if missed:
            return a.MissedQuestions(drills_by_id(self.coach.subjects)[drill], missed)
        return a.FailedLiveRounds(result.table_shortfalls)

    def _skills_kept_missing(self, subject: Subject) -> Iterator[a.KeepsMissing]:
        known = self.coach.known
        for drill in subject.drills:
            if drill.role is not Role.DEALER or drill.is_retired:
                continue
            for skill in drill.skills_under(subject.rules):
                if len(known.answers(drill, skill.id)) < _STUCK_ANSWERS:
                    continue
                readiness = known.readiness(drill, skill.id)
                if readiness.asked >= _STUCK_ANSWERS and readiness.level is Level.WEAK:
                    yield a.KeepsMissing(drill, skill, readiness)

    def _why_stuck(self, subject: Subject) -> a.WhyStuck | None:
        """Of a dealer with no pass: finds failed exams, or else the weakest skill that will not mend."""
        tries = self.tries(subject)
        if len(tries) >= _STUCK_SITTINGS:
            return a.KeepsFailing(len(tries), self._why_failed(tries[-1]))
        if self._is_ready(subject):
            return None
        weak = self._skills_kept_missing(subject)
        return min(weak, key=lambda each: each.readiness.right / each.readiness.asked, default=None)

    def status(self, subject: Subject) -> Status:
        """Says where they stand. Only a trainer's act signs them off."""
        if signed := self.sign_off(subject):
            return status_of(signed)
        if any(each.passed for each in self.tries(subject)):
            return Status.PASSED
        if self._why_stuck(subject):
            return Status.STUCK
        if self._is_ready(subject):
            return Status.READY
        return Status.LEARNING if self._has_begun(subject) else Status.NOT_STARTED

    def _falling_behind(self, game: Game) -> a.HelpToCatchUp | None:
        """Gives the facts, if the forecast does not have them ready by their audition."""
        forecast = self._forecasts[game.id]
        days_left = self.coach.goal.days_left(self.coach.known.today)
        if not forecast or forecast.rounds_needed or days_left is None:
            return None
        if track(self.coach, [game]).is_in_time:
            return None
        ahead = outlook(self.coach, game)
        worst = ahead.obstacles[0] if ahead and ahead.obstacles else None
        return a.HelpToCatchUp(game, forecast.chance, days_left, worst)

    def _next_in(self, game: Game) -> NextStep:
        status = self.status(game)
        if status is Status.SIGNED_OFF:
            return NextStep(Urgency.DONE, a.NothingToDo())
        if (signed := self.sign_off(game)) and signed.doubt:
            return NextStep(Urgency.SIGN, a.LookAgain(game, signed.doubt))
        if status is Status.PASSED and self._has_passed_audition(game):
            return NextStep(Urgency.SIGN, a.SignThemOff(game))
        if status is Status.PASSED:
            again = self.latest_audition(game) is not None
            return NextStep(Urgency.AUDITION, a.HoldAudition(game, again))
        if status is Status.STUCK and (why := self._why_stuck(game)):
            return NextStep(Urgency.HELP, a.HelpStuckDealer(game, why))
        if status is Status.READY or self._has_passed_audition(game):
            return NextStep(Urgency.EXAM, a.GiveExam(game))
        if not self.last_active:
            return NextStep(Urgency.CHASE, a.GetStarted())
        if self.days_away >= _DAYS_AWAY:
            return NextStep(Urgency.CHASE, a.AskForFile(self.days_away))
        if behind := self._falling_behind(game):
            return NextStep(Urgency.HELP, behind)
        return NextStep(Urgency.NONE, a.LetPractise(game, self.lessons_finished(game)))

    @cached_property
    def next_step(self) -> NextStep:
        """The most urgent thing, over the games that are set for them or that they have begun."""
        known = self.coach.known
        latest_first = sorted(self.coach.games, key=lambda game: -known.last_seen(game.drills))
        examined = [
            game for game in self.coach.all_games if self.results_in(game) or self.sign_off(game)
        ]
        games = dict.fromkeys((*latest_first, *examined))
        return min(map(self._next_in, games), key=lambda step: step.urgency)
