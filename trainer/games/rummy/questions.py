"""What a Rummy dealer is asked."""

from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.core.words import counted
from trainer.games.ante.questions import ante_topics
from trainer.games.ante.rules import ANTE, BONUS, RAISE
from trainer.games.rummy.procedure import PROCEDURE
from trainer.games.rummy.rules import DECK, QUALIFYING_POINTS, SUITED_A23
from trainer.games.shared.questions import (
    GAME,
    PLAYERS,
    Topic,
    pay_topic,
    questions_drill,
    seat_round,
)
from trainer.table.round import Deal


def first_round(rules: Rules) -> Deal:
    """Gives a plain round: one player wins, and one folds."""
    wins = Seat(DECK.read("2h 4s Ac"), {ANTE: 10 * DOLLAR, BONUS: 5 * DOLLAR})
    folds = Seat(DECK.read("Kd 9c 7h"), {ANTE: 5 * DOLLAR}, folded=True)
    return seat_round(PROCEDURE, rules, DECK.read("9s 5d 3c"), (wins, folds))


def _raise_topic(rules: Rules, score: int) -> Topic:
    table = rules.table(RAISE)
    held = counted(score, "point")
    prompt = f"“I beat you with {held}. What does my Raise pay?”"
    odds = table.odds(score)
    why = f"A Raise that wins with {held} {f'pays {odds}' if odds else 'has no line, and loses'}."
    return pay_topic(f"{RAISE}-{score}", prompt, odds, table.prices, why)


def _topics(rules: Rules) -> list[Topic]:
    side_bets: dict[int | str, str] = {n: counted(n, "point") for n in (0, 4, 9, 12, 13)}
    return [
        *ante_topics(PROCEDURE, rules, 17, {**side_bets, SUITED_A23: "A-2-3 in one suit"}),
        *(_raise_topic(rules, score) for score in (0, 3, 14)),
        Topic(
            f"{GAME}.winner",
            "“How do I beat you?”",
            "lower",
            {
                "lower": "Have fewer points",
                "higher": "Have more points",
                "poker": "Have a better poker hand",
            },
            "The hand with fewer points wins.",
        ),
        Topic(
            f"{PLAYERS}.qualify",
            "“What do you need to qualify?”",
            f"up-to-{QUALIFYING_POINTS}",
            {
                **{
                    f"up-to-{n}": f"{n} points or less"
                    for n in range(QUALIFYING_POINTS - 1, QUALIFYING_POINTS + 2)
                },
                "from": f"{QUALIFYING_POINTS} points or more",
            },
            f"The dealer qualifies with {QUALIFYING_POINTS} points or less.",
        ),
        Topic(
            f"{PLAYERS}.king-ace",
            "“I have the king and ace of hearts. What do they count?”",
            "11",
            {str(n): counted(n, "point") for n in (0, 11, 21)},
            "The ace is low and counts 1, so K-A is no run.",
        ),
    ]


QUESTIONS = questions_drill(PROCEDURE, _topics, first_round)
