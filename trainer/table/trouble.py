"""What is wrong at a table just now, the remedy for each kind, and what putting it right does."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.settlement import Action, Settled
from trainer.table.acts import Remedy
from trainer.table.round import Trouble, TroubleKind
from trainer.table.state import Bet, TableState, Where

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
    if table.void:
        return []
    setup = table.setup
    in_sight = []
    for seat in setup.players:
        place = table.places[seat]
        if seat in setup.misdealt and place.holds_cards:
            in_sight.append(Trouble(TroubleKind.MISDEAL, seat))
        if place.exposed and place.where is Where.DOWN:
            in_sight.append(Trouble(TroubleKind.EXPOSED, seat))
        for name, bet in place.bets.items():
            if bet.touched:
                continue
            if bet.changed and bet.meddled:
                in_sight.append(Trouble(bet.meddled, seat, name))
            if kind := _trouble_with_size(table, seat, name, bet):
                in_sight.append(Trouble(kind, seat, name))
    return in_sight


def _trouble_with_size(table: TableState, seat: int, name: str, bet: Bet) -> TroubleKind | None:
    """A raise must match its Ante, and any other bet must be within the limits."""
    procedure = table.setup.procedure
    cents = bet.as_made
    if name == procedure.raise_bet:
        ante = table.places[seat].bets[procedure.ante]
        return None if cents == ante.as_made else TroubleKind.WRONG_RAISE
    limits = procedure.limits(table.setup.rules, name)
    is_under = 0 < cents < limits.least and not bet.plays
    return TroubleKind.OUTSIDE_LIMITS if is_under or cents > limits.most else None


def put_right(table: TableState, trouble: Trouble) -> TableState:
    """Gives the table once a trouble has been dealt with."""
    seat = trouble.seat
    name = trouble.bet
    bets = table.places[seat].bets
    match trouble.kind:
        case TroubleKind.MISDEAL:
            return _voided(table)
        case TroubleKind.EXPOSED:
            return table.with_place(seat, exposed=False)
        case TroubleKind.WRONG_RAISE:
            ante = bets[table.setup.procedure.ante]
            return table.with_bet(seat, name, stake=ante.as_made + bets[name].changed)
        case TroubleKind.OUTSIDE_LIMITS:
            return _brought_within_limits(table, seat, name)
        case _:
            return table.with_bet(seat, name, stake=bets[name].as_made, changed=0)


def _voided(table: TableState) -> TableState:
    """Gives every stake back, and takes back every payout."""
    for seat, name, bet in list(table.bets()):
        table = table.with_bet(seat, name, stake=bet.stake + bet.taken, taken=0, paid=())
    return structs.replace(table, void=True)


def _brought_within_limits(table: TableState, seat: int, name: str) -> TableState:
    """Once cards are out, a bet under the minimum plays. A raise that matches an Ante follows it."""
    procedure = table.setup.procedure
    limits = procedure.limits(table.setup.rules, name)
    bets = table.places[seat].bets
    bet = bets[name]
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
            if due.action is Action.PAY:
                yield seat, due


def needs_approval(table: TableState, due: Settled) -> bool:
    """Whether a payout must wait for the floor: it is capped, or large at a table with money."""
    setup = table.setup
    return due.capped or (due.payout >= setup.rules.approval_from and not setup.deal.cards_only)


def unapproved_seats(table: TableState) -> list[int]:
    """Lists the seats with a payout in sight that must wait for the floor."""
    seats = []
    for seat, due in _payouts_in_sight(table):
        place = table.places[seat]
        if needs_approval(table, due) and not (place.approved or place.bets[due.bet].touched):
            seats.append(seat)
    return seats


def payout_may_need_the_floor(table: TableState) -> bool:
    """Whether a payout in sight is capped, or large."""
    large = table.setup.rules.approval_from
    return any(due.capped or due.payout >= large for _, due in _payouts_in_sight(table))
