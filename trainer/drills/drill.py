"""A drill: two pure functions, `deal` and `judged_steps`, over plain data."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct, structs

from trainer.core.language import Phrase, Text
from trainer.core.rules import Rules
from trainer.drills.answers import Answer
from trainer.drills.cases import Case
from trainer.drills.question import Question, Step
from trainer.drills.settings import DealOptions, Setting, Switch, deal_options
from trainer.drills.terms import StepKind
from trainer.table.occasions import AskedTopic
from trainer.table.procedure import Procedure

if TYPE_CHECKING:
    # With a default, a plain `Drill` is one of any kind of case. Python has that from 3.13.
    import typing_extensions

    C = typing_extensions.TypeVar("C", bound=Case, default=Any)
else:
    C = TypeVar("C")

PLAIN = "plain"
"""The skill of a fair deal, with nothing planted."""
PLAIN_SHARE = 0.25
_TARGET_SHARE = 0.45
_MOST_TRIES = 3000
_TRIES_AT_A_RUNG = 400
_TRIES_WITH_A_SKILL = 8


class DealRequest(Struct, frozen=True):
    """All that dealing a case may depend on."""

    rng: Random
    rules: Rules
    options: DealOptions = DealOptions()


DealCase = Callable[[DealRequest], C]


class Skill(Struct, Generic[C], frozen=True):
    """Something to be good at, and the kind of case that tests it."""

    id: str
    title: Text
    fits: Callable[[C, Rules], bool]
    weight: float = 1
    """How often it is planted. With 0, it comes up by itself."""
    dealer: DealCase[C] | None = None
    """Makes likely a case that is too rare to wait for."""
    possible: Callable[[Rules], bool] = lambda rules: True
    """Some pay tables rule a kind of case out, and nobody is then held to it."""
    steps: tuple[StepKind, ...] = ()
    """The steps that test it, where not all do."""


def always(id: str, title: Phrase, *steps: StepKind) -> Skill:
    """Makes a skill that these steps test, whatever was dealt."""
    return Skill(id, title, lambda case, rules: True, weight=0, steps=steps)


class Ladder(Struct, Generic[C], frozen=True):
    """Ranks a drill's cases by how hard they are, on rungs from 1 to `top`."""

    top: int
    rung: Callable[[C], int]


class Strategy(Struct, Generic[C], frozen=True):
    """What a strategy drill gives to a quiz."""

    deal: Callable[[DealRequest, float], C]
    """Deals a case of some closeness, from 0 for the easiest to 1 for the closest."""
    given_up: Callable[[C, Rules, Answer | None], Fraction]
    """What an answer loses against the best play, on average, as a share of the bet."""
    rule: Callable[[C, Rules], str]
    """The one sentence that would have answered a case."""


class Role(Enum):
    """Whose job a drill teaches."""

    DEALER = auto()
    SUPERVISOR = auto()
    PLAYER = auto()
    HOST = auto()
    """The dealer, in words: answering players and examiners."""


class Report(Enum):
    """What a drill's results show beside accuracy and time."""

    PLAIN = auto()
    MONEY = auto()
    AUDIT = auto()


class Unit(StrEnum):
    """What a drill's time is measured for."""

    QUESTION = "question"
    PLAYER = "player"
    CARD = "card"


