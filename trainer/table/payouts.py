"""What a payout needs beside its chips: the floor's approval, a proof, and a call."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from trainer.core.chips import Stack
from trainer.core.duties import Duty
from trainer.core.money import DOLLAR
from trainer.core.settlement import Action, Settled
from trainer.table.acts import TOKE
from trainer.table.state import TableState, Where

PROVED_FROM = 100 * DOLLAR


def payouts_in_sight(table: TableState) -> Iterator[tuple[int, Settled]]:
    """Lists the winning bets that the cards have shown, each with its seat, paid or not."""
    for seat, name, _ in table.bets():
        if table.house_is_known or table.places[seat].where is Where.UP:
            due = table.due(seat, name)
            if due.action is Action.PAY:
                yield seat, due


def winnings(table: TableState) -> Counter[int]:
    """Adds up the cents in sight that each player has won. A bet for the dealer is not theirs."""
    by_seat = Counter[int]()
    for seat, due in payouts_in_sight(table):
        if due.bet != TOKE:
            by_seat[seat] += due.payout
    return by_seat


def needs_approval(table: TableState, due: Settled, with_others: int = 0) -> bool:
    """Whether a payout must wait for the floor: it is capped, or large at a table with money.

    Under the duty, `with_others` cents that the same player wins count towards that.
    """
    setup = table.setup
    cents = due.payout + with_others if Duty.APPROVAL in setup.duties else due.payout
    return due.capped or (cents >= setup.rules.approval_from and not setup.deal.cards_only)


def unapproved_seats(table: TableState) -> list[int]:
    """Lists the seats with a payout in sight that must wait for the floor, in the order of settling."""
    won = winnings(table)
    seats = []
    for seat, due in payouts_in_sight(table):
        place = table.places[seat]
        others = 0 if due.bet == TOKE else won[seat] - due.payout
        is_waiting = not (place.approved or place.bets[due.bet].touched)
        if is_waiting and needs_approval(table, due, others):
            seats.append(seat)
    return list(dict.fromkeys(seats))


def payout_may_need_the_floor(table: TableState) -> bool:
    """Whether a payout in sight is capped or large, or waits for approval."""
    large = table.setup.rules.approval_from
    is_large = any(due.capped or due.payout >= large for _, due in payouts_in_sight(table))
    return is_large or bool(unapproved_seats(table))


def is_large_at_odds(table: TableState, due: Settled) -> bool:
    """Whether a payout is one that the duty to prove is about."""
    is_at_odds = due.odds is not None and due.odds.ratio != 1
    return Duty.PROVE in table.setup.duties and is_at_odds and due.payout >= PROVED_FROM


def needs_proof(table: TableState, due: Settled) -> bool:
    """Whether a payout in the fewest chips must be proved. One chip proves itself."""
    return is_large_at_odds(table, due) and due.payout not in due.chips


def is_the_proof(table: TableState, chips: Stack) -> bool:
    """Whether these are the very chips that lie proved in the middle."""
    return sorted(chain(*table.proof)) == sorted(chips)


def seats_to_approve(table: TableState) -> list[int]:
    """Lists the seats that the floor approves now: those that it can see, and under the duty just one."""
    unseen = set()
    if not table.proof:
        for seat, due in payouts_in_sight(table):
            if needs_proof(table, due) and table.places[seat].bets[due.bet].is_open:
                unseen.add(seat)
    seats = [seat for seat in unapproved_seats(table) if seat not in unseen]
    if Duty.APPROVAL not in table.setup.duties:
        return seats
    return [table.spread] if table.spread and table.spread in seats else seats[:1]


def is_to_be_called(table: TableState, due: Settled) -> bool:
    """Whether the amount of a payout must be said aloud."""
    is_above_even = due.odds is not None and due.odds.ratio > 1
    return Duty.CALLS in table.setup.duties and is_above_even


def was_paid(table: TableState, cents: int) -> bool:
    """Whether a payout of just this amount lies on the felt."""
    return any(sum(bet.paid) == cents for _, _, bet in table.bets())


def uncalled_payouts(table: TableState) -> list[tuple[int, str]]:
    """Lists the seat and name of each bet that is rightly paid, but whose amount is still to be called."""
    uncalled = []
    for seat, name, bet in table.bets():
        if bet.paid and not table.error_on(seat, name):
            due = table.due(seat, name)
            if is_to_be_called(table, due) and bet.called != due.payout:
                uncalled.append((seat, name))
    return uncalled


def hand_is_to_be_called(table: TableState, seat: int) -> bool:
    """Whether a player's hand is face up to be compared, and the dealer has not said what it counts."""
    setup = table.setup
    place = table.places[seat]
    hand = setup.hands[seat]
    if Duty.CALLS not in setup.duties or setup.misdealt or place.announced:
        return False
    is_compared = setup.house_plays and table.house_is_known and not hand.folded
    if not (is_compared and place.where is Where.UP):
        return False
    return setup.procedure.number(hand) <= setup.procedure.top_number
