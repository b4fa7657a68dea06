"""A lesson: a few words, a worked example on the felt, and then one to try."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random

from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.drill import PLAIN, Case, Drill, Setting
from trainer.practice.plan import Dealt, Mode, Plan
from trainer.scene.scene import Scene

_MOST_TRIES = 200


class Worked(Struct, frozen=True):
    """One frame of an example."""

    scene: Scene
    caption: str


Example = Callable[[Rules], Sequence[Worked]]


class Lesson(Struct, frozen=True):
    """Its text names no odds. Those come from the example, which is worked by the rules in force."""

    id: str
    title: str
    text: str
    example: Example
    drill: Drill
    skill: str = PLAIN
    settings: tuple[Setting, ...] = ()

    def plan(self, rules: Rules) -> Plan:
        def deal(rng: Random) -> Dealt:
            return Dealt(self.drill, rules, self.drill.deal(rng, rules, self.skill, self.settings))

        return Plan("Your turn", Mode.PRACTICE, lambda rng: (deal(rng) for _ in count()), 1)


def solved(drill: Drill, *cases: Case, steps: Sequence[str] = ()) -> Example:
    """Cases as the drill itself answers them: every step, or the first of each named kind."""

    def example(rules: Rules) -> list[Worked]:
        frames = []
        for case in cases:
            wanted = list(steps)
            for step in drill.script(case, rules):
                if steps and step.question.step not in wanted:
                    continue
                wanted = [name for name in wanted if name != step.question.step]
                verdict = step.judge(None)
                frames.append(Worked(verdict.scene, verdict.why))
        return frames

    return example


def dealt_and_solved(
    drill: Drill,
    settings: Sequence[Setting],
    fits: Callable[[Case, Rules], bool],
    steps: Sequence[str],
) -> Example:
    """The same for a round too large to write out: the first that fits, from a fixed seed."""

    def example(rules: Rules) -> Sequence[Worked]:
        rng = Random(0)
        cases = (drill.deal(rng, rules, PLAIN, settings) for _ in range(_MOST_TRIES))
        case = next((each for each in cases if fits(each, rules)), None)
        return solved(drill, case or drill.deal(rng, rules), steps=steps)(rules)

    return example
