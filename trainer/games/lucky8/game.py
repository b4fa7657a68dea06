"""Lucky 8's, as the app lists it."""

from trainer.core.cards import Cards, spell
from trainer.core.pay_tables import PayKeys
from trainer.drills.drill import Drill
from trainer.games.ante.game import ante_game
from trainer.games.ante.rules import BONUS
from trainer.games.ante.strategy import play
from trainer.games.lucky8 import drills
from trainer.games.lucky8.figures import figures
from trainer.games.lucky8.lessons import LESSONS
from trainer.games.lucky8.rules import PLAYS_AS_SET, chart_raises, count
from trainer.games.lucky8.setting import HAND_SIZE, best_settings, side_places
from trainer.games.shared import chips
from trainer.house.game import HouseOption, Solution
from trainer.practice.exam import ExamPart, ExamQuestion, part_of


def _read_hand(cards: Cards) -> Solution:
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


def _half_need_a_trade(drill: Drill, others: str) -> ExamPart:
    """One hand that defeats the natural method for each of these skills, whose hands do not."""
    slots = (
        slot
        for skill in others.split()
        for slot in (ExamQuestion("trade"), ExamQuestion(skill, but_not="trade"))
    )
    return ExamPart(drill.id, round(drill.limit), tuple(slots))


GAME = ante_game(
    drills.HANDS,
    title="Lucky 8's",
    drills=(
        drills.SET,
        drills.COUNT,
        drills.CHECK,
        drills.SHOWDOWN,
        drills.PAYOUT,
        drills.TABLE,
        drills.AUDIT,
        drills.STRATEGY,
    ),
    cover=("8h JK 6d 2c 4s 3h As 7c", "8s 5h 3c 4d 4c 7h 6s 5d"),
    how_to_play=(
        "66 cards: ace to 8 twice in each suit, and two jokers. An ace is 1 and a joker is 8. "
        "Suits do not matter. Player and dealer get eight cards each.",
        "A set is one or more cards that total exactly 8. The rest are Side Cards. The best "
        "setting has the most sets and then the fewest Side Cards.",
        "The player folds and loses the Ante, or raises with an equal In to Win bet.",
        "The dealer qualifies with an 8 or a joker. Without one, the Ante wins and In to Win "
        "pushes, whatever the hands.",
        "Otherwise more sets wins, then fewer Side Cards. A win pays both bets. A tie loses both.",
        "The Lucky 8 side bet counts the player's 8s and jokers, and is settled after a fold too.",
    ),
    lessons=LESSONS,
    read_hand=_read_hand,
    most_seats=drills.MOST_SEATS,
    pay_keys={BONUS: PayKeys("8s and jokers", HAND_SIZE, high_first=True)},
    option=HouseOption(
        PLAYS_AS_SET,
        "A mis-set hand plays as set",
        "House default: the dealer corrects a player's mis-set hand.",
        "A player's hand plays as set: only its pile makes sets, and all else is Side Cards.",
    ),
    figures=figures,
    exam=(
        _half_need_a_trade(drills.SET, "long-set long-set long-set joker few-sets two-ways plain"),
        _half_need_a_trade(drills.COUNT, "long-set joker few-sets"),
        part_of(drills.CHECK, 4),
        ExamPart(
            drills.SHOWDOWN.id,
            20,
            (
                *(ExamQuestion(skill, step="Qualify") for skill in ("joker", "no-qualify")),
                *(ExamQuestion(skill, step="Compare") for skill in ("tie", "side-cards")),
                *(ExamQuestion(skill, step="Settle") for skill in ("tie", "no-qualify")),
            ),
        ),
        part_of(drills.PAYOUT, 8),
        part_of(chips.READ, 2),
    ),
)
