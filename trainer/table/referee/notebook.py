"""Where the referee writes faults down, so that one slip is one fault."""

from collections.abc import Hashable, Iterable
from enum import StrEnum, auto

from msgspec import structs

from trainer.core.language import Phrase
from trainer.table.faults import Fault, FaultKind
from trainer.table.round import TroubleKind

BetKey = tuple[int, str]
"""A seat, and the id of a bet there."""


class RoundSlip(StrEnum):
    """The key of a slip that counts once in a round or, with a seat or a bet beside it, once there."""

    BETTING_OPEN = auto()
    DEAL = auto()
    TOO_SOON = auto()
    PAST_THE_END = auto()
    NO_FLOOR = auto()
    SETTING = auto()
    CALL = auto()
    UNSEEN = auto()
    APPROVAL = auto()
    PILE = auto()
    CARDS_LEFT = auto()


class Notebook:
    """Each fault is kept under a key for its slip, and a second under that key is not written.

    To change a fault that was never written does nothing.
    """

    def __init__(self) -> None:
        self.at = 0
        """The place in the log of the act in hand."""
        self._faults: dict[Hashable, Fault] = {}
        self._waiting: dict[Hashable, set[BetKey]] = {}
        """The faults of order that do not stand yet, each with the bets that were skipped."""
        self._unsure: set[Hashable] = set()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._faults

    @property
    def is_empty(self) -> bool:
        """Whether nothing is written, not even a fault that may not stand."""
        return not self._faults

    def kind_of(self, key: Hashable) -> FaultKind | None:
        """Gives the kind of the fault under a key, if one is written."""
        return self._faults[key].kind if key in self._faults else None

    def write(
        self,
        key: Hashable,
        kind: FaultKind,
        reason: Phrase,
        seat: int = 0,
        *,
        bet: str = "",
        trouble: TroubleKind | None = None,
        at: int | None = None,
    ) -> None:
        """Writes a fault against the act in hand, or the one `at` an earlier place in the log."""
        if key not in self._faults:
            made_at = self.at if at is None else at
            self._faults[key] = Fault(kind, made_at, reason, seat, bet, trouble=trouble)

    def forget(self, key: Hashable) -> None:
        """Takes out a fault that has turned out to be none."""
        self._faults.pop(key, None)

    def set_kind(self, key: Hashable, kind: FaultKind) -> None:
        """Names a fault anew, for what the slip has since become."""
        if fault := self._faults.get(key):
            self._faults[key] = structs.replace(fault, kind=kind)

    def set_mended(self, key: Hashable, *, mended: bool = True) -> None:
        """Notes whether the dealer has put a fault right in time."""
        if fault := self._faults.get(key):
            self._faults[key] = structs.replace(fault, mended=mended)

    def set_cost(self, key: Hashable, *, overpaid: int, underpaid: int) -> None:
        """Notes the cents that a fault has left wrong."""
        if fault := self._faults.get(key):
            self._faults[key] = structs.replace(fault, overpaid=overpaid, underpaid=underpaid)

    def set_error(self, key: Hashable, error: int) -> None:
        """Notes the cost of one amount that is so many cents over, or with a minus under."""
        self.set_cost(key, overpaid=max(0, error), underpaid=max(0, -error))

    def put_right(self, key: Hashable) -> None:
        """Notes that the cents which a fault left wrong are wrong no longer."""
        if fault := self._faults.get(key):
            self._faults[key] = structs.replace(
                fault,
                overpaid=0,
                underpaid=0,
                taken_back=fault.taken_back + fault.overpaid,
                made_up=fault.made_up + fault.underpaid,
            )

    def reopen(self, key: Hashable, reason: Phrase) -> None:
        """Notes that a slip has been made again. It keeps its place, and takes the newer reason."""
        if fault := self._faults.get(key):
            self._faults[key] = structs.replace(fault, reason=reason, mended=False)

    def write_if_they_come_back(
        self,
        skipped: Iterable[BetKey],
        kind: FaultKind,
        reason: Phrase,
        seat: int,
        bet: str = "",
        *,
        sure: bool,
    ) -> None:
        """Writes a fault of order, which stands only if a skipped bet is settled after all.

        A bet that is never settled is mispaid, and that is the one fault for it. Unless the
        referee is `sure` that the dealer must come back, it is not told meanwhile.
        """
        key = (kind, self.at)
        self.write(key, kind, reason, seat, bet=bet)
        self._waiting[key] = set(skipped)
        if not sure:
            self._unsure.add(key)

    def came_back(self, bet: BetKey) -> None:
        """Lets every fault of order stand that waited for this bet to be settled."""
        self._waiting = {key: bets for key, bets in self._waiting.items() if bet not in bets}

    def faults(self, *, final: bool) -> list[Fault]:
        """Lists the faults in the order that they were made."""
        left_out = self._waiting.keys() if final else self._waiting.keys() & self._unsure
        kept = (fault for key, fault in self._faults.items() if key not in left_out)
        return sorted(kept, key=lambda fault: fault.at)
