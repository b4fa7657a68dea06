"""How far a trainee is along a subject's path: learn, drill, table, audition."""

from msgspec import Struct

from trainer.coach.forecast import READY_CHANCE
from trainer.coach.outlook import outlook
from trainer.coach.standing import Level
from trainer.coach.today import Coach
from trainer.core.words import counted
from trainer.drills.drill import Role
from trainer.house.game import Game, Subject

LEARN = "Learn"
DRILL = "Drill"
TABLE = "Table"
AUDITION = "Audition"
_CLEAN_ROUNDS = 10


class Stage(Struct, frozen=True):
    title: str
    share: float
    words: str


def stages(coach: Coach, subject: Subject) -> list[Stage]:
    """Lists the stages. A subject with no live table has only the first two."""
    known = coach.known
    lessons = subject.lessons
    learnt = sum(each.id in known.lessons for each in lessons)
    dealing = (
        each for each in subject.drills if each.role is Role.DEALER and not each.whole_rounds
    )
    levels = [level for drill in dealing for level in known.levels(drill, subject.rules)]
    ready = levels.count(Level.READY)
    near = levels.count(Level.BUILDING) + levels.count(Level.SLOW)
    found = [
        Stage(
            LEARN, learnt / (len(lessons) or 1), f"{learnt} of {counted(len(lessons), 'lesson')}"
        ),
        Stage(
            DRILL,
            (ready + near / 2) / (len(levels) or 1),
            f"{ready} of {counted(len(levels), 'skill')} ready",
        ),
    ]
    if isinstance(subject, Game) and subject.live and (told := outlook(coach, subject)):
        rounds = known.rounds.get(subject.live.id, ())
        clean = min(_CLEAN_ROUNDS, sum(each.is_clean and not each.helped for each in rounds))
        chance = told.headline if told.chance is None else f"{told.figure} chance of a pass"
        found += (
            Stage(TABLE, clean / _CLEAN_ROUNDS, f"{clean} of {_CLEAN_ROUNDS} clean rounds"),
            Stage(AUDITION, min(1, (told.chance or 0) / READY_CHANCE), chance),
        )
    return found


def empty_stages(subject: Subject) -> list[Stage]:
    """Lists the stages of a subject that is not begun."""
    titles = (LEARN, DRILL, TABLE, AUDITION) if isinstance(subject, Game) else (LEARN, DRILL)
    return [Stage(title, 0, "Not started") for title in titles]
