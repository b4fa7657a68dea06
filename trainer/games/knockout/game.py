"""Knockout 52, as the app lists it."""

from random import Random

from msgspec import structs

from trainer.core.cards import RANKS, Cards
from trainer.core.errors import InputError
from trainer.core.rules import Rules, default_rules
from trainer.core.settlement import Seat
from trainer.core.words import counted
from trainer.games.knockout import drills, layouts, table
from trainer.games.knockout.analysis import analyze, box_chance
from trainer.games.knockout.lessons import LESSONS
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
from trainer.games.shared.payouts import show_corrections
from trainer.house.game import Game, HouseOption, Solution
from trainer.house.par_sheet import Figure, Heat
from trainer.practice.exam import part_of, ready_exam
from trainer.practice.lesson import Worked

_COVER_MATCH = 35


def _solve(rules: Rules, cards: Cards) -> Solution:
    if not cards:
        raise InputError("there are no cards: give them in the order dealt")
    check_layout(rules, cards)
    won = winner(cards)
    return Solution(
        {"result": won or "open", "card": first_match(cards)},
        (("Result", BET_NAMES[won] if won else "open"), ("Why", layouts.explain(cards))),
    )


def _edges_by_decks(rules: Rules) -> Heat:
    shoes = range(1, MOST_DECKS + 1)
    cells = {
        (row, decks - 1): (float(bet.house_edge), f"{float(bet.house_edge) * 100:.2f}")
        for decks in shoes
        for row, bet in enumerate(analyze(structs.replace(rules, decks=decks)))
    }
    columns = tuple(counted(decks, "deck") for decks in shoes)
    return Heat("House edge by decks, in percent", tuple(BET_NAMES.values()), columns, cells)


def _figures(rules: Rules) -> tuple[Figure, ...]:
    chances = {
        divmod(box - 1, COLUMNS): box_chance(rules.decks, box) for box in range(1, BOXES + 1)
    }
    cells = {
        place: (float(chance), f"{float(chance) * 100:.2f}") for place, chance in chances.items()
    }
    rounds = tuple(BET_NAMES[bet] for bet in ROUNDS)
    return (
        Heat("Chance that the game ends in each box, in percent", rounds, RANKS[1:], cells),
        _edges_by_decks(rules),
    )


def _check(rules: Rules, seat: Seat, cards: Cards) -> list[Worked]:
    check_layout(rules, cards)
    scene = layouts.decided(cards).with_items(*table.stakes(seat))
    told = layouts.explain(cards) if cards else "Give the cards in the order that they were dealt."
    if winner(cards):
        told += f" {layouts.call(cards)}"
        if seat.bets:
            settled_seat = table.settle_seat(rules, seat, cards)
            scene = show_corrections(scene, settled_seat.nets, settled_seat.nets)
            told += f" {settled_seat.call}"
    return [Worked(scene, told)]


GAME = Game(
    id="knockout",
    title="Knockout 52",
    rules=default_rules("knockout"),
    most_decks=MOST_DECKS,
    most_seats=table.PLACES,
    has_side_bet=False,
    hand_size=0,
    first_bets=tuple(BET_NAMES),
    pay_keys={},
    options=(
        HouseOption(
            DEAL_FROM_SHOE,
            "Deal on from the shoe",
            "House default: all cards are shuffled before each game.",
            "Games are dealt on from the shoe, which is shuffled when fewer than 52 cards are left.",
            least_decks=2,
        ),
    ),
    procedure=(
        "Call “no more bets”. Refuse a late bet.",
        "Deal one card to a box, and stop on the first match. Call the winning bet.",
        "Clear every seat's losing bets, from your far right.",
        "Then pay each winner beside its stake, from your far right.",
    ),
    exam=ready_exam(
        "knockout",
        "Knockout 52",
        part_of(drills.DEAL, 10, 70),
        part_of(drills.READ, 12),
        part_of(table.PAYOUT, 15),
        part_of(chips.READ, 3),
    ),
    figures=_figures,
    check=_check,
    bet_names=BET_NAMES,
    drills=(drills.DEAL, drills.READ, table.PAYOUT, table.TABLE, table.AUDIT, STRATEGY),
    cover=layouts.decided(layouts.planted(Random(52), 1, _COVER_MATCH)[:_COVER_MATCH]),
    how_to_play=(
        "The layout has four rows, the rounds, and thirteen columns, ace to king.",
        "Cards go face up, one to a box, along round 1, then round 2, and so on.",
        "The game stops at the first card whose rank matches its column. The bet on that round "
        "wins, and the other four lose.",
        "After 52 cards without a match, No Match wins.",
        "If a card is dealt past a match, call the floor. The first match stands.",
    ),
    lessons=LESSONS,
    deck=lambda rules: deck(rules.decks),
    solve=_solve,
    check_round=check_round,
    settle=settle,
    describe_round=lambda seat, cards: layouts.explain(cards),
    analyze=lambda rules, strategy: analyze(rules),
)
