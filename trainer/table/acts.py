"""What the dealer and the players can do at a table. Acts are stored, so that a round replays."""

from enum import StrEnum

from msgspec import Struct

from trainer.core.chips import Stack
from trainer.core.errors import InputError

HOUSE = 0
"""The dealer's own place. Seats count from 1, at the dealer's left."""
NO_MORE_BETS = "no-more-bets"
FLOOR = "floor"
COMMON_CALLS = (NO_MORE_BETS, FLOOR)
"""The calls that every game has."""
TOKE = "toke"
"""The bet that a player makes for the dealer."""

SetPlaces = tuple[tuple[int, ...], ...]
"""Each set of a hand, as the places of its cards."""


class Remedy(StrEnum):
    """What the dealer does about trouble at a seat."""

    REFUSE = "refuse"
    CORRECT = "correct"
    FLOOR = "floor"


class Motion(StrEnum):
    """What is done with money between rounds."""

    SPREAD_IN = "spread-in"
    SPREAD_OUT = "spread-out"
    TAKE_BACK = "take-back"
    PASS = "pass"
    RACK = "rack"
    DROP = "drop"
    TAP = "tap"
    REFUSE = "refuse"
    TALK = "talk"
    """Greets the guest, thanks them, or asks what change they want."""
    SIGN = "sign"
    DROP_SLIP = "drop-slip"


class _Act(Struct, frozen=True, array_like=True):
    """An act is stored as its tag and then its fields, so their order must not change."""


class Call(_Act, frozen=True, tag="call"):
    """Makes a call, by its id: one that every game has, or one of the game's own."""

    what: str


class Announce(_Act, frozen=True, tag="announce"):
    """Calls what a hand that is face up counts."""

    seat: int
    number: int


class DealCards(_Act, frozen=True, tag="deal"):
    """Deals a place its hand, or on a grid the next card."""

    seat: int = HOUSE


class Turn(_Act, frozen=True, tag="turn"):
    """Turns a hand up, and spreads it in the middle."""

    seat: int


class SetHand(_Act, frozen=True, tag="set"):
    """Splits a hand that is face up into sets."""

    seat: int
    sets: SetPlaces


class Take(_Act, frozen=True, tag="take"):
    """Racks all that lies on a bet, or only so many `cents` of its stake."""

    seat: int
    bet: str
    cents: int = 0


class Push(_Act, frozen=True, tag="push"):
    """Shows that a bet neither wins nor loses."""

    seat: int
    bet: str


class Pay(_Act, frozen=True, tag="pay"):
    """Sets chips beside a bet, with any that are there already."""

    seat: int
    bet: str
    chips: Stack


class PutBack(_Act, frozen=True, tag="put-back"):
    """Makes a bet as it was before it was taken or paid."""

    seat: int
    bet: str


class Collect(_Act, frozen=True, tag="collect"):
    """Puts a place's cards in the discards."""

    seat: int
    stopped: bool = False
    """The floor stopped the dealer's hand, so the cards stay. It is judged all the same."""


class Challenge(_Act, frozen=True, tag="challenge"):
    """Points at a seat where something is wrong, and chooses the remedy."""

    seat: int
    remedy: Remedy


class Handle(_Act, frozen=True, tag="handle"):
    """Does one thing with the money of a transaction."""

    motion: Motion


class Cut(_Act, frozen=True, tag="cut"):
    """Sets one pile from the rack among the chips that are going out."""

    chips: Stack


class Sort(_Act, frozen=True, tag="sort"):
    """Pulls one colour out of the chips that came in. With a `height`, it is cut in piles of so many."""

    chip: int
    height: int = 0


class CallAmount(_Act, frozen=True, tag="amount"):
    """Says aloud what a transaction, or a payout, comes to."""

    cents: int


class Prove(_Act, frozen=True, tag="prove"):
    """Cuts out a payout in the middle, spreads its last cut, and says its amount.

    With no `cuts`, it racks them again.
    """

    cuts: tuple[Stack, ...]
    seat: int = HOUSE


class ClearHands(_Act, frozen=True, tag="clear-hands"):
    """Shows the camera both sides of two empty hands."""

    seat: int = HOUSE


class LoadShuffler(_Act, frozen=True, tag="load"):
    """Puts the discards, or a new deck, in the shuffler."""

    seat: int = HOUSE


class Reply(_Act, frozen=True, tag="reply"):
    """Answers a guest with one of three replies. They count from 1, and the first is the right one."""

    seat: int
    number: int = 1


class Approve(_Act, frozen=True, tag="approve"):
    """The floor answers an approval call."""

    seat: int = HOUSE


class FloorRules(_Act, frozen=True, tag="floor-rules"):
    """The floor, who was called in a round, has come and looked, and decides."""

    seat: int = HOUSE


class FloorStops(_Act, frozen=True, tag="floor-stops"):
    """The floor stops a practice game, and so needs no report of the slips so far."""

    seat: int = HOUSE


class TapOut(_Act, frozen=True, tag="tap-out"):
    """The next dealer comes to take the table."""

    seat: int = HOUSE


class Ask(_Act, frozen=True, tag="ask"):
    """A player asks the round's question."""

    seat: int


class Withdraw(_Act, frozen=True, tag="withdraw"):
    """A player picks up a bet that the dealer has refused."""

    seat: int
    bet: str


class Fold(_Act, frozen=True, tag="fold"):
    """A player gives up their hand."""

    seat: int


class Raise(_Act, frozen=True, tag="raise"):
    """A player puts down the bet that keeps their hand in play."""

    seat: int
    cents: int


class Add(_Act, frozen=True, tag="add"):
    """A player puts chips on a bet once betting is closed."""

    seat: int
    bet: str
    cents: int


class Pinch(_Act, frozen=True, tag="pinch"):
    """A player takes chips off a bet."""

    seat: int
    bet: str
    cents: int


class Complain(_Act, frozen=True, tag="complain"):
    """A player says, rightly or not, that a bet was settled wrong."""

    seat: int
    bet: str


Settle = Take | Push | Pay
CardAct = DealCards | Turn | SetHand | Announce | Collect
Chore = ClearHands | LoadShuffler
RoundAct = Call | CardAct | Settle | PutBack | Challenge | Prove | Reply | Chore
MoneyAct = Handle | Cut | Sort | CallAmount
DealerAct = RoundAct | MoneyAct
StaffAct = Approve | FloorRules | FloorStops | TapOut
PlayerAct = Fold | Raise | Add | Pinch | Withdraw | Complain | Ask | StaffAct
"""Anyone's but the dealer's."""
Act = DealerAct | PlayerAct


class Impossible(InputError):
    """No hands could do this: the cards or chips are not there."""


def calls_the_floor(act: Act) -> bool:
    """Whether an act brings the floor: a call, or a challenge with that remedy."""
    return act == Call(FLOOR) or (isinstance(act, Challenge) and act.remedy is Remedy.FLOOR)
