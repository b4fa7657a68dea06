"""What the course brings to the live table: only what was taught, the least help, and past faults."""

from collections.abc import Sequence
from datetime import timedelta

from msgspec import Struct

from trainer.coach.knowledge import Knowledge
from trainer.core.duties import Duties
from trainer.house.game import Game
from trainer.shift.plan import HelpLevel
from trainer.shift.record import RoundRecord
from trainer.table.faults import FAULT_KINDS, TASK_OF_DUTY, FaultMark, Task

_MOST_HELP_FIRST = (HelpLevel.GUIDED, HelpLevel.PROMPTED, HelpLevel.WATCHED)
_FAULTS_MANAGED = 1
_FAULTS_WHEN_LOST = 4
"""In one round."""
_TRAPS_GO_BACK = timedelta(days=14)
_KINDS_BY_ID = {kind.id: kind for kind in FAULT_KINDS}


class Taught(Struct, frozen=True):
    """What a trainee has had the lessons for, beside the cards."""

    trouble: bool = False
    money: bool = False
    duties: Duties = ()

    def covers(self, task: Task) -> bool:
        """Whether a task may come up at the table."""
        if task is Task.TROUBLE:
            return self.trouble
        if task is Task.MONEY:
            return self.money
        return all(duty in self.duties for duty, its in TASK_OF_DUTY.items() if its is task)


def _help_had(dealt: RoundRecord) -> int:
    """Gives a round's place among the levels. One with a hint was as good as prompted."""
    if dealt.level is HelpLevel.GUIDED:
        return _MOST_HELP_FIRST.index(HelpLevel.GUIDED)
    return _MOST_HELP_FIRST.index(HelpLevel.PROMPTED if dealt.helped else HelpLevel.WATCHED)


def least_help(rounds: Sequence[RoundRecord]) -> HelpLevel:
    """Finds the level to deal at. A round that is managed takes help away, and one that is lost brings it back."""
    last_place = len(_MOST_HELP_FIRST) - 1
    place = 0
    for dealt in rounds:
        had = _help_had(dealt)
        if dealt.cut_short or had < place:
            continue
        faults = len(dealt.faults)
        if faults <= _FAULTS_MANAGED:
            place = min(had + 1, last_place)
        elif faults < _FAULTS_WHEN_LOST:
            place = had
        else:
            place = max(had - 1, 0)
    return _MOST_HELP_FIRST[place]


class TableTrap(Struct, frozen=True):
    """A fault that was made at the table, and is to come back in a fresh round."""

    fault: FaultMark
    at: int
    """When its round ended."""

    @property
    def id(self) -> str:
        return f"{self.at} {self.fault.kind}"

    @property
    def words(self) -> str:
        """The fault's name."""
        return str(_KINDS_BY_ID[self.fault.kind].words)


def traps_due(known: Knowledge, game: Game, taught: Taught) -> list[TableTrap]:
    """Lists the last fault of each kind from earlier days, until it is passed. The newest is first."""
    latest = dict[str, TableTrap]()
    for dealt in reversed(known.rounds_of(game)):
        if timedelta() < known.today - dealt.day <= _TRAPS_GO_BACK:
            for fault in dealt.faults:
                latest.setdefault(fault.kind, TableTrap(fault, dealt.at))
    named = (trap for kind, trap in latest.items() if kind in _KINDS_BY_ID)
    waiting = (trap for trap in named if trap.id not in known.traps_passed)
    return [trap for trap in waiting if taught.covers(trap.fault.task)]
