"""A shift's books: the rack, colour by colour, and all the money that has come and gone."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from random import Random

from msgspec import Struct, structs

from trainer.core.chips import FULL_STACK
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.table.acts import TOKE, Motion
from trainer.table.money.transaction import FILL
from trainer.table.stakes import chips_taken
from trainer.table.state import TableState

_MAXIMUM_BETS_IN_A_COLOUR = 10
_MAXIMUM_BETS_IN_THE_RACK = 40
_MOST_OF_A_COLOUR = 8 * FULL_STACK
_LEAST_TO_FILL = 2 * FULL_STACK
"""A colour of which a full rack holds fewer gets no fill."""
_HIGHEST_BUSY_CHIP = 25 * DOLLAR
_FILL_BELOW = 0.5
"""The share of its full count under which a colour gets a fill."""


def _stacks_for(count: int) -> int:
    """Rounds a number of chips up to whole stacks."""
    return FULL_STACK * ceil(count / FULL_STACK)


def _worth(counts: Mapping[int, int]) -> int:
    return sum(chip * count for chip, count in counts.items())


def _full_rack(rules: Rules) -> dict[int, int]:
    """Gives how many of each chip a full rack holds. A house with no high chips has more of its highest."""
    most = rules.limits.most
    rack = {}
    for chip in rules.chips.values:
        count = ceil(_MAXIMUM_BETS_IN_A_COLOUR * most / chip)
        if chip <= _HIGHEST_BUSY_CHIP or count > _MOST_OF_A_COLOUR:
            count = _MOST_OF_A_COLOUR
        rack[chip] = _stacks_for(count) if count > FULL_STACK else count
    highest = rules.chips.whole[-1]
    lacking = _MAXIMUM_BETS_IN_THE_RACK * most - _worth(rack)
    if lacking > 0:
        rack[highest] += _stacks_for(ceil(lacking / highest))
    return rack


class Books(Struct, frozen=True):
    """A table's money, so far in a shift."""

    opening: int
    """The cents that were in the rack at the start."""
    rack: dict[int, int]
    """How many there are of each chip."""
    full: dict[int, int]
    """How many there would be in a full rack."""
    drop: int = 0
    fills: int = 0
    """As their slips say, with any stacks that the floor had to bring."""
    tokes: int = 0
    for_dealer: tuple[tuple[int, int], ...] = ()
    """The seat and cents of each bet for the dealer that is left from the last round."""

    @property
    def closing(self) -> int:
        """The cents that are in the rack now."""
        return _worth(self.rack)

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
        filled = [chip for chip in self.rack if self.full[chip] >= _LEAST_TO_FILL]
        shares = {chip: self.rack[chip] / self.full[chip] for chip in filled}
        low = [chip for chip, share in shares.items() if share < _FILL_BELOW]
        return sorted(low, key=lambda chip: shares[chip])


def open_books(rng: Random, rules: Rules) -> Books:
    """Opens a table as another dealer left it, with one busy colour nearly due for a fill."""
    full = _full_rack(rules)
    busy = rng.choice([chip for chip in rules.chips.whole if chip <= _HIGHEST_BUSY_CHIP])
    rack = full | {busy: full[busy] // 2 + rng.randint(0, FULL_STACK // 2)}
    return Books(_worth(rack), rack, full)


def _topped_up(books: Books) -> Books:
    """A colour that runs out in mid-round cannot wait for a fill, so the floor refills its tube."""
    brought = {chip: books.full[chip] - count for chip, count in books.rack.items() if count < 0}
    rack = {chip: count + brought.get(chip, 0) for chip, count in books.rack.items()}
    return structs.replace(books, rack=rack, fills=books.fills + _worth(brought))


def enter_work(books: Books, table: TableState) -> Books:
    """Enters what was really done in a round's finished transactions, right or wrong."""
    rack = Counter(books.rack)
    drop = books.drop
    fills = books.fills
    tokes = books.tokes
    for work in table.works:
        if not work.done:
            continue
        transaction = work.transaction
        rack.subtract(work.passed)
        if work.went is Motion.RACK:
            rack.update(transaction.chips)
        if work.went is Motion.DROP:
            drop += sum(transaction.notes)
            tokes += sum(transaction.chips)
        if transaction.kind is FILL and work.went in (Motion.RACK, Motion.DROP):
            fills += transaction.slip_total
    return _topped_up(Books(books.opening, dict(rack), books.full, drop, fills, tokes))


def enter_round(books: Books, table: TableState) -> Books:
    """Enters a round: its transactions, and then its bets."""
    books = enter_work(books, table)
    for_dealer = []
    rack = Counter(books.rack)
    for seat, name, bet in table.bets():
        rack.subtract(bet.paid)
        rack.update(chips_taken(table, seat, name))
        on_felt = bet.stake + sum(bet.paid)
        if name == TOKE and on_felt:
            for_dealer.append((seat, on_felt))
    return _topped_up(structs.replace(books, rack=dict(rack), for_dealer=tuple(for_dealer)))