class Drill(Struct, Generic[C], frozen=True, eq=False):
    """One exercise: how its cases are dealt, and the script that asks and grades their steps."""

    id: str
    title: Phrase
    summary: Phrase
    limit: float
    """Seconds for a question in a timed run."""
    case_type: type[C]
    dealer: DealCase[C]
    script: Callable[[C, Rules], Sequence[Step]]
    skills: tuple[Skill[C], ...]
    revision: int = 1
    """Goes up when a stored answer would be graded wrongly: a step is gone, or asks something else."""
    role: Role = Role.DEALER
    trains: str = ""
    """The id of the live table's skill that this drill is practice for."""
    ladder: Ladder[C] | None = None
    strategy: Strategy[C] | None = None
    procedure: Procedure | None = None
    """A live table has one. It asks nothing: its steps are the referee's rulings on a round."""
    is_retired: bool = False
    """It deals nothing. It shows its stored attempts, and its id opens the live table, Prompted."""
    on_paper: bool = True
    """Each case is one question that can be answered on a worksheet."""
    exam_steps: tuple[StepKind, ...] = ()
    """Of a case with several steps, an exam asks one: these, in turn."""
    switches: tuple[Switch, ...] = ()
    lengths: tuple[int, ...] = (10, 20, 40)
    extra_time: Callable[[DealOptions], float] = lambda options: 0
    report: Report = Report.PLAIN
    unit: Unit = Unit.QUESTION
    units: Callable[[C], int] = lambda case: 1
    """How many of its unit a case holds, so that the times of long and short cases compare."""
    guest_topics: Callable[[Rules], Sequence[AskedTopic]] = lambda rules: ()
    """What guests ask. A live table takes its questions from here."""
    pace: float = 0
    """The usual target for one unit, where that is not a share of the limit."""
    short: Phrase | None = None
    """Its name in the class view, where the title is too long."""

    @property
    def whole_rounds(self) -> bool:
        """Whether a case is a whole round, which is dealt at the live table and never in a run."""
        return self.is_retired or self.procedure is not None

    @property
    def target(self) -> float:
        """Seconds for each unit at audition standard, until a trainee sets their own."""
        return self.pace or round(self.limit * _TARGET_SHARE)

    def time_limit(self, settings: Sequence[Setting]) -> float:
        """Gives the seconds for a question in a timed run with these settings."""
        return self.limit + self.extra_time(deal_options(settings))

    def skills_under(self, rules: Rules) -> list[Skill[C]]:
        """The skills that these rules leave possible."""
        return [skill for skill in self.skills if skill.possible(rules)]

    def offered(self, switch: Switch, rules: Rules) -> list[Setting]:
        """The settings of a switch that these rules allow, and leave something to deal."""
        possible = {PLAIN, *(skill.id for skill in self.skills_under(rules))}

        def has_cases(setting: Setting) -> bool:
            return not setting.skills or any(skill in possible for skill in setting.skills)

        return [each for each in switch.settings if each.offered(rules) and has_cases(each)]

    def mix(self, settings: Sequence[Setting] = (), rules: Rules | None = None) -> dict[str, float]:
        """How often each skill is dealt. Unless a setting narrows it, a quarter is plain."""
        skills = self.skills_under(rules) if rules else self.skills
        weights = {skill.id: skill.weight for skill in skills if skill.weight}
        weights[PLAIN] = 0
        for setting in settings:
            if setting.skills:
                weights = {id: weights[id] for id in setting.skills if id in weights}
        if PLAIN in weights or not weights:
            planted = sum(weights.values())
            weights[PLAIN] = planted * PLAIN_SHARE / (1 - PLAIN_SHARE) if planted else 1
        return weights

    def deal(
        self, rng: Random, rules: Rules, skill: str = PLAIN, settings: Sequence[Setting] = ()
    ) -> C:
        """Deals a case that fits the skill, or a plain one if the rules allow none."""
        request = DealRequest(rng, rules, deal_options(settings))
        named = (each for each in self.skills if each.id == skill)
        wanted = next((each for each in named if each.possible(rules)), None)
        dealer = wanted.dealer if wanted and wanted.dealer else self.dealer
        for _ in range(_MOST_TRIES):
            case = dealer(request)
            if wanted is None or wanted.fits(case, rules):
                break
        return case

    def deal_near(self, rng: Random, rules: Rules, rung: int, skill: str = PLAIN) -> C:
        """Deals a case of the skill from one rung of the ladder, or from as near it as comes up."""
        best = self.deal(rng, rules, skill)
        if self.ladder is None:
            return best
        rung_of = self.ladder.rung
        tries = _TRIES_AT_A_RUNG if skill == PLAIN else _TRIES_WITH_A_SKILL
        for _ in range(tries):
            if rung_of(best) == rung:
                break
            other = self.deal(rng, rules, skill)
            if abs(rung_of(other) - rung) < abs(rung_of(best) - rung):
                best = other
        return best

    def judged_steps(self, case: C, rules: Rules) -> tuple[Step, ...]:
        """Lists a case's questions, each with its judge, its skills and its share of the time."""
        return self.with_skills(self.script(case, rules), case, rules)

    def with_skills(self, script: Sequence[Step], case: C, rules: Rules) -> tuple[Step, ...]:
        """Gives each step of a case the skills that it tests, and its share of the time."""
        whole_effort = sum(step.question.kind.effort for step in script)
        steps = []
        for step in script:
            skills = self._tested_by(step.question, case, rules)
            units = self.units(case) * step.question.kind.effort / whole_effort
            question = structs.replace(step.question, skills=skills, units=units)
            steps.append(Step(question, step.judge))
        return tuple(steps)

    def _tested_by(self, question: Question, case: C, rules: Rules) -> tuple[str, ...]:
        """Lists the skills that one step tests.

        A tie at one seat is no test of ties at another, or in dealing the cards.
        """
        seen: Any = case.at_seat(question.seat) if question.seat else case
        asked = (each for each in self.skills if not each.steps or question.kind in each.steps)
        tested = tuple(each.id for each in asked if each.fits(seen, rules))
        return tested or (PLAIN,)

    def steps(self, case: C, rules: Rules) -> tuple[Question, ...]:
        """Lists a case's questions, in the order that they are asked."""
        return tuple(step.question for step in self.judged_steps(case, rules))


Drills = Mapping[str, Drill]
"""By id."""
