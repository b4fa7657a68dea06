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
    """Multiplies two polynomials, each given by its coefficients from the lowest power."""
    product = [0] * (len(left) + len(right) - 1)
    for left_power, left_term in enumerate(left):
        for right_power, right_term in enumerate(right):
            product[left_power + right_power] += left_term * right_term
    return product


@cache
def _still_open(decks: int, dealt: int) -> int:
    """Counts the ways to fill all 52 boxes with no match in the first `dealt`.

    `rooks[k]` counts the ways to force k matches; inclusion and exclusion does the rest.
    """
    of_a_rank = len(Suit) * decks
    columns = [column(box) for box in range(1, dealt + 1)]
    rooks = [1]
    for rank in range(1, COLUMNS + 1):
        boxes = columns.count(rank)
        in_this_column = [comb(boxes, k) * perm(of_a_rank, k) for k in range(boxes + 1)]
        rooks = _times(rooks, in_this_column)
    cards = of_a_rank * COLUMNS
    return sum((-1) ** k * ways * perm(cards - k, BOXES - k) for k, ways in enumerate(rooks))


def box_chance(decks: int, box: int) -> Fraction:
    """Gives the chance that the game ends with a match in this box."""
    ending_here = _still_open(decks, box - 1) - _still_open(decks, box)
    return Fraction(ending_here, _still_open(decks, 0))


def analyze(rules: Rules) -> tuple[BetAnalysis, ...]:
    """Gives each bet's exact counts of wins and losses, and what they pay."""
    open_after_round = [_still_open(rules.decks, dealt) for dealt in range(0, BOXES + 1, COLUMNS)]
    deals = open_after_round[0]
    round_wins = [before - after for before, after in pairwise(open_after_round)]
    no_match_wins = open_after_round[-1]
    wins = [*round_wins, no_match_wins]
    # The counts share most of their factors: they are kept in lowest terms.
    common = gcd(*wins)
    bets = []
    for bet, won in zip(BET_NAMES, wins, strict=True):
        win = Outcome("win", won // common, rules.unit_net(price(rules, bet)))
        lose = Outcome("lose", (deals - won) // common, rules.unit_net(None))
        bets.append(BetAnalysis(bet, (win, lose)))
    return tuple(bets)
