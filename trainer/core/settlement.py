"""What becomes of a bet."""

from enum import StrEnum

from msgspec import Struct

from trainer.core.cards import Cards
from trainer.core.chips import USUAL_CHIPS, ChipSet
from trainer.core.pays import Odds


class Action(StrEnum):
    """What the dealer does with a bet."""

    TAKE = "take"
    PUSH = "push"
    PAY = "pay"


class Seat(Struct, frozen=True, omit_defaults=True):
    """One player: cards, and the cents on each bet made before the deal."""

    cards: Cards = ()
    bets: dict[str, int] = {}
    folded: bool = False
    pile: tuple[int, ...] = ()
    """Where a hand is shown in two groups, the places of the cards in the first."""
    as_set: bool = False
    """The hand plays as it is shown, so only its pile can score."""

    @property
    def playing(self) -> Cards:
        """The cards that can score."""
        return tuple(self.cards[place] for place in self.pile) if self.as_set else self.cards


class Settled(Struct, frozen=True):
    """One bet at the end of a round, with the cap and the chips that bound its payout."""

    bet: str
    stake: int
    action: Action
    odds: Odds | None = None
    cap: int = 0
    chips: ChipSet = USUAL_CHIPS

    @property
    def payout(self) -> int:
        """The winnings alone, without the stake."""
        won = self.odds.payout(self.stake, self.chips) if self.odds else 0
        return min(won, self.cap) if self.cap else won

    @property
    def capped(self) -> bool:
        """Whether the cap cuts the payout."""
        return self.odds is not None and 0 < self.cap < self.odds.payout(self.stake, self.chips)

    @property
    def net(self) -> int:
        """The player's gain, or loss, in cents."""
        return -self.stake if self.action is Action.TAKE else self.payout

    @property
    def fate(self) -> str:
        """What follows the bet's name in a dealer's call, or in a command's output. It stays English."""
        if self.capped:
            return f"wins {self.odds} (capped)"
        if self.odds:
            return f"wins {self.odds}"
        return "loses" if self.action is Action.TAKE else "pushes"


Settlement = tuple[Settled, ...]
