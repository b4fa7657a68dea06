"""Knockout 52, as the app lists it."""

from random import Random

from msgspec import structs

from trainer.core.cards import Cards
from trainer.core.deck import Deck
from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError
from trainer.core.language import Phrase, tr
from trainer.core.rules import Rules, default_rules
from trainer.core.settlement import Seat, Settlement
from trainer.drills.terms import Glossary
from trainer.games.knockout import layouts, terms
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.checker import work_round
from trainer.games.knockout.exam import EXAM
from trainer.games.knockout.figures import figures
from trainer.games.knockout.lessons import LESSONS
from trainer.games.knockout.rules import (
    BET_NAMES,
    DEAL_FROM_SHOE,
    MOST_DECKS,
    MOST_SEATS,
    check_layout,
    check_round,
    deck,
    first_match,
    settle,
    winner,
)
from trainer.games.knockout.syllabus import DRILLS
from trainer.games.knockout.words import explain_layout
from trainer.games.shared import terms as shared_terms
from trainer.house.game import Game, HouseOption, Solution
from trainer.house.par_sheet import Figure
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import Scene

_COVER_MATCH = 18


class Knockout(Game):
    """The game in which cards go on a grid until one matches its column."""

    glossary = Glossary(shared_terms, terms)
    id = "knockout"
    title = "Knockout 52"
    rules = default_rules("knockout")
    most_decks = MOST_DECKS
    most_seats = MOST_SEATS
    first_bets = tuple(BET_NAMES)
    options = (
        HouseOption(
            DEAL_FROM_SHOE,
            Phrase("Deal on from the shoe"),
            Phrase("House default: all cards are shuffled before each game."),
            Phrase(
                "Games are dealt on from the shoe, which is shuffled when fewer than 52 cards are left."
            ),
            least_decks=2,
        ),
    )
    card_steps = (
        Phrase("Call “no more bets”. Refuse a late bet."),
        Phrase("Deal one card to a box, and stop on the first match. Call the winning bet."),
        Phrase("Clear every seat's losing bets, from your far {settle}."),
        Phrase("Then pay each winner beside the bet, from your far {settle}."),
    )
    bet_names = BET_NAMES
    layout = layouts.FELT.layout
    emblem = "Kc 5d 2s"
    cloth = "#6e1f33"
    how_to_play = (
        Phrase("The layout has four rows, the rounds, and thirteen columns, ace to king."),
        Phrase("Cards go face up, one to a box, along round 1, then round 2, and so on."),
        Phrase(
            "The game stops at the first card whose rank matches its column. The bet on that round "
            "wins, and the other four lose."
        ),
        Phrase("After 52 cards without a match, No Match wins."),
        Phrase("If a card is dealt past a match, call the floor. The first match still counts."),
    )

    drills = DRILLS
    lessons = LESSONS
    exam = EXAM

    @property
    def cover(self) -> Scene:
        cards = layouts.planted(Random(52), decks=1, match_at=_COVER_MATCH)
        return layouts.decided(cards[:_COVER_MATCH])

    def deck(self, rules: Rules) -> Deck:
        return deck(rules.decks)

    def solve(self, rules: Rules, cards: Cards) -> Solution:
        if not cards:
            raise InputError(tr("there are no cards: give them in the order dealt"))
        check_layout(rules, cards)
        won = winner(cards)
        facts = {"result": won or "open", "card": first_match(cards)}
        # Only the command line prints these, and it is always in English.
        lines = (("Result", BET_NAMES[won] if won else "open"), ("Why", explain_layout(cards)))
        return Solution(facts, lines)

    def check_round(self, rules: Rules, seat: Seat, dealer: Cards) -> None:
        check_round(rules, seat, dealer)

    def check_dealt(self, dealer: Cards) -> None:
        largest_shoe = structs.replace(self.rules, decks=self.most_decks)
        self.check_round(largest_shoe, Seat(), dealer)

    def settle(self, rules: Rules, seat: Seat, dealer: Cards) -> Settlement:
        return settle(rules, seat, dealer)

    def describe_round(self, seat: Seat, dealer: Cards) -> str:
        return explain_layout(dealer)

    def analyze(self, rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
        return analyze(rules)

    def figures(self, rules: Rules) -> tuple[Figure, ...]:
        return figures(rules)

    def work_round(self, rules: Rules, seat: Seat, dealer: Cards) -> list[ExampleFrame]:
        return work_round(rules, seat, dealer)


GAME = Knockout()
