"""The faults that the referee can name, and the part of the job that each belongs to."""

from enum import StrEnum

from msgspec import Struct, structs

from trainer.core.duties import Duty
from trainer.core.language import Phrase
from trainer.core.mistake import Mistake
from trainer.table.round import TroubleKind


class Task(StrEnum):
    """A part of the dealer's job in a round. Each is stored as one step, at its seat if it has one."""

    CALLS = "calls"
    DEAL = "dealing"
    READ = "reading"
    SETTLE = "settling"
    ORDER = "order"
    TROUBLE = "trouble"
    MONEY = "money"
    REPORT = "report"
    CALLING = "calling"
    PROVE = "prove"
    APPROVAL = "approval"
    SECURITY = "security"
    GUESTS = "guests"

    @property
    def skill(self) -> str:
        """The id of the live table's skill that it counts towards."""
        return _SKILLS[self]


_SKILLS = {
    Task.CALLS: "calls",
    Task.DEAL: "procedure",
    Task.READ: "hands",
    Task.SETTLE: "settle",
    Task.ORDER: "procedure",
    Task.TROUBLE: "trouble",
    Task.MONEY: "money",
    Task.REPORT: "report",
    Task.CALLING: "calling",
    Task.PROVE: "prove",
    Task.APPROVAL: "approval",
    Task.SECURITY: "security",
    Task.GUESTS: "guests",
}
TASK_OF_DUTY = {
    Duty.REPORT: Task.REPORT,
    Duty.CALLS: Task.CALLING,
    Duty.PROVE: Task.PROVE,
    Duty.APPROVAL: Task.APPROVAL,
    Duty.SECURITY: Task.SECURITY,
    Duty.GUESTS: Task.GUESTS,
}
_AT_A_SEAT = (Task.READ, Task.SETTLE, Task.TROUBLE)


class FaultKind(Mistake, frozen=True):
    """A fault that the referee can name. A drill that knows the same mistake uses this one."""

    task: Task

    def under(self, task: Task) -> "FaultKind":
        """Gives the same fault, as part of a duty's task."""
        return structs.replace(self, task=task)


BETTING_NOT_CLOSED = FaultKind(
    "betting-not-closed", Phrase("Dealt before “no more bets”"), Task.CALLS
)
CALL_MISSED = FaultKind("call-missed", Phrase("Left out a call"), Task.CALLS)
FLOOR_NOT_CALLED = FaultKind("floor-not-called", Phrase("Did not call the floor"), Task.CALLS)
DID_NOT_WAIT = FaultKind(
    "paid-before-approval", Phrase("Paid before the floor answered"), Task.CALLS
)
DEAL_ORDER = FaultKind("deal-order", Phrase("Dealt out of order"), Task.DEAL)
WRONG_CALL = FaultKind("wrong-call", Phrase("Made a wrong call"), Task.READ)
DEALT_PAST_END = FaultKind("dealt-past-match", Phrase("Dealt past the match"), Task.READ)
MIS_SET = FaultKind("mis-set", Phrase("Set a hand wrong"), Task.READ)
HAND_NOT_SET = FaultKind("hand-not-set", Phrase("Did not set a hand"), Task.READ)
TURNED_TOO_SOON = FaultKind("turned-too-soon", Phrase("Turned cards too soon"), Task.ORDER)
FOLD_LEFT = FaultKind("fold-left", Phrase("Left a fold on the table"), Task.ORDER)
SETTLED_UNSEEN = FaultKind("settled-unseen", Phrase("Settled before the cards showed"), Task.ORDER)
SETTLE_ORDER = FaultKind("settle-order", Phrase("Settled out of order"), Task.ORDER)
COLLECTED_TOO_SOON = FaultKind("collected-too-soon", Phrase("Collected cards too soon"), Task.ORDER)
CARDS_LEFT = FaultKind("cards-left", Phrase("Left cards on the table"), Task.ORDER)
MISPAID = FaultKind("mispaid", Phrase("Took or paid the wrong amount"), Task.SETTLE)
PAYOUT_CORRECTED = FaultKind(
    "payout-corrected", Phrase("Settled a bet wrong at first"), Task.SETTLE
)
TOO_MANY_CHIPS = FaultKind("too-many-chips", Phrase("Paid with too many chips"), Task.SETTLE)
TROUBLE_MISSED = FaultKind("trouble-missed", Phrase("Missed trouble"), Task.TROUBLE)
WRONG_REMEDY = FaultKind("wrong-remedy", Phrase("Handled trouble the wrong way"), Task.TROUBLE)
FALSE_ALARM = FaultKind("false-alarm", Phrase("Raised a false alarm"), Task.TROUBLE)

