"""What a Rummy dealer is asked."""

from trainer.core.language import Phrase, Text, tr, tr_count
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.ante.questions import ante_topics
from trainer.games.ante.rules import ANTE, BONUS, RAISE
from trainer.games.rummy.procedure import PROCEDURE
from trainer.games.rummy.reading import describe_qualifying
from trainer.games.rummy.rules import DECK, QUALIFYING_POINTS, SUITED_A23
from trainer.games.shared.questions import (
    GAME,
    PLAYERS,
    DealtTopic,
    Topic,
    pay_topic,
    questions_drill,
    seat_round,
)
from trainer.table.round import Deal

_A_QUALIFYING_SCORE = 17
_BONUS_HANDS: dict[int | str, Text] = {
    0: Phrase("0 points"),
    4: Phrase("4 points"),
    9: Phrase("9 points"),
    12: Phrase("12 points"),
    13: Phrase("13 points"),
    SUITED_A23: Phrase("A-2-3 in one suit"),
}
_RAISE_SCORES = (0, 3, 14)
"""With `_BONUS_HANDS`, a hand for each line of the published pay tables."""
_KING_ACE_POINTS = 11


def first_round(rules: Rules) -> Deal:
    """Gives a plain round: one player wins, and one folds."""
    wins = Seat(DECK.read("2h 4s Ac"), {ANTE: 10 * DOLLAR, BONUS: 5 * DOLLAR})
    folds = Seat(DECK.read("Kd 9c 7h"), {ANTE: 5 * DOLLAR}, folded=True)
    return seat_round(PROCEDURE, rules, DECK.read("9s 5d 3c"), (wins, folds))


def _raise_topic(rules: Rules, score: int) -> Topic:
    table = rules.table(RAISE)
    odds = table.odds(score)
    if odds:
        why = tr_count(
            "A Raise that wins with {count} point pays {odds}.",
            "A Raise that wins with {count} points pays {odds}.",
            score,
            odds=odds,
        )
    else:
        why = tr_count(
            "A Raise that wins with {count} point has no line, and loses.",
            "A Raise that wins with {count} points has no line, and loses.",
            score,
        )
    prompt = f"“I beat you with {score} points. What does my Raise pay?”"
    return pay_topic(f"{RAISE}-{score}", prompt, odds, table.prices, why)


def _winner_topic() -> Topic:
    return Topic(
        f"{GAME}.winner",
        "“How do I beat you?”",
        "lower",
        {
            "lower": Phrase("Have fewer points"),
            "higher": Phrase("Have more points"),
            "poker": Phrase("Have a better poker hand"),
        },
        tr("The hand with fewer points wins."),
    )


def _qualify_topic() -> Topic:
    most = QUALIFYING_POINTS
    answers = {
        f"up-to-{points}": tr_count("{count} point or less", "{count} points or less", points)
        for points in (most - 1, most, most + 1)
    }
    answers["from"] = tr_count("{count} point or more", "{count} points or more", most)
    return Topic(
        f"{PLAYERS}.qualify",
        "“What do you need to qualify?”",
        f"up-to-{most}",
        answers,
        describe_qualifying(),
        spoken=f"{most} points or less",
    )


def _king_ace_topic() -> Topic:
    answers = {
        str(points): tr_count("{count} point", "{count} points", points)
        for points in (0, _KING_ACE_POINTS, 21)
    }
    return Topic(
        f"{PLAYERS}.king-ace",
        "“I have the king and ace of hearts. What do they count?”",
        str(_KING_ACE_POINTS),
        answers,
        tr("The ace is low and counts 1, so K-A is no run."),
        spoken=f"{_KING_ACE_POINTS} points",
    )


def _topics(rules: Rules) -> list[Topic | DealtTopic]:
    return [
        *ante_topics(PROCEDURE, rules, _A_QUALIFYING_SCORE, _BONUS_HANDS),
        *(_raise_topic(rules, score) for score in _RAISE_SCORES),
        _winner_topic(),
        _qualify_topic(),
        _king_ace_topic(),
    ]


QUESTIONS = questions_drill(PROCEDURE, _topics, first_round)
