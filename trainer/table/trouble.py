"""What is wrong at a table just now, the remedy for each kind, and what putting it right does."""

from msgspec import structs

from trainer.table.acts import HOUSE, Remedy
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


def is_a_remedy(remedy: Remedy, trouble: Trouble) -> bool:
    """Whether a challenge is a right one. The floor always is, and so is refusing a bet for its size."""
    if remedy is Remedy.REFUSE and trouble.kind is TroubleKind.OUTSIDE_LIMITS:
        return True
    return remedy in (Remedy.FLOOR, REMEDIES[trouble.kind])


def troubles(table: TableState) -> list[Trouble]:
    """Lists what a dealer who is watching could challenge. A mis-set hand is simply set again."""
    if table.void or table.deck_is_spread:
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


def shows_mis_set_hand(table: TableState, seat: int) -> bool:
    """Whether a player's hand lies face up, and they had set it wrong."""
    setup = table.setup
    if seat == HOUSE or seat in setup.misdealt or table.places[seat].where is not Where.UP:
        return False
    return setup.procedure.is_mis_set(setup.hands[seat])


def wrong_bets(table: TableState) -> list[tuple[int, str]]:
    """Lists the seat and name of each bet that has been settled, and lies wrong."""
    return [
        (seat, name)
        for seat, name, bet in table.bets()
        if bet.touched and table.error_on(seat, name)
    ]
