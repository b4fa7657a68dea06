"""A transaction part of the way through, and what each act does to it, right or wrong."""

from itertools import chain

from msgspec import Struct, structs

from trainer.core.chips import FULL_STACK, Stack, by_colour, in_piles
from trainer.core.duties import Duties, Duty
from trainer.core.language import tr
from trainer.core.rules import Rules
from trainer.table.acts import (
    FLOOR,
    Act,
    Approve,
    Call,
    CallAmount,
    Cut,
    FloorRules,
    Handle,
    Impossible,
    Motion,
    Sort,
)
from trainer.table.money.transaction import CHANGE, COLOUR_UP, FILL, TOKE_GIVEN, Transaction

MOST_PILES = 40
MOST_IN_A_PILE = 100
CUT_HEIGHTS = (4, 5)


class TransactionState(Struct, frozen=True):
    """A transaction, and how far the dealer has got with it."""

    transaction: Transaction
    rules: Rules
    duties: Duties = ()
    spread: bool = False
    """What was put down has been spread, or sorted and cut."""
    sorts: tuple[Sort, ...] = ()
    """How each colour that has been pulled out of a colour-up lies now, the latest last."""
    called: int | None = None
    """The cents that the dealer last said it comes to."""
    floor_called: bool = False
    approved: bool = False
    tapped: bool = False
    cuts: tuple[Stack, ...] = ()
    """The piles that are going out."""
    proved: bool = False
    """The last of them is spread."""
    passed: Stack = ()
    """The chips that the player has been given."""
    went: Motion | None = None
    """Where what came in has gone."""
    talked: bool = False
    signed: bool = False
    slip_dropped: bool = False

    @property
    def due(self) -> int:
        """The cents that should go out."""
        if self.went is Motion.REFUSE:
            return 0
        return self.transaction.due(self.rules)

    @property
    def going_out(self) -> Stack:
        """The chips of all the piles together."""
        return tuple(chain(*self.cuts))

    @property
    def lies_there(self) -> bool:
        """Whether what was put down is still on the felt."""
        return bool(self.transaction.worth) and self.went is None

    @property
    def unsorted(self) -> list[int]:
        """The colours of a colour-up that are still in the player's pile, the highest first."""
        if self.transaction.kind is not COLOUR_UP or self.spread:
            return []
        pulled = {each.chip for each in self.sorts}
        return [chip for chip in by_colour(self.transaction.chips) if chip not in pulled]

    @property
    def uncut(self) -> list[int]:
        """The colours that are pulled out, and stand too tall to count."""
        counts = by_colour(self.transaction.chips)
        standing = (each.chip for each in self.sorts if not each.height)
        return [chip for chip in standing if counts[chip] > min(CUT_HEIGHTS)]

    def piles_of(self, sort: Sort) -> tuple[Stack, ...]:
        """Gives the piles that one colour of what came in makes."""
        chips = (sort.chip,) * self.transaction.chips.count(sort.chip)
        return in_piles(chips, sort.height or FULL_STACK)

    def is_miscut(self, sort: Sort) -> bool:
        """Whether a colour is cut in piles other than the house's."""
        piles = self.piles_of(sort)
        return bool(sort.height) and piles != self.rules.chips.cut(chain(*piles))

    @property
    def is_in_doubt(self) -> bool:
        """Whether the guest is one whom the floor must see."""
        return Duty.GUESTS in self.duties and self.transaction.doubt is not None

    @property
    def is_cash_to_report(self) -> bool:
        """Whether the cash is over the house's reporting amount."""
        return Duty.GUESTS in self.duties and sum(self.transaction.notes) > self.rules.report_over

    @property
    def is_guarded_fill(self) -> bool:
        """Whether it is a fill that is taken with the floor there, and signed for."""
        return Duty.SECURITY in self.duties and self.transaction.kind is FILL

    @property
    def is_bad_fill(self) -> bool:
        """Whether a fill differs from its slip, or the slip is another table's or another day's."""
        transaction = self.transaction
        has_wrong_head = self.is_guarded_fill and transaction.slip_error is not None
        return transaction.kind is FILL and (bool(transaction.wrong_lines) or has_wrong_head)

    @property
    def is_to_be_talked_to(self) -> bool:
        """Whether the guest is still owed a greeting, thanks, or the question of what change they want."""
        transaction = self.transaction
        is_owed = transaction.arrives or transaction.kind in (TOKE_GIVEN, CHANGE)
        return Duty.GUESTS in self.duties and is_owed and not (self.talked or self.is_in_doubt)

    @property
    def as_asked(self) -> Transaction:
        """The transaction as far as the dealer knows it: a guest names a colour only when asked."""
        return (
            structs.replace(self.transaction, colour=0)
            if self.is_to_be_talked_to
            else self.transaction
        )

    @property
    def needs_the_floor(self) -> bool:
        """Whether the dealer must call the floor, and wait for the answer."""
        cash = sum(self.transaction.notes)
        if Duty.APPROVAL in self.duties and cash >= self.rules.approval_from:
            return True
        if self.transaction.kind is COLOUR_UP or self.is_guarded_fill:
            return True
        return self.is_in_doubt or self.is_cash_to_report

    @property
    def waits(self) -> bool:
        """Whether the floor has yet to answer an approval call."""
        return self.floor_called and not self.approved and self.needs_the_floor

    @property
    def needs_proof(self) -> bool:
        """Whether the last cut has yet to be spread. Single chips prove themselves."""
        return not self.proved and any(len(pile) > 1 for pile in self.cuts)

    @property
    def done(self) -> bool:
        """Whether what came in is put away, and the player has chips, right or wrong."""
        if self.transaction.takes_in and self.went is None:
            return False
        return bool(self.passed) or self.went is Motion.REFUSE or not self.transaction.gives_out

    @property
    def right_place(self) -> Motion:
        """Where what came in should go."""
        transaction = self.transaction
        if self.is_bad_fill or (self.is_in_doubt and not self.passed):
            return Motion.REFUSE
        return Motion.DROP if transaction.notes or transaction.kind is TOKE_GIVEN else Motion.RACK

    @property
    def rack_over(self) -> int:
        """What the rack holds once this is done, less what the books say."""
        if not self.done:
            return 0
        transaction = self.transaction
        racked = transaction.worth if self.went is Motion.RACK else 0
        if transaction.kind is FILL:
            booked = 0 if self.went is Motion.REFUSE else transaction.slip_total
        else:
            booked = transaction.worth if self.right_place is Motion.RACK else 0
        underpaid = self.due - sum(self.passed)
        return racked - booked + underpaid


