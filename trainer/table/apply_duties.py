"""What the acts of the duties do to a table: calls of amounts, proofs, chores, and talk with guests."""

from msgspec import structs

from trainer.core.chips import Stack
from trainer.core.duties import Duty
from trainer.core.language import tr
from trainer.table import acts
from trainer.table.acts import Impossible
from trainer.table.guests import REPLIES, waiting_at
from trainer.table.money.work import MOST_IN_A_PILE, MOST_PILES
from trainer.table.payouts import is_to_be_called
from trainer.table.state import TableState


def call_payout(table: TableState, cents: int) -> TableState:
    """An amount is for a payout of that much which has gone out, or else for the next."""
    if cents <= 0:
        raise Impossible(tr("that is no amount"))
    paid = [
        (seat, name) for seat, name, bet in table.bets() if sum(bet.paid) == cents != bet.called
    ]
    still_meant = [
        (seat, name) for seat, name in paid if is_to_be_called(table, table.due(seat, name))
    ]
    if table.in_hand in still_meant:
        still_meant = [table.in_hand]
    if still_meant and not table.proof:
        seat, name = still_meant[0]
        return table.with_bet(seat, name, called=cents)
    return structs.replace(table, amount_said=cents)


def prove(table: TableState, cuts: tuple[Stack, ...]) -> TableState:
    """Lays cuts in the middle, in place of any that are there, and says their amount."""
    chips = table.setup.rules.chips.values
    if not all(pile and set(pile).issubset(chips) for pile in cuts):
        raise Impossible(tr("the rack has no such chip"))
    if len(cuts) > MOST_PILES or any(len(pile) > MOST_IN_A_PILE for pile in cuts):
        raise Impossible(tr("there is no room for that pile"))
    return structs.replace(table, proof=cuts, amount_said=sum(map(sum, cuts)))


def load_shuffler(table: TableState) -> TableState:
    """Loads the discards, or the new deck."""
    if table.loaded or table.begun:
        raise Impossible(tr("the shuffler is loaded already"))
    return structs.replace(table, loaded=True)


def tap_out(table: TableState) -> TableState:
    """Has the next dealer come."""
    if not table.cleared or table.tapped_out:
        raise Impossible(tr("a dealer is tapped out once, after the round"))
    return structs.replace(table, tapped_out=True, hands_due=Duty.SECURITY in table.setup.duties)


def hear_guest(table: TableState, said: acts.Ask | acts.Complain) -> TableState:
    """Has a guest wait for an answer."""
    waiting = (
        table.guests_waiting if said in table.guests_waiting else (*table.guests_waiting, said)
    )
    return structs.replace(table, guests_waiting=waiting, guests_heard=(*table.guests_heard, said))


def ask_question(table: TableState, ask: acts.Ask) -> TableState:
    """Has a player ask the round's question."""
    question = table.setup.deal.question
    if not question or question.seat != ask.seat:
        raise Impossible(tr("seat {seat} has no question", seat=ask.seat))
    return hear_guest(table, ask)


def reply_to_guest(table: TableState, reply: acts.Reply) -> TableState:
    """Answers a guest, rightly or not."""
    said = waiting_at(table, reply.seat)
    if not said:
        raise Impossible(tr("seat {seat} is not waiting for a reply", seat=reply.seat))
    if not 1 <= reply.number <= REPLIES:
        raise Impossible(tr("the replies are 1 to {most}", most=REPLIES))
    return _answered(table, said)


def _answered(table: TableState, said: acts.Ask | acts.Complain) -> TableState:
    waiting = tuple(each for each in table.guests_waiting if each != said)
    return structs.replace(table, guests_waiting=waiting)


def without_complaint(table: TableState, seat: int, name: str) -> TableState:
    """To go back to a bet is an answer to a complaint about it."""
    return _answered(table, acts.Complain(seat, name)) if table.guests_waiting else table
