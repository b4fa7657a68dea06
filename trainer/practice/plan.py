"""What a run will ask: its mode, its length, and where its cases come from."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.drill import Case, Drill, Report, Setting, setting_details

SPRINT_SECONDS = 180
MISS_PENALTY = 10
_REMEMBERED = 8


class Mode(StrEnum):
    PRACTICE = "practice"
    TIMED = "timed"
    SPRINT = "sprint"
    EXAM = "exam"


@dataclass(frozen=True)
class Dealt:
    drill: Drill
    rules: Rules
    case: Case
    only: tuple[int, ...] = ()
    """The steps to ask, if not all."""
    seconds: int = 0
    """An exam's own limit."""

    def for_replay(self, missed: Iterable[int]) -> "Dealt":
        """A whole table is too long to deal again for one slip."""
        return (
            replace(self, only=tuple(sorted(missed))) if self.drill.report is Report.SHIFT else self
        )


class Plan(Struct, frozen=True):
    title: str
    mode: Mode
    deals: Callable[[Random], Iterator[Dealt]]
    questions: int | None
    """None: until the clock or the trainee stops."""
    allowance: float = 1
    """Scales each drill's time limit."""
    contest: str = ""
    """A drill's runs with the same terms compete for a personal best."""
    drill: Drill | None = None
    """The one drill of a run that does not mix them."""
    replay: bool = False
    until_right: bool = False
    """A missed case comes back at the end, until it is answered rightly."""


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
    terms = [
        mode.title(),
        *(f"{a.label}: {b.label}" for a, b in zip(drill.switches, settings, strict=False)),
    ]
    if mode is Mode.TIMED:
        terms[0] += f", {length} at {drill.time_limit(setting_details(settings)) * allowance:.0f} s"
    return Plan(
        drill.title,
        mode,
        lambda rng: _fresh(drill, rules, settings, rng),
        length,
        allowance,
        contest="" if mode is Mode.PRACTICE else ", ".join(terms),
        drill=drill,
    )


def replay_plan(misses: Sequence[Dealt], *, until_right: bool = False) -> Plan:
    title = "Your mistakes" if until_right else "Your misses"
    return Plan(
        title,
        Mode.PRACTICE,
        lambda rng: iter(misses),
        len(misses),
        replay=True,
        until_right=until_right,
    )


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
