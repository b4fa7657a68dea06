"""A transaction: one piece of work with money, as it is stored."""

from enum import StrEnum
from itertools import chain

from msgspec import Struct

from trainer.core.chips import FULL_STACK, Stack, by_colour
from trainer.core.errors import InputError
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Limits, Rules
from trainer.core.words import either

NOTES = tuple(each * DOLLAR for each in (1, 5, 10, 20, 50, 100, 1_000, 10_000))
MOST_NOTES = 20
MOST_STACKS = 16
MOST_SLIP_LINES = 4
_MOST_OF_THE_TOP_CHIP = 100


class TransactionKind(StrEnum):
    BUY_IN = "buy-in"
    CHANGE = "change"
    COLOUR_UP = "colour-up"
    TOKE = "toke"
    FILL = "fill"
    CUT = "cut"
    SIZE_IN = "size-in"
    PAYOUT = "payout"


BUY_IN, CHANGE, COLOUR_UP, TOKE_GIVEN, FILL, CUT, SIZE_IN, PAYOUT = TransactionKind
EXCHANGES = (BUY_IN, CHANGE, COLOUR_UP)
"""Money comes in, and chips of the same worth go out."""
BETWEEN_ROUNDS = (*EXCHANGES, TOKE_GIVEN, FILL)
"""The others are exercises."""


class Transaction(Struct, frozen=True, omit_defaults=True):
    kind: TransactionKind
    seat: int = 0
    notes: tuple[int, ...] = ()
    stacks: tuple[Stack, ...] = ()
    """The chips that are put down, as they lie."""
    named: int = 0
    """The cents that are asked for, or that a player says are there."""
    colour: int = 0
    """The one chip that a cut is asked for in."""
    odds: Odds | None = None
    slip: tuple[tuple[int, int], ...] = ()
    """A fill's slip: each chip, and the cents that should come in it."""
    limits: Limits | None = None
    """The table's, where they are not those of the rules."""
    arrives: bool = False
    leaves: bool = False
    look: int = 0

    @property
    def chips(self) -> Stack:
        return tuple(chain(*self.stacks))

    @property
    def worth(self) -> int:
        """The cents that are put down."""
        return sum(self.notes) + sum(self.chips)

    @property
    def takes_in(self) -> bool:
        return self.kind in BETWEEN_ROUNDS

    @property
    def gives_out(self) -> bool:
        return self.kind not in (TOKE_GIVEN, FILL)

    @property
    def must_be_spread(self) -> bool:
        return self.kind in (*EXCHANGES, FILL) and len(self.notes + self.chips) > 1

    @property
    def wrong_lines(self) -> tuple[int, ...]:
        """The chips in which a fill differs from its slip, the highest first."""
        came = by_colour(self.chips)
        slip = dict(self.slip)
        every = sorted({*came, *slip}, reverse=True)
        return tuple(chip for chip in every if chip * came[chip] != slip.get(chip, 0))

    def due(self, rules: Rules) -> int:
        """Gives the cents that should go out."""
        if self.odds:
            return self.odds.payout(self.worth, rules.chips)
        return self.named if self.kind is CUT else self.worth * self.gives_out

    def needs_alert(self, rules: Rules) -> bool:
        return self.kind in (BUY_IN, CHANGE) and self.worth >= rules.alert_from


def check_transaction(given: Transaction, rules: Rules) -> None:
    """Refuses a transaction from a file that no table could have."""
    chips = rules.chips
    kind = given.kind
    slip = dict(given.slip)
    notes = either(map(dollars, NOTES))
    strange = {*given.chips, *slip, *[given.colour] * bool(given.colour)} - set(chips.values)
    stacked = all(0 < len(each) <= FULL_STACK for each in given.stacks)
    faults = {
        f"a note is {notes}": not set(given.notes) <= set(NOTES),
        f"the house has no {dollars(min(strange, default=0))} chip": strange,
        f"give {MOST_NOTES} notes at most": len(given.notes) > MOST_NOTES,
        f"give {MOST_STACKS} stacks at most, each of 1 to {FULL_STACK} chips": (
            len(given.stacks) > MOST_STACKS or not stacked
        ),
        "a buy-in has notes, and nothing else does": bool(given.notes) != (kind is BUY_IN),
        f"a {kind} has {'no ' * bool(given.stacks)}chips": bool(given.stacks)
        == (kind in (BUY_IN, CUT)),
        "a fill has a slip, and nothing else does": bool(slip) != (kind is FILL),
        f"a slip has {MOST_SLIP_LINES} lines at most, one for each chip": (
            not len(slip) == len(given.slip) <= MOST_SLIP_LINES
        ),
        "a payout has odds, and nothing else does": bool(given.odds) != (kind is PAYOUT),
        "a fill has no seat, and all else has one": bool(given.seat) == (kind is FILL),
        "change is for one chip of more than $1": kind is CHANGE
        and (len(given.chips) != 1 or given.worth <= DOLLAR),
    }
    if found := next((words for words, holds in faults.items() if holds), None):
        raise InputError(found)
    due = given.due(rules)
    limits = given.limits or rules.limits
    payable = due > 0 and chips.can_make(due) and due // (given.colour or due) <= 100
    small = due <= _MOST_OF_THE_TOP_CHIP * chips.values[-1] and not due % (given.colour or 1)
    if given.gives_out and not (payable and small and DOLLAR <= limits.least <= limits.most):
        raise InputError(f"these chips cannot give {dollars(due)}")
