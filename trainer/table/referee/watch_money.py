"""The referee's eye on a transaction."""

from collections.abc import Hashable, Iterable
from enum import Enum, auto

from trainer.core.chips import ChipSet, Stack
from trainer.core.duties import Duty
from trainer.core.language import Phrase, tr
from trainer.core.money import DOLLAR
from trainer.core.pays import Odds
from trainer.table import faults
from trainer.table.acts import Act, CallAmount, Cut, Handle, Impossible, Motion, Sort
from trainer.table.faults import Fault, FaultKind, Task
from trainer.table.money.giving import (
    ChipsObjection,
    CutsObjection,
    object_to_chips,
    object_to_cuts,
)
from trainer.table.money.transaction import CHANGE, COLOUR_UP, EXCHANGES, FILL, TOKE_GIVEN
from trainer.table.money.work import TransactionState, handle
from trainer.table.referee import duty_reasons, reasons
from trainer.table.referee.notebook import Notebook

CUTS_FAULTS = {
    CutsObjection.MIXED_PILE: faults.MIXED_PILE,
    CutsObjection.LOW_COLOUR_FIRST: faults.CUT_ORDER,
    CutsObjection.WRONG_SIZE: faults.WRONG_CUT,
}
_CHIPS_FAULTS = {
    ChipsObjection.NOT_COLOUR_FOR_COLOUR: faults.NOT_COLOUR_FOR_COLOUR,
    ChipsObjection.WRONG_COLOUR: faults.WRONG_COLOUR,
    ChipsObjection.NOT_THE_FEWEST: faults.NOT_THE_FEWEST,
    ChipsObjection.NEEDLESS_PILE: faults.NEEDLESS_PILE,
}
"""With any other objection, the chips do not suit the table."""


class _Slip(Enum):
    """A part of a transaction, in which the dealer can make one fault at most."""

    FLOOR = auto()
    SPREAD = auto()
    SORT = auto()
    NO_CALL = auto()
    AMOUNT_CALLED = auto()
    PROOF = auto()
    AMOUNT_GIVEN = auto()
    CHOICE_OF_CHIPS = auto()
    ORDER = auto()
    LEFT_OVER = auto()
    FILL = auto()
    PLACE = auto()
    TAP = auto()
    TALK = auto()
    FILL_SLIP = auto()


def _gained_by_fours_as_fives(chips: Stack, house: ChipSet) -> int:
    """Gives the cents too many that come of counting each full cut of four as five."""
    piles = house.cut(chips)
    return sum(pile[0] for pile in piles if len(pile) == 4 and house[pile[0]].cut == 4)


def _name_amount(work: TransactionState, cents: int, otherwise: FaultKind) -> FaultKind:
    """Finds the one misconception that gives exactly this amount."""
    transaction = work.transaction
    house = work.rules.chips
    amounts = {}
    if transaction.kind in EXCHANGES:
        amounts[faults.TOOK_THEIR_WORD] = transaction.named
        amounts[faults.CUT_OF_FOUR] = work.due + _gained_by_fours_as_fives(transaction.chips, house)
    if odds := transaction.odds:
        amounts[faults.INCLUDED_STAKE] = work.due + transaction.worth
        amounts[faults.ODDS_TURNED] = Odds(odds.stake, odds.win).payout(transaction.worth, house)
        amounts[faults.DROPPED_HALF] = work.due // DOLLAR * DOLLAR
    fitting = [kind for kind, amount in amounts.items() if amount and amount == cents]
    return fitting[0] if len(fitting) == 1 else otherwise


