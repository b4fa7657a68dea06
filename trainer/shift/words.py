"""A shift's verdict, in words."""

from collections.abc import Iterable
from math import ceil

from trainer.core.language import tr, tr_count
from trainer.shift.record import ShiftRecord
from trainer.shift.standard import ROUNDS_TO_A_SMALL_FAULT, Demand, Shortfall


def describe_shortfall(shortfall: Shortfall) -> str:
    """Says in a sentence or two why a shift is not passed, to the dealer or to their trainer."""
    found = ceil(shortfall.found)
    asked = shortfall.asked
    match shortfall.demand:
        case Demand.TO_THE_END:
            return tr("It was left before the end.")
        case Demand.ENOUGH_ROUNDS:
            return tr_count(
                "It takes at least {count} round.", "It takes at least {count} rounds.", asked
            )
        case Demand.ENOUGH_PLAYERS:
            return tr_count(
                "It takes at least {count} player.", "It takes at least {count} players.", asked
            )
        case Demand.NO_HELP:
            return tr("It was paused.")
        case Demand.WITH_MONEY:
            return tr("It was dealt with the money turned off.")
        case Demand.BETS_RIGHT:
            return tr_count("{count} bet ended wrong.", "{count} bets ended wrong.", found)
        case Demand.MONEY_RIGHT:
            return tr_count(
                "Money ended wrong {count} time between rounds.",
                "Money ended wrong {count} times between rounds.",
                found,
            )
        case Demand.TROUBLE_CAUGHT:
            return tr_count(
                "Trouble was missed {count} time.", "Trouble was missed {count} times.", found
            )
        case Demand.SLIPS_REPORTED:
            return tr_count(
                "{count} mistake was hidden from the floor.",
                "{count} mistakes were hidden from the floor.",
                found,
            )
        case Demand.FLOOR_BROUGHT:
            return tr_count(
                "A deck, a guest or large cash got past the floor {count} time.",
                "A deck, a guest or large cash got past the floor {count} times.",
                found,
            )
        case Demand.FEW_SMALL_FAULTS:
            return tr_count(
                "There was {count} small fault. A pass allows one in {rounds} rounds.",
                "There were {count} small faults. A pass allows one in {rounds} rounds.",
                found,
                rounds=ROUNDS_TO_A_SMALL_FAULT,
            )
        case Demand.PACE_OF_PLAY:
            return tr(
                "It took {seconds} s a player, and the target is {target}.",
                seconds=found,
                target=asked,
            )
        case Demand.PACE_OF_MONEY:
            return tr(
                "It took {seconds} s a transaction, and the target is {target}.",
                seconds=found,
                target=asked,
            )


def describe_shortfalls(shortfalls: Iterable[Shortfall]) -> str:
    """Gives every reason, one sentence after another."""
    return " ".join(map(describe_shortfall, shortfalls))


def name_shift(shift: ShiftRecord) -> str:
    """Names the kind of shift: an exam, or its level of help."""
    return tr("Exam") if shift.in_exam else str(shift.head.level.label)
