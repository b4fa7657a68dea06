"""The live rounds of an exam, which are an audition on the exam's terms."""

from uuid import UUID, uuid5

from msgspec import structs

from trainer.drills.drill import Drills
from trainer.practice.exam import Exam, TableTest
from trainer.shift.plan import HelpLevel, LivePlan
from trainer.shift.record import ShiftRecord
from trainer.shift.standard import players_needed


def table_run(sitting: UUID) -> UUID:
    """Gives the id of the run that holds a sitting's live rounds."""
    return uuid5(sitting, "table")


def table_plan(exam: Exam, drills: Drills, sitting: UUID) -> LivePlan | None:
    """Plans the live rounds of a sitting, if its exam has any."""
    if not exam.table:
        return None
    rules = exam.rules[exam.table.drill]
    return LivePlan(
        drills[exam.table.drill],
        rules,
        HelpLevel.AUDITION,
        players_needed(rules.seats),
        exam.table.rounds,
        exam_run=table_run(sitting),
    )


def on_exam_terms(shift: ShiftRecord, table: TableTest) -> ShiftRecord:
    """Holds a shift to the length that its exam sets, whatever its own record claims."""
    head = structs.replace(
        shift.head,
        level=HelpLevel.AUDITION,
        rounds_due=table.rounds,
        finished=shift.whole_rounds >= table.rounds,
    )
    return structs.replace(shift, head=head, in_exam=True)
