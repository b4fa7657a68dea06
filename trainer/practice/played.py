"""One case of a run, with the attempts at it."""

from msgspec import Struct

from trainer.drills.question import Step
from trainer.practice.attempt import Attempt
from trainer.practice.plan import DealtCase


class PlayedCase(Struct):
    """One case and the attempts at its steps. It is right only when every step is."""

    dealt: DealtCase
    steps: tuple[Step, ...]
    """Emptied once the run moves on, so that a long run does not grow."""
    length: int
    attempts: list[Attempt] = []

    @property
    def misses(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.right]

    @property
    def complete(self) -> bool:
        return len(self.attempts) == self.length

    @property
    def right(self) -> bool:
        return self.complete and not self.misses

    @property
    def is_clean(self) -> bool:
        """Whether it is right, with no hint."""
        return self.right and not any(attempt.hinted for attempt in self.attempts)

    @property
    def scored(self) -> bool:
        """Whether the case counts in the score.

        A case that was cut short with no miss counts neither way.
        """
        return self.right or bool(self.misses)

    @property
    def seconds(self) -> float:
        return sum(attempt.seconds for attempt in self.attempts)
