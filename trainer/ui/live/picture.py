"""Adds to a table's scene what the dealer's hands are doing, and the help that is shown."""

from collections.abc import Iterator

from msgspec import structs

from trainer.core.chips import next_to_size_in, stacked
from trainer.core.duties import Duty
from trainer.core.language import tr
from trainer.scene.scene import (
    Chips,
    EmptyPart,
    Flag,
    Group,
    Item,
    KeyCap,
    Mark,
    Mood,
    Person,
    Row,
    Scene,
    Staff,
    Tab,
    Tag,
    Uniform,
    seat_spot,
    tube_spots,
)
from trainer.shift.live import LiveShift, ShiftPhase
from trainer.table import acts as a
from trainer.table.acts import DealerAct
from trainer.table.books import enter_work
from trainer.table.money.scene import FLOOR_SPOT
from trainer.table.payouts import uncalled_payouts
from trainer.table.scene import (
    DISCARDS,
    MIDDLE,
    act_shown,
    act_spot,
    fault_flag,
    hand_groups,
    hand_spot,
    owner,
    table_scene,
)
from trainer.table.stakes import stake_chips
from trainer.table.state import TableState
from trainer.ui.answers.money_hands import MoneyHands
from trainer.ui.answers.sets import SetsInHand
from trainer.ui.live.cursor import bet_keys, bets_at, stop_spot
from trainer.ui.live.hands import DealerHands
from trainer.ui.live.quick_moves import QuickMove, quick_move
from trainer.ui.live.touch import HELD_SPOT

_SLOW_SECONDS = 20
"""After so long with no act, the players show that they are waiting."""
_PROVE_TAB = "cut.prove"
_TYPED_SPOT = "typed"


def _with_setting(scene: Scene, shift: LiveShift, seat: int, sets: SetsInHand) -> Scene:
    """Shows a hand that is being set. Its cards keep their places, and its sets grow on the left."""
    table = shift.table
    spot = hand_spot(table, seat)
    boxes, loose = hand_groups(table, seat, sets.groups, gaps=True)
    next_card = _next_card_to_set(shift.shown_act, seat, sets)
    loose = [_with_card_lit(group, next_card) for group in loose]
    boxes[-1] = structs.replace(boxes[-1], mark=Mark.OPEN)
    has_loose_cards = len(sets.used) < len(table.setup.hands[seat].cards)
    if sets.groups[-1] and has_loose_cards:
        boxes.append(Group((), mark=Mark.OPEN))
    return scene.without(spot).with_items(
        Row(f"{spot}.sets", tuple(boxes), from_left=True), Row(f"{spot}.loose", tuple(loose))
    )


def _bet_cut_out(table: TableState, seat: int, bet: str) -> Iterator[Item]:
    yield Chips(MIDDLE, table.setup.rules.chips.cut(stake_chips(table, seat, bet)))
    bet_name = table.setup.procedure.table_bets[bet]
    yield Tag(MIDDLE, tr("Seat {seat}: {bet}", seat=seat, bet=bet_name))


def _hands_shown(table: TableState, hands: DealerHands) -> Iterator[Item]:
    if hands.held and hands.has_duty(Duty.PROVE):
        yield Tab(_PROVE_TAB, tr("Prove"))
    elif hands.reading and not table.proof:
        yield from _bet_cut_out(table, *hands.reading)
    yield Chips(HELD_SPOT, stacked(hands.held))
    if hands.typed and hands.bet:
        yield Tag(_TYPED_SPOT, f"${hands.typed.lstrip('$')}")
    elif hands.typed:
        yield Tag(_TYPED_SPOT, f"{hands.typed}…")
    if hands.shows_cursor and hands.cursor and not hands.setting:
        yield Flag(stop_spot(table, hands.cursor), Mark.CURSOR)
        for bet in bets_at(table, hands.seat):
            yield KeyCap(seat_spot(hands.seat, bet), bet_keys(hands.procedure)[bet])
    if hands.challenged:
        yield Flag(seat_spot(hands.challenged), Mark.FOCUS)


def _tubes_running_low(shift: LiveShift) -> Iterator[Item]:
    if not shift.books:
        return
    books = shift.books if shift.between_rounds else enter_work(shift.books, shift.table)
    tubes = tube_spots(shift.plan.rules.chips)
    for chip in books.running_low:
        yield EmptyPart(tubes[chip], chip, 1 - books.rack[chip] / books.full[chip])


