"""Adds to a table's scene what the dealer's hands are doing, and the help that is shown."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.chips import stacked
from trainer.scene.scene import (
    SHOE,
    Chips,
    EmptyPart,
    Flag,
    Group,
    Item,
    Mark,
    Person,
    Row,
    Scene,
    Tag,
    seat_spot,
    tube_spots,
)
from trainer.shift.live import LiveShift, ShiftPhase
from trainer.table.books import enter_work
from trainer.table.scene import (
    act_shown,
    act_spot,
    fault_flag,
    hand_groups,
    hand_spot,
    table_scene,
)
from trainer.table.state import TableState
from trainer.ui.answers.money_hands import MoneyHands
from trainer.ui.answers.sets import SetsInHand
from trainer.ui.live.hands import DealerHands

_CUT = "cut"
_HELD = "held"


def _setting(scene: Scene, table: TableState, seat: int, sets: SetsInHand) -> Scene:
    """The cards keep their places as they are picked, and the sets grow on the left."""
    spot = hand_spot(table, seat)
    made, rest = hand_groups(table, seat, sets.groups, gaps=True)
    made[-1] = structs.replace(made[-1], mark=Mark.OPEN)
    if sets.groups[-1] and len(sets.used) < len(table.setup.hands[seat].cards):
        made.append(Group((), mark=Mark.OPEN))
    rows = Row(f"{spot}.sets", tuple(made), from_left=True), Row(f"{spot}.loose", tuple(rest))
    return scene.without(spot).with_items(*rows)


def _hands_shown(table: TableState, hands: DealerHands) -> Iterator[Item]:
    if hands.reading:
        (seat, name) = hands.reading
        chips = table.setup.rules.chips
        yield Chips(
            _CUT, chips.cut(chips.make(chips.round_down(table.places[seat].bets[name].stake)))
        )
        yield Tag(_CUT, f"Seat {seat}: {table.setup.procedure.table_bets[name]}")
    yield Chips(_HELD, stacked(hands.held))
    if hands.typed:
        yield Tag("typed", f"${hands.typed.lstrip('$')}" if hands.bet else f"{hands.typed}…")
    if hands.by_keys and not hands.setting:
        cards = hand_spot(table, hands.seat) if table.setup.procedure.hand_size else SHOE
        yield Flag(seat_spot(hands.seat, hands.bet) if hands.bet else cards, Mark.CURSOR)
    if hands.challenged:
        yield Flag(seat_spot(hands.challenged), Mark.FOCUS)


def _running_low(shift: LiveShift) -> Iterator[Item]:
    if shift.books:
        books = shift.books if shift.between_rounds else enter_work(shift.books, shift.table)
        tubes = tube_spots(shift.plan.rules.chips)
        for chip in books.running_low:
            yield EmptyPart(tubes[chip], chip, 1 - books.rack[chip] / books.full[chip])


def live_scene(shift: LiveShift, hands: DealerHands, money: MoneyHands | None) -> Scene:
    table = shift.table_shown
    scene = table_scene(table)
    items = list[Item]()
    if shift.phase is ShiftPhase.PAUSED:
        return Scene(scene.layout, tuple(each for each in scene.items if isinstance(each, Person)))
    if hands.setting:
        scene = _setting(scene, table, *hands.setting)
    items += _running_low(shift)
    items += (money.shown() if money else ()) if table.work else _hands_shown(table, hands)
    if shift.stopped_for:
        items.append(fault_flag(shift.stopped_for))
    elif (act := shift.shown_act) and (spot := act_spot(table, act)) and not hands.setting:
        items.insert(0, Flag(spot, Mark.FOCUS))
    lingering = () if shift.stopped_for else shift.lingering
    said = {(type(each), each.spot): each for pair in lingering for each in act_shown(*pair)}
    return structs.replace(scene, items=(*scene.items, *items, *said.values()))
