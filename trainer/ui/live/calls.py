"""The bar of calls under the live table. A call is in English, as it is said at a real one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from trainer.core.language import tr
from trainer.table.acts import FLOOR, NO_MORE_BETS
from trainer.table.procedure import Procedure
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import Box, Label, row
from trainer.ui.live.hands import CALL_KEYS, CHALLENGE, Acts, DealerHands

Move = Callable[[DealerHands], Acts]
"""Something for the dealer's hands to do."""


def calls_bar(procedure: Procedure, make_move: Callable[[Move], object]) -> Box:
    """Makes the bar. It is the same all through every round, so it tells nothing."""

    def button(label: str, key: str, move: Move, width: int = 0) -> Button:
        action = partial(make_move, move)
        new_button = Button(label, action, key, height=34, width=width, size=theme.SMALL + 1)
        new_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return new_button

    def call_button(label: str, key: str, call: str) -> Button:
        return button(label, key, partial(DealerHands.call, what=call))

    counts = row(gap=2, margin=(6, 0))
    if procedure.top_number:
        counts.add(Label("Dealer has", theme.SMALL, theme.MUTED))
        for number in range(procedure.top_number + 1):
            announce = partial(DealerHands.announce, number=number)
            counts.add(button(str(number), "", announce, width=28))
    if procedure.sets_hands:
        counts.add(button(tr("Done"), keys.ENTER, DealerHands.put_down))
    games_own = [call_button(call.label, call.key, call.id) for call in procedure.calls]
    return row(
        None,
        call_button("No more bets", CALL_KEYS[NO_MORE_BETS], NO_MORE_BETS),
        counts,
        *games_own,
        call_button("Floor", CALL_KEYS[FLOOR], FLOOR),
        button(tr("Challenge"), CHALLENGE, DealerHands.toggle_pointing),
        None,
        gap=6,
        margin=(8, 0),
    )
