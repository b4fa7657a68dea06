"""Reads the attempts and the sign-offs that release 2 stored, in records format 2 and exchange version 2.

It dated them in UTC. For each task at a live table it kept the first fault, the dollars of all,
and how many more there were.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import uuid5

from msgspec import structs

from trainer.drills.cases import LiveCase
from trainer.drills.drill import Drills
from trainer.practice.attempt import Attempt
from trainer.practice.graded import find_step, regrade
from trainer.practice.mode import Mode
from trainer.records.desk_acts import DeskRecord
from trainer.signoff.desk_acts import Audition, DeskAct, SignOff
from trainer.signoff.sitting import SittingResult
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


def sign_offs(
    results: Sequence[SittingResult], acts: Sequence[DeskAct], record: DeskRecord, house: str
) -> Iterator[DeskAct]:
    """Makes the sign-offs that release 2 gave by itself: one for each passed audition with a passed exam."""
    passes = {
        (each.sitting.profile, each.exam.family): each.sitting.run
        for each in results
        if each.passed
    }
    auditions = [(act, act.deed) for act in acts if isinstance(act.deed, Audition)]
    for act, audition in auditions:
        dealer = record.kept(act.profile)
        sitting = passes.get((dealer, f"{audition.game}.exam"))
        if sitting and audition.passed and act.id not in record.voids:
            seen = tuple(each.id for each, _ in auditions if record.kept(each.profile) == dealer)
            deed = SignOff(
                audition.game,
                audition.on,
                audition.assessor,
                sitting,
                act.id,
                seen,
                house,
                inherited=True,
            )
            yield DeskAct(uuid5(act.id, "sign-off"), act.at, dealer, act.pin, deed, act.turn)
