"""A transaction: one piece of work with money, as it is stored."""

from enum import StrEnum
from itertools import chain

from msgspec import Struct

from trainer.core.chips import FULL_STACK, ChipSet, Stack, by_colour
from trainer.core.errors import InputError
from trainer.core.language import tr, tr_count
from trainer.core.money import DOLLAR, dollars
from trainer.core.pays import Odds
from trainer.core.rules import Limits, Rules
from trainer.core.words import either

NOTES = tuple(each * DOLLAR for each in (1, 5, 10, 20, 50, 100, 1_000, 10_000))
MOST_NOTES = 20
MOST_STACKS = 16
MOST_SLIP_LINES = 4
_MOST_OF_ONE_CHIP = 100


class TransactionKind(StrEnum):
    """What a transaction is for."""

    BUY_IN = "buy-in"
    CHANGE = "change"
    COLOUR_UP = "colour-up"
    TOKE = "toke"
    FILL = "fill"
    CUT = "cut"
    SIZE_IN = "size-in"
    PAYOUT = "payout"


BUY_IN = TransactionKind.BUY_IN
CHANGE = TransactionKind.CHANGE
COLOUR_UP = TransactionKind.COLOUR_UP
TOKE_GIVEN = TransactionKind.TOKE
FILL = TransactionKind.FILL
CUT = TransactionKind.CUT
SIZE_IN = TransactionKind.SIZE_IN
PAYOUT = TransactionKind.PAYOUT
EXCHANGES = (BUY_IN, CHANGE, COLOUR_UP)
"""Money comes in, and chips of the same worth go out."""
BETWEEN_ROUNDS = (*EXCHANGES, TOKE_GIVEN, FILL)
"""The others are exercises."""


class GuestDoubt(StrEnum):
    """Why a guest should not be sold chips."""

    UNDER_AGE = "under-age"
    DRUNK = "drunk"


class SlipError(StrEnum):
    """What can be wrong at the head of a fill's slip."""

    TABLE = "table"
    DATE = "date"


class Transaction(Struct, frozen=True, omit_defaults=True):
    """What a player or the cage puts down, or what an exercise asks for."""

    kind: TransactionKind
    seat: int = 0
    notes: tuple[int, ...] = ()
    stacks: tuple[Stack, ...] = ()
    """The chips that are put down, as they lie."""
    named: int = 0
    """The cents that are asked for, or that a player says are there."""
    colour: int = 0
    """The one chip that a cut, or change, is asked for in."""
    odds: Odds | None = None
    slip: tuple[tuple[int, int], ...] = ()
    """A fill's slip: each chip, and the cents that should come in it."""
    limits: Limits | None = None
    """The table's, where they are not those of the rules."""
    arrives: bool = False
    leaves: bool = False
    """The player sits down with this, or goes after it."""
    look: int = 0
    """Picks how the player looks, or for a fill the table's number and the day."""
    doubt: GuestDoubt | None = None
    slip_error: SlipError | None = None

    @property
    def chips(self) -> Stack:
        """All the chips that are put down."""
        return tuple(chain(*self.stacks))

    @property
    def worth(self) -> int:
        """The cents that are put down."""
        return sum(self.notes) + sum(self.chips)

    @property
    def slip_total(self) -> int:
        """The cents that a fill's slip says have come."""
        return sum(cents for _, cents in self.slip)

    @property
    def takes_in(self) -> bool:
        """Whether what is put down is for the dealer to put away."""
        return self.kind in BETWEEN_ROUNDS

    @property
    def gives_out(self) -> bool:
        """Whether chips go out to a player."""
        return self.kind not in (TOKE_GIVEN, FILL)

    @property
    def must_be_spread(self) -> bool:
        """Whether there is anything for the camera to count."""
        return self.kind in (*EXCHANGES, FILL) and len(self.notes + self.chips) > 1

    @property
    def wrong_lines(self) -> tuple[int, ...]:
        """The chips in which a fill differs from its slip, the highest first."""
        came = by_colour(self.chips)
        slip = dict(self.slip)
        colours = sorted({*came, *slip}, reverse=True)
        return tuple(chip for chip in colours if chip * came[chip] != slip.get(chip, 0))

    def due(self, rules: Rules) -> int:
        """Gives the cents that should go out."""
        if self.odds:
            return self.odds.payout(self.worth, rules.chips)
        if self.kind is CUT:
            return self.named
        return self.worth if self.gives_out else 0

    def table_limits(self, rules: Rules) -> Limits:
        """Gives the limits that the player is going to bet within."""
        return self.limits or rules.limits

    def needs_alert(self, rules: Rules) -> bool:
        """Whether the floor must be told before the chips are passed."""
        return self.kind in (BUY_IN, CHANGE) and self.worth >= rules.alert_from


