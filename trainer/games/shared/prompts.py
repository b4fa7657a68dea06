"""The prompted table: the model dealer plays a round, and each thing that it does is asked first."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping

from msgspec import structs

from trainer.core.language import tr
from trainer.core.rules import Limits, Rules
from trainer.drills.cases import TableCase
from trainer.drills.question import Step
from trainer.games.shared.table import late_bet, no_more_bets
from trainer.scene.layout import with_seats
from trainer.scene.scene import Chips, Flag, Item, Mark, Scene, seat_spot
from trainer.table import acts as a
from trainer.table.acts import NO_MORE_BETS, Act, Remedy
from trainer.table.procedure import Procedure
from trainer.table.right_acts import model_round
from trainer.table.round import Deal, Trouble, TroubleKind
from trainer.table.scene import bets_shown
from trainer.table.state import TableState, open_table

_NO_LIMITS = Limits(1, 10**11)


def _planned_troubles(procedure: Procedure, case: TableCase) -> Iterator[Trouble]:
    if case.late_bet:
        bet = procedure.side_bet or procedure.first_bets[0]
        yield Trouble(TroubleKind.LATE_BET, case.late_bet.seat, bet, case.late_bet.cents)
    if case.wrong_raise:
        wrong = case.wrong_raise
        yield Trouble(TroubleKind.WRONG_RAISE, wrong.seat, procedure.raise_bet, wrong.cents)


class Prompts(ABC):
    """Turns the model dealer's acts into steps. The order of a round is the model's alone."""

    def __init__(self, procedure: Procedure, case: TableCase, rules: Rules) -> None:
        self.procedure = procedure
        self.case = case
        self.rules = rules
        self._asked: set[object] = set()
        troubles = tuple(_planned_troubles(procedure, case))
        deal = Deal(case.dealer, case.seats, troubles, cards_only=True)
        # No prompt is about the limits, so the model is not told of them.
        unlimited = structs.replace(rules, limits=_NO_LIMITS, side_limits=_NO_LIMITS)
        self.play = list(model_round(open_table(procedure, unlimited, deal)))
        """Each of the model dealer's acts, with the table just before it."""

    def first_time(self, *what: object) -> bool:
        """Whether this is the first call with these arguments."""
        is_first = what not in self._asked
        self._asked.add(what)
        return is_first

    def felt(self, table: TableState) -> Scene:
        """Shows the table with every bet at its seat, and each payout beside its stake."""
        layout = with_seats(f"{self.procedure.game}/table", table.setup.seats)
        return Scene(layout, (*bets_shown(table), *self.cards(table)))

    def in_hand(self, table: TableState, seat: int, bets: Mapping[str, int]) -> Scene:
        """Brings some of a seat's bets to the large spots, to be settled."""
        small_spots = [seat_spot(seat, part) for part in (*bets, "cards")]
        large = [Chips.worth(bet, cents) for bet, cents in bets.items()]
        ring = Flag(seat_spot(seat), Mark.FOCUS, tr("This seat"))
        return self.felt(table).without(*small_spots).with_items(ring, *large)

    def steps(self) -> list[Step]:
        """Lists every question of the round, in order."""
        steps = []
        for table, act in self.play:
            if act == a.Call(NO_MORE_BETS):
                steps.append(no_more_bets(self.felt(table)))
            elif isinstance(act, a.Challenge) and act.remedy is Remedy.REFUSE:
                late = table.setup.deal.troubles[0]
                steps.append(late_bet(self.felt(table), late, self.procedure.bet_names[late.bet]))
            else:
                steps += self.before(table, act)
        return steps

    @abstractmethod
    def cards(self, table: TableState) -> Iterable[Item]:
        """Shows the cards as they lie."""

    @abstractmethod
    def before(self, table: TableState, act: Act) -> list[Step]:
        """Lists the steps that are asked before the model dealer does this."""