def handle(work: TransactionState, act: Act) -> TransactionState:
    """Gives the work after an act, or raises `Impossible`."""
    match act:
        case Call(what) if what == FLOOR:
            return structs.replace(work, floor_called=True)
        case Approve() | FloorRules():
            if not work.waits:
                raise Impossible(tr("nobody has asked the floor"))
            return structs.replace(work, approved=True)
        case CallAmount(cents):
            if cents < 0:
                raise Impossible(tr("that is no amount"))
            return structs.replace(work, called=cents)
        case Cut(pile):
            return _cut(work, pile)
        case Sort():
            return _sort(work, act)
        case Handle(Motion.TALK):
            if not work.transaction.seat:
                raise Impossible(tr("a fill has no guest"))
            return structs.replace(work, talked=True)
        case Handle(motion) if motion in (Motion.SIGN, Motion.DROP_SLIP):
            return _move_slip(work, motion)
        case Handle(Motion.TAKE_BACK):
            return _take_back(work)
        case Handle(motion) if motion in (Motion.SPREAD_OUT, Motion.PASS):
            return _move_outgoing(work, motion)
        case Handle(motion):
            return _move_incoming(work, motion)
    raise Impossible(tr("there is money on the felt: deal with that first"))


def _move_slip(work: TransactionState, motion: Motion) -> TransactionState:
    if work.transaction.kind is not FILL or work.slip_dropped:
        raise Impossible(tr("there is no slip on the felt"))
    if motion is Motion.SIGN:
        return structs.replace(work, signed=True)
    return structs.replace(work, slip_dropped=True)


def _cut(work: TransactionState, pile: Stack) -> TransactionState:
    if not work.transaction.gives_out:
        raise Impossible(tr("no chips go out for this"))
    if not pile or not set(pile).issubset(work.rules.chips.values):
        raise Impossible(tr("the rack has no such chip"))
    if len(work.cuts) >= MOST_PILES or len(pile) > MOST_IN_A_PILE:
        raise Impossible(tr("there is no room for that pile"))
    # One chip needs no spreading, so the pile before it stays the proof.
    proved = work.proved and len(pile) == 1
    return structs.replace(work, cuts=(*work.cuts, pile), proved=proved)


def _sort(work: TransactionState, sort: Sort) -> TransactionState:
    """A colour-up is spread once every colour is pulled out and cut."""
    if work.transaction.kind is not COLOUR_UP or not work.lies_there:
        raise Impossible(tr("only a colour-up is sorted"))
    if sort.chip not in work.transaction.chips:
        raise Impossible(tr("there is no such chip in the pile"))
    if sort.height not in (0, *CUT_HEIGHTS):
        raise Impossible(tr("chips are cut in fours or in fives"))
    others = (each for each in work.sorts if each.chip != sort.chip)
    work = structs.replace(work, sorts=(*others, sort), spread=False)
    return structs.replace(work, spread=not (work.unsorted or work.uncut))


def _take_back(work: TransactionState) -> TransactionState:
    """Takes back the last pile, or with none on the mat all that the player was passed."""
    if work.cuts:
        return structs.replace(work, cuts=work.cuts[:-1], proved=False)
    if work.passed:
        return structs.replace(work, passed=(), proved=False)
    raise Impossible(tr("no chips have gone out"))


def _move_outgoing(work: TransactionState, motion: Motion) -> TransactionState:
    if not work.cuts:
        raise Impossible(tr("no chips are cut out"))
    if motion is Motion.SPREAD_OUT:
        return structs.replace(work, proved=True)
    return structs.replace(work, cuts=(), proved=False, passed=work.passed + work.going_out)


def _move_incoming(work: TransactionState, motion: Motion) -> TransactionState:
    transaction = work.transaction
    if not work.lies_there:
        raise Impossible(tr("nothing has been put down"))
    if motion is Motion.SPREAD_IN:
        return structs.replace(work, spread=True, sorts=())
    if motion is Motion.TAP:
        return structs.replace(work, tapped=True)
    if not transaction.takes_in:
        raise Impossible(tr("the bet stays where it is"))
    if motion is Motion.RACK and transaction.notes:
        raise Impossible(tr("cash does not fit in the rack"))
    if motion is Motion.REFUSE and transaction.kind is not FILL:
        _check_cash_can_go_back(work)
    return structs.replace(work, went=motion)


def _check_cash_can_go_back(work: TransactionState) -> None:
    if not (work.is_in_doubt and work.approved):
        raise Impossible(tr("only a fill can be refused, or a guest whom the floor turns away"))
    if work.cuts or work.passed:
        raise Impossible(tr("take the chips back first"))
