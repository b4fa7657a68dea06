"""The Knockout course."""

from collections.abc import Sequence
from random import Random

from trainer.core.language import Phrase
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.core.settlement import Seat
from trainer.drills.cases import BetsCase, DealingCase, HandCase, SeatCase
from trainer.games.knockout.drills import DEAL, READ
from trainer.games.knockout.layouts import FELT, planted
from trainer.games.knockout.payouts import PAYOUT
from trainer.games.knockout.procedure import PROCEDURE
from trainer.games.knockout.questions import QUESTIONS, first_round
from trainer.games.knockout.rules import BET_NAMES, deck
from trainer.games.knockout.strategy import STRATEGY
from trainer.games.knockout.table import LIVE
from trainer.games.shared.lessons import calls_lesson, questions_lesson, round_lesson
from trainer.games.shared.table_lesson import table_lesson
from trainer.practice.lesson import ExampleFrame, Lesson, example_of
from trainer.shift.trouble_lesson import trouble_lesson


def _game(match: int | None) -> DealingCase:
    return DealingCase(planted(Random(match or 0), decks=1, match_at=match))


def _bets(match: int, **bets: int) -> SeatCase:
    seat = Seat(bets={bet: whole * DOLLAR for bet, whole in bets.items()})
    return SeatCase(_game(match).dealer[:match], seat)


def _round_1_against_the_rest(rules: Rules) -> Sequence[ExampleFrame]:
    first, *others = BET_NAMES
    cases = [BetsCase((first, other), "edge", rules.decks) for other in others]
    return example_of(STRATEGY, *cases)(rules)


_THE_GRID = ExampleFrame(
    FELT,
    Phrase(
        "The cards are ordinary ones. The felt has 52 boxes, in four rows of 13. "
        "Each row is called a round, and each column has a rank."
    ),
)
_TWO_MATCHES = HandCase(deck(1).read("2h As 4d 3c 5s 9h 8d 7c 6h 10d Qs Jc Ad 3h 2c 5d"))

LESSONS = (
    round_lesson(
        PROCEDURE,
        QUESTIONS,
        first_round,
        _THE_GRID,
        Phrase(
            "Players bet on the round in which the first match will come, or on No Match. Then they only watch."
        ),
        Phrase(
            "The dealer deals cards onto a grid, and stops at the first card that has its column's rank. "
            "That is a match. Watch the model dealer deal one game."
        ),
    ),
    Lesson(
        "knockout.match",
        Phrase("Stop on the match"),
        Phrase(
            "Deal along each round, one card to a box, and say the column to yourself. The first card "
            "with its column's rank ends the game, and that round wins. No match in 52 cards is No Match."
        ),
        example_of(DEAL, _game(6), _game(24), _game(None)),
        DEAL,
        ("round1", "round2", "round3"),
    ),
    Lesson(
        "knockout.pay",
        Phrase("Pay the bets"),
        Phrase(
            "One bet wins and the rest lose. The first number of the odds is what is won, and the "
            "second is what was bet. So a payout can be less than its bet, and may end in an odd 50c."
        ),
        example_of(PAYOUT, _bets(9, round1=35, round3=5), _bets(30, round1=25, round3=17)),
        PAYOUT,
        ("round2", "round1", "odd-half"),
    ),
    calls_lesson(PROCEDURE, QUESTIONS, "round2", "no-match", "past"),
    table_lesson(
        PROCEDURE,
        LIVE,
        Phrase(
            "Call “no more bets” and deal to the match. Clear the losing bets of every seat, from your "
            "{settle}. Only then pay the winners, again from your {settle}."
        ),
    ),
    Lesson(
        "knockout.first",
        Phrase("Only the first match counts"),
        Phrase(
            "A card that is one column away looks like a match, so read each rank with care. If a card is "
            "dealt past a match, call the floor: the first match still counts."
        ),
        example_of(READ, _TWO_MATCHES),
        READ,
        ("two",),
    ),
    trouble_lesson(PROCEDURE, LIVE),
    questions_lesson(PROCEDURE, QUESTIONS, "later", "none", "last"),
    Lesson(
        "knockout.strategy",
        Phrase("Which bet is better"),
        Phrase(
            "Players will ask you where to bet. A bet that pays more is not always better. Add 1 to its odds, "
            "and multiply by how often it wins. That is how much of each dollar comes back."
        ),
        _round_1_against_the_rest,
        STRATEGY,
        ("edge",),
    ),
)
