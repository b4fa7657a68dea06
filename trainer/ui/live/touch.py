"""What lies under a finger or the pointer at the live table."""

from enum import Enum, auto

from msgspec import Struct
from PySide6.QtCore import QPointF

from trainer.core.chips import Stack
from trainer.core.duties import Duty
from trainer.scene.layout import load_layout
from trainer.scene.scene import DEALER, PLAYER, SHOE, cut_spot, pay_spot, seat_spot, tube_spots
from trainer.table.acts import HOUSE, TOKE
from trainer.table.money.scene import MAT
from trainer.table.scene import DISCARDS, MIDDLE, OWN_HANDS, RACK, owner
from trainer.table.state import TableState
from trainer.ui.felt.marks import LABEL_HEIGHT
from trainer.ui.felt.view import FeltView

HELD_SPOT = "held"
"""Where the chips in the dealer's hand are drawn."""


class Thing(Enum):
    """A kind of thing on the table that can be touched."""

    CLOTH = auto()
    RACK = auto()
    HELD = auto()
    """The chips in the dealer's hand."""
    SHUFFLER = auto()
    DISCARDS = auto()
    OWN_HANDS = auto()
    MIDDLE = auto()
    """Where a payout is proved."""
    NEW_DECK = auto()
    SEAT = auto()
    PLAYER = auto()
    BET = auto()
    BESIDE = auto()
    """Where a bet's payout goes."""
    CARDS = auto()
    SETS = auto()


class Touch(Struct, frozen=True):
    """A thing that is touched, and as much as is known of which one it is."""

    thing: Thing = Thing.CLOTH
    seat: int = HOUSE
    bet: str = ""
    chips: Stack = ()
    """What it draws from the rack: one chip from a tube, or a whole cut from its tab."""
    card: int | None = None
    """Its place in a hand that is spread."""
    group: int | None = None
    """Its place among the sets of a hand that is being set."""


class _Finger(Struct, frozen=True):
    felt: FeltView
    point: QPointF

    def is_on(self, spot: str, *, across: float = 0, down: float = 0) -> bool:
        """Whether it is on a spot, or within so much of it. A felt need not have every spot."""
        scene = self.felt.scene
        if not scene or spot not in load_layout(scene.layout).spots:
            return False
        return self.felt.spot_rect(spot).adjusted(-across, -down, across, down).contains(self.point)


def touch_at(felt: FeltView, table: TableState, point: QPointF) -> Touch:
    """Finds what lies at a point of the felt. Where nothing does, it is the cloth."""
    finger = _Finger(felt, point)
    if touch := _on_the_dealers_side(finger, table):
        return touch
    if table.deck_is_spread:
        return Touch(Thing.NEW_DECK) if finger.is_on(MAT) else Touch()
    if Duty.PROVE in table.setup.duties and finger.is_on(MIDDLE):
        return Touch(Thing.MIDDLE)
    for seat in table.setup.players:
        if touch := _at_seat(finger, table, seat):
            return touch
    if touch := _on_spread_hand(finger, DEALER, HOUSE):
        return touch
    if table.spread is not None and (touch := _on_spread_hand(finger, PLAYER, table.spread)):
        return touch
    return Touch()


def _on_the_dealers_side(finger: _Finger, table: TableState) -> Touch | None:
    house = table.setup.rules.chips
    if Duty.SECURITY in table.setup.duties and finger.is_on(OWN_HANDS, down=10):
        return Touch(Thing.OWN_HANDS)
    for cents, tube in tube_spots(house).items():
        if finger.is_on(cut_spot(tube)):
            return Touch(Thing.RACK, chips=(cents,) * house[cents].cut)
        if finger.is_on(tube):
            return Touch(Thing.RACK, chips=(cents,))
    if finger.is_on(RACK, down=8):
        return Touch(Thing.RACK)
    if finger.is_on(HELD_SPOT, down=24):
        return Touch(Thing.HELD)
    if finger.is_on(SHOE, across=36, down=24):
        return Touch(Thing.SHUFFLER)
    if finger.is_on(DISCARDS, across=26, down=24):
        return Touch(Thing.DISCARDS)
    return None


def _at_seat(finger: _Finger, table: TableState, seat: int) -> Touch | None:
    has_toke = TOKE in table.places[seat].bets
    bets = [bet for bet in table.setup.procedure.table_bets if bet != TOKE or has_toke]
    # A touch right on one bet comes before a touch on the label between two.
    for reach in (0, LABEL_HEIGHT):
        for bet in bets:
            spot = seat_spot(seat, bet)
            if finger.is_on(spot, across=1, down=reach):
                return Touch(Thing.BET, seat, bet)
            if finger.is_on(pay_spot(spot), across=2, down=reach):
                return Touch(Thing.BESIDE, seat, bet)
    if finger.is_on(seat_spot(seat, "cards"), across=6, down=8):
        return Touch(Thing.CARDS, seat)
    if finger.is_on(seat_spot(seat, PLAYER), across=20, down=14):
        return Touch(Thing.PLAYER, seat)
    if finger.is_on(seat_spot(seat)):
        return Touch(Thing.SEAT, seat)
    return None


def _on_spread_hand(finger: _Finger, spot: str, seat: int) -> Touch | None:
    if not finger.is_on(spot, across=10, down=16):
        return None
    sets_spot = f"{spot}.sets"
    thing = Thing.SETS if finger.is_on(sets_spot, across=10, down=16) else Thing.CARDS
    group = finger.felt.group_at(sets_spot, finger.point)
    return Touch(thing, seat, card=_place_of_card(finger, seat), group=group)


def _place_of_card(finger: _Finger, seat: int) -> int | None:
    card = finger.felt.card_at(finger.point)
    if not card:
        return None
    whose, _, place = card.laid.key.rpartition(".")
    return int(place) if whose == owner(seat) else None
