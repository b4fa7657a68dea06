"""Lucky 8's, as the app lists it."""

from collections.abc import Mapping

from trainer.core.cards import Cards
from trainer.core.language import Phrase
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules
from trainer.drills.terms import Glossary
from trainer.games.ante import terms as ante_terms
from trainer.games.ante.analysis import play
from trainer.games.ante.game import AnteGame
from trainer.games.ante.rules import BONUS
from trainer.games.lucky8 import terms
from trainer.games.lucky8.drills import DRILLS
from trainer.games.lucky8.exam import EXAM
from trainer.games.lucky8.figures import figures
from trainer.games.lucky8.lessons import LESSONS
from trainer.games.lucky8.reading import HANDS
from trainer.games.lucky8.rules import LUCKY8, MOST_SEATS, PLAYS_AS_SET, chart_raises, count
from trainer.games.lucky8.setting import HAND_SIZE, best_settings, side_places
from trainer.games.lucky8.words import spoken_count
from trainer.games.shared import terms as shared_terms
from trainer.house.game import HouseOption, Solution
from trainer.house.par_sheet import Figure


class Lucky8(AnteGame):
    """The Ante game in which eight cards are grouped into sets that total 8."""

    id = "lucky8"
    ante_rules = LUCKY8
    glossary = Glossary(shared_terms, ante_terms, terms)
    title = "Lucky 8's"
    emblem = "8h JK 5s 3d"
    cloth = "#12694a"
    cover_hands = ("8h JK 6d 2c 4s 3h As 7c", "8s 5h 3c 4d 4c 7h 6s 5d")
    method = (
        Phrase("Take the 8s and jokers, then pairs that make 8, then longer sets."),
        Phrase(
            "Check each set: can one or two of its cards be traded for more Side Cards of the same total? "
            "After a trade, look for a new set."
        ),
        Phrase(
            "With many aces, 2s and 3s, break a set up and try a second way before you call the hand."
        ),
    )
    how_to_play = (
        Phrase(
            "66 cards: ace to 8 twice in each suit, and two jokers. An ace is 1 and a joker is 8. "
            "Suits do not matter. Player and dealer get eight cards each."
        ),
        Phrase(
            "A set is one or more cards that total exactly 8. The rest are Side Cards. The best "
            "setting has the most sets and then the fewest Side Cards."
        ),
        Phrase("The player folds and loses the Ante, or raises with an equal In to Win bet."),
        Phrase(
            "The dealer qualifies with an 8 or a joker. Without one, the Ante wins and In to Win "
            "pushes, even if the player's hand is worse."
        ),
        Phrase(
            "Otherwise more sets wins, then fewer Side Cards. A win pays both bets. A tie loses both."
        ),
        Phrase(
            "The Lucky 8 side bet counts the player's 8s and jokers, and is settled after a fold too."
        ),
    )
    most_seats = MOST_SEATS
    pay_keys: Mapping[str, PayKeys] = {
        BONUS: PayKeys(Phrase("8s and jokers"), HAND_SIZE, high_first=True)
    }
    options = (
        HouseOption(
            PLAYS_AS_SET,
            Phrase("A mis-set hand plays as set"),
            Phrase("House default: the dealer corrects a player's mis-set hand."),
            Phrase(
                "A player's hand plays as set: only its pile makes sets, and all else is Side Cards."
            ),
        ),
    )

    hands = HANDS
    drills = DRILLS
    lessons = LESSONS
    exam = EXAM

    def read_hand(self, cards: Cards) -> Solution:
        best = best_settings(cards)[0]
        sets = [[str(cards[place]) for place in places] for places in best]
        side_cards = [str(cards[place]) for place in side_places(best, len(cards))]
        chart = play(chart_raises(count(cards)))
        facts = {"sets": sets, "side_cards": side_cards, "chart": chart}
        # Only the command line prints these, and it is always in English.
        lines = (
            ("Hand", spoken_count(count(cards))),
            ("Sets", " | ".join(map(" ".join, sets)) or "none"),
            ("Side Cards", " ".join(side_cards) or "none"),
            ("The chart says", chart),
        )
        return Solution(facts, lines)

    def figures(self, rules: Rules) -> tuple[Figure, ...]:
        return figures(rules)


GAME = Lucky8()
