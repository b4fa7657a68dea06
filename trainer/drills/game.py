"""A game, as the window and the command line see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.edges import BetAnalysis
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settlement
from trainer.drills.drill import Drill
from trainer.drills.lesson import Lesson
from trainer.drills.scene import Scene


@dataclass(frozen=True)
class Solution:
    """What the solver says of some cards: `facts` for scripts, `lines` for people."""

    facts: Mapping[str, object]
    lines: tuple[tuple[str, str], ...]


@dataclass(frozen=True, eq=False)
class Subject:
    """Something to be drilled in: a game, or the chips that all games use."""

    id: str
    title: str
    rules: Rules
    drills: tuple[Drill, ...]
    cover: Scene
    """Its picture on the home screen and the help page."""
    how_to_play: tuple[str, ...]
    lessons: tuple[Lesson, ...]


@dataclass(frozen=True, eq=False)
class Game(Subject):
    most_decks: int
    bet_names: Mapping[str, str]
    deck: Callable[[Rules], Deck]
    solve: Callable[[Rules, Cards], Solution]
    check_round: Callable[[Rules, Seat, Cards], None]
    settle: Callable[[Rules, Seat, Cards], Settlement]
    describe_round: Callable[[Seat, Cards], str]
    analyze: Callable[[Rules, str], tuple[BetAnalysis, ...]]
    """Takes the strategy, "optimal" or "chart". The first call does the counting."""
