"""The one standard for a pass. An audition, an exam's live rounds and the forecast are all held to it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from trainer.shift.plan import LEAST_PLAYERS
from trainer.shift.record import RoundRecord, ShiftRecord
from trainer.table import faults as f
from trainer.table.faults import FaultMark, Task

ROUNDS_TO_A_SMALL_FAULT = 5
SECONDS_A_PLAYER = 30
SECONDS_A_TRANSACTION = 60

_ALWAYS_GRAVE = {f.MISPAID.id, f.TROUBLE_MISSED.id, f.WRONG_PLACE.id, f.BAD_FILL_TAKEN.id}
_GRAVE_IN_A_DUTY = {
    f.NOT_REPORTED.id,
    f.BAD_DECK_USED.id,
    f.GUEST_NOT_CHECKED.id,
    f.RULING_IGNORED.id,
    f.CASH_NOT_REPORTED.id,
}
_COURTESIES = {f.NOT_GREETED.id, f.NOT_THANKED.id, f.NOT_ASKED.id}
"""They are named and practised, but never fail a shift."""
_GRAVE_BUT_FOR_THE_FLOOR = {
    f.PAYOUT_CORRECTED.id,
    f.WRONG_CHIPS.id,
    f.WRONG_AMOUNT.id,
    f.TOOK_THEIR_WORD.id,
    f.CUT_OF_FOUR.id,
}
"""In practice the floor has these put right. At an audition nobody would."""


class Demand(Enum):
    """One thing that a pass takes."""

    TO_THE_END = auto()
    ENOUGH_ROUNDS = auto()
    ENOUGH_PLAYERS = auto()
    NO_HELP = auto()
    WITH_MONEY = auto()
    BETS_RIGHT = auto()
    MONEY_RIGHT = auto()
    TROUBLE_CAUGHT = auto()
    SLIPS_REPORTED = auto()
    FLOOR_BROUGHT = auto()
    FEW_SMALL_FAULTS = auto()
    PACE_OF_PLAY = auto()
    PACE_OF_MONEY = auto()


class Shortfall(Struct, frozen=True):
    """A demand that a shift did not meet, with what was found and what is asked, where it has figures."""

    demand: Demand
    found: float = 0
    asked: int = 0


def _is_grave(fault: FaultMark, dealt: RoundRecord) -> bool:
    if fault.overpaid or fault.underpaid:
        return True
    if dealt.floor_stops and fault.kind in _GRAVE_BUT_FOR_THE_FLOOR:
        return True
    return fault.kind in _ALWAYS_GRAVE or fault.kind in _GRAVE_IN_A_DUTY


def grave_faults(dealt: RoundRecord) -> list[FaultMark]:
    """Lists a round's faults of which any one fails a shift."""
    return [each for each in dealt.faults if _is_grave(each, dealt)]


def small_faults(dealt: RoundRecord) -> list[FaultMark]:
    """Lists a round's faults of which a few are allowed."""
    counted = (each for each in dealt.faults if each.kind not in _COURTESIES)
    return [each for each in counted if not _is_grave(each, dealt)]


def small_faults_allowed(rounds: int) -> int:
    """Gives how many small faults so many whole rounds may have.

    >>> [small_faults_allowed(rounds) for rounds in (4, 5, 9, 10)]
    [0, 1, 1, 2]
    """
    return rounds // ROUNDS_TO_A_SMALL_FAULT


def players_needed(seats: int) -> int:
    """Gives how many players a pass takes, at a table with so many seats."""
    return min(LEAST_PLAYERS, seats)


def seconds_a_player(rounds: Sequence[RoundRecord]) -> float:
    """Gives the pace of the whole rounds, without their transactions."""
    whole = [each for each in rounds if not each.cut_short]
    players = sum(each.players for each in whole)
    return sum(each.card_ms for each in whole) / players / 1000 if players else 0


def seconds_a_transaction(rounds: Sequence[RoundRecord]) -> float:
    """Gives the pace of the transactions in the whole rounds."""
    whole = [each for each in rounds if not each.cut_short]
    transactions = sum(each.transactions for each in whole)
    return sum(each.money_ms for each in whole) / transactions / 1000 if transactions else 0


def _in_its_terms(shift: ShiftRecord) -> Iterator[Shortfall]:
    if not shift.head.finished:
        yield Shortfall(Demand.TO_THE_END, shift.whole_rounds)
    elif shift.whole_rounds < shift.head.rounds_due:
        yield Shortfall(Demand.ENOUGH_ROUNDS, shift.whole_rounds, shift.head.rounds_due)
    for each in shift.rounds:
        if each.players < players_needed(each.seats):
            yield Shortfall(Demand.ENOUGH_PLAYERS, each.players, players_needed(each.seats))
            break
    if shift.head.pauses or any(each.helped for each in shift.rounds):
        yield Shortfall(Demand.NO_HELP)
    if not all(each.has_money for each in shift.rounds):
        yield Shortfall(Demand.WITH_MONEY)


def _demand_broken_by(grave: FaultMark) -> Demand:
    if grave.task is Task.REPORT:
        return Demand.SLIPS_REPORTED
    if grave.kind in _GRAVE_IN_A_DUTY:
        return Demand.FLOOR_BROUGHT
    if grave.task is Task.MONEY:
        return Demand.MONEY_RIGHT
    if grave.task is Task.TROUBLE:
        return Demand.TROUBLE_CAUGHT
    return Demand.BETS_RIGHT


def _in_its_faults(shift: ShiftRecord) -> Iterator[Shortfall]:
    broken = [_demand_broken_by(fault) for each in shift.rounds for fault in grave_faults(each)]
    for demand in Demand:
        if demand in broken:
            yield Shortfall(demand, broken.count(demand))
    small = sum(len(small_faults(each)) for each in shift.rounds)
    allowed = small_faults_allowed(shift.whole_rounds)
    if small > allowed:
        yield Shortfall(Demand.FEW_SMALL_FAULTS, small, allowed)


def _in_its_pace(shift: ShiftRecord) -> Iterator[Shortfall]:
    for_a_player = seconds_a_player(shift.rounds)
    if for_a_player > SECONDS_A_PLAYER:
        yield Shortfall(Demand.PACE_OF_PLAY, for_a_player, SECONDS_A_PLAYER)
    for_a_transaction = seconds_a_transaction(shift.rounds)
    if for_a_transaction > SECONDS_A_TRANSACTION:
        yield Shortfall(Demand.PACE_OF_MONEY, for_a_transaction, SECONDS_A_TRANSACTION)


def shortfalls(shift: ShiftRecord) -> list[Shortfall]:
    """Lists all that keeps a shift from a pass. With nothing, it is passed."""
    return [*_in_its_terms(shift), *_in_its_faults(shift), *_in_its_pace(shift)]
