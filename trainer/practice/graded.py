"""Grades a stored attempt again from its own cards, to check it or to show it on the felt."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct, structs

from trainer.core.language import tr
from trainer.drills.drill import Drill
from trainer.drills.question import Step, Verdict
from trainer.practice.attempt import Attempt, Ending


def step_named(steps: Sequence[Step], key: str) -> Step | None:
    """Finds the step that has this key."""
    return next((step for step in steps if step.question.key == key), None)


def find_step(drill: Drill, steps: Sequence[Step], attempt: Attempt) -> Step | None:
    """Finds the step that an attempt answered, unless the drill has since been revised."""
    if attempt.revision != drill.revision:
        return None
    return step_named(steps, attempt.step)


def recount_skills(attempt: Attempt, step: Step) -> Attempt:
    """Gives an attempt its step's own skills and share of the time."""
    question = step.question
    if attempt.tested is None:
        return structs.replace(attempt, skills=question.skills, units=question.units)
    return structs.replace(attempt, tested=question.skills, units=question.units)


def regrade(attempt: Attempt, step: Step) -> Attempt:
    """Replaces all that follows from an attempt's answer, so that none of it is taken on trust."""
    verdict = step.judge(attempt.answer if attempt.ending is Ending.ANSWERED else None)
    return structs.replace(
        recount_skills(attempt, step),
        right=verdict.right,
        mistake=verdict.mistake.id if verdict.mistake else "",
        overpaid=verdict.overpaid,
        underpaid=verdict.underpaid,
        expected_cost=verdict.expected_cost,
        faults=verdict.faults,
    )


class GradedAttempt(Struct, frozen=True, dict=True):
    """An attempt with its prompt and feedback. One that cannot be graded again keeps its verdict."""

    drill: Drill
    attempt: Attempt
    number: int = 0
    """Its place among a run's scored questions, which leaves out any replaced after a pause."""

    @cached_property
    def _steps(self) -> Sequence[Step]:
        return self.drill.script(self.attempt.case, self.attempt.rules)

    @cached_property
    def step(self) -> Step:
        """The step that was answered, or if that is gone the last, which shows the most."""
        return step_named(self._steps, self.attempt.step) or self._steps[-1]

    @cached_property
    def verdict(self) -> Verdict:
        """The feedback on the stored answer."""
        attempt = self.attempt
        if find_step(self.drill, self._steps, attempt):
            return self.step.judge(attempt.answer)
        verdict = self.step.judge(None)
        changed = tr("This question has changed since it was answered. It keeps its first result.")
        return structs.replace(
            verdict,
            right=attempt.right,
            why=verdict.why if self.drill.is_retired else changed,
            overpaid=attempt.overpaid,
            underpaid=attempt.underpaid,
        )

    @property
    def prompt(self) -> str:
        return self.step.question.prompt