def _things_to_touch(table: TableState, act: DealerAct) -> Iterator[str]:
    """Yields the spots that an act is made with."""
    yield act_spot(table, act)
    tubes = tube_spots(table.setup.rules.chips)
    if isinstance(act, a.Prove):
        yield from (tubes[pile[0]] for pile in act.cuts)
    elif isinstance(act, a.CallAmount) and not table.work:
        yield seat_spot(*uncalled_payouts(table)[0])
    elif isinstance(act, a.Pay | a.Cut) and not table.proof:
        yield from (tubes[chip] for chip in set(act.chips))
    elif isinstance(act, a.Collect):
        yield DISCARDS


def _next_act_lit(shift: LiveShift, hands: DealerHands) -> Iterator[Item]:
    act = shift.shown_act
    if not act:
        return
    table = shift.table
    if isinstance(act, a.Pay) and quick_move(hands, act) is QuickMove.SIZE_IN:
        paid = table.places[act.seat].bets[act.bet].paid
        act = structs.replace(
            act, chips=next_to_size_in(stake_chips(table, act.seat, act.bet), paid)
        )
    for spot in dict.fromkeys(filter(None, _things_to_touch(table, act))):
        yield Flag(spot, Mark.FOCUS)


def _next_card_to_set(act: DealerAct | None, seat: int, sets: SetsInHand) -> str:
    """Gives the key of the card that the shown setting takes next."""
    if not (isinstance(act, a.SetHand) and act.seat == seat):
        return ""
    to_come = [place for places in act.sets for place in places if place not in sets.used]
    return f"{owner(seat)}.{to_come[0]}" if to_come else ""


def _with_card_lit(group: Group, key: str) -> Group:
    cards = (
        structs.replace(each, mark=Mark.FOCUS) if each.key == key else each for each in group.cards
    )
    return structs.replace(group, cards=tuple(cards))


def _lately_done(shift: LiveShift) -> list[Item]:
    """Lists what still shows of the last few acts. Of one kind on one spot, only the newest does."""
    newest: dict[tuple[type, str], Item] = {}
    for before, act in shift.lingering:
        for item in act_shown(before, act):
            newest[type(item), item.spot] = item
    return list(newest.values())


def _tired_of_waiting(item: Item) -> Item:
    if isinstance(item, Person) and item.mood is Mood.CALM:
        return structs.replace(item, mood=Mood.BORED)
    return item


def _floor_in_sight(shift: LiveShift) -> list[Item]:
    if shift.stopped_for:
        return [Staff(FLOOR_SPOT, Uniform.FLOOR)]
    walked = shift.floor_walked
    return [] if walked is None else [Staff(FLOOR_SPOT, Uniform.FLOOR, walked)]


def live_scene(shift: LiveShift, hands: DealerHands, money: MoneyHands | None) -> Scene:
    """Gives all that is on the felt now. A pause leaves only the players, so it is no time to think."""
    table = shift.table_shown
    scene = table_scene(table)
    if shift.phase is ShiftPhase.PAUSED:
        return Scene(scene.layout, tuple(each for each in scene.items if isinstance(each, Person)))
    if hands.setting and not shift.stopped_for:
        scene = _with_setting(scene, shift, *hands.setting)

    items = list(scene.items)
    if shift.idle_seconds >= _SLOW_SECONDS and not shift.plan.level.leads:
        items = [_tired_of_waiting(item) for item in items]
    if not (shift.stopped_for or hands.setting):
        items += _next_act_lit(shift, hands)
    items += _tubes_running_low(shift)
    if not table.work:
        items += _hands_shown(table, hands)
    elif money:
        items += money.shown()
    if shift.stopped_for:
        items.append(fault_flag(shift.stopped_for))
    lately = [] if shift.stopped_for else _lately_done(shift)
    scene = structs.replace(scene, items=tuple(items)).with_items(*lately)
    is_floor_there = any(isinstance(item, Staff) and item.spot == FLOOR_SPOT for item in lately)
    return scene if is_floor_there else scene.with_items(*_floor_in_sight(shift))
