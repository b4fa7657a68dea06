"""The act that is right just now in a transaction."""

from collections.abc import Iterator

from trainer.table import acts as a
from trainer.table.acts import FLOOR, Act, DealerAct, Handle, Motion
from trainer.table.money.giving import object_to_chips, object_to_cuts, usual_chips
from trainer.table.money.transaction import COLOUR_UP, EXCHANGES, TOKE_GIVEN
from trainer.table.money.work import TransactionState, handle


def right_handling(work: TransactionState) -> DealerAct | None:
    """Gives the dealer's next act. There is none while the floor is awaited, or once all is done."""
    given = work.transaction
    if work.done or work.waits:
        return None
    if given.kind is COLOUR_UP and not (work.floor_called or work.passed):
        return a.Call(FLOOR)
    if given.must_be_spread and work.lies_there and not work.spread:
        return Handle(Motion.SPREAD_IN)
    if given.kind is TOKE_GIVEN and not work.tapped:
        return Handle(Motion.TAP)
    if given.kind in EXCHANGES and work.called != work.due:
        return a.CallAmount(work.due)
    if given.needs_alert(work.rules) and not (work.floor_called or work.passed):
        return a.Call(FLOOR)
    if given.gives_out and not work.passed:
        return _cutting(work)
    is_wrong = sum(work.passed) != work.due or work.cuts
    if given.gives_out and (is_wrong or object_to_chips(given, work.rules, work.passed)):
        return Handle(Motion.TAKE_BACK)
    return Handle(work.right_place)


def _cutting(work: TransactionState) -> DealerAct:
    """Goes on from the piles that are there, if they can become a sensible answer."""
    given = work.transaction
    rules = work.rules
    cuts = work.cuts
    house = rules.chips
    rest = work.due - sum(work.going_out)
    usual = house.cut(usual_chips(given, rules))
    left = house.make(rest) if house.can_make(rest) else None
    if usual[: len(cuts)] == cuts:
        to_come = usual[len(cuts) :]
    elif (
        left is None
        or object_to_chips(given, rules, work.going_out + left)
        or object_to_cuts(cuts + (to_come := house.cut(left)), house)
    ):
        return Handle(Motion.TAKE_BACK)
    if to_come:
        return a.Cut(to_come[0])
    needs_proof = not work.proved and any(len(pile) > 1 for pile in cuts)
    return Handle(Motion.SPREAD_OUT if needs_proof else Motion.PASS)


def model_handling(work: TransactionState) -> Iterator[tuple[TransactionState, Act]]:
    """Finishes a transaction as the model dealer would. Each act comes with the work before it."""
    while not work.done:
        act = right_handling(work) or a.Approve()
        yield work, act
        work = handle(work, act)
