"""The Rummy course."""

from trainer.drills.cases import HandCase
from trainer.games.ante.lessons import procedure, round_of
from trainer.games.rummy.drills import PAYOUT, SCORE, SHOWDOWN, TABLE
from trainer.games.rummy.reading import HANDS
from trainer.games.rummy.rules import DECK
from trainer.practice.lesson import Example, Lesson, example_of


def _scored(*hands: str) -> Example:
    return example_of(SCORE, *(HandCase(DECK.read(hand)) for hand in hands))


LESSONS = (
    Lesson(
        "rummy.points",
        "Count the points",
        "An ace is 1, a court card is 10, and the rest are their pips. A pair, three of a kind, or "
        "a run of two or three cards in one suit counts 0. Low is good.",
        _scored("As 9d Qc", "6h Kd 6c", "4d Js 5d", "9c 10c Jc"),
        SCORE,
        "run",
    ),
    Lesson(
        "rummy.traps",
        "The four traps",
        "A card serves once, so choose between a pair and a run: zero the higher cards. The ace is "
        "low, so K-A is no run. A run needs one suit. Cards worth 10 pair only with their own rank.",
        _scored("7h 7s 8h", "Kd Ad 5c", "4h 5s 9c", "10h Ks 3c"),
        SCORE,
        "pair-or-run",
    ),
    Lesson(
        "rummy.showdown",
        "Qualify and compare",
        "The house hand qualifies with 20 or less. If it does not, the Ante wins and the Raise "
        "pushes, however good the player's hand. If it does, the lower total wins and a tie pushes.",
        example_of(SHOWDOWN, round_of(HANDS, "5h 5s 9c", "Ks 6d 4d")),
        SHOWDOWN,
        "no-qualify",
    ),
    Lesson(
        "rummy.pay",
        "Pay the bets",
        "A winning Raise pays by the player's points, and so does the Bonus. Read each from the "
        "felt and never guess: a worse hand can pay more.",
        example_of(
            PAYOUT,
            round_of(HANDS, "9h 9s 9c", "10s Js 5d", 25, 25),
            round_of(HANDS, "2h 4s 6c", "Ks 8d 8c", 15, 7),
        ),
        PAYOUT,
        "eleven",
    ),
    procedure(HANDS, TABLE),
)
