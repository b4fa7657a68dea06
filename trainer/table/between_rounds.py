"""What happens between rounds: players toke, leave, arrive, buy in and ask for change, and fills come."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec import structs

from trainer.core.chips import FULL_STACK, Stack, stacked
from trainer.core.duties import Duties, Duty
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.table.acts import TOKE
from trainer.table.books import Books
from trainer.table.money import picking
from trainer.table.money.giving import usual_chips
from trainer.table.money.picking import MOST_FILL_STACKS, FillError
from trainer.table.money.transaction import MOST_STACKS, TOKE_GIVEN, SlipError, Transaction
from trainer.table.players import (
    TROUBLE_SHARE,
    TablePlayer,
    most_staked,
    new_player,
    next_deal,
    pick_trouble,
)
from trainer.table.procedure import Procedure
from trainer.table.round import Deal

# The share of rounds in which someone does each of these.
_LEAVES = 0.16
_WANTS_CHANGE = 0.14
_TOKES = 0.14
_BETS_FOR_DEALER = 0.2

_MISNAMED_SHARE = 0.2
"""Of buy-ins: the player says the wrong amount."""
_WRONG_FILL_SHARE = 0.35
_WRONG_SLIP_SHARE = 0.15
_MOST_FILL_COLOURS = 3
_NEARLY_OUT = 3
"""A colour is nearly out with no more than one in so many of its chips."""
_RUNNING_SHORT = 2
"""A player with less than this many times their usual bets buys in."""
_BUYS_FOR = 4
"""Times a player's usual bets."""
_TIPS = (1 * DOLLAR, 2 * DOLLAR, 5 * DOLLAR, 5 * DOLLAR)
_NEW_LOOK = 11
"""Added to a leaver's look, so that the newcomer is seen to be someone else."""


def _has(player: TablePlayer, chips: Stack) -> bool:
    """A player who was here before the shift has chips of every colour."""
    return player.chips is None or Counter(chips) <= player.chips


