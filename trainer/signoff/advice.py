"""What a trainer can be advised to do about a dealer, with the facts that go with it."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.coach.outlook import Obstacle
from trainer.coach.standing import Readiness
from trainer.drills.drill import Drill, Skill
from trainer.house.game import Game
from trainer.shift.standard import Shortfall
from trainer.signoff.sign_off import SignOffDoubt


class LeftEarly(Struct, frozen=True):
    """A sitting ended before its last question."""


class MissedQuestions(Struct, frozen=True):
    """The part of an exam in which most was missed."""

    drill: Drill
    missed: int


class FailedLiveRounds(Struct, frozen=True):
    """Every question was right, but the live rounds were no pass."""

    shortfalls: Sequence[Shortfall]


WhyFailed = LeftEarly | MissedQuestions | FailedLiveRounds


class KeepsFailing(Struct, frozen=True):
    """A dealer has sat a game's exam several times."""

    tries: int
    last_time: WhyFailed


class KeepsMissing(Struct, frozen=True):
    """A skill is still weak after many answers."""

    drill: Drill
    skill: Skill
    readiness: Readiness


WhyStuck = KeepsFailing | KeepsMissing


class HelpStuckDealer(Struct, frozen=True):
    """More of the same practice is not likely to be enough."""

    game: Game
    why: WhyStuck


class HelpToCatchUp(Struct, frozen=True):
    """At this pace they will not be ready by their audition."""

    game: Game
    chance: float
    days_left: int
    worst: Obstacle | None


class HoldAudition(Struct, frozen=True):
    """They have passed the exam."""

    game: Game
    again: bool


class SignThemOff(Struct, frozen=True):
    """They have passed the exam and the audition."""

    game: Game


class LookAgain(Struct, frozen=True):
    """Their sign-off is in doubt."""

    game: Game
    doubt: SignOffDoubt


class GiveExam(Struct, frozen=True):
    """They are ready for it, or have passed the audition first."""

    game: Game


class GetStarted(Struct, frozen=True):
    """This computer has none of their practice."""


class AskForFile(Struct, frozen=True):
    """This computer has none of their recent practice."""

    days_away: int


class LetPractise(Struct, frozen=True):
    """They are on their way."""

    game: Game
    lessons_finished: int


class NothingToDo(Struct, frozen=True):
    """They are signed off."""


TrainerAdvice = (
    HelpStuckDealer
    | HelpToCatchUp
    | HoldAudition
    | SignThemOff
    | LookAgain
    | GiveExam
    | GetStarted
    | AskForFile
    | LetPractise
    | NothingToDo
)
