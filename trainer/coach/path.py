"""How far a trainee is along a subject's path: learn, drill, table, audition."""

from msgspec import Struct

from trainer.coach.aim import dealing_drills
from trainer.coach.forecast import READY_CHANCE
from trainer.coach.knowledge import Knowledge
from trainer.coach.standing import Level
from trainer.coach.today import Coach
from trainer.core.language import Phrase, PhraseEnum
from trainer.house.game import Game, Subject

_CLEAN_ROUNDS = 10


class StageKind(PhraseEnum):
    """The stages of a path, in order."""

    LEARN = Phrase("Learn")
    DRILL = Phrase("Drill")
    TABLE = Phrase("Table")
    AUDITION = Phrase("Test")


class Stage(Struct, frozen=True):
    """How much of one stage is behind the trainee."""

    kind: StageKind
    share: float
    done: int = 0
    total: int = 0
    """Of lessons, drills or clean rounds."""
    chance: float | None = None
    """The audition has this instead, once there is a forecast."""
    is_begun: bool = True


def _learning(known: Knowledge, subject: Subject) -> Stage:
    finished = len(known.finished_lessons(subject))
    total = len(subject.lessons)
    return Stage(StageKind.LEARN, finished / (total or 1), finished, total)


def _drilling(known: Knowledge, subject: Subject) -> Stage:
    """A drill that is nearly mastered counts for half."""
    levels = [known.level(drill, subject.rules) for drill in dealing_drills(subject)]
    mastered = levels.count(Level.MASTERED)
    nearly = levels.count(Level.BUILDING) + levels.count(Level.SLOW)
    share = (mastered + nearly / 2) / (len(levels) or 1)
    return Stage(StageKind.DRILL, share, mastered, len(levels))


def _dealing(known: Knowledge, game: Game) -> Stage:
    clean = sum(each.is_clean and not each.helped for each in known.rounds_of(game))
    done = min(_CLEAN_ROUNDS, clean)
    return Stage(StageKind.TABLE, done / _CLEAN_ROUNDS, done, _CLEAN_ROUNDS)


def _auditioning(chance: float | None) -> Stage:
    return Stage(StageKind.AUDITION, min(1, (chance or 0) / READY_CHANCE), chance=chance)


def stages(coach: Coach, subject: Subject) -> list[Stage]:
    """Lists the stages. A subject with no live table has only the first two."""
    path = [_learning(coach.known, subject), _drilling(coach.known, subject)]
    if isinstance(subject, Game) and subject.live:
        path.append(_dealing(coach.known, subject))
        path.append(_auditioning(coach.chance(subject)))
    return path


def unstarted_stages(subject: Subject) -> list[Stage]:
    """Lists the stages of a subject that is not begun, which show no count."""
    kinds = list(StageKind) if isinstance(subject, Game) else [StageKind.LEARN, StageKind.DRILL]
    return [Stage(kind, share=0, is_begun=False) for kind in kinds]
