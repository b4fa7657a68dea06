"""What a Lucky 8's dealer is asked."""

from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.ante.questions import ante_topics
from trainer.games.ante.rules import ANTE, BONUS
from trainer.games.lucky8.procedure import PROCEDURE
from trainer.games.lucky8.rules import DECK, PLAYS_AS_SET
from trainer.games.shared.questions import GAME, PLAYERS, Topic, questions_drill, seat_round
from trainer.table.round import Deal

_EIGHTS = ("one", "two", "three", "four", "five", "six")


def first_round(rules: Rules) -> Deal:
    """Gives a plain round: one player wins, and one folds."""
    wins = Seat(DECK.read("8h JK 6d 2c 5s 3h 7c 7d"), {ANTE: 10 * DOLLAR, BONUS: 5 * DOLLAR})
    folds = Seat(DECK.read("7h 7s 6c 6h 5d 5c 7c 4d"), {ANTE: 5 * DOLLAR}, folded=True)
    return seat_round(PROCEDURE, rules, DECK.read("8s 7h Ac 6s 6d 5h 5s 4c"), (wins, folds))


def _topics(rules: Rules) -> list[Topic]:
    side_bets: dict[int | str, str] = {
        n: f"{word} {'8s' if n > 1 else '8'} and no joker" for n, word in enumerate(_EIGHTS, 1)
    }
    as_set = PLAYS_AS_SET in rules.options
    return [
        *ante_topics(PROCEDURE, rules, 3, side_bets),
        Topic(
            f"{GAME}.winner",
            "“How do I beat you?”",
            "more-sets",
            {
                "more-sets": "Make more sets of 8",
                "highest": "Hold the highest card",
                "total": "Have the higher total",
            },
            "The hand with more sets of 8 wins. With the same sets, fewer Side Cards wins.",
        ),
        Topic(
            f"{PLAYERS}.qualify",
            "“What do you need to qualify?”",
            "eight",
            {
                "eight": "One 8 or one joker",
                "two-sets": "Two sets or more",
                "any-set": "Any one set of 8",
            },
            "The dealer qualifies with an 8 or a joker.",
        ),
        Topic(
            f"{PLAYERS}.joker",
            "“What is a joker worth?”",
            "eight",
            {
                "eight": "It is always an 8",
                "any": "Any value that you like",
                "one": "It is a 1 or an 8",
            },
            "A joker is an 8, and so is a set by itself.",
        ),
        Topic(
            f"{PLAYERS}.mis-set",
            "“What if I set my hand badly?”",
            "as-set" if as_set else "corrected",
            {
                "corrected": "I set it again for you",
                "as-set": "It plays as you set it",
                "loses": "You lose both bets",
            },
            "At this table, a hand plays as it is set."
            if as_set
            else "The dealer sets the hand in the best way.",
        ),
    ]


QUESTIONS = questions_drill(PROCEDURE, _topics, first_round)
