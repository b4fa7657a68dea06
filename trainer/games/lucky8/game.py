"""Lucky 8's, as the app lists it."""

from collections.abc import Mapping

from trainer.core.cards import Cards, spell
from trainer.core.pay_tables import PayKeys
from trainer.core.rules import Rules
from trainer.drills.drill import Drill
from trainer.drills.terms import Glossary
from trainer.games.ante import terms as ante_terms
from trainer.games.ante.game import AnteGame
from trainer.games.ante.rules import BONUS
from trainer.games.ante.strategy import play
from trainer.games.ante.terms import COMPARE, QUALIFY, SETTLE
from trainer.games.lucky8 import terms
from trainer.games.lucky8.drills import (
    AUDIT,
    CHECK,
    COUNT,
    LIVE,
    PAYOUT,
    SET,
    SHOWDOWN,
    STRATEGY,
    TABLE,
)
from trainer.games.lucky8.figures import figures
from trainer.games.lucky8.lessons import LESSONS
from trainer.games.lucky8.procedure import PROCEDURE
from trainer.games.lucky8.questions import QUESTIONS
from trainer.games.lucky8.reading import HANDS
from trainer.games.lucky8.rules import PLAYS_AS_SET, chart_raises, count
from trainer.games.lucky8.setting import HAND_SIZE, best_settings, side_places
from trainer.games.shared import chips
from trainer.games.shared import terms as shared_terms
from trainer.house.game import HouseOption, Solution
from trainer.house.par_sheet import Figure
from trainer.practice.exam import ExamPart, ExamQuestion, all_right, part_of, ready_exam


def _half_need_a_trade(drill: Drill, *others: str) -> ExamPart:
    """One hand that defeats the natural method for each of these skills, whose hands do not."""
    slots = (
        slot
        for skill in others
        for slot in (ExamQuestion("trade"), ExamQuestion(skill, but_not="trade"))
    )
    return ExamPart(drill.id, round(drill.limit), tuple(slots))


class Lucky8(AnteGame):
    id = "lucky8"
    hands = HANDS
    glossary = Glossary(shared_terms, ante_terms, terms)
    title = "Lucky 8's"
    drills = (
        SET,
        COUNT,
        CHECK,
        SHOWDOWN,
        PAYOUT,
        TABLE,
        LIVE,
        AUDIT,
        STRATEGY,
        QUESTIONS,
    )
    emblem = "8h JK 5s 3d"
    cover_hands = ("8h JK 6d 2c 4s 3h As 7c", "8s 5h 3c 4d 4c 7h 6s 5d")
    method = (
        "Take the 8s and jokers, then pairs that make 8, then longer sets.",
        "Check each set: can one or two of its cards be traded for more Side Cards of the same total? "
        "After a trade, look for a new set.",
        "With many aces, 2s and 3s, break a set up and try a second way before you call the hand.",
    )
    how_to_play = (
        "66 cards: ace to 8 twice in each suit, and two jokers. An ace is 1 and a joker is 8. "
        "Suits do not matter. Player and dealer get eight cards each.",
        "A set is one or more cards that total exactly 8. The rest are Side Cards. The best "
        "setting has the most sets and then the fewest Side Cards.",
        "The player folds and loses the Ante, or raises with an equal In to Win bet.",
        "The dealer qualifies with an 8 or a joker. Without one, the Ante wins and In to Win "
        "pushes, even if the player's hand is worse.",
        "Otherwise more sets wins, then fewer Side Cards. A win pays both bets. A tie loses both.",
        "The Lucky 8 side bet counts the player's 8s and jokers, and is settled after a fold too.",
    )
    lessons = LESSONS
    most_seats = PROCEDURE.most_seats
    pay_keys: Mapping[str, PayKeys] = {BONUS: PayKeys("8s and jokers", HAND_SIZE, high_first=True)}
    options = (
        HouseOption(
            PLAYS_AS_SET,
            "A mis-set hand plays as set",
            "House default: the dealer corrects a player's mis-set hand.",
            "A player's hand plays as set: only its pile makes sets, and all else is Side Cards.",
        ),
    )
    exam = ready_exam(
        id,
        title,
        _half_need_a_trade(SET, *["long-set"] * 3, "joker", "few-sets", "two-ways", "plain"),
        _half_need_a_trade(COUNT, "long-set", "joker", "few-sets"),
        part_of(CHECK, 4),
        ExamPart(
            SHOWDOWN.id,
            round(SHOWDOWN.limit),
            (
                *(ExamQuestion(skill, step=QUALIFY.id) for skill in ("joker", "no-qualify")),
                *(ExamQuestion(skill, step=COMPARE.id) for skill in ("tie", "side-cards")),
                *(ExamQuestion(skill, step=SETTLE.id) for skill in ("tie", "no-qualify")),
            ),
        ),
        all_right(part_of(PAYOUT, 8)),
        part_of(chips.READ, 2),
        live=LIVE,
    )

    def read_hand(self, cards: Cards) -> Solution:
        best = best_settings(cards)[0]
        sets = [[str(cards[place]) for place in each] for each in best]
        side_cards = [cards[place] for place in side_places(best, len(cards))]
        chart = play(chart_raises(count(cards)))
        return Solution(
            {"sets": sets, "side_cards": [*map(str, side_cards)], "chart": chart},
            (
                ("Hand", str(count(cards))),
                ("Sets", " | ".join(map(" ".join, sets)) or "none"),
                ("Side Cards", spell(side_cards) or "none"),
                ("The chart says", chart),
            ),
        )

    def figures(self, rules: Rules) -> tuple[Figure, ...]:
        return figures(rules)


GAME = Lucky8()
