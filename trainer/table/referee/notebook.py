"""Where the referee writes faults down, so that one slip is one fault."""

from collections.abc import Hashable, Iterable
from typing import Any

from msgspec import structs

from trainer.table.faults import Fault, FaultKind

BetKey = tuple[int, str]


class Notebook:
    """Each fault is kept under a key for its slip, and a second under that key is not written."""

    def __init__(self) -> None:
        self.at = 0
        """The place in the log of the act in hand."""
        self._faults: dict[Hashable, Fault] = {}
        self._waiting: dict[Hashable, set[BetKey]] = {}
        self._unsure: set[Hashable] = set()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._faults

    def kind_of(self, key: Hashable) -> FaultKind | None:
        return self._faults[key].kind if key in self._faults else None

    def write(self, key: Hashable, kind: FaultKind, told: str, seat: int = 0, **more: Any) -> None:
        self._faults.setdefault(key, Fault(kind, self.at, told, seat, **more))

    def change(self, key: Hashable, **changes: object) -> None:
        if key in self._faults:
            self._faults[key] = structs.replace(self._faults[key], **changes)

    def write_if_they_come_back(
        self,
        skipped: Iterable[BetKey],
        kind: FaultKind,
        told: str,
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
        self.write(key, kind, told, seat, bet=bet)
        self._waiting[key] = set(skipped)
        self._unsure |= set() if sure else {key}

    def came_back(self, bet: BetKey) -> None:
        self._waiting = {key: bets for key, bets in self._waiting.items() if bet not in bets}

    def faults(self, *, final: bool) -> list[Fault]:
        """Lists the faults in the order that they were made."""
        left_out = self._waiting.keys() if final else self._waiting.keys() & self._unsure
        kept = (fault for key, fault in self._faults.items() if key not in left_out)
        return sorted(kept, key=lambda fault: fault.at)
