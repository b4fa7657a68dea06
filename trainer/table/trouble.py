"""What is wrong at a table just now, the remedy for each kind, and what putting it right does."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.settlement import Action, Settled
from trainer.table.acts import Remedy
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import TableState, Where

REMEDIES = {
    TroubleKind.LATE_BET: Remedy.REFUSE,
    TroubleKind.ADDED: Remedy.FLOOR,
    TroubleKind.PINCHED: Remedy.FLOOR,
    TroubleKind.WRONG_RAISE: Remedy.CORRECT,
    TroubleKind.OUTSIDE_LIMITS: Remedy.CORRECT,
    TroubleKind.MIS_SET: Remedy.CORRECT,
    TroubleKind.MISDEAL: Remedy.FLOOR,
    TroubleKind.EXPOSED: Remedy.FLOOR,
}


def troubles(table: TableState) -> list[Trouble]:
    """Lists what a dealer who is watching could challenge. A mis-set hand is simply set again."""
    setup = table.setup
    found = list[Trouble]()
    if table.void:
        return found
    for seat in setup.players:
        place = table.places[seat]
        if seat in setup.misdealt and place.holds_cards:
            found.append(Trouble(TroubleKind.MISDEAL, seat))
        if place.exposed and place.where is Where.DOWN:
            found.append(Trouble(TroubleKind.EXPOSED, seat))
        for name, bet in place.bets.items():
            if bet.touched:
                continue
            if bet.changed and bet.meddled:
                found.append(Trouble(bet.meddled, seat, name))
            limits = setup.procedure.limits(setup.rules, name)
            if name == setup.procedure.raise_bet:
                if bet.as_made != place.bets[setup.procedure.ante].as_made:
                    found.append(Trouble(TroubleKind.WRONG_RAISE, seat, name))
            elif bet.as_made > limits.most or (0 < bet.as_made < limits.least and not bet.plays):
                found.append(Trouble(TroubleKind.OUTSIDE_LIMITS, seat, name))
    return found


def put_right(table: TableState, trouble: Trouble) -> TableState:
    """Gives the table once a trouble has been dealt with."""
    setup = table.setup
    seat = trouble.seat
    name = trouble.bet
    if trouble.kind is TroubleKind.MISDEAL:
        for each, name, bet in list(table.bets()):
            table = table.with_bet(each, name, stake=bet.stake + bet.taken, taken=0, paid=())
        return structs.replace(table, void=True)
    if trouble.kind is TroubleKind.EXPOSED:
        return table.with_place(seat, exposed=False)
    bets = table.places[seat].bets
    procedure = setup.procedure
    bet = bets[name]
    if trouble.kind is TroubleKind.WRONG_RAISE:
        return table.with_bet(seat, name, stake=bets[procedure.ante].as_made + bet.changed)
    if trouble.kind is not TroubleKind.OUTSIDE_LIMITS:
        return table.with_bet(seat, name, stake=bet.as_made, changed=0)
    limits = procedure.limits(setup.rules, name)
    if table.begun and bet.as_made < limits.least:
        return table.with_bet(seat, name, plays=True)
    within = min(max(bet.as_made, limits.least), limits.most)
    raised = bets.get(procedure.raise_bet) if name == procedure.ante else None
    if raised and not raised.touched and raised.as_made == bet.as_made:
        table = table.with_bet(seat, procedure.raise_bet, stake=within + raised.changed)
    return table.with_bet(seat, name, stake=within + bet.changed)


def card_is_past(table: TableState) -> bool:
    """Whether a card lies past the end of the game, which the floor has not seen."""
    return table.on_grid > max(table.setup.cards_due, table.floor_saw)


def _payouts_in_sight(table: TableState) -> Iterator[tuple[int, Settled]]:
    for seat, name, _ in table.bets():
        if table.house_is_known or table.places[seat].where is Where.UP:
            due = table.due(seat, name)
            yield from [(seat, due)] * (due.action is Action.PAY)


def needs_approval(table: TableState, due: Settled) -> bool:
    setup = table.setup
    return due.capped or (due.payout >= setup.rules.approval_from and not setup.deal.cards_only)


def unapproved_seats(table: TableState) -> list[int]:
    """Lists the seats with a payout in sight that must wait for the floor."""
    return [
        seat
        for seat, due in _payouts_in_sight(table)
        if needs_approval(table, due)
        and not (table.places[seat].approved or table.places[seat].bets[due.bet].touched)
    ]


def payout_may_need_the_floor(table: TableState) -> bool:
    """Whether a payout in sight is capped, or large."""
    large = table.setup.rules.approval_from
    return any(due.capped or due.payout >= large for _, due in _payouts_in_sight(table))