class BetweenRounds:
    """Plans one break. Its players hold what they will once each transaction is done rightly."""

    def __init__(
        self,
        rng: Random,
        procedure: Procedure,
        rules: Rules,
        players: Sequence[TablePlayer],
        duties: Duties = (),
        trouble_share: float = TROUBLE_SHARE,
    ) -> None:
        self._trouble_share = trouble_share
        self._duties = duties
        self._rng = rng
        self._procedure = procedure
        self._rules = rules
        self._seated = {player.seat: player for player in players}
        self._transactions: list[Transaction] = []
        self._chips_held = {
            each.seat: dict(each.chips) for each in players if each.chips is not None
        }
        """As they are before the transactions."""

    @property
    def players(self) -> list[TablePlayer]:
        """Who is at the table, in the order of their seats."""
        return [self._seated[seat] for seat in sorted(self._seated)]

    def plan(self, books: Books, *, first: bool, large_cash: bool = False) -> Deal:
        """Gives the next round, with the transactions that come before it."""
        for seat, cents in books.for_dealer:
            self._toke(seat, cents)
        if books.running_low:
            self._fill(books)
        someone = self._rng.choice(self.players)
        chance = self._rng.random()
        if first:
            self._arrive(someone)
        elif chance < _LEAVES:
            self._leave(someone)
        elif chance < _LEAVES + _WANTS_CHANGE:
            self._ask_for_change(someone)
        elif chance < _LEAVES + _WANTS_CHANGE + _TOKES:
            self._tip(someone)
        if large_cash:
            self._buy_in(
                self._rng.choice(self.players).seat, least=self._rules.report_over + DOLLAR
            )
        for player in self.players:
            if player.bankroll < _RUNNING_SHORT * player.usual_total:
                self._buy_in(player.seat)
        return self._deal()

    def _add_chips(self, seat: int, cents: int) -> None:
        player = self._seated[seat]
        self._seated[seat] = structs.replace(player, bankroll=player.bankroll + cents)

    def _exchange(self, transaction: Transaction) -> None:
        """Adds a buy-in or change, and has its player expect the usual chips."""
        self._transactions.append(transaction)
        player = self._seated[transaction.seat]
        if player.chips is not None:
            chips = player.chips + Counter(usual_chips(transaction, self._rules))
            chips -= Counter(transaction.chips)
            self._seated[player.seat] = structs.replace(player, chips=chips)

    def _toke(self, seat: int, cents: int) -> None:
        """A toke of more stacks than the mat holds comes in parts."""
        chips = self._rules.chips
        stacks = stacked(chips.make(chips.round_down(cents)))
        for at in range(0, len(stacks), MOST_STACKS):
            part = stacks[at : at + MOST_STACKS]
            self._transactions.append(Transaction(TOKE_GIVEN, seat, stacks=part))

    def _tip(self, player: TablePlayer) -> None:
        cents = self._rng.choice(_TIPS)
        if cents <= player.bankroll and _has(player, self._rules.chips.make(cents)):
            self._toke(player.seat, cents)
            self._add_chips(player.seat, -cents)

    def _fill(self, books: Books) -> None:
        rng = self._rng
        low_chips = books.running_low[:_MOST_FILL_COLOURS]
        stacks = {}
        for chip in low_chips:
            missing = books.full[chip] - books.rack[chip]
            stacks[chip] = min(MOST_FILL_STACKS, missing // FULL_STACK)
        # Once a colour is nearly out, the cage takes care.
        may_err = all(_NEARLY_OUT * books.rack[chip] > books.full[chip] for chip in low_chips)
        error = None
        if may_err and rng.random() < _WRONG_FILL_SHARE:
            error = rng.choice(list(FillError))
        fill = picking.pick_fill(rng, self._rules.chips, stacks, error)
        if Duty.SECURITY in self._duties:
            has_wrong_head = may_err and not error and rng.random() < _WRONG_SLIP_SHARE
            slip_error = rng.choice(list(SlipError)) if has_wrong_head else None
            # The table's number and the day follow from something that stays the same all shift.
            fill = structs.replace(fill, slip_error=slip_error, look=books.opening // DOLLAR)
        self._transactions.append(fill)

    def _ask_for_change(self, player: TablePlayer) -> None:
        rules = self._rules
        change = picking.pick_change(
            self._rng, rules.chips, rules.limits, player.seat, player.bankroll
        )
        if not (change and _has(player, change.chips)):
            return
        if Duty.GUESTS in self._duties:
            change = picking.with_colour_wanted(self._rng, rules.chips, rules.limits, change)
        self._exchange(change)

    def _buy_in(self, seat: int, *, arrives: bool = False, least: int = 0) -> None:
        rng = self._rng
        player = self._seated[seat]
        debt = max(0, -player.bankroll)
        notes = picking.pick_notes(rng, max(least, _BUYS_FOR * player.usual_total + debt))
        misnamed = rng.random() < _MISNAMED_SHARE
        buy_in = picking.pick_buy_in(rng, seat, notes, misnamed=misnamed)
        self._exchange(structs.replace(buy_in, arrives=arrives, look=player.look))
        self._add_chips(seat, buy_in.worth)

    def _arrive(self, player: TablePlayer) -> None:
        self._seated[player.seat] = structs.replace(player, bankroll=0, chips=Counter())
        self._chips_held[player.seat] = {}
        self._buy_in(player.seat, arrives=True)

    def _leave(self, player: TablePlayer) -> None:
        """Has a player colour up and go. A newcomer takes a free seat, so the table stays as busy."""
        rng = self._rng
        rules = self._rules
        colours = rng.randint(2, 3)
        has_halves = player.bankroll % DOLLAR > 0
        colour_up = picking.pick_colour_up(
            rng, rules.chips, player.seat, player.bankroll, colours, halves=has_halves
        )
        if colour_up:
            self._transactions.append(structs.replace(colour_up, leaves=True, look=player.look))
        del self._seated[player.seat]
        self._chips_held.pop(player.seat, None)
        # The leaver may have had a spare seat, beyond the house's own.
        seats = {player.seat, *range(1, rules.seats + 1)}
        seat = rng.choice(sorted(seats.difference(self._seated)))
        self._arrive(new_player(rng, self._procedure, rules, seat, player.look + _NEW_LOOK))

    def _deal(self) -> Deal:
        trouble = pick_trouble(self._rng, self._procedure, self._trouble_share)
        deal = next_deal(self._rng, self._procedure, self._rules, self.players, trouble)
        for_dealer = self._pick_bet_for_dealer(deal)
        return structs.replace(
            deal,
            transactions=tuple(self._transactions),
            for_dealer=for_dealer,
            chips_held=self._chips_held,
        )

    def _pick_bet_for_dealer(self, deal: Deal) -> dict[int, int]:
        """Gives the cents by seat. In most rounds nobody makes one."""
        rng = self._rng
        giver = rng.choice(self.players)
        cents = min(rng.choice(_TIPS), self._procedure.limits(self._rules, TOKE).most)
        spare = giver.bankroll - most_staked(deal, self._procedure, giver.seat)
        can_afford_it = cents <= spare and _has(giver, self._rules.chips.make(cents))
        if rng.random() < _BETS_FOR_DEALER and can_afford_it:
            return {giver.seat: cents}
        return {}
