"""The referee's eye on a round's duties. Each check holds only under its own."""

from collections import Counter
from enum import Enum, auto

from trainer.core.duties import Duty
from trainer.core.money import DOLLAR
from trainer.table import acts, faults
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.apply import moves_on_from_a_payout
from trainer.table.faults import Task
from trainer.table.floor import must_report
from trainer.table.guests import waiting_at
from trainer.table.money.giving import object_to_cuts
from trainer.table.payouts import (
    hand_is_to_be_called,
    is_large_at_odds,
    is_the_proof,
    uncalled_payouts,
    was_paid,
)
from trainer.table.referee import duty_reasons, reasons
from trainer.table.referee.notebook import Notebook
from trainer.table.referee.watch_money import CUTS_FAULTS
from trainer.table.state import TableState

_ACTS_TO_NOTICE_A_GUEST = 2
"""A guest who speaks as the round ends has not been ignored."""


class _Slip(Enum):
    """With a seat or a bet beside it, the key of a slip that counts once there."""

    MENDED_ALONE = auto()
    CARDS_NOT_REPORTED = auto()
    HAND_CALL = auto()
    AMOUNT_CALL = auto()
    PROOF = auto()
    HALF_CHIPS = auto()
    HANDS = auto()
    NOT_LOADED = auto()
    DECK = auto()
    GUEST = auto()


