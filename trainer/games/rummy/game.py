"""Vegas Three Card Rummy, as the app lists it."""

from collections.abc import Mapping

from trainer.core.cards import Cards
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules
from trainer.drills.terms import Glossary
from trainer.games.ante import terms as ante_terms
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.figures import mean_raise_values
from trainer.games.ante.game import AnteGame
from trainer.games.ante.rules import BONUS, FOLD_LOSES_BONUS, RAISE
from trainer.games.rummy import terms
from trainer.games.rummy.analysis import ANALYSIS
from trainer.games.rummy.drills import AUDIT, LIVE, PAYOUT, SCORE, SHOWDOWN, STRATEGY, TABLE
from trainer.games.rummy.hands import explain
from trainer.games.rummy.lessons import LESSONS
from trainer.games.rummy.procedure import PROCEDURE
from trainer.games.rummy.questions import QUESTIONS
from trainer.games.rummy.reading import HANDS
from trainer.games.rummy.rules import MOST_POINTS, SUITED_A23, points
from trainer.games.shared import chips
from trainer.games.shared import terms as shared_terms
from trainer.house.game import HouseOption, Solution
from trainer.house.par_sheet import Bars, Figure
from trainer.practice.exam import all_right, part_of, ready_exam


class Rummy(AnteGame):
    id = "rummy"
    hands = HANDS
    glossary = Glossary(shared_terms, ante_terms, terms)
    title = "Vegas Three Card Rummy"
    drills = (
        SCORE,
        SHOWDOWN,
        PAYOUT,
        TABLE,
        LIVE,
        AUDIT,
        STRATEGY,
        QUESTIONS,
    )
    emblem = "Ah 2h 3h"
    cover_hands = ("Qh Kh 4s", "7c 7d Js")
    how_to_play = (
        "Player and dealer get three cards each from one deck. An ace is 1, and J, Q and K are 10.",
        "A pair, three of a kind, or a suited run of two or three cards counts 0. The ace is low: "
        "A-2 is a run and K-A is not. A card is used only once, and the lowest total counts.",
        "The player folds and loses the Ante, or makes an equal Raise.",
        "The dealer qualifies with 20 or less. Otherwise the Ante wins and the Raise pushes.",
        "Against a qualified dealer the lower total wins, and the Raise pays by the player's "
        "points. A tie pushes both bets.",
        "The Bonus looks at the player's hand alone and pays its highest line.",
    )
    lessons = LESSONS
    most_seats = PROCEDURE.most_seats
    pay_keys: Mapping[str, PayKeys] = {
        RAISE: PayKeys("points", MOST_POINTS),
        BONUS: PayKeys("points", MOST_POINTS, (SUITED_A23,)),
    }
    options = (
        HouseOption(
            FOLD_LOSES_BONUS,
            "A fold loses the Bonus",
            "House default: the Bonus is settled after a fold too.",
            "A player who folds loses the Bonus.",
        ),
    )
    exam = ready_exam(
        id,
        title,
        part_of(SCORE, 18),
        part_of(SHOWDOWN, 8),
        all_right(part_of(PAYOUT, 12)),
        part_of(chips.READ, 2),
        live=LIVE,
    )

    def read_hand(self, cards: Cards) -> Solution:
        lines = (("Hand", HANDS.describe(cards)), ("Working", explain(cards)))
        return Solution({"points": points(cards)}, lines)

    def figures(self, rules: Rules) -> tuple[Figure, ...]:
        means = reversed(mean_raise_values(ANALYSIS, rules).items())
        values = {str(-strength): float(value) for (strength,), value in means}
        return (
            Bars(
                "Average value of raising, in antes, by points. A fold is −1",
                values,
                float(FOLD_VALUE),
            ),
        )


GAME = Rummy()
