"""What a Knockout dealer is asked."""

from collections.abc import Iterator
from random import Random

from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.knockout.layouts import planted
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.rules import BET_NAMES, BOXES, COLUMNS, NO_MATCH, ROUNDS, price
from trainer.games.shared.questions import (
    CALLS,
    FLOOR,
    GAME,
    PLAYERS,
    Topic,
    pay_topic,
    questions_drill,
    seat_round,
)
from trainer.table.round import Deal

_FIRST_MATCH = 18


def first_round(rules: Rules) -> Deal:
    """Gives a plain game that ends in round 2: one player wins, and one loses."""
    players = Seat(bets={ROUNDS[1]: 5 * DOLLAR}), Seat(bets={ROUNDS[0]: 10 * DOLLAR})
    return seat_round(PROCEDURE, rules, planted(Random(0), 1, _FIRST_MATCH), players)


def _about_the_game() -> Iterator[Topic]:
    yield Topic(
        f"{GAME}.match",
        "“What is a match?”",
        "column",
        {
            "column": "A card that fits its column",
            "pair": "Two equal cards in a row",
            "suit": "Two cards of one suit",
        },
        "A match is a card with the rank that is printed over its column.",
    )
    yield Topic(
        f"{GAME}.end",
        "“When does the game stop?”",
        "first",
        {
            "first": "At the first match",
            "row": "At the end of each row",
            "last": "Always after the last card",
        },
        f"The game stops at the first match, or after {BOXES} cards with none.",
    )
    yield Topic(
        f"{GAME}.bet",
        "“What do I bet on?”",
        "row",
        {
            "row": "The row of the first match",
            "rank": "The rank of the first match",
            "many": "The number of matches",
        },
        "Each row is a round. Players bet on the round of the first match, or on No Match.",
    )
    yield Topic(
        f"{GAME}.row",
        "“How many cards make one round?”",
        str(COLUMNS),
        {str(each): f"{each} cards" for each in (COLUMNS, len(ROUNDS), 10, BOXES)},
        f"A round is one row of {COLUMNS} boxes, from ace to king.",
    )
    yield Topic(
        f"{GAME}.choice",
        "“What do I do after I bet?”",
        "watch",
        {"watch": "Nothing. Just watch", "fold": "Fold, or bet again", "stop": "Say when to stop"},
        "Players hold no cards and make no choice after they bet.",
    )


def _topics(rules: Rules) -> Iterator[Topic]:
    yield from _about_the_game()
    prices = [price(rules, bet) for bet in BET_NAMES]
    for (bet, name), odds in zip(BET_NAMES.items(), prices, strict=True):
        yield pay_topic(
            bet, f"“{name} wins. What does it pay?”", odds, prices, f"{name} pays {odds}."
        )
    fates = {"take": "It loses", "push": "You get it back", "pay": "It wins"}
    for id, prompt, fate in (
        ("later", "The first match is in round 1. What about my bet on Round 2?", "take"),
        ("none", f"No match came in {BOXES} cards. What about my bet on Round 4?", "take"),
        ("last", f"Card {BOXES} is the first match. What about my bet on Round 4?", "pay"),
    ):
        why = "Only the round of the first match wins, or No Match if there is none. The rest lose."
        yield Topic(f"{PLAYERS}.{id}", f"“{prompt}”", fate, fates, why)
    said = {each.id: f"“{each.speech}”" for each in PROCEDURE.calls}
    for id, prompt in (
        (ROUNDS[1], "The first match comes in the second row."),
        (NO_MATCH.replace("_", "-"), f"You deal all {BOXES} cards, and none matches."),
    ):
        why = "Call the bet that wins, before you touch any chips."
        yield Topic(f"{CALLS}.{id}", f"{prompt} What do you say?", id, said, why)
    yield Topic(
        f"{CALLS}.past",
        "You deal one card past a match. What do you say?",
        "floor",
        FLOOR | {"void": "“The round is void.”", "on": "“We deal on.”"},
        "A card past the match is for the floor. The first match still counts.",
    )


QUESTIONS = questions_drill(PROCEDURE, lambda rules: list(_topics(rules)), first_round)
