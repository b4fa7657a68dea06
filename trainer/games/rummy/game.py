"""Vegas Three Card Rummy, as the app lists it."""

from trainer.core.cards import Cards
from trainer.drills.game import Solution
from trainer.games.ante.game import ante_game
from trainer.games.rummy import drills, hands
from trainer.games.rummy.analysis import analyze
from trainer.games.rummy.lessons import LESSONS
from trainer.games.rummy.rules import points


def _read_hand(cards: Cards) -> Solution:
    lines = (("Hand", hands.describe(cards)), ("Working", hands.explain(cards)))
    return Solution({"points": points(cards)}, lines)


GAME = ante_game(
    drills.MANNER,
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
        "The Bonus looks at the player's hand alone and pays its highest line. House default: it "
        "is settled after a fold too.",
    ),
    lessons=LESSONS,
    read_hand=_read_hand,
    analyze=analyze,
)
