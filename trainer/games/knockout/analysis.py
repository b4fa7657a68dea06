"""The exact chance of every Knockout result, from rook polynomials."""

from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import comb, gcd, perm

from trainer.core.cards import Suit
from trainer.core.edges import BetAnalysis, Outcome
from trainer.core.rules import Rules
from trainer.games.knockout.rules import BET_NAMES, BOXES, COLUMNS, column, price


def _times(left: list[int], right: list[int]) -> list[int]:
    product = [0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            product[i + j] += a * b
    return product


@cache
def _still_open(decks: int, dealt: int) -> int:
    """How many ways to fill all 52 boxes have no match in the first `dealt`.

    `rooks[k]` counts the ways to force k matches; inclusion and exclusion does the rest.
    """
    of_a_rank = len(Suit) * decks
    columns = [column(box) for box in range(1, dealt + 1)]
    rooks = [1]
    for boxes in map(columns.count, range(1, COLUMNS + 1)):
        rooks = _times(rooks, [comb(boxes, k) * perm(of_a_rank, k) for k in range(boxes + 1)])
    cards = of_a_rank * COLUMNS
    return sum((-1) ** k * ways * perm(cards - k, BOXES - k) for k, ways in enumerate(rooks))


def box_chance(decks: int, box: int) -> Fraction:
    """The chance that the game ends with a match in this box."""
    return Fraction(_still_open(decks, box - 1) - _still_open(decks, box), _still_open(decks, 0))


def analyze(rules: Rules) -> tuple[BetAnalysis, ...]:
    still_open = [_still_open(rules.decks, dealt) for dealt in range(0, BOXES + 1, COLUMNS)]
    wins = [before - after for before, after in pairwise([*still_open, 0])]
    # The counts share most of their factors: they are kept in lowest terms.
    common = gcd(*wins)
    return tuple(
        BetAnalysis(
            bet,
            (
                Outcome("win", count // common, rules.unit_net(price(rules, bet))),
                Outcome("lose", (still_open[0] - count) // common, rules.unit_net(None)),
            ),
        )
        for bet, count in zip(BET_NAMES, wins, strict=True)
    )
