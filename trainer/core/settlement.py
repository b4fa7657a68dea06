"""What becomes of a bet."""

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct

from trainer.core.cards import Cards
from trainer.core.pays import Odds


class Action(StrEnum):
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


@dataclass(frozen=True)
class Settled:
    bet: str
    stake: int
    action: Action
    odds: Odds | None = None

    @classmethod
    def at(cls, bet: str, stake: int, odds: Odds | None) -> "Settled":
        """Paid at these odds, or taken where the pay table has no line."""
        return cls(bet, stake, Action.PAY if odds else Action.TAKE, odds)

    @property
    def payout(self) -> int:
        """The winnings alone, without the stake."""
        return self.odds.payout(self.stake) if self.odds else 0

    @property
    def net(self) -> int:
        """The player's gain, or loss, in cents."""
        return -self.stake if self.action is Action.TAKE else self.payout

    @property
    def fate(self) -> str:
        """Ends a sentence that starts with the bet's name."""
        if self.odds:
            return f"wins {self.odds}"
        return "loses" if self.action is Action.TAKE else "pushes"


Settlement = tuple[Settled, ...]
