"""Reads the attempts that release 2 stored, in records format 2 and exchange version 2.

It dated them in UTC. For each task at a live table it kept the first fault, the dollars of all,
and how many more there were.
"""

from datetime import datetime

from msgspec import structs

from trainer.drills.cases import LiveCase
from trainer.drills.drill import Drills
from trainer.practice.attempt import Attempt
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.table.faults import FaultMark, Task
from trainer.table.round import MOST_ACTS

_UNNAMED = "unnamed"
_YEARS_WITH_A_ZONE = range(1971, 3000)
"""Windows knows the local time in no others."""


def in_this_zone(at: datetime) -> datetime:
    """Gives work that was dated in UTC this computer's time zone, which it then keeps."""
    if at.tzinfo and at.year in _YEARS_WITH_A_ZONE:
        return at.astimezone()
    return at


def _with_unnamed_faults(attempt: Attempt, more_faults: int) -> Attempt:
    """Gives a missed task its first fault, and so many small ones that have no name."""
    task = Task(attempt.step.rpartition(".")[2])
    first = FaultMark(attempt.mistake, task, attempt.overpaid, attempt.underpaid)
    more = [FaultMark(_UNNAMED, task) for _ in range(min(more_faults, MOST_ACTS))]
    return structs.replace(attempt, faults=(first, *more))


def with_faults(attempt: Attempt, more_faults: int, drills: Drills) -> Attempt:
    """Gives an attempt its list of faults. An exam's result stands, so there the later ones stay unnamed."""
    if attempt.right or not isinstance(attempt.case, LiveCase):
        return attempt
    if more_faults and attempt.mode is not Mode.EXAM and attempt.case.round.is_within_limits:
        drill = drills[attempt.drill]
        steps = drill.judged_steps(attempt.case, attempt.rules)
        if step := find_step(drill, steps, attempt):
            return structs.replace(attempt, faults=regrade(attempt, step).faults)
    return _with_unnamed_faults(attempt, more_faults)


def keeping_its_result(sent: Attempt, graded: Attempt) -> Attempt:
    """Gives an exam's attempt as it was graded again, but with no more faults named than release 2 did."""
    if any(each.kind == _UNNAMED for each in sent.faults) and graded.faults:
        return _with_unnamed_faults(graded, len(graded.faults) - 1)
    return graded
