"""The Knockout course."""

from random import Random

from trainer.core.money import DOLLAR
from trainer.core.settlement import Seat
from trainer.drills.cases import DealingCase, HandCase, SeatCase
from trainer.games.knockout.drills import DEAL, READ
from trainer.games.knockout.layouts import planted
from trainer.games.knockout.payouts import PAYOUT
from trainer.games.knockout.rules import deck, winner
from trainer.games.knockout.table import TABLE
from trainer.games.knockout.terms import DEAL_TO_MATCH
from trainer.games.shared.terms import CLEAR, LOSERS_FIRST, OPEN, PAY
from trainer.practice.lesson import Lesson, dealt_example, example_of


def _game(match: int | None) -> DealingCase:
    return DealingCase(planted(Random(match or 0), 1, match))


def _bets(match: int, **bets: int) -> SeatCase:
    seat = Seat(bets={bet: whole * DOLLAR for bet, whole in bets.items()})
    return SeatCase(_game(match).dealer[:match], seat)


_PLAYERS = TABLE.switches[0]
LESSONS = (
    Lesson(
        "knockout.match",
        "Stop on the match",
        "Deal along each round, one card to a box, and say the column to yourself. The first card "
        "with its column's rank ends the game, and that round wins. No match in 52 cards is No Match.",
        example_of(DEAL, _game(6), _game(24), _game(None)),
        DEAL,
        "round2",
    ),
    Lesson(
        "knockout.first",
        "Only the first match counts",
        "Cards one column out look like matches, so read the rank, not the rhythm. If a card is "
        "dealt past a match, call the floor: the first match stands, whatever comes after it.",
        example_of(
            READ, HandCase(deck(1).read("2h As 4d 3c 5s 9h 8d 7c 6h 10d Qs Jc Ad 3h 2c 5d"))
        ),
        READ,
        "two",
    ),
    Lesson(
        "knockout.pay",
        "Pay the bets",
        "One bet wins and the rest lose. The first number of the odds is what is won, and the "
        "second is what was bet. So a payout can be less than its bet, and may end in an odd 50c.",
        example_of(PAYOUT, _bets(9, round1=35, round3=5), _bets(30, round1=25, round3=17)),
        PAYOUT,
        "odd-half",
    ),
    Lesson(
        "knockout.table",
        "Run the table",
        "Call “no more bets” and deal to the match. Clear the losing bets of every seat, from your "
        "{settle}. Only then pay the winners, again from your {settle}.",
        dealt_example(
            TABLE,
            [_PLAYERS.setting("4")],
            lambda case, rules: winner(case.dealer) == "round2",
            (OPEN, DEAL_TO_MATCH, LOSERS_FIRST, CLEAR, PAY),
        ),
        TABLE,
        "round1",
        (_PLAYERS.setting("2"),),
    ),
)
