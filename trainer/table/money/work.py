"""A transaction part of the way through, and what each act does to it, right or wrong."""

from itertools import chain

from msgspec import Struct, structs

from trainer.core.chips import Stack
from trainer.core.rules import Rules
from trainer.table import acts as a
from trainer.table.acts import FLOOR, Act, Impossible, Motion, require
from trainer.table.money.transaction import COLOUR_UP, FILL, TOKE_GIVEN, Transaction

MOST_PILES = 40
MOST_IN_A_PILE = 100


class TransactionState(Struct, frozen=True):
    transaction: Transaction
    rules: Rules
    spread: bool = False
    """What was put down has been spread, or sorted and cut."""
    called: int | None = None
    floor_called: bool = False
    approved: bool = False
    tapped: bool = False
    cuts: tuple[Stack, ...] = ()
    """The piles that are going out."""
    proved: bool = False
    """The last of them is spread."""
    passed: Stack = ()
    went: Motion | None = None
    """Where what came in has gone."""

    @property
    def due(self) -> int:
        return self.transaction.due(self.rules)

    @property
    def going_out(self) -> Stack:
        return tuple(chain(*self.cuts))

    @property
    def lies_there(self) -> bool:
        """Whether what was put down is still on the felt."""
        return bool(self.transaction.worth) and self.went is None

    @property
    def waits(self) -> bool:
        """Whether the floor has yet to answer an approval call."""
        return self.transaction.kind is COLOUR_UP and self.floor_called and not self.approved

    @property
    def done(self) -> bool:
        given = self.transaction
        return bool(self.went or not given.takes_in) and bool(self.passed or not given.gives_out)

    @property
    def right_place(self) -> Motion:
        """Where what came in should go."""
        given = self.transaction
        if given.kind is FILL and given.wrong_lines:
            return Motion.REFUSE
        return Motion.DROP if given.notes or given.kind is TOKE_GIVEN else Motion.RACK

    @property
    def rack_over(self) -> int:
        """What the rack holds once this is done, less what the books say."""
        given = self.transaction
        racked = given.worth * (self.went is Motion.RACK)
        booked = given.worth * (self.right_place is Motion.RACK)
        if given.kind is FILL:
            booked = sum(cents for _, cents in given.slip) * (self.went is not Motion.REFUSE)
        return (racked - booked + self.due - sum(self.passed)) * self.done


def handle(work: TransactionState, act: Act) -> TransactionState:
    """Gives the work after an act, or raises `Impossible`."""
    match act:
        case a.Call(what) if what == FLOOR:
            return structs.replace(work, floor_called=True)
        case a.Approve():
            require(work.waits, "nobody has asked the floor")
            return structs.replace(work, approved=True)
        case a.CallAmount(cents):
            require(cents >= 0, "that is no amount")
            return structs.replace(work, called=cents)
        case a.Cut(chips):
            require(work.transaction.gives_out, "no chips go out for this")
            require(
                chips and all(c in work.rules.chips for c in chips), "the rack has no such chip"
            )
            room = len(work.cuts) < MOST_PILES and len(chips) <= MOST_IN_A_PILE
            require(room, "there is no room for that pile")
            # One chip needs no spreading, so the pile before it stays the proof.
            proved = work.proved and len(chips) == 1
            return structs.replace(work, cuts=(*work.cuts, chips), proved=proved)
        case a.Handle(motion):
            return _move(work, motion)
    raise Impossible("there is money on the felt: deal with that first")


def _move(work: TransactionState, motion: Motion) -> TransactionState:
    given = work.transaction
    if motion is Motion.TAKE_BACK:
        require(work.cuts or work.passed, "no chips have gone out")
        passed = work.passed if work.cuts else ()
        return structs.replace(work, cuts=work.cuts[:-1], proved=False, passed=passed)
    if motion in (Motion.SPREAD_OUT, Motion.PASS):
        require(work.cuts, "no chips are cut out")
        if motion is Motion.SPREAD_OUT:
            return structs.replace(work, proved=True)
        return structs.replace(work, cuts=(), proved=False, passed=work.passed + work.going_out)
    require(work.lies_there, "nothing has been put down")
    if motion is Motion.SPREAD_IN:
        return structs.replace(work, spread=True)
    if motion is Motion.TAP:
        return structs.replace(work, tapped=True)
    require(given.takes_in, "the bet stays where it is")
    require(motion is not Motion.RACK or not given.notes, "cash does not fit in the rack")
    require(motion is not Motion.REFUSE or given.kind is FILL, "only a fill can be refused")
    return structs.replace(work, went=motion)
