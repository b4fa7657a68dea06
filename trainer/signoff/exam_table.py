"""The live rounds of an exam."""

from collections.abc import Mapping
from uuid import UUID, uuid5

from trainer.drills.drill import Drill
from trainer.practice.exam import Exam
from trainer.shift.plan import LEAST_PLAYERS, HelpLevel, LivePlan


def table_plan(exam: Exam, drills: Mapping[str, Drill], sitting: UUID) -> LivePlan | None:
    """Plans the live rounds of a sitting, if its exam has any."""
    if not (table := exam.table):
        return None
    rules = exam.rules[table.drill]
    players = min(LEAST_PLAYERS, rules.seats)
    return LivePlan(
        drills[table.drill],
        rules,
        HelpLevel.AUDITION,
        players,
        table.rounds,
        run=table_run(sitting),
    )


def table_run(sitting: UUID) -> UUID:
    """Gives the id of the run that holds a sitting's live rounds."""
    return uuid5(sitting, "table")
