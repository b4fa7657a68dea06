"""Ranks the hands by the work that the taught method needs to set them."""

from bisect import bisect_left
from functools import cache

from trainer.drills.cases import HandCase
from trainer.drills.drill import Ladder
from trainer.games.lucky8.method import natural, taught
from trainer.games.lucky8.setting import Values, best_count, values

_MOST_WORK = (1, 2, 3, 5, 6, 7, 9)
"""On each rung but the top."""
_A_SEARCH = 2
_A_SECOND_WAY = 10


def beats_the_method(hand: Values) -> bool:
    return taught(hand).count != best_count(hand)


@cache
def work(hand: Values) -> int:
    """Counts the effort in a hand: each addition, each search, and each card that a trade moves.

    >>> work((8, 8, 7, 7, 7, 7, 5, 3)), work((8, 8, 7, 6, 4, 3, 2, 1))
    (1, 7)
    """
    first = natural(hand)
    last = taught(hand)
    sets = sum(len(each) - 1 + (len(each) > 2) for each in first.sets)
    trades = sum(_A_SEARCH + len(each.out) + len(each.into) for each in last.trades)
    freed = _A_SEARCH * (len(last.sets) - len(first.sets))
    return sets + trades + freed + _A_SECOND_WAY * beats_the_method(hand)


def rung_of(hand: Values) -> int:
    return 1 + bisect_left(_MOST_WORK, work(hand))


LADDER = Ladder[HandCase](len(_MOST_WORK) + 1, lambda case: rung_of(values(case.dealer)))
