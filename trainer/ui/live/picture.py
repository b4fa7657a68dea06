"""Adds to a table's scene what the dealer's hands are doing, and the help that is shown."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.chips import stacked
from trainer.core.language import tr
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
from trainer.ui.live.touch import HELD_SPOT

_CUT_SPOT = "cut"
_TYPED_SPOT = "typed"


def _with_setting(scene: Scene, table: TableState, seat: int, sets: SetsInHand) -> Scene:
    """Shows a hand that is being set. Its cards keep their places, and its sets grow on the left."""
    spot = hand_spot(table, seat)
    boxes, loose = hand_groups(table, seat, sets.groups, gaps=True)
    boxes[-1] = structs.replace(boxes[-1], mark=Mark.OPEN)
    has_loose_cards = len(sets.used) < len(table.setup.hands[seat].cards)
    if sets.groups[-1] and has_loose_cards:
        boxes.append(Group((), mark=Mark.OPEN))
    return scene.without(spot).with_items(
        Row(f"{spot}.sets", tuple(boxes), from_left=True), Row(f"{spot}.loose", tuple(loose))
    )


def _bet_cut_out(table: TableState, seat: int, bet: str) -> Iterator[Item]:
    house_chips = table.setup.rules.chips
    stake = house_chips.make(house_chips.round_down(table.places[seat].bets[bet].stake))
    yield Chips(_CUT_SPOT, house_chips.cut(stake))
    bet_name = table.setup.procedure.table_bets[bet]
    yield Tag(_CUT_SPOT, tr("Seat {seat}: {bet}", seat=seat, bet=bet_name))


def _cursor_spot(table: TableState, hands: DealerHands) -> str:
    if hands.bet:
        return seat_spot(hands.seat, hands.bet)
    return hand_spot(table, hands.seat) if table.setup.procedure.hand_size else SHOE


def _hands_shown(table: TableState, hands: DealerHands) -> Iterator[Item]:
    if hands.reading:
        yield from _bet_cut_out(table, *hands.reading)
    yield Chips(HELD_SPOT, stacked(hands.held))
    if hands.typed and hands.bet:
        yield Tag(_TYPED_SPOT, f"${hands.typed.lstrip('$')}")
    elif hands.typed:
        yield Tag(_TYPED_SPOT, f"{hands.typed}…")
    if hands.shows_cursor and hands.has_cursor and not hands.setting:
        yield Flag(_cursor_spot(table, hands), Mark.CURSOR)
    if hands.challenged:
        yield Flag(seat_spot(hands.challenged), Mark.FOCUS)


def _tubes_running_low(shift: LiveShift) -> Iterator[Item]:
    if not shift.books:
        return
    books = shift.books if shift.between_rounds else enter_work(shift.books, shift.table)
    tubes = tube_spots(shift.plan.rules.chips)
    for chip in books.running_low:
        yield EmptyPart(tubes[chip], chip, 1 - books.rack[chip] / books.full[chip])


def _next_act_ringed(shift: LiveShift, table: TableState) -> Iterator[Item]:
    act = shift.shown_act
    spot = act_spot(table, act) if act else None
    if spot:
        yield Flag(spot, Mark.FOCUS)


def _lately_done(shift: LiveShift) -> list[Item]:
    """Lists what still shows of the last few acts. Of one kind on one spot, only the newest does."""
    newest: dict[tuple[type, str], Item] = {}
    for before, act in shift.lingering:
        for item in act_shown(before, act):
            newest[type(item), item.spot] = item
    return list(newest.values())


def live_scene(shift: LiveShift, hands: DealerHands, money: MoneyHands | None) -> Scene:
    """Gives all that is on the felt now. A pause leaves only the players, so it is no time to think."""
    table = shift.table_shown
    scene = table_scene(table)
    if shift.phase is ShiftPhase.PAUSED:
        return Scene(scene.layout, tuple(each for each in scene.items if isinstance(each, Person)))
    if hands.setting:
        scene = _with_setting(scene, table, *hands.setting)

    items = list(scene.items)
    if not (shift.stopped_for or hands.setting):
        items += _next_act_ringed(shift, table)
    items += _tubes_running_low(shift)
    if not table.work:
        items += _hands_shown(table, hands)
    elif money:
        items += money.shown()
    if shift.stopped_for:
        items.append(fault_flag(shift.stopped_for))
    else:
        items += _lately_done(shift)
    return structs.replace(scene, items=tuple(items))
