"""The figures that a floor manager reads, of a live shift."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from trainer.shift.live import DealtRound
from trainer.table.faults import FALSE_ALARM, TROUBLE_MISSED


class ShiftReport(Struct, frozen=True):
    """The dollars and the counts take in an unfinished round too."""

    rounds: int
    clean_rounds: int
    seconds: float
    """On the rounds that were finished."""
    overpaid: int
    underpaid: int
    missed: int
    """Trouble that got past."""
    false_alarms: int
    caught: int = 0
    rack_over: int = 0
    taken_back: int = 0
    """Cents that were overpaid, and then put right."""
    made_up: int = 0
    """Cents that were underpaid, and then put right."""

    @property
    def rounds_an_hour(self) -> float:
        """The pace of the finished rounds."""
        return self.rounds * 3600 / self.seconds if self.seconds else 0


def report_on_rounds(rounds: Sequence[DealtRound]) -> ShiftReport:
    """Adds up the referee's rulings on a live shift."""
    whole = [each for each in rounds if not each.round.cut_short and each.round.acts]
    rulings = [each.ruling for each in rounds]
    faults = [fault for each in rulings for fault in each.faults]
    kinds = Counter(fault.kind for fault in faults)
    return ShiftReport(
        rounds=len(whole),
        clean_rounds=sum(not each.ruling.faults for each in whole),
        seconds=sum(each.round.acts[-1].ms for each in whole) / 1000,
        overpaid=sum(each.overpaid for each in rulings),
        underpaid=sum(each.underpaid for each in rulings),
        missed=kinds[TROUBLE_MISSED],
        false_alarms=kinds[FALSE_ALARM],
        caught=sum(len(each.caught) for each in rulings),
        rack_over=sum(each.rack_over for each in rulings),
        taken_back=sum(fault.taken_back for fault in faults),
        made_up=sum(fault.made_up for fault in faults),
    )
