"""Knockout 52, as the app lists it."""

from random import Random

from trainer.core.cards import Cards
from trainer.core.errors import InputError
from trainer.core.rules import Rules, default_rules
from trainer.drills.game import Game, Solution
from trainer.games.knockout import drills, layouts, table
from trainer.games.knockout.analysis import analyze
from trainer.games.knockout.lessons import LESSONS
from trainer.games.knockout.rules import (
    BET_NAMES,
    MOST_DECKS,
    check_layout,
    check_round,
    deck,
    first_match,
    settle,
    winner,
)
from trainer.games.knockout.strategy import STRATEGY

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


GAME = Game(
    id="knockout",
    title="Knockout 52",
    rules=default_rules("knockout"),
    most_decks=MOST_DECKS,
    bet_names=BET_NAMES,
    drills=(drills.DEAL, drills.READ, table.PAYOUT, table.TABLE, table.AUDIT, STRATEGY),
    cover=layouts.decided(layouts.planted(Random(52), 1, _COVER_MATCH)[:_COVER_MATCH]),
    how_to_play=(
        "The layout has four rows, the rounds, and thirteen columns, ace to king.",
        "Cards go face up, one to a box, along round 1, then round 2, and so on.",
        "The game stops at the first card whose rank matches its column. The bet on that round "
        "wins, and the other four lose.",
        "After 52 cards without a match, No Match wins.",
        "One to eight decks are used. House default: all cards are shuffled before each game.",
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
