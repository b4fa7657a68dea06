"""Finds the rung of a drill's ladder that is at the edge of a trainee's ability."""

from collections.abc import Sequence
from math import exp, log

ANSWERS_READ = 40
_FADE = 0.95
_STEEPNESS = 0.8
_AT_THE_EDGE = 1.2
"""The log-odds of doing well at one's edge, which is about three times in four."""
_DOUBT = 0.12
"""Counts against each rung, so that a newcomer starts at the foot."""


def edge_of_ability(answers: Sequence[tuple[int, bool]], top: int) -> int:
    """Gives the rung that best explains some answers. Each is a rung, and whether it was well done.

    They come oldest first. The edge is never more than one rung above the hardest hand that was.

    >>> edge_of_ability([], 8), edge_of_ability([(1, True), (2, True), (3, True)] * 3, 8)
    (1, 4)
    """

    def likelihood(edge: int) -> float:
        total = -_DOUBT * edge
        for age, (rung, good) in enumerate(reversed(answers)):
            chance = 1 / (1 + exp(_STEEPNESS * (rung - edge) - _AT_THE_EDGE))
            total += _FADE**age * log(chance if good else 1 - chance)
        return total

    reached = max((rung for rung, good in answers if good), default=0)
    highest = min(top, reached + 1)
    return max(range(1, highest + 1), key=likelihood)
