"""Shows a table's state as a scene. Nothing in it is counted, ringed or captioned."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.chips import stacked
from trainer.scene.layout import with_seats
from trainer.scene.scene import (
    DEALER,
    PLAYER,
    SHOE,
    Chips,
    Flag,
    Group,
    Item,
    Mark,
    Person,
    Reach,
    Row,
    Scene,
    Speech,
    Tag,
    lay,
    pay_spot,
    seat_spot,
)
from trainer.table import acts as a
from trainer.table.acts import HOUSE, TOKE, Act, SetPlaces
from trainer.table.faults import Duty, Fault
from trainer.table.money.scene import FLOOR_SPEAKS, MAT, handling_spot, work_shown
from trainer.table.state import TableState, Where
from trainer.table.words import speech

DISCARDS = "discards"
RACK = "rack"
_DISCARDS_SHOWN = 9


def owner(seat: int) -> str:
    """Gives what the keys of a place's cards start with."""
    return seat_spot(seat) if seat else DEALER


def look_of(table: TableState, seat: int) -> int:
    looks = table.setup.deal.looks
    return looks[seat - 1] if seat <= len(looks) else seat


def hand_spot(table: TableState, seat: int) -> str:
    """Gives the spot where a place's cards lie, or will."""
    return DEALER if seat == HOUSE else PLAYER if table.spread == seat else seat_spot(seat, "cards")


def act_spot(table: TableState, act: Act) -> str:
    """Gives the spot that an act is done at, or "" for a call."""
    if table.work or isinstance(act, a.MoneyAct):
        return handling_spot(table.work, act) if table.work else ""
    if isinstance(act, a.Settle | a.PutBack | a.Add | a.Pinch | a.Complain):
        return seat_spot(act.seat, act.bet)
    if isinstance(act, a.Raise):
        return seat_spot(act.seat, table.setup.procedure.raise_bet)
    if isinstance(act, a.Challenge):
        return seat_spot(act.seat)
    if isinstance(act, a.Collect):
        return hand_spot(table, act.seat) if table.setup.procedure.hand_size else DISCARDS
    if isinstance(act, a.Call | a.Approve):
        return ""
    return hand_spot(table, act.seat) if table.setup.procedure.hand_size else SHOE


def bets_shown(table: TableState) -> Iterator[Chips]:
    """Shows each stake, with chips that came late apart from it, and its payout beside it."""
    for seat, name, bet in table.bets():
        spot = seat_spot(seat, name)
        added = min(bet.stake, max(0, bet.changed))
        if bet.stake > added:
            yield Chips.worth(spot, bet.stake - added)
        if added:
            yield Chips.worth(f"{spot}.added", added)
        if bet.paid:
            yield Chips(pay_spot(spot), stacked(bet.paid))


def grid_shown(table: TableState) -> Iterator[Row]:
    if table.house.where is Where.UP:
        for box, laid in enumerate(lay(table.setup.deal.dealer[: table.on_grid], DEALER), 1):
            yield Row(f"box{box}", (Group((laid,)),))


def hand_groups(
    table: TableState, seat: int, sets: SetPlaces, *, gaps: bool = False
) -> tuple[list[Group], list[Group]]:
    """Lays out a hand that is face up: its sets, and the rest as the player showed them."""
    hand = table.setup.hands[seat]
    used = {place for each in sets for place in each}
    laid = lay(hand.cards, owner(seat))
    made = [Group(tuple(laid[at] for at in each), mark=Mark.OUTLINE, fanned=True) for each in sets]
    others = [at for at in range(len(laid)) if at not in hand.pile]
    rest = (
        tuple(
            structs.replace(laid[at], card=None) if at in used else laid[at]
            for at in part
            if gaps or at not in used
        )
        for part in ((hand.pile, others) if gaps or not sets else ([*hand.pile, *others],))
    )
    return made, [Group(cards, fanned=table.setup.procedure.sets_hands) for cards in rest if cards]


