"""Which chips a bet is made of. A player who bought in at this table bets the chips that they hold."""

from collections import Counter
from functools import lru_cache

from trainer.core.chips import ChipSet, Stack
from trainer.table.acts import TOKE
from trainer.table.money.transaction import BUY_IN, CHANGE
from trainer.table.state import Bet, TableState

MOST_TIMES_SIZED_IN = 4
_TALLEST_STAKE = 10


def pick_chips(held: Counter[int], cents: int, house: ChipSet) -> Stack:
    """Makes a bet from a player's chips, the highest first. It gives none if they make no tidy stack of it."""
    chips: Stack = ()
    for chip in sorted(held.keys() & house.whole, reverse=True):
        count = min(held[chip], (cents - sum(chips)) // chip, _TALLEST_STAKE)
        chips += (chip,) * count
    if sum(chips) != cents or len(chips) > _TALLEST_STAKE:
        return ()
    # Sizing in to a bet must never make a payout that the referee faults.
    return () if house.is_needless_pile(chips) else chips


@lru_cache(maxsize=256)
def _fewest(house: ChipSet, cents: int) -> Stack:
    return house.make(house.round_down(cents))


def chips_to_bet_with(table: TableState, seat: int) -> Counter[int]:
    """Counts a player's chips before their bets went down. Of one who came earlier, none is known."""
    setup = table.setup
    if seat not in setup.deal.chips_held:
        return Counter()
    counts = setup.deal.chips_held[seat]
    held = Counter({chip: counts.get(chip, 0) for chip in setup.rules.chips.values})
    for work in table.works:
        transaction = work.transaction
        if transaction.arrives and transaction.seat == seat:
            held.clear()
        if work.done and transaction.seat == seat and transaction.kind in (BUY_IN, CHANGE):
            held += Counter(work.passed)
            held -= Counter(transaction.chips)
    return +held


def chips_added(table: TableState, bet: Bet) -> Stack:
    """Gives the chips that came once betting was closed, and are still on the felt."""
    return _fewest(table.setup.rules.chips, min(bet.stake, max(0, bet.changed)))


def stakes_made(table: TableState, seat: int) -> dict[str, Stack]:
    """Gives the chips of each of a seat's bets, with any that were taken and none that came late."""
    house = table.setup.rules.chips
    held = chips_to_bet_with(table, seat)
    stakes = {}
    for name, bet in table.places[seat].bets.items():
        cents = max(0, bet.stake + bet.taken - max(0, bet.changed))
        stakes[name] = pick_chips(held, cents, house) or _fewest(house, cents)
        held -= Counter(stakes[name])
    return stakes


def stake_chips(table: TableState, seat: int, name: str) -> Stack:
    """Gives the chips that lie on a bet now, from the bottom up."""
    bet = table.places[seat].bets[name]
    if bet.taken:
        return _fewest(table.setup.rules.chips, bet.stake)
    return stakes_made(table, seat)[name] + chips_added(table, bet)


def chips_taken(table: TableState, seat: int, name: str) -> Stack:
    """Gives the chips of a bet that went to the rack."""
    taken = table.places[seat].bets[name].taken
    made = stakes_made(table, seat)[name]
    return made if sum(made) == taken else _fewest(table.setup.rules.chips, taken)


def chips_after_round(table: TableState, seat: int) -> Counter[int]:
    """Counts a player's chips once they have picked up what is theirs."""
    held = chips_to_bet_with(table, seat)
    for name, chips in stakes_made(table, seat).items():
        held -= Counter(chips)
        if name != TOKE:
            held += Counter(stake_chips(table, seat, name) + table.places[seat].bets[name].paid)
    return held


def is_sized_in(bet: Bet, house: ChipSet) -> bool:
    """Whether a payout is a few equal stacks, each of them tidy and worth the stake."""
    times, odd_cents = divmod(sum(bet.paid), bet.stake or 1)
    if odd_cents or not 1 <= times <= MOST_TIMES_SIZED_IN:
        return False
    one_stack = tuple(sorted(bet.paid))[::times]
    are_equal = Counter(one_stack * times) == Counter(bet.paid)
    return are_equal and not house.is_needless_pile(one_stack)
