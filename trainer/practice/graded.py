"""A stored attempt, graded again from its own cards."""

from dataclasses import dataclass
from functools import cached_property

from trainer.drills.drill import Drill
from trainer.drills.question import Verdict
from trainer.practice.attempt import Attempt


@dataclass(frozen=True)
class Graded:
    drill: Drill
    attempt: Attempt
    number: int = 0
    """Its place among a run's scored questions, which leaves out any replaced after a pause."""

    @cached_property
    def verdict(self) -> Verdict:
        attempt = self.attempt
        return self.drill.grade(attempt.case, attempt.rules, attempt.step, attempt.answer)

    @property
    def prompt(self) -> str:
        return self.drill.steps(self.attempt.case, self.attempt.rules)[self.attempt.step].prompt
