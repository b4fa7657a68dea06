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
    was_left: bool = False
    """A quit, a pause or the end of a sprint came before its last step was answered."""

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
    def hinted(self) -> bool:
        return any(attempt.hinted for attempt in self.attempts)

    @property
    def helped(self) -> bool:
        """Whether any step had a hint, or was handed back."""
        return any(attempt.helped for attempt in self.attempts)

    @property
    def is_clean(self) -> bool:
        """Whether it is right, with no help."""
        return self.right and not self.helped

    @property
    def scored(self) -> bool:
        """Whether the case counts in the score. One that was left counts neither way."""
        return not self.was_left and (self.right or bool(self.misses))

    @property
    def seconds(self) -> float:
        return sum(attempt.seconds for attempt in self.attempts)
