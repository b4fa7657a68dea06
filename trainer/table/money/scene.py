"""Shows a transaction on the felt: what comes in on the dealer's left, and what goes out on the right."""

from collections.abc import Iterator

from trainer.core.chips import Stack, stacked
from trainer.scene.scene import Chips, FillSlip, Item, Mat, Notes, Speech, seat_spot
from trainer.table import acts as a
from trainer.table.acts import Act, Motion
from trainer.table.money.transaction import FILL
from trainer.table.money.words import request
from trainer.table.money.work import TransactionState

MAT = "mat"
COMING_IN = "in"
GOING_OUT = "out"
SLIP = "slip"
TOKE_BOX = "toke-box"
DROP_BOX = "drop-box"
FLOOR_SPEAKS = Speech("floor", "Floor: Go ahead.")
_IN_ONE_ROW = 7


def incoming_spot(work: TransactionState) -> str:
    return "fill" if work.transaction.kind is FILL else COMING_IN


def piles_shown(spot: str, piles: tuple[Stack, ...], *, proved: bool = False) -> Iterator[Chips]:
    """Lays piles in one row, or in two. Proving spreads the last that has more than one chip."""
    last = max((at for at, pile in enumerate(piles) if len(pile) > 1 and proved), default=None)
    if len(piles) <= _IN_ONE_ROW:
        yield Chips(f"{spot}.row", piles, spread=last)
        return
    back = max(_IN_ONE_ROW, (len(piles) + 1) // 2)
    yield Chips(f"{spot}.back", piles[:back], spread=last)
    yield Chips(f"{spot}.front", piles[back:], spread=None if last is None else last - back)


def _fill_shown(work: TransactionState) -> Iterator[Chips]:
    """Proving a fill cuts down the last stack of each colour, in front of the others."""
    stacks = work.transaction.stacks
    house = work.rules.chips
    if not work.spread:
        yield Chips("fill.row", stacks)
        return
    last = {stack[0]: at for at, stack in enumerate(stacks)}.values()
    yield Chips("fill.back", tuple(each for at, each in enumerate(stacks) if at not in last))
    piles = [pile for at in last for pile in (*house.cut(stacks[at]), ())]
    yield Chips("fill.front", tuple(piles[:-1]))


def work_shown(work: TransactionState) -> Iterator[Item]:
    given = work.transaction
    if given.kind is FILL:
        yield from (Mat(MAT, ("", "")), FillSlip(SLIP, given.slip))
        yield from _fill_shown(work) if work.lies_there else ()
        return
    yield Mat(MAT, ("Coming in" if given.takes_in else "The bet" * bool(given.stacks), "Going out"))
    if work.lies_there and given.notes:
        yield Notes(COMING_IN, given.notes, work.spread)
    elif work.lies_there:
        piles = work.rules.chips.cut(given.chips) if work.spread else given.stacks
        yield from piles_shown(COMING_IN, piles)
    yield from piles_shown(GOING_OUT, work.cuts, proved=work.proved)
    if work.passed:
        yield Chips(seat_spot(given.seat, "passed"), stacked(work.passed))
    elif words := request(given):
        yield Speech(seat_spot(given.seat, "player"), words)


def handling_spot(work: TransactionState, act: Act) -> str:
    """Gives the spot that an act is done at, or "" for a call."""
    if not isinstance(act, a.Handle):
        return GOING_OUT * isinstance(act, a.Cut)
    if act.motion is Motion.TAKE_BACK and not work.cuts:
        return seat_spot(work.transaction.seat, "passed")
    goes_out = act.motion in (Motion.SPREAD_OUT, Motion.TAKE_BACK, Motion.PASS)
    return GOING_OUT if goes_out else incoming_spot(work)
