"""Says which duty an act is made for, so that it is timed, taught and shown as that duty's."""

from trainer.core.duties import Duty
from trainer.table import acts
from trainer.table.acts import HOUSE, DealerAct, Motion
from trainer.table.money.work import TransactionState
from trainer.table.payouts import unapproved_seats
from trainer.table.right_acts import has_slip_to_report
from trainer.table.state import TableState


def _in_transaction(work: TransactionState, act: DealerAct) -> Duty | None:
    if act == acts.Handle(Motion.TALK) or work.is_in_doubt:
        return Duty.GUESTS
    if act in (acts.Handle(Motion.SIGN), acts.Handle(Motion.DROP_SLIP)):
        return Duty.SECURITY
    if not acts.calls_the_floor(act):
        return None
    if work.is_guarded_fill:
        return Duty.SECURITY
    if work.is_cash_to_report:
        return Duty.GUESTS
    return Duty.APPROVAL if work.transaction.notes and work.needs_the_floor else None


def _in_round(table: TableState, act: DealerAct) -> Duty | None:
    match act:
        case acts.Reply():
            return Duty.GUESTS
        case acts.Prove():
            return Duty.PROVE
        case acts.CallAmount():
            return Duty.CALLS
        case acts.Announce(seat) if seat != HOUSE:
            return Duty.CALLS
    if not acts.calls_the_floor(act):
        return None
    if table.deck_is_spread:
        return Duty.SECURITY
    if has_slip_to_report(table):
        return Duty.REPORT
    return Duty.APPROVAL if unapproved_seats(table) else None


def duty_of(table: TableState, act: DealerAct) -> Duty | None:
    """Gives the duty of this round that an act is part of, if there is one."""
    duties = table.setup.duties
    if not duties:
        return None
    if isinstance(act, acts.Chore):
        duty: Duty | None = Duty.SECURITY
    elif table.work:
        duty = _in_transaction(table.work, act)
    else:
        duty = _in_round(table, act)
    return duty if duty in duties else None