def check_transaction(transaction: Transaction, rules: Rules) -> None:
    """Refuses a transaction from a file that no table could have."""
    _check_pieces(transaction, rules.chips)
    _check_parts(transaction)
    if transaction.gives_out and not _can_be_given(transaction, rules):
        due = dollars(transaction.due(rules))
        raise InputError(tr("these chips cannot give {amount}", amount=due))


def _check_pieces(transaction: Transaction, house: ChipSet) -> None:
    """Refuses notes and chips that do not exist, or more than the mat holds."""
    if not set(transaction.notes).issubset(NOTES):
        raise InputError(tr("a note is {values}", values=either(map(dollars, NOTES))))
    chips = {*transaction.chips, *dict(transaction.slip)}
    if transaction.colour:
        chips.add(transaction.colour)
    if unknown := chips.difference(house.values):
        raise InputError(tr("the house has no {value} chip", value=dollars(min(unknown))))
    if len(transaction.notes) > MOST_NOTES:
        cause = tr_count("give {count} note at most", "give {count} notes at most", MOST_NOTES)
        raise InputError(cause)
    are_stacked = all(0 < len(stack) <= FULL_STACK for stack in transaction.stacks)
    if len(transaction.stacks) > MOST_STACKS or not are_stacked:
        cause = tr_count(
            "give {count} stack at most, of 1 to {height} chips",
            "give {count} stacks at most, each of 1 to {height} chips",
            MOST_STACKS,
            height=FULL_STACK,
        )
        raise InputError(cause)


def _check_parts(transaction: Transaction) -> None:
    """Refuses a transaction that lacks a part which its kind has, or has one of another kind's."""
    kind = transaction.kind
    slip = transaction.slip
    if bool(transaction.notes) != (kind is BUY_IN):
        raise InputError(tr("a buy-in has notes, and nothing else does"))
    if transaction.stacks and kind in (BUY_IN, CUT):
        raise InputError(tr("a {kind} has no chips", kind=kind))
    if not transaction.stacks and kind not in (BUY_IN, CUT):
        raise InputError(tr("a {kind} has chips", kind=kind))
    if bool(slip) != (kind is FILL):
        raise InputError(tr("a fill has a slip, and nothing else does"))
    repeats_a_chip = len(dict(slip)) < len(slip)
    if repeats_a_chip or len(slip) > MOST_SLIP_LINES:
        cause = tr_count(
            "a slip has {count} line at most, one for each chip",
            "a slip has {count} lines at most, one for each chip",
            MOST_SLIP_LINES,
        )
        raise InputError(cause)
    if bool(transaction.odds) != (kind is PAYOUT):
        raise InputError(tr("a payout has odds, and nothing else does"))
    if bool(transaction.seat) == (kind is FILL):
        raise InputError(tr("a fill has no seat, and all else has one"))
    if transaction.doubt and kind is not BUY_IN:
        raise InputError(tr("only a guest who buys in can be in doubt"))
    if transaction.slip_error and kind is not FILL:
        raise InputError(tr("a fill has a slip, and nothing else does"))
    if transaction.colour and kind not in (CHANGE, CUT):
        raise InputError(tr("only change is asked for in one colour"))
    if kind is CHANGE and transaction.colour >= transaction.worth:
        raise InputError(tr("change is in smaller chips"))
    if kind is CHANGE and (len(transaction.chips) != 1 or transaction.worth <= DOLLAR):
        raise InputError(tr("change is for one chip of more than $1"))


def _can_be_given(transaction: Transaction, rules: Rules) -> bool:
    """Whether what is due can go out in a sensible number of the house's chips."""
    house = rules.chips
    due = transaction.due(rules)
    colour = transaction.colour
    limits = transaction.table_limits(rules)
    if not (0 < due <= _MOST_OF_ONE_CHIP * house.values[-1] and house.can_make(due)):
        return False
    if colour and (due % colour or due // colour > _MOST_OF_ONE_CHIP):
        return False
    return DOLLAR <= limits.least <= limits.most