def hand_shown(table: TableState, seat: int, spot: str) -> Row:
    place = table.places[seat]
    cards = table.setup.hands[seat].cards
    if place.where is Where.UP and spot in (DEALER, PLAYER):
        made, rest = hand_groups(table, seat, place.sets or ())
        return Row(spot, (*made, *rest))
    laid = lay(cards, owner(seat), face_up=place.where is Where.UP)
    if place.exposed:
        laid = (*laid[:-1], structs.replace(laid[-1], face_up=True))
    folded = bool(seat) and table.folded(seat) and not place.exposed
    return Row(
        spot, (Group(laid, fanned=True, piled=folded, mark=Mark.DIM if folded else Mark.NONE),)
    )


def _discards(table: TableState) -> Row:
    setup = table.setup
    gone = (n for n in (*setup.settle_order, HOUSE) if table.places[n].where is Where.DISCARDS)
    cards = [
        laid
        for seat in gone
        for laid in lay(
            setup.hands[seat].cards[: table.on_grid or None], owner(seat), face_up=False
        )
    ]
    return Row(DISCARDS, (Group(tuple(cards[-_DISCARDS_SHOWN:]), piled=True),) if cards else ())


def _people(table: TableState) -> Iterator[Person]:
    """Shows who is at the table. A newcomer sits down to buy in, once whoever is leaving has gone."""
    here = {
        seat: Person(seat_spot(seat, PLAYER), look_of(table, seat), table.places[seat].bankroll)
        for seat in table.setup.players
    }
    for work in reversed([each for each in table.works if not each.done]):
        given = work.transaction
        if given.arrives and work is not table.work:
            here.pop(given.seat, None)
        elif given.arrives or given.leaves:
            here[given.seat] = Person(seat_spot(given.seat, PLAYER), given.look, 0)
    yield from here.values()


def _bets_for_the_dealer(table: TableState) -> Iterator[Item]:
    procedure = table.setup.procedure
    for seat, name, bet in table.bets():
        if name == TOKE and bet.stake:
            yield Tag(seat_spot(seat, f"{TOKE}.tag"), "Dealer")
            if not (table.closed or table.begun):
                rides_on = procedure.bet_names[procedure.rides_on(TOKE)]
                yield Speech(seat_spot(seat, PLAYER), f"One for you, on {rides_on}!")


def table_scene(table: TableState) -> Scene:
    """Shows the whole live table, from the dealer's place."""
    setup = table.setup
    items = list[Item](_people(table))
    layout = with_seats(setup.procedure.layout, setup.seats)
    if work := table.work:
        return Scene(layout, (*items, *work_shown(work)))
    items += (*bets_shown(table), *_bets_for_the_dealer(table))
    if setup.procedure.hand_size:
        on_felt = (n for n, place in table.places.items() if place.holds_cards)
        items += (hand_shown(table, seat, hand_spot(table, seat)) for seat in on_felt)
        lying = (n for n in table.folds if table.places[n].where is Where.DOWN)
        items += (Tag(seat_spot(seat, "cards"), "Folded") for seat in lying)
        if table.spread:
            items.append(Tag(seat_spot(table.spread, "cards"), "In the middle"))
    else:
        items += grid_shown(table)
    return Scene(layout, (*items, _discards(table)))


def fault_flag(fault: Fault) -> Flag:
    """Rings the bet or the seat where a fault was made."""
    if fault.kind.duty is Duty.MONEY:
        return Flag(MAT, Mark.WRONG)
    return Flag(seat_spot(fault.seat, fault.bet) if fault.seat else DEALER, Mark.WRONG)


def act_shown(before: TableState, act: Act) -> list[Item]:
    """Shows what goes with an act for a moment: words said aloud, and a player's arm."""
    items: list[Item] = []
    if isinstance(act, a.Approve):
        return [FLOOR_SPEAKS]
    player = seat_spot(act.seat, "player") if isinstance(act, a.PlayerAct) else ""
    if isinstance(act, a.Raise | a.Add | a.Pinch):
        items.append(Reach(act_spot(before, act), player, look_of(before, act.seat)))
    if words := speech(before, act):
        items.append(Speech(player or "speech", words))
    return items
