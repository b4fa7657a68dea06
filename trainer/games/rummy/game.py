"""Vegas Three Card Rummy, as the app lists it."""

from collections.abc import Mapping

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules
from trainer.drills.terms import Glossary
from trainer.games.ante import terms as ante_terms
from trainer.games.ante.game import AnteGame
from trainer.games.ante.rules import BONUS, FOLD_LOSES_BONUS, RAISE
from trainer.games.rummy import terms
from trainer.games.rummy.drills import DRILLS
from trainer.games.rummy.exam import EXAM
from trainer.games.rummy.figures import figures
from trainer.games.rummy.hands import explain
from trainer.games.rummy.lessons import LESSONS
from trainer.games.rummy.reading import HANDS
from trainer.games.rummy.rules import MOST_POINTS, MOST_SEATS, RUMMY, SUITED_A23, points
from trainer.games.shared import terms as shared_terms
from trainer.house.game import HouseOption, Solution
from trainer.house.par_sheet import Figure


class Rummy(AnteGame):
    """Three cards each against the dealer, in which pairs and suited runs count nothing."""

    id = "rummy"
    ante_rules = RUMMY
    glossary = Glossary(shared_terms, ante_terms, terms)
    title = "Vegas Three Card Rummy"
    emblem = "Ah 2h 3h"
    cloth = "#1b4f86"
    cover_hands = ("Qh Kh 4s", "7c 7d Js")
    how_to_play = (
        Phrase(
            "Player and dealer get three cards each from one deck. An ace is 1, and J, Q and K are 10."
        ),
        Phrase(
            "A pair, three of a kind, or a suited run of two or three cards counts 0. The ace is low: "
            "A-2 is a run and K-A is not. A card is used only once, and the lowest total counts."
        ),
        Phrase("The player folds and loses the Ante, or makes an equal Raise."),
        Phrase(
            "The dealer qualifies with 20 or less. Otherwise the Ante wins and the Raise pushes."
        ),
        Phrase(
            "Against a qualified dealer the lower total wins, and the Raise pays by the player's "
            "points. A tie pushes both bets."
        ),
        Phrase("The Bonus looks at the player's hand alone and pays its highest line."),
    )
    most_seats = MOST_SEATS
    pay_keys: Mapping[str, PayKeys] = {
        RAISE: PayKeys(Phrase("points"), MOST_POINTS),
        BONUS: PayKeys(Phrase("points"), MOST_POINTS, (SUITED_A23,)),
    }
    options = (
        HouseOption(
            FOLD_LOSES_BONUS,
            Phrase("A fold loses the Bonus"),
            Phrase("House default: the Bonus is settled after a fold too."),
            Phrase("A player who folds loses the Bonus."),
        ),
    )

    hands = HANDS
    drills = DRILLS
    lessons = LESSONS
    exam = EXAM

    def read_hand(self, cards: Cards) -> Solution:
        # Only the command prints these, so they stay in English.
        lines = (("Hand", self.hands.describe(cards)), ("Working", explain(cards)))
        return Solution({"points": points(cards)}, lines)

    def figures(self, rules: Rules) -> tuple[Figure, ...]:
        return figures(rules)


GAME = Rummy()
