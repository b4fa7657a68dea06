"""The act that is right just now in a transaction."""

from collections.abc import Iterator

from trainer.core.chips import Stack
from trainer.table.acts import (
    FLOOR,
    Act,
    Approve,
    Call,
    CallAmount,
    Cut,
    DealerAct,
    Handle,
    Motion,
    Sort,
)
from trainer.table.money.giving import object_to_chips, object_to_cuts, usual_chips
from trainer.table.money.transaction import COLOUR_UP, EXCHANGES, TOKE_GIVEN
from trainer.table.money.work import TransactionState, handle


def right_handling(work: TransactionState) -> DealerAct | None:
    """Gives the dealer's next act. There is none while the floor is awaited, or once all is done."""
    if work.done or work.waits:
        return None
    transaction = work.transaction
    may_call_the_floor = not (work.floor_called or work.passed)
    is_called_first = transaction.kind is COLOUR_UP or work.is_guarded_fill or work.is_in_doubt
    if is_called_first and may_call_the_floor:
        return Call(FLOOR)
    if work.is_in_doubt and work.approved and work.lies_there:
        return Handle(Motion.TAKE_BACK if work.cuts or work.passed else Motion.REFUSE)
    if work.is_to_be_talked_to and not (work.cuts or work.passed):
        return Handle(Motion.TALK)
    if transaction.must_be_spread and work.lies_there and (spreading := _spreading(work)):
        return spreading
    if transaction.kind is TOKE_GIVEN and not work.tapped:
        return Handle(Motion.TAP)
    if transaction.kind in EXCHANGES and work.called != work.due:
        return CallAmount(work.due)
    if may_call_the_floor and (transaction.needs_alert(work.rules) or work.needs_the_floor):
        return Call(FLOOR)
    if transaction.gives_out and not work.passed:
        return _cutting(work)
    if transaction.gives_out and not _is_rightly_passed(work):
        return Handle(Motion.TAKE_BACK)
    if work.is_guarded_fill and not (work.is_bad_fill or work.slip_dropped):
        return Handle(Motion.DROP_SLIP if work.signed else Motion.SIGN)
    return Handle(work.right_place)


def _spreading(work: TransactionState) -> DealerAct | None:
    """A colour-up is sorted and cut a colour at a time. A cut that was just made wrongly is stacked again."""
    if work.sorts and not (work.cuts or work.passed) and work.is_miscut(work.sorts[-1]):
        return Sort(work.sorts[-1].chip)
    if work.uncut:
        chip = work.uncut[-1]
        return Sort(chip, work.rules.chips[chip].cut)
    if work.unsorted:
        return Sort(work.unsorted[0])
    return None if work.spread else Handle(Motion.SPREAD_IN)


def _is_rightly_passed(work: TransactionState) -> bool:
    if work.cuts or sum(work.passed) != work.due:
        return False
    return object_to_chips(work.as_asked, work.rules, work.passed) is None


def _cutting(work: TransactionState) -> DealerAct:
    to_come = _piles_to_come(work)
    if to_come is None:
        return Handle(Motion.TAKE_BACK)
    if to_come:
        return Cut(to_come[0])
    return Handle(Motion.SPREAD_OUT if work.needs_proof else Motion.PASS)


def _piles_to_come(work: TransactionState) -> tuple[Stack, ...] | None:
    """Goes on from the piles that are there. Gives None if they cannot become a sensible answer."""
    house = work.rules.chips
    usual = house.cut(usual_chips(work.as_asked, work.rules))
    if usual[: len(work.cuts)] == work.cuts:
        return usual[len(work.cuts) :]
    cents_to_come = work.due - sum(work.going_out)
    if not house.can_make(cents_to_come):
        return None
    chips_to_come = house.make(cents_to_come)
    if object_to_chips(work.as_asked, work.rules, work.going_out + chips_to_come):
        return None
    piles = house.cut(chips_to_come)
    return None if object_to_cuts(work.cuts + piles, house) else piles


def model_handling(work: TransactionState) -> Iterator[tuple[TransactionState, Act]]:
    """Finishes a transaction as the model dealer would. Each act comes with the work before it."""
    while not work.done:
        act = right_handling(work) or Approve()
        yield work, act
        work = handle(work, act)
