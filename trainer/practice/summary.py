"""What a finished run comes to."""

from statistics import median

from msgspec import Struct

from trainer.practice.contest import Score
from trainer.practice.played import PlayedCase
from trainer.practice.run import Run

ENOUGH_FOR_A_BEST = 5
ACCURACY_FOR_A_BEST = 0.8


class Summary(Struct, frozen=True):
    played: tuple[PlayedCase, ...]
    times: tuple[float, ...]
    by_card: bool
    """The times are for each card dealt, not for each question."""
    score: Score
    best_streak: int
    no_best: str
    """Why the run cannot be a personal best; empty if it can."""

    @property
    def misses(self) -> tuple[PlayedCase, ...]:
        return tuple(played for played in self.played if not played.right)


def summarise(run: Run) -> Summary:
    played = tuple(run.scored)
    paces = [each.attempts[0].card_seconds if each.length == 1 else None for each in played]
    answered = [bool(each.attempts[-1].answer) for each in played]
    by_card = any(paces) and all(p is not None for p, a in zip(paces, answered, strict=True) if a)
    times = tuple(
        (pace or 0) if by_card else each.seconds for pace, each in zip(paces, played, strict=True)
    )
    # A question that timed out or was abandoned has no answer to time.
    timed = [time for time, given in zip(times, answered, strict=True) if given]
    streaks = "".join("x" if each.right else " " for each in played).split()
    return Summary(
        played,
        times,
        by_card,
        Score(sum(each.right for each in played), len(played), median(timed or [0])),
        max(map(len, streaks), default=0),
        _no_best(run),
    )


def _no_best(run: Run) -> str:
    if not run.policy.competes:
        return "Practice sets no personal best."
    if run.was_quit:
        return "An unfinished run sets no personal best."
    if run.was_paused:
        return "A paused run sets no personal best."
    if len(run.attempts) < ENOUGH_FOR_A_BEST:
        return f"A personal best takes at least {ENOUGH_FOR_A_BEST} answers."
    if sum(played.right for played in run.scored) < ACCURACY_FOR_A_BEST * max(1, len(run.scored)):
        return f"A personal best takes {ACCURACY_FOR_A_BEST:.0%} right or more."
    return ""
