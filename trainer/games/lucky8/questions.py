"""What a Lucky 8's dealer is asked."""

from trainer.core.language import Phrase, Text
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.games.ante.questions import ante_topics
from trainer.games.ante.rules import ANTE, BONUS
from trainer.games.lucky8.procedure import PROCEDURE
from trainer.games.lucky8.rules import DECK, PLAYS_AS_SET
from trainer.games.shared.questions import (
    GAME,
    PLAYERS,
    DealtTopic,
    Topic,
    questions_drill,
    seat_round,
)
from trainer.table.round import Deal

_EXAMPLE_SETS = 3
_SIDE_BET_HANDS: dict[int | str, Text] = {
    1: Phrase("one 8 and no joker"),
    2: Phrase("two 8s and no joker"),
    3: Phrase("three 8s and no joker"),
    4: Phrase("four 8s and no joker"),
    5: Phrase("five 8s and no joker"),
    6: Phrase("six 8s and no joker"),
}


def first_round(rules: Rules) -> Deal:
    """Gives a plain round: one player wins, and one folds."""
    wins = Seat(DECK.read("8h JK 6d 2c 5s 3h 7c 7d"), {ANTE: 10 * DOLLAR, BONUS: 5 * DOLLAR})
    folds = Seat(DECK.read("7h 7s 6c 6h 5d 5c 7c 4d"), {ANTE: 5 * DOLLAR}, folded=True)
    dealer = DECK.read("8s 7h Ac 6s 6d 5h 5s 4c")
    return seat_round(PROCEDURE, rules, dealer, (wins, folds))


_WINNER = Topic(
    f"{GAME}.winner",
    "“How do I beat you?”",
    "more-sets",
    {
        "more-sets": Phrase("Make more sets of 8"),
        "highest": Phrase("Hold the highest card"),
        "total": Phrase("Have the higher total"),
    },
    Phrase("The hand with more sets of 8 wins. With the same sets, fewer Side Cards wins."),
)
_QUALIFY = Topic(
    f"{PLAYERS}.qualify",
    "“What do you need to qualify?”",
    "eight",
    {
        "eight": Phrase("One 8 or one joker"),
        "two-sets": Phrase("Two sets or more"),
        "any-set": Phrase("Any one set of 8"),
    },
    Phrase("The dealer qualifies with an 8 or a joker."),
)
_JOKER = Topic(
    f"{PLAYERS}.joker",
    "“What is a joker worth?”",
    "eight",
    {
        "eight": Phrase("It is always an 8"),
        "any": Phrase("Any value that you like"),
        "one": Phrase("It is a 1 or an 8"),
    },
    Phrase("A joker is an 8, and so is a set by itself."),
)


def _mis_set_topic(rules: Rules) -> Topic:
    answers = {
        "corrected": Phrase("I set it again for you"),
        "as-set": Phrase("It plays as you set it"),
        "loses": Phrase("You lose both bets"),
    }
    if PLAYS_AS_SET in rules.options:
        right = "as-set"
        why = Phrase("At this table, a hand plays as it is set.")
    else:
        right = "corrected"
        why = Phrase("The dealer sets the hand in the best way.")
    return Topic(f"{PLAYERS}.mis-set", "“What if I set my hand badly?”", right, answers, why)


def _topics(rules: Rules) -> list[Topic | DealtTopic]:
    at_any_ante_game = ante_topics(PROCEDURE, rules, _EXAMPLE_SETS, _SIDE_BET_HANDS)
    return [*at_any_ante_game, _WINNER, _QUALIFY, _JOKER, _mis_set_topic(rules)]


QUESTIONS = questions_drill(PROCEDURE, _topics, first_round)
