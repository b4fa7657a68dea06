"""A drill: three pure functions, `deal`, `steps` and `grade`, over plain data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.chips import Stack
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.answers import Answer
from trainer.drills.question import Question, Step, Verdict

PLAIN = "plain"
"""The skill of a fair deal, with nothing planted."""
PLAIN_SHARE = 0.25
_TARGET_SHARE = 0.45
_MOST_TRIES = 3000
_NEVER_FITS: set[tuple[object, ...]] = set()
"""Skills that some house rules make impossible, so that the search is made only once."""


class Case(Struct, frozen=True, omit_defaults=True):
    """All that was dealt and bet for one question. It is stored, so a miss can be replayed."""

    dealer: Cards = ()
    seats: tuple[Seat, ...] = ()
    stacks: tuple[Stack, ...] = ()
    details: dict[str, int] = {}


class DealRequest(Struct, frozen=True):
    """What a case is dealt from."""

    rng: Random
    rules: Rules
    details: Mapping[str, int]


DealCase = Callable[[DealRequest], Case]


@dataclass(frozen=True)
class Skill:
    """A kind of case. One too rare to wait for brings a `dealer` that makes it likely."""

    id: str
    title: str
    fits: Callable[[Case, Rules], bool]
    weight: float = 1
    dealer: DealCase | None = None
    possible: Callable[[Rules], bool] = lambda rules: True
    """Some pay tables rule a kind of case out, and nobody is then held to it."""


class Setting(Struct, frozen=True):
    """One way to play a drill. It narrows the skills dealt, or adds details to each case."""

    label: str
    skills: tuple[str, ...] = ()
    details: Mapping[str, int] = {}
    offered: Callable[[Rules], bool] = lambda rules: True


class Switch(Struct, frozen=True):
    """A choice on the home screen."""

    label: str
    settings: tuple[Setting, ...]
    default: int = 0


def setting_details(settings: Sequence[Setting]) -> dict[str, int]:
    return {name: value for each in settings for name, value in each.details.items()}


class Report(Enum):
    """What a drill's results show beside accuracy and time."""

    PLAIN = auto()
    MONEY = auto()
    SHIFT = auto()
    AUDIT = auto()


@dataclass(frozen=True, eq=False)
class Drill:
    id: str
    title: str
    group: str
    summary: str
    limit: float
    """Seconds for a question in a timed run."""
    dealer: DealCase
    script: Callable[[Case, Rules], Sequence[Step]]
    skills: tuple[Skill, ...]
    switches: tuple[Switch, ...] = ()
    lengths: tuple[int, ...] = (10, 20, 40)
    extra_time: Callable[[Mapping[str, int]], float] = lambda details: 0
    report: Report = Report.PLAIN
    unit: str = "question"
    units: Callable[[Case], int] = lambda case: 1
    """How many of its unit a case holds, so that the times of long and short cases compare."""
    pace: float = 0
    """The usual target for one unit, where that is not a share of the limit."""
    flash_card: bool = True
    """Each case is one question that can be answered on paper."""
    exam_steps: tuple[str, ...] = ()
    """Of a case with several steps, an exam asks one: these, in turn."""
    short: str = ""
    """Its name on the home screen, where the title is too long."""

    @property
    def target(self) -> float:
        """Seconds for each unit at audition standard, until a trainee sets their own."""
        return self.pace or round(self.limit * _TARGET_SHARE)

    def time_limit(self, details: Mapping[str, int]) -> float:
        return self.limit + self.extra_time(details)

    def skills_under(self, rules: Rules) -> list[Skill]:
        return [skill for skill in self.skills if skill.possible(rules)]

    def mix(self, settings: Sequence[Setting] = ()) -> dict[str, float]:
        """How often each skill is dealt. Unless a setting narrows it, a quarter is plain."""
        weights = {skill.id: skill.weight for skill in self.skills}
        weights[PLAIN] = 0
        for setting in settings:
            weights = {skill: weights[skill] for skill in setting.skills or weights}
        if PLAIN in weights:
            weights[PLAIN] = sum(weights.values()) * PLAIN_SHARE / (1 - PLAIN_SHARE) or 1
        return weights

    def deal(
        self, rng: Random, rules: Rules, skill: str = PLAIN, settings: Sequence[Setting] = ()
    ) -> Case:
        """Deals until a case fits the skill. Under rules that allow none, the last one serves."""
        details = setting_details(settings)
        request = DealRequest(rng, rules, details)
        wanted = next((each for each in self.skills_under(rules) if each.id == skill), None)
        dealer = wanted.dealer if wanted and wanted.dealer else self.dealer
        hopeless = (self.id, skill, rules, *details.items())
        for _ in range(1 if hopeless in _NEVER_FITS else _MOST_TRIES):
            case = dealer(request)
            if wanted is None or wanted.fits(case, rules):
                break
        else:
            _NEVER_FITS.add(hopeless)
        return structs.replace(case, details={**details, **case.details})

    def judged_steps(self, case: Case, rules: Rules) -> tuple[Step, ...]:
        """`steps` and `grade` together, for a run that keeps a case in hand."""
        script = self.script(case, rules)
        # A step may claim a skill for itself. The others share the rest of those that fit.
        claimed = {skill for step in script for skill in step.question.skills}
        shared = tuple(s.id for s in self.skills if s.id not in claimed and s.fits(case, rules))
        return tuple(
            Step(
                replace(step.question, skills=step.question.skills or shared or (PLAIN,)),
                step.judge,
            )
            for step in script
        )

    def steps(self, case: Case, rules: Rules) -> tuple[Question, ...]:
        return tuple(step.question for step in self.judged_steps(case, rules))

    def grade(self, case: Case, rules: Rules, step: int, answer: Answer | None) -> Verdict:
        return self.script(case, rules)[step].judge(answer)
