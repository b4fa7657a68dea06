"""Where the keyboard's cursor can stand at the live table, and where each arrow takes it."""

from msgspec import Struct

from trainer.core.language import tr
from trainer.scene.layout import load_layout, with_seats
from trainer.scene.scene import DEALER, PLAYER, SHOE, seat_spot
from trainer.table.acts import HOUSE, TOKE
from trainer.table.procedure import Procedure
from trainer.table.scene import CARDS
from trainer.table.state import TableState
from trainer.ui.kit import keys

_BET_KEYS = "AZJQS"
_TOKE_KEY = "K"
"""No chip, and no other move at a game with so many bets, has these letters."""
_ABOVE_EVERY_BET = -200


class Stop(Struct, frozen=True):
    """One of a seat's bets, or with no bet the place as a whole."""

    seat: int
    bet: str = ""


DEALERS_PLACE = Stop(HOUSE)


def bet_keys(procedure: Procedure) -> dict[str, str]:
    """Gives the key that reaches each bet of the cursor's seat."""
    return dict(zip(procedure.bet_names, _BET_KEYS, strict=False)) | {TOKE: _TOKE_KEY}


def bets_at(table: TableState, seat: int) -> list[str]:
    """Lists the spots of a seat that have a bet, or had one that the dealer has since moved."""
    return [name for name, bet in table.places[seat].bets.items() if bet.stake or bet.touched]


def stop_spot(table: TableState, stop: Stop) -> str:
    """Gives the spot that the cursor rings."""
    has_hands = bool(table.setup.procedure.hand_size)
    if stop.bet:
        return seat_spot(stop.seat, stop.bet)
    if stop.seat == HOUSE:
        return DEALER if has_hands else SHOE
    return seat_spot(stop.seat, CARDS if has_hands else PLAYER)


def name_stop(table: TableState, stop: Stop) -> str:
    """Names a stop for a screen reader."""
    procedure = table.setup.procedure
    if stop.bet:
        return tr("Seat {seat}: {bet}", seat=stop.seat, bet=procedure.table_bets[stop.bet])
    if stop.seat != HOUSE:
        return tr("Seat {seat}", seat=stop.seat)
    return tr("Your own hand") if procedure.hand_size else tr("The shuffler")


def _centre(table: TableState, spot: str) -> tuple[float, float]:
    layout = load_layout(with_seats(table.setup.procedure.layout, table.setup.seats))
    return layout.spots[spot].at


def _across(table: TableState, stop: Stop) -> float:
    x, _ = _centre(table, stop_spot(table, stop))
    return x


def _depth(table: TableState, stop: Stop) -> int:
    """Gives how far a stop lies below the middle of its seat, so that rows line up round the table."""
    _, y = _centre(table, stop_spot(table, stop))
    _, seat_y = _centre(table, seat_spot(stop.seat))
    return round(y - seat_y) if stop.bet else _ABOVE_EVERY_BET


def _stops_at(table: TableState, seat: int) -> list[Stop]:
    return [Stop(seat), *(Stop(seat, bet) for bet in bets_at(table, seat))]


def _sideways(table: TableState, here: Stop, way: int) -> Stop:
    """Goes to the next bet in this row, or else to the nearest row of the next seat."""

    def ahead(stop: Stop) -> float:
        return way * (_across(table, stop) - _across(table, here))

    seats = [Stop(seat) for seat in table.setup.players]
    if here.seat == HOUSE:
        return min((each for each in seats if ahead(each) > 0), key=ahead, default=here)
    depth = _depth(table, here)
    in_row = [each for each in _stops_at(table, here.seat) if _depth(table, each) == depth]
    if further := [each for each in in_row if ahead(each) > 0]:
        return min(further, key=ahead)
    beyond = [each for each in seats if way * (each.seat - here.seat) > 0]
    if not beyond:
        return here
    next_seat = _stops_at(table, min(beyond, key=ahead).seat)
    return min(next_seat, key=lambda each: (abs(_depth(table, each) - depth), ahead(each)))


def _up_or_down(table: TableState, here: Stop, way: int) -> Stop:
    """Goes to a seat's next row. Below every seat is the dealer's own place."""

    def aside(stop: Stop) -> float:
        return abs(_across(table, stop) - _across(table, here))

    if here.seat == HOUSE:
        seats = [Stop(seat) for seat in table.setup.players]
        return min(seats, key=aside) if way < 0 else here

    def ahead(stop: Stop) -> int:
        return way * (_depth(table, stop) - _depth(table, here))

    further = [each for each in _stops_at(table, here.seat) if ahead(each) > 0]
    past_the_last = DEALERS_PLACE if way > 0 else here
    return min(further, key=lambda each: (ahead(each), aside(each)), default=past_the_last)


def after_arrow(table: TableState, here: Stop | None, arrow: str) -> Stop:
    """Gives the next stop that way on the screen. From nowhere, Left and Right go to the table's ends."""
    if here is None and arrow in (keys.LEFT, keys.RIGHT):
        players = table.setup.players
        return Stop(min(players) if arrow == keys.LEFT else max(players))
    way = 1 if arrow in (keys.RIGHT, keys.DOWN) else -1
    if arrow in (keys.LEFT, keys.RIGHT):
        return _sideways(table, here or DEALERS_PLACE, way)
    return _up_or_down(table, here or DEALERS_PLACE, way)
