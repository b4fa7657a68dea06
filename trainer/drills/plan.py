"""What a run will ask: its mode, its length, and where its cases come from."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from trainer.core.rules import Rules
from trainer.drills.drill import Case, Drill, Setting

SPRINT_SECONDS = 180
MISS_PENALTY = 10
_REMEMBERED = 8


class Mode(StrEnum):
    PRACTICE = "practice"
    TIMED = "timed"
    SPRINT = "sprint"


@dataclass(frozen=True)
class Dealt:
    drill: Drill
    rules: Rules
    case: Case


@dataclass(frozen=True)
class Plan:
    title: str
    mode: Mode
    deals: Callable[[Random], Iterator[Dealt]]
    questions: int | None
    """None: until the clock or the trainee stops."""
    allowance: float = 1
    """Scales each drill's time limit."""
    contest: str = ""
    """Runs with the same contest compete for a personal best."""
    replay: bool = False


def drill_plan(
    drill: Drill,
    rules: Rules,
    mode: Mode,
    questions: int | None = None,
    allowance: float = 1,
    settings: Sequence[Setting] = (),
) -> Plan:
    settings = settings or [switch.settings[switch.default] for switch in drill.switches]
    length = None if mode is Mode.SPRINT else questions or drill.lengths[0]
    terms = [drill.id, mode, *(setting.label for setting in settings)]
    if mode is Mode.TIMED:
        terms += [str(length), f"{allowance:g}"]
    return Plan(
        drill.title,
        mode,
        lambda rng: _fresh(drill, rules, settings, rng),
        length,
        allowance,
        contest="" if mode is Mode.PRACTICE else "|".join(terms),
    )


def replay_plan(misses: Sequence[Dealt]) -> Plan:
    return Plan("Your misses", Mode.PRACTICE, lambda rng: iter(misses), len(misses), replay=True)


def _fresh(drill: Drill, rules: Rules, settings: Sequence[Setting], rng: Random) -> Iterator[Dealt]:
    """Endless cases in the drill's mix of skills, none the same as a recent one."""
    mix = drill.mix(settings)
    recent: deque[Case] = deque(maxlen=_REMEMBERED)
    while True:
        for _ in range(_REMEMBERED):
            (skill,) = rng.choices(list(mix), list(mix.values()))
            case = drill.deal(rng, rules, skill, settings)
            if case not in recent:
                break
        recent.append(case)
        yield Dealt(drill, rules, case)
