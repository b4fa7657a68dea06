"""What happens between rounds: players toke, leave, arrive, buy in and ask for change, and fills come."""

from collections.abc import Sequence
from random import Random

from msgspec import structs

from trainer.core.chips import FULL_STACK, stacked
from trainer.core.money import DOLLAR
from trainer.core.rules import Rules
from trainer.table.acts import TOKE
from trainer.table.books import Books
from trainer.table.money import picking
from trainer.table.money.picking import MOST_FILL_STACKS, FillError
from trainer.table.money.transaction import MOST_STACKS, TOKE_GIVEN, Transaction
from trainer.table.players import TablePlayer, most_staked, new_player, next_deal, pick_trouble
from trainer.table.procedure import Procedure
from trainer.table.round import Deal

_LEAVES = 0.16
_WANTS_CHANGE = 0.14
_TOKES = 0.14
_BETS_FOR_DEALER = 0.2
"""The share of rounds in which someone does."""
_MISNAMED = 0.2
_WRONG_FILL = 0.35
_FILL_COLOURS = 3
_RUNNING_SHORT = 2
_BUYS_FOR = 4
"""Times a player's usual bets."""
_NEW_LOOK = 11


class BetweenRounds:
    """Plans one break. Its players hold what they will once each transaction is done rightly."""

    def __init__(
        self, rng: Random, procedure: Procedure, rules: Rules, players: Sequence[TablePlayer]
    ) -> None:
        self._rng = rng
        self._procedure = procedure
        self._rules = rules
        self._seated = {each.seat: each for each in players}
        self._transactions: list[Transaction] = []

    @property
    def players(self) -> list[TablePlayer]:
        return [each for _, each in sorted(self._seated.items())]

    def _add_chips(self, seat: int, cents: int) -> None:
        player = self._seated[seat]
        self._seated[seat] = structs.replace(player, bankroll=player.bankroll + cents)

    def _toke(self, seat: int, cents: int) -> None:
        stacks = stacked(self._rules.chips.make(self._rules.chips.round_down(cents)))
        for at in range(0, len(stacks), MOST_STACKS):
            self._transactions.append(
                Transaction(TOKE_GIVEN, seat, stacks=stacks[at : at + MOST_STACKS])
            )

    def _fill(self, books: Books) -> None:
        rng = self._rng
        low = books.running_low[:_FILL_COLOURS]
        stacks = {
            c: min(MOST_FILL_STACKS, (books.full[c] - books.rack[c]) // FULL_STACK) for c in low
        }
        # Once a colour is nearly out, the cage takes care.
        may_err = all(3 * books.rack[chip] > books.full[chip] for chip in low)
        error = rng.choice(list(FillError)) if may_err and rng.random() < _WRONG_FILL else None
        self._transactions.append(picking.pick_fill(rng, self._rules.chips, stacks, error))

    def _buy_in(self, seat: int, *, arrives: bool = False) -> None:
        rng = self._rng
        player = self._seated[seat]
        wanted = _BUYS_FOR * sum(player.usual_bets.values()) - min(0, player.bankroll)
        notes = picking.pick_notes(rng, wanted)
        bought = picking.pick_buy_in(rng, seat, notes, misnamed=rng.random() < _MISNAMED)
        self._transactions.append(structs.replace(bought, arrives=arrives, look=player.look))
        self._add_chips(seat, bought.worth)

    def _arrive(self, player: TablePlayer) -> None:
        self._seated[player.seat] = structs.replace(player, bankroll=0)
        self._buy_in(player.seat, arrives=True)

    def _leave(self, player: TablePlayer) -> None:
        """Has a player colour up and go. A newcomer takes a free seat, so the table stays as busy."""
        rng = self._rng
        rules = self._rules
        halves = bool(player.bankroll % DOLLAR)
        if pile := picking.pick_colour_up(
            rng, rules.chips, player.seat, player.bankroll, rng.randint(2, 3), halves=halves
        ):
            self._transactions.append(structs.replace(pile, leaves=True, look=player.look))
        del self._seated[player.seat]
        seat = rng.choice(sorted({player.seat, *range(1, rules.seats + 1)} - set(self._seated)))
        self._arrive(new_player(rng, self._procedure, rules, seat, player.look + _NEW_LOOK))

    def plan(self, books: Books, *, first: bool) -> Deal:
        """Gives the next round, with the transactions that come before it."""
        rng = self._rng
        rules = self._rules
        for seat, cents in books.for_dealer:
            self._toke(seat, cents)
        if books.running_low:
            self._fill(books)
        someone = rng.choice(self.players)
        chance = rng.random()
        if first:
            self._arrive(someone)
        elif chance < _LEAVES:
            self._leave(someone)
        elif chance < _LEAVES + _WANTS_CHANGE:
            change = picking.pick_change(
                rng, rules.chips, rules.limits, someone.seat, someone.bankroll
            )
            self._transactions += filter(None, [change])
        elif chance < _LEAVES + _WANTS_CHANGE + _TOKES and someone.bankroll >= (
            cents := self._tip()
        ):
            self._toke(someone.seat, cents)
            self._add_chips(someone.seat, -cents)
        for player in self.players:
            if player.bankroll < _RUNNING_SHORT * sum(player.usual_bets.values()):
                self._buy_in(player.seat)
        return self._deal()

    def _tip(self) -> int:
        return self._rng.choice((1, 2, 5, 5)) * DOLLAR

    def _deal(self) -> Deal:
        rng = self._rng
        procedure = self._procedure
        deal = next_deal(rng, procedure, self._rules, self.players, pick_trouble(rng, procedure))
        giver = rng.choice(self.players)
        cents = min(self._tip(), procedure.limits(self._rules, TOKE).most)
        spare = giver.bankroll - most_staked(deal, procedure, giver.seat)
        for_dealer = (
            {giver.seat: cents} if rng.random() < _BETS_FOR_DEALER and cents <= spare else {}
        )
        return structs.replace(deal, transactions=tuple(self._transactions), for_dealer=for_dealer)
