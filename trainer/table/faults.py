"""The faults that the referee can name, and the part of the job that each belongs to."""

from enum import StrEnum

from msgspec import Struct

from trainer.table.round import TroubleKind


class Duty(StrEnum):
    """A part of the dealer's job in a round. Each is stored as one step, at its seat if it has one."""

    CALLS = "calls"
    DEAL = "dealing"
    READ = "reading"
    SETTLE = "settling"
    ORDER = "order"
    TROUBLE = "trouble"

    @property
    def skill(self) -> str:
        return _SKILLS[self]


_SKILLS = {
    Duty.CALLS: "calls",
    Duty.DEAL: "procedure",
    Duty.READ: "hands",
    Duty.SETTLE: "settle",
    Duty.ORDER: "procedure",
    Duty.TROUBLE: "trouble",
}
AT_A_SEAT = (Duty.READ, Duty.SETTLE, Duty.TROUBLE)


class FaultKind(Struct, frozen=True):
    id: str
    title: str
    duty: Duty


BETTING_NOT_CLOSED = FaultKind("betting-not-closed", "Dealt before “no more bets”", Duty.CALLS)
CALL_MISSED = FaultKind("call-missed", "Left out a call", Duty.CALLS)
FLOOR_NOT_CALLED = FaultKind("floor-not-called", "Did not call the floor", Duty.CALLS)
DEAL_ORDER = FaultKind("deal-order", "Dealt out of order", Duty.DEAL)
WRONG_CALL = FaultKind("wrong-call", "Made a wrong call", Duty.READ)
DEALT_PAST_END = FaultKind("dealt-past-match", "Dealt past the match", Duty.READ)
MIS_SET = FaultKind("mis-set", "Mis-set a hand", Duty.READ)
HAND_NOT_SET = FaultKind("hand-not-set", "Did not set a hand", Duty.READ)
TURNED_TOO_SOON = FaultKind("turned-too-soon", "Turned cards too soon", Duty.ORDER)
FOLD_LEFT = FaultKind("fold-left", "Left a fold on the table", Duty.ORDER)
SETTLED_UNSEEN = FaultKind("settled-unseen", "Settled before the cards showed", Duty.ORDER)
SETTLE_ORDER = FaultKind("settle-order", "Settled out of order", Duty.ORDER)
COLLECTED_TOO_SOON = FaultKind("collected-too-soon", "Collected cards too soon", Duty.ORDER)
CARDS_LEFT = FaultKind("cards-left", "Left cards on the table", Duty.ORDER)
MISPAID = FaultKind("mispaid", "Settled a bet wrongly", Duty.SETTLE)
PAYOUT_CORRECTED = FaultKind("payout-corrected", "Had to correct a bet", Duty.SETTLE)
TOO_MANY_CHIPS = FaultKind("too-many-chips", "Paid with too many chips", Duty.SETTLE)
TROUBLE_MISSED = FaultKind("trouble-missed", "Missed trouble", Duty.TROUBLE)
WRONG_REMEDY = FaultKind("wrong-remedy", "Chose the wrong remedy", Duty.TROUBLE)
NEEDLESS_ALARM = FaultKind("false-alarm", "Raised a false alarm", Duty.TROUBLE)

FAULT_KINDS = [each for each in tuple(vars().values()) if isinstance(each, FaultKind)]


class Fault(Struct, frozen=True):
    kind: FaultKind
    at: int
    """The place in the round's log of the act that made it."""
    told: str
    """What went wrong, and what was right."""
    seat: int = 0
    bet: str = ""
    overpaid: int = 0
    underpaid: int = 0
    mended: bool = False
    """The dealer put it right before clearing the seat."""
    trouble: TroubleKind | None = None

    @property
    def step(self) -> tuple[Duty, int]:
        return self.kind.duty, self.seat if self.kind.duty in AT_A_SEAT else 0
