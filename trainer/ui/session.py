"""What every screen shares while the window is open."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from trainer.drills.drill import Drill
from trainer.drills.game import Game
from trainer.drills.run import Clock
from trainer.drills.summary import Score


@dataclass
class Preferences:
    four_colour: bool = False
    animate: bool = True


@dataclass
class Session:
    games: Sequence[Game]
    rng: Random = field(default_factory=Random)
    clock: Clock = time.monotonic
    wall_clock: Callable[[], float] = time.time
    """Only to notice sleep, which the monotonic clock of some systems does not count."""
    preferences: Preferences = field(default_factory=Preferences)
    bests: dict[str, Score] = field(default_factory=dict)

    def game_of(self, drill: Drill) -> Game:
        return next(game for game in self.games if drill in game.drills)
