"""Knockout 52, as the app lists it."""

from random import Random

from msgspec import structs

from trainer.core.cards import RANKS, Cards
from trainer.core.deck import Deck
from trainer.core.edges import BetAnalysis
from trainer.core.errors import InputError
from trainer.core.rules import Rules, default_rules
from trainer.core.settlement import Seat, Settlement
from trainer.core.words import counted
from trainer.drills.terms import Glossary
from trainer.games.knockout import layouts, table, terms
from trainer.games.knockout.analysis import analyze, box_chance
from trainer.games.knockout.drills import DEAL, READ
from trainer.games.knockout.lessons import LESSONS
from trainer.games.knockout.payouts import AUDIT, PAYOUT, settle_seat, stakes
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.questions import QUESTIONS
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    COLUMNS,
    DEAL_FROM_SHOE,
    MOST_DECKS,
    ROUNDS,
    check_layout,
    check_round,
    deck,
    first_match,
    settle,
    winner,
)
from trainer.games.knockout.strategy import STRATEGY
from trainer.games.shared import chips
from trainer.games.shared import terms as shared_terms
from trainer.games.shared.payouts import show_moves
from trainer.house.game import Game, HouseOption, Solution
from trainer.house.par_sheet import Figure, Heat
from trainer.practice.exam import all_right, part_of, ready_exam
from trainer.practice.lesson import ExampleFrame
from trainer.scene.scene import Scene

_COVER_MATCH = 18


def _edges_by_decks(rules: Rules) -> Heat:
    shoes = range(1, MOST_DECKS + 1)
    cells = {
        (row, decks - 1): (float(bet.house_edge), f"{float(bet.house_edge) * 100:.2f}")
        for decks in shoes
        for row, bet in enumerate(analyze(structs.replace(rules, decks=decks)))
    }
    columns = tuple(counted(decks, "deck") for decks in shoes)
    return Heat("House edge by decks, in percent", tuple(BET_NAMES.values()), columns, cells)


class Knockout(Game):
    glossary = Glossary(shared_terms, terms)
    id = "knockout"
    title = "Knockout 52"
    rules = default_rules("knockout")
    most_decks = MOST_DECKS
    most_seats = PROCEDURE.most_seats
    first_bets = tuple(BET_NAMES)
    options = (
        HouseOption(
            DEAL_FROM_SHOE,
            "Deal on from the shoe",
            "House default: all cards are shuffled before each game.",
            "Games are dealt on from the shoe, which is shuffled when fewer than 52 cards are left.",
            least_decks=2,
        ),
    )
    procedure = (
        "Call “no more bets”. Refuse a late bet.",
        "Deal one card to a box, and stop on the first match. Call the winning bet.",
        "Clear every seat's losing bets, from your far {settle}.",
        "Then pay each winner beside the bet, from your far {settle}.",
    )
    exam = ready_exam(
        "knockout",
        "Knockout 52",
        part_of(DEAL, 10, 70),
        part_of(READ, 12),
        all_right(part_of(PAYOUT, 15)),
        part_of(chips.READ, 3),
        live=table.LIVE,
    )
    bet_names = BET_NAMES
    drills = (DEAL, READ, PAYOUT, table.TABLE, table.LIVE, AUDIT, STRATEGY, QUESTIONS)
    layout, emblem = layouts.FELT.layout, "Kc 5d 2s"
    how_to_play = (
        "The layout has four rows, the rounds, and thirteen columns, ace to king.",
        "Cards go face up, one to a box, along round 1, then round 2, and so on.",
        "The game stops at the first card whose rank matches its column. The bet on that round "
        "wins, and the other four lose.",
        "After 52 cards without a match, No Match wins.",
        "If a card is dealt past a match, call the floor. The first match still counts.",
    )
    lessons = LESSONS

    @property
    def cover(self) -> Scene:
        return layouts.decided(layouts.planted(Random(52), 1, _COVER_MATCH)[:_COVER_MATCH])

    def deck(self, rules: Rules) -> Deck:
        return deck(rules.decks)

    def solve(self, rules: Rules, cards: Cards) -> Solution:
        if not cards:
            raise InputError("there are no cards: give them in the order dealt")
        check_layout(rules, cards)
        won = winner(cards)
        return Solution(
            {"result": won or "open", "card": first_match(cards)},
            (("Result", BET_NAMES[won] if won else "open"), ("Why", layouts.explain(cards))),
        )

    def check_round(self, rules: Rules, seat: Seat, dealer: Cards) -> None:
        check_round(rules, seat, dealer)

    def check_dealt(self, dealer: Cards) -> None:
        self.check_round(structs.replace(self.rules, decks=self.most_decks), Seat((), {}), dealer)

    def settle(self, rules: Rules, seat: Seat, dealer: Cards) -> Settlement:
        return settle(rules, seat, dealer)

    def describe_round(self, seat: Seat, dealer: Cards) -> str:
        return layouts.explain(dealer)

    def analyze(self, rules: Rules, strategy: str = "optimal") -> tuple[BetAnalysis, ...]:
        return analyze(rules)

    def figures(self, rules: Rules) -> tuple[Figure, ...]:
        chances = {
            divmod(box - 1, COLUMNS): box_chance(rules.decks, box) for box in range(1, BOXES + 1)
        }
        cells = {
            place: (float(chance), f"{float(chance) * 100:.2f}")
            for place, chance in chances.items()
        }
        rounds = tuple(BET_NAMES[bet] for bet in ROUNDS)
        return (
            Heat("Chance that the game ends in each box, in percent", rounds, RANKS[1:], cells),
            _edges_by_decks(rules),
        )

    def work_round(self, rules: Rules, seat: Seat, dealer: Cards) -> list[ExampleFrame]:
        check_layout(rules, dealer)
        scene = layouts.decided(dealer).with_items(*stakes(seat))
        told = (
            layouts.explain(dealer)
            if dealer
            else "Give the cards in the order that they were dealt."
        )
        if winner(dealer):
            told += f" {layouts.call(dealer)}"
            if seat.bets:
                settled_seat = settle_seat(rules, seat, dealer)
                scene = show_moves(scene, settled_seat.moves)
                told += f" {settled_seat.call}"
        return [ExampleFrame(scene, told)]


GAME = Knockout()
