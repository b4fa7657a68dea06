"""A shift's books: the rack, colour by colour, and all the money that has come and gone."""

from collections import Counter
from random import Random

from msgspec import Struct, structs

from trainer.core.chips import FULL_STACK, ChipSet
from trainer.core.money import DOLLAR
from trainer.table.acts import TOKE, Motion
from trainer.table.money.transaction import FILL
from trainer.table.state import TableState


def full_count(chip: int) -> int:
    """Gives how many of a chip a full rack holds. With under half of that, it gets a fill."""
    return FULL_STACK * (8 if chip <= 100 * DOLLAR else 2)


class Books(Struct, frozen=True):
    opening: int
    rack: dict[int, int]
    """How many there are of each chip."""
    drop: int = 0
    fills: int = 0
    """As their slips say."""
    tokes: int = 0
    for_dealer: tuple[tuple[int, int], ...] = ()
    """The seat and cents of each bet for the dealer that is left from the last round."""

    @property
    def closing(self) -> int:
        return sum(chip * count for chip, count in self.rack.items())

    @property
    def all_tokes(self) -> int:
        """With the dealer's bets that still lie on the felt."""
        return self.tokes + sum(cents for _, cents in self.for_dealer)

    @property
    def win(self) -> int:
        """What the table has won, as the count room works it out."""
        return self.closing + self.drop - self.opening - self.fills

    @property
    def running_low(self) -> list[int]:
        """The chips that need a fill, the scarcest first."""
        shares = {chip: count / full_count(chip) for chip, count in self.rack.items()}
        return sorted(
            (chip for chip, share in shares.items() if share < 0.5), key=shares.__getitem__
        )


def open_books(rng: Random, chips: ChipSet) -> Books:
    """Opens a table as another dealer left it, with one busy colour nearly due for a fill."""
    rack = {chip: full_count(chip) for chip in chips.values}
    busy = rng.choice([chip for chip in chips.whole if chip <= 25 * DOLLAR])
    rack[busy] = full_count(busy) // 2 + rng.randint(0, FULL_STACK // 2)
    return Books(sum(chip * count for chip, count in rack.items()), rack)


def enter_work(books: Books, table: TableState) -> Books:
    """Enters what was really done in a round's finished transactions, right or wrong."""
    rack = Counter(books.rack)
    drop, fills, tokes = books.drop, books.fills, books.tokes
    for work in (each for each in table.works if each.done):
        given = work.transaction
        rack.subtract(work.passed)
        rack.update(given.chips * (work.went is Motion.RACK))
        if work.went is Motion.DROP:
            drop, tokes = drop + sum(given.notes), tokes + sum(given.chips)
        if given.kind is FILL and work.went in (Motion.RACK, Motion.DROP):
            fills += sum(cents for _, cents in given.slip)
    return Books(books.opening, dict(rack), drop, fills, tokes)


def enter_round(books: Books, table: TableState) -> Books:
    """Enters a round: its transactions, and then its bets."""
    books, chips, left = enter_work(books, table), table.setup.rules.chips, []
    rack = Counter(books.rack)
    for seat, name, bet in table.bets():
        rack.subtract(bet.paid)
        rack.update(chips.make(chips.round_down(bet.taken)))
        if name == TOKE and (cents := bet.stake + sum(bet.paid)):
            left.append((seat, cents))
    return structs.replace(books, rack=dict(rack), for_dealer=tuple(left))
