"""Names the duty that is due. A prompt never tells a result or an amount, or that anything is wrong."""

from trainer.core.duties import Duty
from trainer.core.language import Phrase, tr
from trainer.table import acts
from trainer.table.acts import HOUSE, DealerAct
from trainer.table.money.transaction import TransactionKind
from trainer.table.money.work import TransactionState
from trainer.table.payouts import uncalled_payouts
from trainer.table.right_acts import routine_acts
from trainer.table.state import TableState

_TRANSACTIONS = {
    TransactionKind.BUY_IN: Phrase("Do the buy-in at seat {seat}."),
    TransactionKind.CHANGE: Phrase("Make change for seat {seat}."),
    TransactionKind.COLOUR_UP: Phrase("Colour up seat {seat}."),
    TransactionKind.TOKE: Phrase("Take the toke from seat {seat}."),
}


def prompt(table: TableState) -> str:
    """Says what the dealer's duty is now, such as "Settle seat 4."."""
    if table.hands_due:
        return tr("Clear your hands.")
    if table.work:
        return _at_transaction(table.work)
    if table.deck_is_spread:
        return tr("Check the new deck. Load it, or call the floor.")
    if table.guests_waiting and Duty.GUESTS in table.setup.duties:
        return tr("Answer the guest at seat {seat}.", seat=table.guests_waiting[0].seat)
    if not (table.loaded or table.closed or table.begun):
        return tr("Load the shuffler.")
    if not (table.closed or table.begun):
        return tr("Look over the bets, and close the betting.")
    if table.void:
        return tr("Collect the cards.")
    return _with_hands(table) if table.setup.procedure.hand_size else _on_the_grid(table)


def _at_transaction(work: TransactionState) -> str:
    transaction = work.transaction
    if (
        Duty.GUESTS in work.duties
        and (work.is_to_be_talked_to or work.is_in_doubt)
        and not work.talked
    ):
        return tr("Look after the guest at seat {seat}.", seat=transaction.seat)
    if work.is_guarded_fill:
        return tr("Take the fill with the floor there. Check the chips, the table and the date.")
    if transaction.kind is TransactionKind.FILL:
        return tr("Check the fill against its slip.")
    return str(_TRANSACTIONS[transaction.kind].filled(seat=transaction.seat))


def _seat_of(table: TableState, act: DealerAct) -> int:
    """Gives the place that an act is for. The floor is called for the first seat still to be paid."""
    if isinstance(act, acts.CallAmount):
        seat, _ = uncalled_payouts(table)[0]
        return seat
    if act == acts.Call(acts.FLOOR) or isinstance(act, acts.Prove):
        waiting = (
            seat for seat, name, bet in table.bets() if bet.is_open and table.due(seat, name).payout
        )
        return table.spread or next(waiting)
    return HOUSE if isinstance(act, acts.Call | acts.MoneyAct) else act.seat


def _with_hands(table: TableState) -> str:
    to_be_dealt = table.next_to_be_dealt
    if to_be_dealt is not None:
        return tr("Deal the hands.")
    due = routine_acts(table)
    if table.setup.misdealt or not due:
        return tr("Look over the hands, and watch the players.")
    seat = _seat_of(table, due[0])
    if seat != HOUSE and table.folded(seat):
        return tr("Settle the fold at seat {seat}.", seat=seat)
    if seat != HOUSE and table.setup.procedure.sets_hands and table.setup.house_plays:
        return tr("Settle seat {seat}: set the hand first.", seat=seat)
    if seat != HOUSE:
        return tr("Settle seat {seat}.", seat=seat)
    if isinstance(due[0], acts.Collect):
        return tr("Collect your own hand.")
    return tr("Read your own hand, and call it.")


def _on_the_grid(table: TableState) -> str:
    """Until the call is made, the prompt stays the same, so that it does not show the match."""
    due = routine_acts(table)
    if not due or isinstance(due[0], acts.Collect):
        return tr("Collect the cards.")
    seat = _seat_of(table, due[0])
    if seat == HOUSE:
        return tr("Deal to the first match, and call the result.")
    if isinstance(due[0], acts.Take):
        return tr("Clear the losers at seat {seat}.", seat=seat)
    return tr("Settle the winner at seat {seat}.", seat=seat)
