"""Vegas Three Card Rummy, as the app lists it."""

from trainer.core.cards import Cards
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules
from trainer.games.ante.analysis import FOLD_VALUE
from trainer.games.ante.figures import mean_raise_values
from trainer.games.ante.game import ante_game
from trainer.games.ante.rules import BONUS, FOLD_LOSES_BONUS, RAISE
from trainer.games.rummy import drills, hands
from trainer.games.rummy.analysis import ANALYSIS
from trainer.games.rummy.lessons import LESSONS
from trainer.games.rummy.rules import MOST_POINTS, SUITED_A23, points
from trainer.games.shared import chips
from trainer.house.game import HouseOption, Solution
from trainer.house.par_sheet import Bars, Figure
from trainer.practice.exam import part_of


def _read_hand(cards: Cards) -> Solution:
    lines = (("Hand", hands.describe(cards)), ("Working", hands.explain(cards)))
    return Solution({"points": points(cards)}, lines)


def _figures(rules: Rules) -> tuple[Figure, ...]:
    means = reversed(mean_raise_values(ANALYSIS, rules).items())
    values = {str(-strength): float(value) for (strength,), value in means}
    return (
        Bars(
            "Average value of raising, in antes, by points. A fold is −1", values, float(FOLD_VALUE)
        ),
    )


GAME = ante_game(
    drills.HANDS,
    title="Vegas Three Card Rummy",
    drills=(
        drills.SCORE,
        drills.SHOWDOWN,
        drills.PAYOUT,
        drills.TABLE,
        drills.AUDIT,
        drills.STRATEGY,
    ),
    cover=("Qh Kh 4s", "7c 7d Js"),
    how_to_play=(
        "Player and dealer get three cards each from one deck. An ace is 1, and J, Q and K are 10.",
        "A pair, three of a kind, or a suited run of two or three cards counts 0. The ace is low: "
        "A-2 is a run and K-A is not. A card serves once, and the lowest reading counts.",
        "The player folds and loses the Ante, or makes an equal Raise.",
        "The dealer qualifies with 20 or less. Otherwise the Ante wins and the Raise pushes.",
        "Against a qualified dealer the lower total wins, and the Raise pays by the player's "
        "points. A tie pushes both bets.",
        "The Bonus looks at the player's hand alone and pays its highest line.",
    ),
    lessons=LESSONS,
    read_hand=_read_hand,
    most_seats=drills.SEATS,
    pay_keys={
        RAISE: PayKeys("points", MOST_POINTS),
        BONUS: PayKeys("points", MOST_POINTS, (SUITED_A23,)),
    },
    option=HouseOption(
        FOLD_LOSES_BONUS,
        "A fold loses the Bonus",
        "House default: the Bonus is settled after a fold too.",
        "A player who folds loses the Bonus.",
    ),
    figures=_figures,
    exam=(
        part_of(drills.SCORE, 18),
        part_of(drills.SHOWDOWN, 8, 20),
        part_of(drills.PAYOUT, 12),
        part_of(chips.READ, 2),
    ),
)
