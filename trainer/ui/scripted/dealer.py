"""Deals at the live table by key presses, as a trainee who makes no mistakes would."""

from collections.abc import Callable

from trainer.shift.live import LiveShift, ShiftPhase
from trainer.table.acts import DealerAct
from trainer.table.players import players_due
from trainer.table.right_acts import right_acts
from trainer.table.round import MOST_ACTS
from trainer.ui.live.keystrokes import quickest_keys
from trainer.ui.live.screen import LiveScreen
from trainer.ui.scripted.player import Player


def _next_right_act(shift: LiveShift) -> DealerAct | None:
    if shift.between_rounds:
        return None
    return next(iter(right_acts(shift.table)), None)


def deal_on(
    player: Player, screen: LiveScreen, until: Callable[[DealerAct], bool] = lambda act: False
) -> None:
    """Makes the right acts, to the end of the shift or `until` one is next."""
    shift = screen.shift
    for _ in range(MOST_ACTS):
        act = _next_right_act(shift)
        if shift.phase is not ShiftPhase.DEALING or (act and until(act)):
            return
        if act and not players_due(shift.table):
            player.type(*quickest_keys(screen.hands, act))
        else:
            player.wait()
