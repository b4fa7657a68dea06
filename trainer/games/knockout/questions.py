"""What a Knockout dealer is asked."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.knockout.layouts import planted
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.rules import BET_NAMES, BOXES, NO_MATCH, dashed, price, winner
from trainer.games.shared.questions import (
    CALLS,
    FLOOR,
    GAME,
    PLAYERS,
    DealtTopic,
    Topic,
    pay_topic,
    questions_drill,
    seat_round,
)
from trainer.table.round import Deal

_FIRST_MATCH = 18


def first_round(rules: Rules) -> Deal:
    """Gives a plain game that ends in round 2: one player wins, and one loses."""
    wins = Seat(bets={"round2": 5 * DOLLAR})
    loses = Seat(bets={"round1": 10 * DOLLAR})
    cards = planted(Random(0), decks=1, match_at=_FIRST_MATCH)
    return seat_round(PROCEDURE, rules, cards, (wins, loses))


def _about_the_game() -> Iterator[Topic]:
    yield Topic(
        f"{GAME}.match",
        "“What is a match?”",
        "column",
        {
            "column": Phrase("A card that fits its column"),
            "pair": Phrase("Two equal cards in a row"),
            "suit": Phrase("Two cards of one suit"),
        },
        Phrase("A match is a card with the rank that is printed over its column."),
    )
    yield Topic(
        f"{GAME}.end",
        "“When does the game stop?”",
        "first",
        {
            "first": Phrase("At the first match"),
            "row": Phrase("At the end of each row"),
            "last": Phrase("Always after the last card"),
        },
        Phrase("The game stops at the first match, or after 52 cards with none."),
    )
    yield Topic(
        f"{GAME}.bet",
        "“What do I bet on?”",
        "row",
        {
            "row": Phrase("The row of the first match"),
            "rank": Phrase("The rank of the first match"),
            "many": Phrase("The number of matches"),
        },
        Phrase("Each row is a round. Players bet on the round of the first match, or on No Match."),
    )
    yield Topic(
        f"{GAME}.row",
        "“How many cards make one round?”",
        "13",
        {
            "13": Phrase("13 cards"),
            "4": Phrase("4 cards"),
            "10": Phrase("10 cards"),
            "52": Phrase("52 cards"),
        },
        Phrase("A round is one row of 13 boxes, from ace to king."),
    )
    yield Topic(
        f"{GAME}.choice",
        "“What do I do after I bet?”",
        "watch",
        {
            "watch": Phrase("Nothing. Just watch"),
            "fold": Phrase("Fold, or bet again"),
            "stop": Phrase("Say when to stop"),
        },
        Phrase("Players hold no cards and make no choice after they bet."),
    )


def _about_the_pays(rules: Rules) -> Iterator[Topic]:
    prices = [price(rules, bet) for bet in BET_NAMES]
    for bet, name in BET_NAMES.items():
        odds = price(rules, bet)
        why = Phrase("{bet} pays {odds}.", bet=name, odds=odds)
        yield pay_topic(bet, f"“{name} wins. What does it pay?”", odds, prices, why)


def _about_my_bet() -> Iterator[Topic]:
    fates = {
        "take": Phrase("It loses"),
        "push": Phrase("You get it back"),
        "pay": Phrase("It wins"),
    }
    why = Phrase(
        "Only the round of the first match wins, or No Match if there is none. The rest lose."
    )
    for id, prompt, fate in (
        ("later", "“The first match is in round 1. What about my bet on Round 2?”", "take"),
        ("none", "“No match came in 52 cards. What about my bet on Round 4?”", "take"),
        ("last", "“Card 52 is the first match. What about my bet on Round 4?”", "pay"),
    ):
        yield Topic(f"{PLAYERS}.{id}", prompt, fate, fates, why)


def _call_the_game(id: str, rng: Random, rules: Rules, *, has_match: bool) -> Topic:
    """Shows a game that has just ended."""
    cards = planted(rng, rules.decks, rng.randint(1, BOXES) if has_match else None)
    calls = {call.id: f"“{call.speech}”" for call in PROCEDURE.calls}
    prompt = Phrase("The game is over. What do you say?")
    right = dashed(winner(cards) or NO_MATCH)
    return Topic(id, prompt, right, calls, PROCEDURE.explain_house(cards), dealer=cards)


_MATCH_TOPIC = f"{CALLS}.round2"
"""Its id is stored. The match may be in any round."""
_NO_MATCH_TOPIC = f"{CALLS}.{dashed(NO_MATCH)}"
_FROM_CARDS = (
    DealtTopic(_MATCH_TOPIC, partial(_call_the_game, _MATCH_TOPIC, has_match=True)),
    DealtTopic(_NO_MATCH_TOPIC, partial(_call_the_game, _NO_MATCH_TOPIC, has_match=False)),
)
_PAST_A_MATCH = Topic(
    f"{CALLS}.past",
    Phrase("You deal one card past a match. What do you say?"),
    "floor",
    FLOOR | {"void": "“The round is void.”", "on": "“We deal on.”"},
    Phrase("A card past the match is for the floor. The first match still counts."),
)


def _topics(rules: Rules) -> list[Topic | DealtTopic]:
    return [
        *_about_the_game(),
        *_about_the_pays(rules),
        *_about_my_bet(),
        *_FROM_CARDS,
        _PAST_A_MATCH,
    ]


QUESTIONS = questions_drill(PROCEDURE, _topics, first_round)