class DutyWatch:
    """Watches all the duties of one round, but for those within a transaction."""

    def __init__(self, notes: Notebook) -> None:
        self._notes = notes
        self._acts_waited = Counter[acts.Ask | acts.Complain]()

    def see(self, before: TableState, act: DealerAct, after: TableState) -> None:
        """Judges one of the dealer's acts."""
        duties = before.setup.duties
        if Duty.SECURITY in duties:
            self._check_security(before, act)
        if before.work:
            return
        if Duty.REPORT in duties:
            self._check_reported(before, act)
        if Duty.GUESTS in duties:
            self._check_reply(before, act)
        if before.setup.misdealt:
            return
        if Duty.CALLS in duties:
            self._check_calls(before, act, after)
        if Duty.PROVE in duties and isinstance(act, acts.Pay):
            self._check_proof(before, act)
            self._check_half_chips(after, act)

    def finish(self, table: TableState) -> None:
        """Judges what the round's end leaves undone."""
        duties = table.setup.duties
        if table.hands_due:
            self._write_hands_not_cleared()
        if Duty.REPORT in duties:
            self._check_cards_reported(table)
        if Duty.GUESTS in duties:
            for said in table.guests_waiting:
                self._check_ignored(table, said)

    # Report

    def _check_reported(self, table: TableState, act: DealerAct) -> None:
        if not isinstance(act, acts.Settle | acts.PutBack):
            return
        self._check_cards_reported(table)
        bet = (act.seat, act.bet)
        is_short = table.error_on(*bet) < 0
        is_going_on = isinstance(act, acts.Pay) and table.in_hand == bet and is_short
        was_right = not table.error_on(*bet)
        if must_report(table, *bet) and not (is_going_on or was_right):
            reason = duty_reasons.MENDED_ALONE
            key = (_Slip.MENDED_ALONE, act.seat)
            self._notes.write(key, faults.NOT_REPORTED, reason, act.seat, bet=act.bet)

    def _check_cards_reported(self, table: TableState) -> None:
        if table.has_hidden_slip:
            reason = duty_reasons.CARDS_NOT_REPORTED
            self._notes.write(_Slip.CARDS_NOT_REPORTED, faults.NOT_REPORTED, reason)

    # Calls

    def _check_calls(self, before: TableState, act: DealerAct, after: TableState) -> None:
        said = before.amount_said
        if isinstance(act, acts.Pay):
            self._check_amount(after, act.seat, act.bet)
        elif said and moves_on_from_a_payout(act) and not was_paid(before, said):
            reason = duty_reasons.no_such_payout(said)
            seat, name = before.in_hand or (HOUSE, "")
            key = (_Slip.AMOUNT_CALL, seat, name)
            self._notes.write(key, faults.WRONG_CALL.under(Task.CALLING), reason, seat, bet=name)
        if isinstance(act, acts.Collect) and not act.stopped:
            self._check_all_called(before, act.seat)

    def _check_amount(self, table: TableState, seat: int, name: str) -> None:
        """A wrong payout that is called as it lies is one slip, and the payout's."""
        bet = table.places[seat].bets[name]
        due = table.due(seat, name)
        if (
            bet.called in (0, due.payout)
            or table.error_on(seat, name)
            or (seat, name) in self._notes
        ):
            return
        reason = duty_reasons.payout_miscalled(bet.called, due.payout)
        key = (_Slip.AMOUNT_CALL, seat, name)
        self._notes.write(key, faults.WRONG_CALL.under(Task.CALLING), reason, seat, bet=name)

    def _check_all_called(self, table: TableState, collected: int) -> None:
        missed = faults.CALL_MISSED.under(Task.CALLING)
        if collected != HOUSE and hand_is_to_be_called(table, collected):
            reason = duty_reasons.hand_not_called(table, collected)
            self._notes.write((_Slip.HAND_CALL, collected), missed, reason, collected)
        for seat, name in uncalled_payouts(table):
            was_called_as_it_lay = (
                table.places[seat].bets[name].called and (seat, name) in self._notes
            )
            if collected in (seat, HOUSE) and not was_called_as_it_lay:
                reason = duty_reasons.payout_not_called(table.due(seat, name))
                self._notes.write((_Slip.AMOUNT_CALL, seat, name), missed, reason, seat, bet=name)

    # Prove

    def _check_proof(self, table: TableState, pay: acts.Pay) -> None:
        """Chips that mend a wrong payout need no proof of their own."""
        due = table.due(pay.seat, pay.bet)
        paid_before = table.places[pay.seat].bets[pay.bet].paid
        is_mending = paid_before and (pay.seat, pay.bet) in self._notes
        is_one_chip = pay.chips == (due.payout,)
        slipped_after_proof = sum(map(sum, table.proof)) == due.payout != sum(pay.chips)
        if not is_large_at_odds(table, due) or is_mending or is_one_chip or slipped_after_proof:
            return
        if paid_before or not is_the_proof(table, pay.chips):
            kind = faults.NOT_PROVED
            reason = duty_reasons.not_proved(due)
        elif objection := object_to_cuts(table.proof, table.setup.rules.chips):
            kind = CUTS_FAULTS[objection]
            reason = reasons.badly_cut(table.proof, table.setup.rules.chips, objection)
        else:
            return
        key = (_Slip.PROOF, pay.seat, pay.bet)
        self._notes.write(key, kind.under(Task.PROVE), reason, pay.seat, bet=pay.bet)

    def _check_half_chips(self, table: TableState, pay: acts.Pay) -> None:
        house = table.setup.rules.chips
        paid = table.places[pay.seat].bets[pay.bet].paid
        if table.error_on(pay.seat, pay.bet) or house.is_needless_pile(paid):
            return
        halves = [chip for chip in paid if chip % DOLLAR]
        needed = [chip for chip in house.make(sum(paid)) if chip % DOLLAR]
        if len(halves) > len(needed):
            key = (_Slip.HALF_CHIPS, pay.seat, pay.bet)
            self._notes.write(
                key, faults.HALF_CHIPS, duty_reasons.HALF_CHIPS, pay.seat, bet=pay.bet
            )

    # Security

    def _write_hands_not_cleared(self) -> None:
        key = (_Slip.HANDS, self._notes.at)
        self._notes.write(key, faults.HANDS_NOT_CLEARED, duty_reasons.HANDS_NOT_CLEARED)

    def _check_security(self, table: TableState, act: DealerAct) -> None:
        if table.hands_due and not isinstance(act, acts.ClearHands):
            self._write_hands_not_cleared()
        if isinstance(act, acts.DealCards) and not table.loaded:
            self._notes.write(_Slip.NOT_LOADED, faults.NOT_LOADED, duty_reasons.NOT_LOADED)
        new_deck = table.setup.deal.new_deck
        if new_deck and table.has_bad_deck and isinstance(act, acts.LoadShuffler | acts.DealCards):
            reason = duty_reasons.bad_deck_used(new_deck)
            self._notes.write(_Slip.DECK, faults.BAD_DECK_USED, reason)
        if acts.calls_the_floor(act) and not table.begun:
            self._notes.forget(_Slip.DECK)

    # Guests

    def _check_reply(self, table: TableState, act: DealerAct) -> None:
        if not acts.calls_the_floor(act):
            self._acts_waited.update(table.guests_waiting)
        if not isinstance(act, acts.Reply) or act.number == 1:
            return
        if said := waiting_at(table, act.seat):
            reason = duty_reasons.right_reply(table, said)
            self._notes.write((_Slip.GUEST, said), faults.WRONG_REPLY, reason, act.seat)

    def _check_ignored(self, table: TableState, said: acts.Ask | acts.Complain) -> None:
        """A complaint about a bet that is left wrong is no slip beside that one."""
        is_mispaid = isinstance(said, acts.Complain) and table.error_on(said.seat, said.bet)
        if self._acts_waited[said] >= _ACTS_TO_NOTICE_A_GUEST and not is_mispaid:
            reason = duty_reasons.right_reply(table, said)
            self._notes.write((_Slip.GUEST, said), faults.GUEST_IGNORED, reason, said.seat)