class MoneyWatch:
    """Watches one transaction."""

    def __init__(self, notes: Notebook) -> None:
        self._notes = notes

    def see(self, before: TransactionState, act: Act, after: TransactionState) -> None:
        """Judges one act with the money."""
        match act:
            case Cut():
                self._check_approval(before)
                self._check_cash_approved(before)
            case Handle(Motion.SPREAD_IN | Motion.SIGN):
                self._check_approval(before)
            case Sort():
                self._check_approval(before)
                self._sorting(after, act)
            case CallAmount(cents):
                self._check_approval(before)
                if before.transaction.gives_out:
                    self._calling(before, cents)
            case Handle(Motion.PASS):
                self._passing(before)
                self._check_chips(after)
            case Handle(motion) if after.went and not before.went:
                self._putting_away(before, motion)

    def finish(self, work: TransactionState) -> None:
        """Judges the transaction as the dealer left it."""
        if not work.done:
            self._write(work, _Slip.LEFT_OVER, faults.MONEY_LEFT, reasons.NOT_FINISHED)

    def _key(self, slip: _Slip) -> Hashable:
        """All of a round's transactions share one notebook."""
        return self, slip

    def _write(self, work: TransactionState, slip: _Slip, kind: FaultKind, reason: Phrase) -> None:
        self._notes.write(self._key(slip), kind, reason, work.transaction.seat)
        self._notes.reopen(self._key(slip), reason)

    def _mend(self, slip: _Slip, *, mended: bool = True) -> None:
        self._notes.set_mended(self._key(slip), mended=mended)

    def _check_approval(self, work: TransactionState) -> None:
        """Cash may be counted while the floor is on the way. Chips may not be touched."""
        if work.approved or work.transaction.notes:
            return
        if work.is_guarded_fill:
            self._write(work, _Slip.FLOOR, faults.FILL_ALONE, duty_reasons.FILL_ALONE)
        elif work.waits:
            self._write(work, _Slip.FLOOR, faults.TOO_QUICK, reasons.DID_NOT_WAIT)
        elif work.transaction.kind is COLOUR_UP:
            self._write(work, _Slip.FLOOR, faults.NO_APPROVAL, reasons.COLOUR_NOT_CALLED)

    def _check_cash_approved(self, work: TransactionState) -> None:
        if (
            not (work.transaction.notes and work.needs_the_floor)
            or work.approved
            or work.is_in_doubt
        ):
            return
        if work.waits:
            self._write(
                work, _Slip.FLOOR, faults.TOO_QUICK.under(Task.APPROVAL), reasons.DID_NOT_WAIT
            )
        elif Duty.APPROVAL in work.duties and work.transaction.worth >= work.rules.approval_from:
            reason = duty_reasons.cash_not_approved(work.rules)
            self._write(work, _Slip.FLOOR, faults.NO_APPROVAL.under(Task.APPROVAL), reason)

    def _check_floor_told(self, work: TransactionState) -> None:
        """Of the reasons to have had the floor there, the gravest is the one fault."""
        doubt = work.transaction.doubt
        if doubt and work.is_in_doubt and work.approved:
            self._write_gravest(work, faults.RULING_IGNORED, duty_reasons.RULING_IGNORED)
        elif doubt and work.is_in_doubt:
            self._write_gravest(
                work, faults.GUEST_NOT_CHECKED, duty_reasons.guest_not_checked(doubt)
            )
        elif work.is_cash_to_report and not work.floor_called:
            self._write_gravest(
                work, faults.CASH_NOT_REPORTED, duty_reasons.cash_not_reported(work.rules)
            )
        elif work.transaction.needs_alert(work.rules) and not work.floor_called:
            self._notes.write(
                self._key(_Slip.FLOOR),
                faults.NO_ALERT,
                reasons.no_alert(work.rules),
                work.transaction.seat,
            )

    def _write_gravest(self, work: TransactionState, kind: FaultKind, reason: Phrase) -> None:
        self._write(work, _Slip.FLOOR, kind, reason)
        self._notes.set_kind(self._key(_Slip.FLOOR), kind)

    def _check_talked(self, work: TransactionState) -> None:
        if not work.is_to_be_talked_to:
            return
        if work.transaction.kind is TOKE_GIVEN:
            self._write(work, _Slip.TALK, faults.NOT_THANKED, duty_reasons.NOT_THANKED)
        elif work.transaction.kind is CHANGE:
            self._write(work, _Slip.TALK, faults.NOT_ASKED, duty_reasons.NOT_ASKED)
        else:
            self._write(work, _Slip.TALK, faults.NOT_GREETED, duty_reasons.NOT_GREETED)

    def _check_fill_filed(self, work: TransactionState) -> None:
        if work.is_guarded_fill and not (work.signed and work.slip_dropped):
            self._write(work, _Slip.FILL_SLIP, faults.SLIP_NOT_FILED, duty_reasons.SLIP_NOT_FILED)

    def _check_spread(self, work: TransactionState) -> None:
        if work.transaction.must_be_spread and not work.spread:
            self._write(work, _Slip.SPREAD, faults.NOT_SPREAD, reasons.not_spread(work.transaction))

    def _sorting(self, work: TransactionState, sort: Sort) -> None:
        miscut = [each for each in work.sorts if work.is_miscut(each)]
        if sort in miscut:
            reason = reasons.how_to_cut(sort.chip, work.rules.chips)
            self._write(work, _Slip.SORT, faults.WRONG_CUT, reason)
        elif sort.height and not miscut:
            self._mend(_Slip.SORT)

    def _calling(self, work: TransactionState, cents: int) -> None:
        self._check_spread(work)
        if cents == work.due:
            # The right call mends nothing while the player holds the wrong chips.
            self._mend(_Slip.AMOUNT_CALLED, mended=sum(work.passed) in (0, work.due))
        else:
            kind = _name_amount(work, cents, faults.WRONG_AMOUNT)
            self._write(work, _Slip.AMOUNT_CALLED, kind, reasons.called_wrong_amount(work, cents))

    def _passing(self, work: TransactionState) -> None:
        transaction = work.transaction
        self._check_spread(work)
        if transaction.kind in EXCHANGES and work.called is None:
            self._write(work, _Slip.NO_CALL, faults.NO_AMOUNT, reasons.AMOUNT_NOT_CALLED)
        self._check_floor_told(work)
        if transaction.kind is CHANGE:
            self._check_talked(work)
        self._check_proof(work)

    def _check_proof(self, work: TransactionState) -> None:
        if work.passed:
            self._write(work, _Slip.PROOF, faults.NOT_PROVED, reasons.PASSED_IN_PARTS)
        elif objection := object_to_cuts(work.cuts, work.rules.chips):
            reason = reasons.badly_cut(work.cuts, work.rules.chips, objection)
            self._write(work, _Slip.PROOF, CUTS_FAULTS[objection], reason)
        elif work.needs_proof:
            self._write(work, _Slip.PROOF, faults.NOT_PROVED, reasons.NOT_PROVED)
        else:
            self._mend(_Slip.PROOF)

    def _check_chips(self, work: TransactionState) -> None:
        """Judges all that the player now holds, in place of what they held before."""
        self._notes.set_error(self._key(_Slip.AMOUNT_CALLED), 0)
        self._notes.set_error(self._key(_Slip.AMOUNT_GIVEN), 0)
        cents = sum(work.passed)
        if cents != work.due:
            # A wrong call, and chips to match it, are one slip.
            slip = _Slip.AMOUNT_CALLED if cents == work.called else _Slip.AMOUNT_GIVEN
            kind = _name_amount(work, cents, faults.WRONG_CHIPS)
            self._write(work, slip, kind, reasons.gave_wrong_amount(work))
            self._notes.set_error(self._key(slip), cents - work.due)
            return
        self._mend(_Slip.AMOUNT_GIVEN)
        self._mend(_Slip.AMOUNT_CALLED, mended=work.called == work.due)
        if objection := object_to_chips(work.as_asked, work.rules, work.passed):
            kind = _CHIPS_FAULTS.get(objection, faults.UNSUITABLE_CHIPS)
            self._write(work, _Slip.CHOICE_OF_CHIPS, kind, reasons.badly_chosen(work, objection))
        else:
            self._mend(_Slip.CHOICE_OF_CHIPS)

    def _putting_away(self, work: TransactionState, motion: Motion) -> None:
        transaction = work.transaction
        self._check_talked(work)
        if motion is Motion.REFUSE and work.is_in_doubt:
            self._mend(_Slip.FLOOR)
            return
        if transaction.gives_out and not work.passed:
            reason = reasons.put_away_too_soon(transaction)
            self._write(work, _Slip.ORDER, faults.PUT_AWAY_TOO_SOON, reason)
        if transaction.gives_out and work.passed and work.cuts:
            self._write(work, _Slip.LEFT_OVER, faults.MONEY_LEFT, reasons.SPARE_CHIPS_LEFT)
        if motion is not work.right_place and not (work.is_in_doubt and motion is Motion.DROP):
            self._write_wrong_place(work, motion)
        elif transaction.kind is FILL and not (work.is_guarded_fill and transaction.slip_error):
            self._check_spread(work)
            if motion is Motion.RACK:
                self._check_approval(work)
                self._check_fill_filed(work)
        elif transaction.kind is TOKE_GIVEN and not work.tapped:
            self._write(work, _Slip.TAP, faults.NOT_TAPPED, reasons.NOT_TAPPED)

    def _write_wrong_place(self, work: TransactionState, motion: Motion) -> None:
        if motion is Motion.REFUSE:
            self._write(work, _Slip.FILL, faults.FILL_REFUSED, reasons.fill_misjudged(work))
        elif work.right_place is Motion.REFUSE:
            self._write(work, _Slip.FILL, faults.BAD_FILL_TAKEN, reasons.fill_misjudged(work))
        else:
            reason = reasons.wrong_place(work.transaction)
            self._write(work, _Slip.PLACE, faults.WRONG_PLACE, reason)


def referee_work(
    work: TransactionState, acts: Iterable[Act]
) -> tuple[TransactionState, list[Fault]]:
    """Replays a transaction by itself, and gives how it ended and its faults."""
    notes = Notebook()
    watch = MoneyWatch(notes)
    for at, act in enumerate(acts):
        if work.done:
            raise Impossible(tr("it is finished already"))
        notes.at = at
        after = handle(work, act)
        watch.see(work, act, after)
        work = after
    watch.finish(work)
    return work, notes.faults(final=True)
