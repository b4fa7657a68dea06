"""The bar of calls under the live table. A call is in English, as it is said at a real one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.core.language import tr
from trainer.table.acts import FLOOR, HOUSE, NO_MORE_BETS, Announce, Call, DealerAct
from trainer.table.procedure import Procedure
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Box, Label, row
from trainer.ui.live.hands import CALL_KEYS, CHALLENGE, Acts, DealerHands

Move = Callable[[DealerHands], Acts]
"""Something for the dealer's hands to do."""


class CallsBar(QWidget):
    """It is the same all through every round, so it tells nothing."""

    def __init__(self, procedure: Procedure, make_move: Callable[[Move], object]) -> None:
        super().__init__()
        self._make_move = make_move
        self.buttons: dict[DealerAct, Button] = {}
        """By the act that each makes."""
        self._whose = Label("Dealer has", theme.SMALL, theme.MUTED)
        bar = row(None, gap=6, margin=(8, 0))
        if procedure.sets_hands:
            bar.add(self._button(tr("Done"), keys.ENTER, DealerHands.put_down), None)
        bar.add(self._call_button("No more bets", CALL_KEYS[NO_MORE_BETS], NO_MORE_BETS))
        if procedure.top_number:
            bar.add(self._counts(procedure.top_number))
        for call in procedure.calls:
            bar.add(self._call_button(call.label, call.key, call.id))
        bar.add(self._call_button("Floor", CALL_KEYS[FLOOR], FLOOR))
        bar.add(self._button(tr("Challenge"), CHALLENGE, DealerHands.toggle_pointing), None)
        self.setLayout(bar)

    def _button(self, label: str, key: str, move: Move, width: int = 0) -> Button:
        action = partial(self._make_move, move)
        button = Button(label, action, key, height=34, width=width, size=theme.SMALL + 1)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _call_button(self, label: str, key: str, call: str) -> Button:
        button = self._button(label, key, partial(DealerHands.call, what=call))
        self.buttons[Call(call)] = button
        return button

    def _counts(self, top_number: int) -> Box:
        counts = row(self._whose, gap=2, margin=(6, 0))
        for number in range(top_number + 1):
            announce = partial(DealerHands.announce, number=number)
            button = self._button(str(number), "", announce, width=28)
            self.buttons[Announce(HOUSE, number)] = button
            counts.add(button)
        return counts

    def count_for(self, seat: int) -> None:
        """Says whose hand the numbers call."""
        self._whose.setText("Dealer has" if seat == HOUSE else "Player has")

    def light(self, act: DealerAct | None) -> None:
        """Lights the button that makes an act, if one does, and no other."""
        if isinstance(act, Announce):
            act = Announce(HOUSE, act.number)
        for its_act, button in self.buttons.items():
            button.set_look(Look.PRIMARY if its_act == act else Look.PLAIN)
