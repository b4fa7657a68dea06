"""The figures on the Knockout 52 par sheet."""

from msgspec import structs

from trainer.core.cards import RANKS
from trainer.core.rules import Rules
from trainer.core.words import counted
from trainer.games.knockout.analysis import analyze, box_chance
from trainer.games.knockout.rules import (
    BET_NAMES,
    BOXES,
    COLUMNS,
    MOST_DECKS,
    ROUNDS,
)
from trainer.house.par_sheet import Figure, Heat


def _edges_by_decks(rules: Rules) -> Heat:
    shoes = range(1, MOST_DECKS + 1)
    cells = {
        (row, decks - 1): (float(bet.house_edge), f"{float(bet.house_edge) * 100:.2f}")
        for decks in shoes
        for row, bet in enumerate(analyze(structs.replace(rules, decks=decks)))
    }
    columns = tuple(counted(decks, "deck") for decks in shoes)
    return Heat("House edge by decks, in percent", tuple(BET_NAMES.values()), columns, cells)


def figures(rules: Rules) -> tuple[Figure, ...]:
    chances = {
        divmod(box - 1, COLUMNS): box_chance(rules.decks, box) for box in range(1, BOXES + 1)
    }
    cells = {
        place: (float(chance), f"{float(chance) * 100:.2f}") for place, chance in chances.items()
    }
    rounds = tuple(BET_NAMES[bet] for bet in ROUNDS)
    return (
        Heat("Chance that the game ends in each box, in percent", rounds, RANKS[1:], cells),
        _edges_by_decks(rules),
    )
