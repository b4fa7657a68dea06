"""A game, as the window and the command line see it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec import Struct

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.edges import BetAnalysis
from trainer.core.money import dollars
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules
from trainer.core.settlement import Seat, Settlement
from trainer.core.words import counted
from trainer.drills.drill import Drill
from trainer.house.par_sheet import Figure
from trainer.practice.exam import Exam
from trainer.practice.lesson import Lesson, Worked
from trainer.scene.scene import Scene


class Solution(Struct, frozen=True):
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

    @property
    def rules_in_words(self) -> tuple[str, ...]:
        return self.how_to_play


class HouseOption(Struct, frozen=True):
    """A house default that a house can turn the other way. The default is off."""

    key: str
    label: str
    off: str
    on: str
    least_decks: int = 1


@dataclass(frozen=True, eq=False)
class Game(Subject):
    most_decks: int
    most_seats: int
    has_side_bet: bool
    hand_size: int
    """0 where players hold no cards."""
    first_bets: tuple[str, ...]
    """The bets that are made before the deal."""
    pay_keys: Mapping[str, PayKeys]
    """For each bet that pays by a table of lines."""
    options: tuple[HouseOption, ...]
    procedure: tuple[str, ...]
    exam: Exam
    bet_names: Mapping[str, str]
    deck: Callable[[Rules], Deck]
    solve: Callable[[Rules, Cards], Solution]
    check_round: Callable[[Rules, Seat, Cards], None]
    settle: Callable[[Rules, Seat, Cards], Settlement]
    describe_round: Callable[[Seat, Cards], str]
    analyze: Callable[[Rules, str], tuple[BetAnalysis, ...]]
    """Takes the strategy, "optimal" or "chart". The first call does the counting."""
    figures: Callable[[Rules], tuple[Figure, ...]]
    check: Callable[[Rules, Seat, Cards], Sequence[Worked]]
    """The hand checker's frames for as much of a round as is given."""

    @property
    def rules_in_words(self) -> tuple[str, ...]:
        rules = self.rules
        options = (each.on if each.key in rules.options else each.off for each in self.options)
        table = (f"{counted(rules.decks, 'deck')}, " if self.most_decks > 1 else "") + counted(
            rules.seats, "seat"
        )
        table += f", and bets from {dollars(rules.limits.least)} to {dollars(rules.limits.most)}."
        if self.has_side_bet:
            table += f" Side bets are {dollars(rules.side_limits.least)} to {dollars(rules.side_limits.most)}."
        if rules.cap:
            table += f" No bet is paid more than {dollars(rules.cap)}."
        return *self.how_to_play, *options, f"This table has {table}"