NO_APPROVAL = FaultKind("no-approval", Phrase("Did not call the floor first"), Task.MONEY)
TOO_QUICK = FaultKind("did-not-wait", Phrase("Did not wait for the floor"), Task.MONEY)
NO_ALERT = FaultKind("no-alert", Phrase("Did not tell the floor"), Task.MONEY)
NOT_SPREAD = FaultKind("not-spread", Phrase("Did not spread what came in"), Task.MONEY)
NO_AMOUNT = FaultKind("amount-not-called", Phrase("Did not call the amount"), Task.MONEY)
WRONG_AMOUNT = FaultKind("wrong-amount", Phrase("Called the wrong amount"), Task.MONEY)
TOOK_THEIR_WORD = FaultKind("took-their-word", Phrase("Trusted the player's amount"), Task.MONEY)
CUT_OF_FOUR = FaultKind("cut-of-four", Phrase("Counted a cut of four as five"), Task.MONEY)
WRONG_CHIPS = FaultKind("wrong-chips", Phrase("Gave the wrong amount"), Task.MONEY)
INCLUDED_STAKE = FaultKind("included-stake", Phrase("Included the stake in the payout"), Task.MONEY)
ODDS_TURNED = FaultKind("odds-turned", Phrase("Read the odds backwards"), Task.MONEY)
DROPPED_HALF = FaultKind("dropped-half", Phrase("Dropped the odd 50c"), Task.MONEY)
UNSUITABLE_CHIPS = FaultKind(
    "unsuitable-chips", Phrase("Gave chips that do not suit the table"), Task.MONEY
)
NOT_THE_FEWEST = FaultKind("not-the-fewest", Phrase("Did not give the fewest chips"), Task.MONEY)
NEEDLESS_PILE = FaultKind("needless-pile", Phrase("Used far too many chips"), Task.MONEY)
NOT_COLOUR_FOR_COLOUR = FaultKind(
    "not-colour-for-colour", Phrase("Did not pay colour for colour"), Task.MONEY
)
WRONG_COLOUR = FaultKind("wrong-colour", Phrase("Cut the wrong colour"), Task.MONEY)
MIXED_PILE = FaultKind("mixed-pile", Phrase("Mixed colours in one pile"), Task.MONEY)
CUT_ORDER = FaultKind("cut-order", Phrase("Cut a low colour first"), Task.MONEY)
WRONG_CUT = FaultKind("wrong-cut", Phrase("Cut piles of the wrong size"), Task.MONEY)
NOT_PROVED = FaultKind("not-proved", Phrase("Did not spread the last cut"), Task.MONEY)
PUT_AWAY_TOO_SOON = FaultKind(
    "put-away-too-soon", Phrase("Put the money away too soon"), Task.MONEY
)
WRONG_PLACE = FaultKind("wrong-place", Phrase("Put chips in the wrong place"), Task.MONEY)
NOT_TAPPED = FaultKind("toke-not-tapped", Phrase("Did not tap a toke"), Task.MONEY)
BAD_FILL_TAKEN = FaultKind("bad-fill-taken", Phrase("Accepted a wrong fill"), Task.MONEY)
FILL_REFUSED = FaultKind("good-fill-refused", Phrase("Refused a good fill"), Task.MONEY)
MONEY_LEFT = FaultKind("money-left", Phrase("Left money on the table"), Task.MONEY)

