"""The kinds of case: all that was dealt and bet for a question. Cases are stored, to be replayed."""

from typing import Literal, Self

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.chips import Stack
from trainer.core.pays import Odds
from trainer.core.settlement import Seat
from trainer.table.money.transaction import Transaction
from trainer.table.new_deck import NewDeck
from trainer.table.round import Deal, Round


class _Case(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    @property
    def dealer(self) -> Cards:
        return ()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return ()

    @property
    def cards(self) -> Cards:
        """Every card that left the deck."""
        return sum((seat.cards for seat in self.seats), self.dealer)

    @property
    def gist(self) -> object:
        """Two cases with the same gist feel like one question asked twice."""
        return self

    def at_seat(self, number: int) -> Self:
        """The case as one seat meets it. Only a whole table has more than one."""
        return self


class HandCase(_Case, frozen=True, tag="hand"):
    """Cards that the dealer reads, with no player and no bet."""

    dealer: Cards


class DealingCase(_Case, frozen=True, tag="dealing"):
    """Cards to deal one at a time. With a pace, they deal themselves."""

    dealer: Cards
    pace_ms: int = 0


class ChipsCase(_Case, frozen=True, tag="chips"):
    """Stacks of chips to count."""

    stacks: tuple[Stack, ...]


class MoneyCase(_Case, frozen=True, tag="money"):
    """One transaction to carry out, such as a buy-in."""

    transaction: Transaction


class RackCase(_Case, frozen=True, tag="rack"):
    """A rack to count, as each tube's chip and how many it holds. Or else a fill to check."""

    tubes: tuple[tuple[int, int], ...] = ()
    fill: Transaction | None = None


class _OneSeat(_Case, frozen=True):
    dealer: Cards
    seat: Seat

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (self.seat,)


class SeatCase(_OneSeat, frozen=True, tag="seat"):
    """One player, and the dealer's cards if they are dealt yet."""

    as_dealt: bool = False
    """The player's hand is shown as it came, and is not set for them."""


class AuditCase(_OneSeat, frozen=True, tag="audit"):
    """One seat as another dealer settled it."""

    errors: dict[str, int] = {}
    """The player's net in cents, on each bet that was settled wrongly."""


class SeatAmount(Struct, frozen=True):
    """Cents that one seat puts down."""

    seat: int
    cents: int


def _only_seat(number: int, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(seat if at == number else Seat() for at, seat in enumerate(seats, 1))


class TableCase(_Case, frozen=True, tag="table"):
    """A whole round. Seats count from 1 at the dealer's left, and an empty one has no bets."""

    dealer: Cards
    seats: tuple[Seat, ...]
    irregular: bool = False
    """The cards are counted and the raises checked, whether or not anything is wrong."""
    late_bet: SeatAmount | None = None
    wrong_raise: SeatAmount | None = None
    misdealt_seat: int | None = None
    card_past_match: bool = False

    @property
    def players(self) -> dict[int, Seat]:
        """The seats that are taken, by number."""
        return {number: seat for number, seat in enumerate(self.seats, 1) if seat.bets}

    def at_seat(self, number: int) -> Self:
        """Empties every other seat."""
        return structs.replace(self, seats=_only_seat(number, self.seats))


class LiveCase(_Case, frozen=True, tag="live"):
    """A round at the live table, with all that was done in it."""

    round: Round

    @property
    def dealer(self) -> Cards:
        return self.round.deal.dealer

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.round.deal.seats

    def at_seat(self, number: int) -> Self:
        """Keeps only the dealer's cards and this seat's deal."""
        deal = Deal(self.dealer, _only_seat(number, self.seats))
        return structs.replace(self, round=Round(deal))


BetFigure = Literal["edge", "pays", "chance"]


class BetsCase(_Case, frozen=True, tag="bets"):
    """Two bets, to compare by one of their figures."""

    bets: tuple[str, str]
    ask: BetFigure
    decks: int
    decoys: tuple[int, ...] = ()
    """Which of the drill's false figures stand among the true ones."""
    offer: Odds | None = None
    """What another table pays on the second bet."""


class TalkCase(_Case, frozen=True, tag="talk"):
    """Something that a dealer is asked, or must say."""

    topic: str
    order: int = 0
    """Shuffles the answers."""

    @property
    def gist(self) -> object:
        return self.topic


class DeckCase(_Case, frozen=True, tag="deck"):
    """A new deck to check."""

    new_deck: NewDeck


Case = (
    DeckCase
    | HandCase
    | DealingCase
    | ChipsCase
    | MoneyCase
    | RackCase
    | SeatCase
    | AuditCase
    | TableCase
    | LiveCase
    | BetsCase
    | TalkCase
)
