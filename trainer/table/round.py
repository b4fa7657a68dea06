"""A round as it is stored: its deal, and its timed acts."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from trainer.core.cards import Cards
from trainer.core.duties import Duties
from trainer.core.settlement import Seat
from trainer.table.acts import Act, Pay
from trainer.table.money.transaction import Transaction
from trainer.table.new_deck import NewDeck

MOST_ACTS = 2000
"""A round has no more than this."""
MOST_CHIPS_PAID = 50_000
"""In one round, over all its payouts."""


class TroubleKind(StrEnum):
    """What can go wrong at a seat, for the dealer to notice."""

    LATE_BET = "late-bet"
    ADDED = "added"
    PINCHED = "pinched"
    WRONG_RAISE = "wrong-raise"
    OUTSIDE_LIMITS = "outside-limits"
    MIS_SET = "mis-set"
    MISDEAL = "misdeal"
    EXPOSED = "exposed"


class Trouble(Struct, frozen=True, array_like=True):
    """Something wrong at one seat. In a deal, it is something that is going to happen."""

    kind: TroubleKind
    seat: int
    bet: str = ""
    cents: int = 0


class GuestQuestion(Struct, frozen=True):
    """What a player asks in mid-round, and three replies, of which the first is right. It is in English."""

    seat: int
    words: str
    replies: tuple[str, str, str]


class Deal(Struct, frozen=True, omit_defaults=True):
    """The cards and bets of a round, and what each player will do. An empty seat has no bets."""

    dealer: Cards
    seats: tuple[Seat, ...]
    troubles: tuple[Trouble, ...] = ()
    """Those that the cards and bets do not already show."""
    bankrolls: tuple[int, ...] = ()
    """Each seat's cents before it bet, where they are known."""
    looks: tuple[int, ...] = ()
    """Picks how each seat's player looks."""
    transactions: tuple[Transaction, ...] = ()
    """These come first, one at a time, before the bets go down."""
    for_dealer: dict[int, int] = {}
    """The cents that are bet for the dealer, by seat."""
    chips_held: dict[int, dict[int, int]] = {}
    """By seat, how many of each chip a player who bought in has, before the transactions."""
    cards_only: bool = False
    """The dealer is learning the cards, so no payout needs approval for its size."""
    duties: Duties = ()
    """Those that the round is held to."""
    taps_in: bool = False
    """The dealer has just taken the table."""
    unloaded: bool = False
    """The last round's cards are still in the discards."""
    new_deck: NewDeck | None = None
    question: GuestQuestion | None = None
    disputes: int = 0
    """The seat of a player who will doubt the first bet that is settled there."""

    @property
    def players(self) -> dict[int, Seat]:
        """The seats that are taken, by their numbers."""
        return {number: seat for number, seat in enumerate(self.seats, 1) if seat.bets}

    def planned(self, kind: TroubleKind, seat: int) -> Trouble | None:
        """Finds the trouble of this kind that is going to happen at a seat."""
        for trouble in self.troubles:
            if trouble.kind == kind and trouble.seat == seat:
                return trouble
        return None


class TimedAct(Struct, frozen=True, array_like=True):
    """One entry in a round's log."""

    ms: int
    """Since the bets were put down."""
    act: Act


class Round(Struct, frozen=True, omit_defaults=True):
    """A deal, and all that was done with it."""

    deal: Deal
    acts: tuple[TimedAct, ...] = ()
    cut_short: bool = False
    """The dealer left before it was over, so what was not yet done is no fault."""

    @property
    def chips_paid(self) -> int:
        """How many chips were set beside bets, over all its payouts."""
        return count_chips_paid(each.act for each in self.acts)

    @property
    def is_within_limits(self) -> bool:
        """Whether it is small enough for the referee to go through."""
        return len(self.acts) <= MOST_ACTS and self.chips_paid <= MOST_CHIPS_PAID


def count_chips_paid(acts: Iterable[Act]) -> int:
    """Counts the chips that these acts set beside bets."""
    return sum(len(act.chips) for act in acts if isinstance(act, Pay))