NOT_REPORTED = FaultKind("not-reported", Phrase("Hid a mistake from the floor"), Task.REPORT)
HALF_CHIPS = FaultKind("half-chips", Phrase("Paid whole dollars in half chips"), Task.PROVE)
HANDS_NOT_CLEARED = FaultKind("hands-not-cleared", Phrase("Did not clear hands"), Task.SECURITY)
NOT_LOADED = FaultKind("shuffler-not-loaded", Phrase("Did not load the shuffler"), Task.SECURITY)
BAD_DECK_USED = FaultKind("bad-deck-used", Phrase("Passed a bad deck"), Task.SECURITY)
FILL_ALONE = FaultKind("fill-alone", Phrase("Took a fill without the floor"), Task.SECURITY)
SLIP_NOT_FILED = FaultKind("slip-not-filed", Phrase("Did not sign and drop a slip"), Task.SECURITY)
NOT_GREETED = FaultKind("not-greeted", Phrase("Did not greet a guest"), Task.GUESTS)
NOT_THANKED = FaultKind("not-thanked", Phrase("Did not thank a guest"), Task.GUESTS)
NOT_ASKED = FaultKind("change-not-asked", Phrase("Did not ask what change"), Task.GUESTS)
GUEST_IGNORED = FaultKind("guest-ignored", Phrase("Did not answer a guest"), Task.GUESTS)
WRONG_REPLY = FaultKind("wrong-reply", Phrase("Gave a guest a wrong answer"), Task.GUESTS)
GUEST_NOT_CHECKED = FaultKind(
    "guest-not-checked", Phrase("Sold chips to a doubtful guest"), Task.GUESTS
)
RULING_IGNORED = FaultKind("ruling-ignored", Phrase("Did not follow the floor"), Task.GUESTS)
CASH_NOT_REPORTED = FaultKind("cash-not-reported", Phrase("Did not report large cash"), Task.GUESTS)

FAULT_KINDS = [each for each in tuple(vars().values()) if isinstance(each, FaultKind)]
"""Every kind above."""
_ALWAYS_COSTLY = (MISPAID, WRONG_PLACE, BAD_FILL_TAKEN)


class FaultMark(Struct, frozen=True, array_like=True):
    """What is stored of a fault: the id of its kind, and its cents."""

    kind: str
    task: Task
    overpaid: int = 0
    underpaid: int = 0


class Fault(Struct, frozen=True):
    """One slip, with where it was made and what it cost. It is the same in every language."""

    kind: FaultKind
    at: int
    """The place in the round's log of the act that made it."""
    reason: Phrase
    """What went wrong, and what was right."""
    seat: int = 0
    bet: str = ""
    overpaid: int = 0
    underpaid: int = 0
    mended: bool = False
    """The dealer put it right before clearing the seat."""
    trouble: TroubleKind | None = None
    taken_back: int = 0
    """Cents that a bet was overpaid for a time. They are not among `overpaid`."""
    made_up: int = 0
    """Cents that a bet was underpaid for a time. They are not among `underpaid`."""

    @property
    def costs_money(self) -> bool:
        """Whether a player or the rack was left with the wrong amount."""
        return bool(self.overpaid or self.underpaid) or self.kind in _ALWAYS_COSTLY

    @property
    def step(self) -> tuple[Task, int]:
        """The task and the seat under which it is stored. Some tasks belong to no one seat."""
        task = self.kind.task
        seat = self.seat if task in _AT_A_SEAT else 0
        return task, seat

    @property
    def mark(self) -> FaultMark:
        """What is stored of it."""
        return FaultMark(self.kind.id, self.kind.task, self.overpaid, self.underpaid)
