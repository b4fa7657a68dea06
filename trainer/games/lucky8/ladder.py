"""Ranks the hands by the work that the taught method needs to set them."""

from bisect import bisect_left
from functools import cache

from trainer.drills.cases import HandCase
from trainer.drills.drill import Ladder
from trainer.games.lucky8.method import natural, taught
from trainer.games.lucky8.setting import Values, best_count, values

_MOST_WORK = (1, 2, 3, 5, 6, 7, 9)
"""On each rung but the top."""
_A_LONG_SET = 1
_A_SEARCH = 2
_A_SECOND_WAY = 10
"""The work of each, where one addition is 1."""


def beats_the_method(hand: Values) -> bool:
    """Whether even the trade check falls short of a hand's best setting."""
    return taught(hand).count != best_count(hand)


@cache
def work(hand: Values) -> int:
    """Counts the effort in a hand: each addition, each search, and each card that a trade moves.

    >>> work((8, 8, 7, 7, 7, 7, 5, 3)), work((8, 8, 7, 6, 4, 3, 2, 1))
    (1, 7)
    """
    untraded = natural(hand)
    traded = taught(hand)
    additions = sum(len(each) - 1 for each in untraded.sets)
    long_sets = sum(len(each) > 2 for each in untraded.sets)
    searches = len(traded.trades) + len(traded.sets) - len(untraded.sets)
    cards_moved = sum(len(trade.out) + len(trade.into) for trade in traded.trades)
    effort = additions + _A_LONG_SET * long_sets + _A_SEARCH * searches + cards_moved
    if beats_the_method(hand):
        effort += _A_SECOND_WAY
    return effort


def rung_of(hand: Values) -> int:
    """Places a hand on the ladder, where 1 is the easiest."""
    return 1 + bisect_left(_MOST_WORK, work(hand))


LADDER = Ladder[HandCase](len(_MOST_WORK) + 1, lambda case: rung_of(values(case.dealer)))
