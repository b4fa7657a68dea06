"""What lies under a finger or the pointer at the live table."""

from enum import Enum, auto

from msgspec import Struct
from PySide6.QtCore import QPointF

from trainer.scene.layout import load_layout
from trainer.scene.scene import DEALER, PLAYER, SHOE, pay_spot, seat_spot, tube_spots
from trainer.table.acts import HOUSE, TOKE
from trainer.table.scene import DISCARDS, RACK, owner
from trainer.table.state import TableState
from trainer.ui.felt.view import FeltView


class Thing(Enum):
    CLOTH = auto()
    RACK = auto()
    HELD = auto()
    SHUFFLER = auto()
    DISCARDS = auto()
    SEAT = auto()
    BET = auto()
    BESIDE = auto()
    CARDS = auto()
    SETS = auto()


class Touch(Struct, frozen=True):
    thing: Thing = Thing.CLOTH
    seat: int = HOUSE
    bet: str = ""
    chip: int = 0
    card: int | None = None
    """Its place in a hand that is spread."""
    group: int | None = None
    """Its place among the sets of a hand that is being set."""


def touch_at(felt: FeltView, table: TableState, point: QPointF) -> Touch:
    spots = load_layout(felt.scene.layout).spots if felt.scene else {}

    def on(spot: str, across: float = 0, down: float = 0) -> bool:
        return spot in spots and felt.spot_rect(spot).adjusted(
            -across, -down, across, down
        ).contains(point)

    for cents, tube in tube_spots(table.setup.rules.chips).items():
        if on(tube, 0, 12):
            return Touch(Thing.RACK, chip=cents)
    if on(RACK, 0, 12):
        return Touch(Thing.RACK)
    for thing, spot, across in (
        (Thing.HELD, "held", 0),
        (Thing.SHUFFLER, SHOE, 36),
        (Thing.DISCARDS, DISCARDS, 26),
    ):
        if on(spot, across, 24):
            return Touch(thing)
    for seat in table.setup.players:
        for down in (0, 12):
            for bet in reversed(list(table.setup.procedure.table_bets)):
                if bet == TOKE and bet not in table.places[seat].bets:
                    continue
                if on(seat_spot(seat, bet), 0, down):
                    return Touch(Thing.BET, seat, bet)
                if on(pay_spot(seat_spot(seat, bet)), 0, down):
                    return Touch(Thing.BESIDE, seat, bet)
        if on(seat_spot(seat, "cards"), 6, 8):
            return Touch(Thing.CARDS, seat)
        if on(seat_spot(seat)) or on(seat_spot(seat, "player")):
            return Touch(Thing.SEAT, seat)
    for spot, held in ((DEALER, HOUSE), (PLAYER, table.spread)):
        if held is not None and on(spot, 10, 16):
            card = felt.card_at(point)
            group = felt.group_at(f"{spot}.sets", point)
            whose, _, place = card.laid.key.rpartition(".") if card else ("", "", "")
            thing = Thing.SETS if on(f"{spot}.sets", 10, 16) else Thing.CARDS
            return Touch(
                thing, held, card=int(place) if whose == owner(held) else None, group=group
            )
    return Touch()
