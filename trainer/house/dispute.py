"""A round that someone wants checked: what it comes to, what the table's limits say, and its round file."""

from collections.abc import Iterator

from msgspec import Struct, structs

from trainer.core.cards import Cards
from trainer.core.errors import InputError
from trainer.core.money import dollars
from trainer.core.settlement import Seat
from trainer.house.game import Game
from trainer.house.round_file import write_round
from trainer.practice.lesson import ExampleFrame
from trainer.table.right_acts import model_round
from trainer.table.round import Deal, Round, TimedAct
from trainer.table.state import open_table


class Dispute(Struct, frozen=True):
    game: Game
    seat: Seat
    dealer: Cards

    @property
    def is_whole(self) -> bool:
        """Whether there is enough of it to settle."""
        try:
            self.game.check_round(self.game.rules, self.seat, self.dealer)
        except InputError:
            return False
        return bool(self.seat.bets)

    def _warnings(self) -> Iterator[str]:
        game = self.game
        rules = self.game.rules
        for bet, cents in self.seat.bets.items():
            is_side = game.has_side_bet and bet == game.first_bets[-1]
            least, most = structs.astuple(rules.side_limits if is_side else rules.limits)
            if cents > most:
                yield f"{game.bet_names[bet]} is over the limit: at the table, only {dollars(most)} of it plays."
            elif cents < least:
                yield f"{game.bet_names[bet]} is under the minimum of {dollars(least)}."
        for each in game.settle(rules, self.seat, self.dealer) if self.is_whole else ():
            if each.capped and each.odds:
                full = dollars(each.odds.payout(each.stake, rules.chips))
                yield f"{game.bet_names[each.bet]} would pay {full}, but is capped at {dollars(each.cap)}."

    def frames(self) -> list[ExampleFrame]:
        """Works as much of it as is given, with a word on any limit that it meets."""
        worked = self.game.work_round(self.game.rules, self.seat, self.dealer)
        return [
            ExampleFrame(each.scene, " ".join((str(each.caption), *self._warnings())))
            for each in worked
        ]

    def round_file(self) -> str:
        """Writes it as the model dealer deals it, to be opened at the live table."""
        live = self.game.live
        rules = self.game.rules
        if not (live and (procedure := live.procedure)):
            raise InputError(f"{self.game.title} has no live table")
        procedure.check_dealer(self.dealer)
        seat = self.seat if self.seat.folded else procedure.show_hand(rules, self.seat, None)
        deal = Deal(self.dealer, (seat, *[Seat()] * (procedure.most_seats - 1)))
        table = open_table(procedure, rules, deal)
        acts = (TimedAct(2000 * n, act) for n, (_, act) in enumerate(model_round(table), 1))
        return write_round(self.game, table.setup, Round(deal, tuple(acts)))
