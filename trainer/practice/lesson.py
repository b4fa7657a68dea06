"""A lesson: a few words, a worked example on the felt, and then one to try."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random

from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.drill import PLAIN, C, Drill
from trainer.drills.settings import Setting
from trainer.drills.terms import StepKind
from trainer.practice.mode import Mode
from trainer.practice.plan import DealtCase, Plan
from trainer.scene.scene import Scene

_MOST_TRIES = 200


class ExampleFrame(Struct, frozen=True):
    """One frame of an example."""

    scene: Scene
    caption: str


Example = Callable[[Rules], Sequence[ExampleFrame]]


class Lesson(Struct, frozen=True):
    """One idea to learn. Its text names no odds: the example has those, from the rules in force.

    `Rules.fill_in` fills any gaps in the text.
    """

    id: str
    title: str
    text: str
    example: Example
    drill: Drill
    skill: str = PLAIN
    settings: tuple[Setting, ...] = ()

    def plan(self, rules: Rules) -> Plan:
        def deal(rng: Random) -> DealtCase:
            return DealtCase(
                self.drill, rules, self.drill.deal(rng, rules, self.skill, self.settings)
            )

        return Plan("Your turn", Mode.PRACTICE, lambda rng: (deal(rng) for _ in count()), 1)


def example_of(drill: Drill[C], *cases: C, steps: Sequence[StepKind] = ()) -> Example:
    """Makes an example of cases as the drill answers them: every step, or the first of each kind."""

    def example(rules: Rules) -> list[ExampleFrame]:
        frames = []
        for case in cases:
            wanted = list(steps)
            for step in drill.script(case, rules):
                if steps and step.question.kind not in wanted:
                    continue
                wanted = [kind for kind in wanted if kind != step.question.kind]
                verdict = step.judge(None)
                frames.append(ExampleFrame(verdict.scene, verdict.why))
        return frames

    return example


def dealt_example(
    drill: Drill[C],
    settings: Sequence[Setting],
    fits: Callable[[C, Rules], bool],
    steps: Sequence[StepKind],
) -> Example:
    """Makes an example of a round too large to write out: the first that fits, from a fixed seed.

    It ends with the house's own procedure.
    """

    def example(rules: Rules) -> Sequence[ExampleFrame]:
        rng = Random(0)
        cases = (drill.deal(rng, rules, PLAIN, settings) for _ in range(_MOST_TRIES))
        case = next((each for each in cases if fits(each, rules)), None)
        frames = example_of(drill, case or drill.deal(rng, rules), steps=steps)(rules)
        own = (ExampleFrame(frames[-1].scene, f"In this house: {line}") for line in rules.procedure)
        return [*frames, *own]

    return example
