"""What every screen shares while the window is open."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from trainer.drills.drill import Drill
from trainer.drills.game import Game, Subject
from trainer.drills.run import Clock
from trainer.drills.summary import Score


@dataclass
class Preferences:
    four_colour: bool = False
    animate: bool = True


@dataclass
class Session:
    subjects: Sequence[Subject]
    rng: Random = field(default_factory=Random)
    clock: Clock = time.monotonic
    wall_clock: Callable[[], float] = time.time
    """Only to notice sleep, which the monotonic clock of some systems does not count."""
    preferences: Preferences = field(default_factory=Preferences)
    bests: dict[str, Score] = field(default_factory=dict)

    @property
    def games(self) -> list[Game]:
        return [each for each in self.subjects if isinstance(each, Game)]

    def subject_of(self, drill: Drill) -> Subject:
        return next(each for each in self.subjects if drill in each.drills)
