"""When the players at a live table do what they want to."""

from collections.abc import Iterable, Sequence
from random import Random

from trainer.core.duties import Duty
from trainer.table.acts import (
    Act,
    Add,
    Approve,
    Ask,
    Complain,
    FloorRules,
    Fold,
    Pay,
    Pinch,
    PlayerAct,
    Raise,
)
from trainer.table.faults import MISPAID, Fault
from trainer.table.players import TablePlayer, players_due
from trainer.table.state import TableState

_LATE_BET_SECONDS = 0.3
_MEDDLING_SECONDS = 0.7
_SECONDS_AN_ACT = 1.5
"""Each of the dealer's acts brings a player's meddling this much nearer, so a quick dealer meets it too."""
_ACTS_A_SEAT = 4
_COMPLAINT_SECONDS = 0.8
_FLOOR_WALKS_SECONDS = 1.0
_FLOOR_LOOKS_SECONDS = 0.8
_COMPLAINS_WHEN_UNDERPAID = 0.7
_COMPLAINS_WHEN_PAID_RIGHTLY = 0.02


def _acts_before_the_last_chance(table: TableState, seat: int) -> int:
    """Guesses how many acts the dealer will make before a player can no longer change a bet."""
    setup = table.setup
    if setup.procedure.hand_size:
        return _ACTS_A_SEAT * setup.settle_order.index(seat)
    return max(0, setup.cards_due - table.on_grid - 1)


class PlayerTurns:
    """The acts that the players and the floor are about to make in one round, each with its moment."""

    def __init__(self, rng: Random, players: Sequence[TablePlayer]) -> None:
        self._rng = rng
        self._seconds_to_decide = {player.seat: player.seconds for player in players}
        self._moments: dict[PlayerAct, float] = {}

    @property
    def waiting(self) -> list[PlayerAct]:
        """The acts that are still to come."""
        return list(self._moments)

    def floor_walked(self, now: float) -> float | None:
        """If the floor has been called and has not answered, gives the share of the way that they have come."""
        for act, moment in self._moments.items():
            if isinstance(act, Approve | FloorRules):
                to_go = max(0, moment - _FLOOR_LOOKS_SECONDS - now)
                return 1 - to_go / _FLOOR_WALKS_SECONDS
        return None

    def due_by(self, now: float) -> list[PlayerAct]:
        """Lists the acts whose moment has come, the earliest first."""
        due = [act for act, moment in self._moments.items() if moment <= now]
        return sorted(due, key=lambda act: self._moments[act])

    def forget(self, act: Act) -> None:
        """Stops waiting for an act that has been made, or has turned out to be impossible."""
        if isinstance(act, PlayerAct):
            self._moments.pop(act, None)

    def clear(self) -> None:
        """Drops all that is still to come, since the round is over."""
        self._moments.clear()

    def wake(self, table: TableState, now: float) -> None:
        """Gives each thing that a player now wants to do its moment, and drops what they no longer do."""
        wanted = players_due(table)
        for act in self.waiting:
            if act not in wanted and not isinstance(act, Complain):
                self.forget(act)
        for act in wanted:
            self._moments.setdefault(act, now + self._pick_delay(table, act))

    def _pick_delay(self, table: TableState, act: PlayerAct) -> float:
        thinking = self._seconds_to_decide.get(act.seat, 1) * self._rng.uniform(0.6, 1.4)
        if isinstance(act, Fold | Raise):
            return thinking
        if isinstance(act, Approve | FloorRules):
            return _FLOOR_WALKS_SECONDS + _FLOOR_LOOKS_SECONDS
        if isinstance(act, Complain):
            return _COMPLAINT_SECONDS
        if isinstance(act, Ask):
            return _MEDDLING_SECONDS + thinking
        if not table.begun:
            return _LATE_BET_SECONDS
        acts_to_wait = self._rng.randint(0, _acts_before_the_last_chance(table, act.seat))
        return _MEDDLING_SECONDS + _SECONDS_AN_ACT * acts_to_wait

    def react(self, table: TableState, act: Act, new_faults: Iterable[Fault], now: float) -> None:
        """An underpaid player often complains, and now and then one who was paid rightly."""
        for waiting, moment in self._moments.items():
            if isinstance(waiting, Add | Pinch):
                self._moments[waiting] = moment - _SECONDS_AN_ACT
        for fault in new_faults:
            if fault.kind is MISPAID and fault.underpaid:
                self._may_complain(Complain(fault.seat, fault.bet), _COMPLAINS_WHEN_UNDERPAID, now)
        # Under the duty, a wrong complaint is one of the round's planned events.
        has_planned_events = Duty.GUESTS in table.setup.duties
        if isinstance(act, Pay) and not (has_planned_events or table.error_on(act.seat, act.bet)):
            self._may_complain(Complain(act.seat, act.bet), _COMPLAINS_WHEN_PAID_RIGHTLY, now)

    def _may_complain(self, complaint: Complain, chance: float, now: float) -> None:
        if self._rng.random() < chance:
            self._moments[complaint] = now + _COMPLAINT_SECONDS
