"""What a run will ask: its mode, its length, and where its cases come from."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from msgspec import Struct

from trainer.core.language import Phrase, Text
from trainer.core.rules import Rules
from trainer.drills.cases import Case
from trainer.drills.drill import Drill
from trainer.drills.settings import Setting
from trainer.practice.contest import Contest
from trainer.practice.mode import Mode, Timing

_REMEMBERED = 8
MIXED_QUESTIONS = 12
T = TypeVar("T")


class DealtCase(Struct, frozen=True):
    """One case, ready to be asked."""

    drill: Drill
    rules: Rules
    case: Case
    only: tuple[str, ...] = ()
    """The keys of the steps to ask, if not all."""
    seconds: float = 0
    """Its limit, in a mode that times each case."""
    label: str = ""
    """Why it is asked, where the trainee should know: it is a review, or from their level."""


class Plan(Struct, frozen=True):
    """All that a run needs before its first question."""

    title: Text
    mode: Mode
    deals: Callable[[Random], Iterator[DealtCase]]
    questions: int | None
    """None: until the clock or the trainee stops."""
    contest: Contest | None = None
    drill: Drill | None = None
    """The one drill of a run that does not mix them."""
    replay: bool = False
    is_quiz: bool = False
    until_right: bool = False
    """Only a case that is answered right, without help, counts towards its length."""
    seconds_read: float = 0
    """Spent on a lesson's example just before it."""


def drill_plan(
    drill: Drill,
    rules: Rules,
    mode: Mode,
    questions: int | None = None,
    allowance: float = 1,
    settings: Sequence[Setting] = (),
) -> Plan:
    """Plans a run of one drill. `allowance` scales its time limit."""
    settings = settings or [switch.usual for switch in drill.switches]
    if mode.policy.timing is Timing.WHOLE_RUN:
        length = None
        seconds = 0.0
    else:
        length = questions or drill.lengths[0]
        seconds = drill.time_limit(settings) * allowance
    contest = None
    if mode.policy.competes:
        contest = Contest(mode, length or 0, round(seconds), _setting_ids(drill, settings))

    def deals(rng: Random) -> Iterator[DealtCase]:
        cases = _fresh_cases(drill, rules, settings, rng)
        return (DealtCase(drill, rules, case, seconds=seconds) for case in cases)

    return Plan(drill.title, mode, deals, length, contest, drill)


def in_turns(rng: Random, things: Sequence[T]) -> Iterator[T]:
    """Goes through some things again and again, each time in a new order."""
    while True:
        yield from rng.sample(things, len(things))


def mixed_plan(subject: str, drills: Sequence[Drill], rules: Rules) -> Plan:
    """Plans a timed run that jumps from drill to drill. Of a long case it asks one step, as an exam does."""

    def deals(rng: Random) -> Iterator[DealtCase]:
        cases = {drill: _fresh_cases(drill, rules, (), rng) for drill in drills}
        for drill in in_turns(rng, drills):
            case = next(cases[drill])
            keys = [each.key for each in drill.steps(case, rules) if each.kind in drill.exam_steps]
            only = (rng.choice(keys),) if keys else ()
            yield DealtCase(drill, rules, case, only, drill.time_limit(()))

    contest = Contest(Mode.TIMED, MIXED_QUESTIONS, settings=(("mixed", subject),))
    return Plan(Phrase("Mixed"), Mode.TIMED, deals, MIXED_QUESTIONS, contest)


def replay_plan(misses: Sequence[DealtCase]) -> Plan:
    """Plans practice on these very cases, in order."""
    return Plan(
        Phrase("Your misses"), Mode.PRACTICE, lambda rng: iter(misses), len(misses), replay=True
    )


def _setting_ids(drill: Drill, settings: Sequence[Setting]) -> tuple[tuple[str, str], ...]:
    """Pairs each setting's id with its switch's, in the order of the switches."""
    return tuple(
        (switch.id, setting.id)
        for switch in drill.switches
        for setting in settings
        if setting in switch.settings
    )


def _fresh_cases(
    drill: Drill, rules: Rules, settings: Sequence[Setting], rng: Random
) -> Iterator[Case]:
    """Deals endless cases in the drill's mix of skills, none the same as a recent one."""
    mix = drill.mix(settings, rules)
    recent: deque[object] = deque(maxlen=_REMEMBERED)
    while True:
        for _ in range(_REMEMBERED):
            (skill,) = rng.choices(list(mix), list(mix.values()))
            case = drill.deal(rng, rules, skill, settings)
            if case.gist not in recent:
                break
        recent.append(case.gist)
        yield case
