"""What a shift at the live table is to be, and the standard that an audition holds it to."""

from enum import StrEnum
from uuid import UUID

from msgspec import Struct

from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.table.procedure import Procedure
from trainer.table.round import Round

LEAST_ROUNDS, LEAST_PLAYERS, ROUNDS_TO_A_SLIP = 3, 3, 5
SECONDS_A_PLAYER, SECONDS_A_TRANSACTION = 30, 60


class HelpLevel(StrEnum):
    MODEL = "model"
    GUIDED = "guided"
    WATCHED = "watched"
    AUDITION = "audition"

    @property
    def title_words(self) -> str:
        return _LEVELS[self][0]

    @property
    def summary(self) -> str:
        return _LEVELS[self][1]

    @property
    def floor_stops(self) -> bool:
        """Whether a fault stops the game, to be explained and put right."""
        return self in (HelpLevel.GUIDED, HelpLevel.WATCHED)


_LEVELS = {
    HelpLevel.MODEL: ("Model dealer", "Watch a dealer who makes no mistakes."),
    HelpLevel.GUIDED: ("Guided", "You deal, and the next step is shown."),
    HelpLevel.WATCHED: (
        "No help",
        "You deal with no help. After a fault, the floor stops you and you correct it.",
    ),
    HelpLevel.AUDITION: (
        "Audition",
        "No help and no pause. To pass: three players or more, no wrong bet, and no missed trouble.",
    ),
}


class LivePlan(Struct, frozen=True):
    drill: Drill
    rules: Rules
    level: HelpLevel
    players: int = 3
    rounds: int = 5
    minutes: int = 0
    """With these, the shift ends with the round in which they run out."""
    start: Round | None = None
    """A round that is dealt again, from after the acts that it holds."""
    money: bool = True
    """Buy-ins, colour-ups, tokes and fills come between the rounds, and large payouts wait."""
    run: UUID | None = None
    """The id that its rounds are stored under, if they are part of an exam."""

    @property
    def procedure(self) -> Procedure:
        if self.drill.procedure is None:
            raise ValueError(f"{self.drill.id} is no live table")
        return self.drill.procedure
