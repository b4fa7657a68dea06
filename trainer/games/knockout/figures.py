"""The figures on the Knockout 52 par sheet."""

from fractions import Fraction

from msgspec import structs

from trainer.core.cards import ACE, RANKS
from trainer.core.language import tr, tr_count
from trainer.core.rules import Rules
from trainer.games.knockout.analysis import analyze, box_chance
from trainer.games.knockout.rules import BET_NAMES, BOXES, MOST_DECKS, ROUNDS, column, round_of
from trainer.house.par_sheet import Figure, Heat


def _percent_cell(share: Fraction) -> tuple[float, str]:
    return float(share), f"{float(share) * 100:.2f}"


def _chances_by_box(rules: Rules) -> Heat:
    cells = {}
    for box in range(1, BOXES + 1):
        cells[round_of(box) - 1, column(box) - 1] = _percent_cell(box_chance(rules.decks, box))
    title = tr("Chance that the game ends in each box, in percent")
    rounds = tuple(BET_NAMES[bet] for bet in ROUNDS)
    return Heat(title, rounds, RANKS[ACE:], cells)


def _edges_by_decks(rules: Rules) -> Heat:
    shoes = range(1, MOST_DECKS + 1)
    cells = {}
    for decks in shoes:
        bets = analyze(structs.replace(rules, decks=decks))
        for row, bet in enumerate(bets):
            cells[row, decks - 1] = _percent_cell(bet.house_edge)
    columns = tuple(tr_count("{count} deck", "{count} decks", decks) for decks in shoes)
    return Heat(tr("House edge by decks, in percent"), tuple(BET_NAMES.values()), columns, cells)


def figures(rules: Rules) -> tuple[Figure, ...]:
    """Charts where games end, and how the size of the shoe moves each bet's edge."""
    return _chances_by_box(rules), _edges_by_decks(rules)
