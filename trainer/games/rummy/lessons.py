"""The Rummy course."""

from trainer.core.language import Phrase
from trainer.drills.cases import HandCase
from trainer.drills.drill import PLAIN
from trainer.games.ante.lessons import bets_in_words, order_lesson, round_of, strategy_lesson
from trainer.games.ante.terms import COMPARE, QUALIFY
from trainer.games.rummy.drills import LIVE, PAYOUT, SCORE, SHOWDOWN, STRATEGY
from trainer.games.rummy.procedure import PROCEDURE
from trainer.games.rummy.questions import QUESTIONS, first_round
from trainer.games.rummy.reading import HANDS
from trainer.games.rummy.rules import DECK
from trainer.games.rummy.terms import SCORE_HAND
from trainer.games.rummy.traps import has_any_trap
from trainer.games.shared.lessons import calls_lesson, questions_lesson, round_lesson
from trainer.practice.lesson import Example, ExampleFrame, Lesson, example_of
from trainer.scene.scene import DEALER, Scene, as_dealt
from trainer.shift.trouble_lesson import trouble_lesson


def _scored(*hands: str) -> Example:
    """Makes an example of these hands, each with its working."""
    return example_of(SCORE, *(HandCase(DECK.read(hand)) for hand in hands))


_EVERY_KIND_OF_CARD = as_dealt(DEALER, DECK.read("As 2h 5c 9d 10s Jh Qc Kd"), DEALER)
_THE_DECK = ExampleFrame(
    Scene("rummy/hand", (_EVERY_KIND_OF_CARD,)),
    Phrase(
        "The game uses one deck of 52 cards. An ace is 1 point, J, Q and K are 10, "
        "and the rest count their number."
    ),
)

LESSONS = (
    round_lesson(
        PROCEDURE,
        QUESTIONS,
        first_round,
        _THE_DECK,
        bets_in_words(HANDS),
        Phrase(
            "Each player plays against the dealer. Both add up the points in three cards, and fewer "
            "points wins. Watch the model dealer deal one round."
        ),
    ),
    Lesson(
        "rummy.points",
        Phrase("Count the points"),
        Phrase(
            "An ace is 1, J, Q and K are 10, and the rest count their number. A pair, three of a kind, or "
            "a run of two or three cards in one suit counts 0. Low is good."
        ),
        _scored("As 9d Qc", "6h Kd 6c", "4d Js 5d", "9c 10c Jc"),
        SCORE,
        (PLAIN, "pair", "run"),
    ),
    Lesson(
        "rummy.traps",
        Phrase("The four traps"),
        Phrase(
            "A card is used only once, so choose the pair or the run that leaves fewer points. The ace is "
            "low, so K-A is no run. A run needs one suit. Cards worth 10 pair only with their own rank."
        ),
        _scored("7h 7s 8h", "Kd Ad 5c", "4h 5s 9c", "10h Ks 3c"),
        SCORE,
        ("pair-or-run", "king-ace", "unsuited", "tens"),
        needed_for=has_any_trap,
    ),
    Lesson(
        "rummy.showdown",
        Phrase("Qualify and compare"),
        Phrase(
            "The dealer's hand qualifies with 20 or less. If it does not, the Ante wins and the Raise "
            "pushes: it stays with the player. If it does, the lower total wins and a tie pushes."
        ),
        example_of(
            SHOWDOWN,
            round_of(HANDS, "5h 5s 9c", "Ks 6d 4d"),
            round_of(HANDS, "2h 4s 9c", "Ks 8d 4c"),
        ),
        SHOWDOWN,
        ("win", "no-qualify", "tie"),
        steps=(SCORE_HAND, QUALIFY, COMPARE),
    ),
    Lesson(
        "rummy.pay",
        Phrase("Pay the bets"),
        Phrase(
            "A winning Raise pays by the player's points, and so does the Bonus. Read each from the "
            "felt and never guess: a worse hand can pay more."
        ),
        example_of(
            PAYOUT,
            round_of(HANDS, "9h 9s 9c", "10s Js 5d", 25, 25),
            round_of(HANDS, "2h 4s 6c", "Ks 8d 8c", 15, 7),
        ),
        PAYOUT,
        ("win", "low-win", "eleven"),
    ),
    calls_lesson(PROCEDURE, QUESTIONS, "count", "no-qualify", "push", "misdeal"),
    order_lesson(PROCEDURE, LIVE),
    trouble_lesson(PROCEDURE, LIVE),
    questions_lesson(PROCEDURE, QUESTIONS, "tie", "folded", "lost", "qualify", "king-ace"),
    strategy_lesson(
        HANDS,
        STRATEGY,
        Phrase("At the usual pays, raise with 20 points or less."),
        "2h 4s 9c",
        "Kd 9c 7h",
        "Ks 6d 4c",
    ),
)
