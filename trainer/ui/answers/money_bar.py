"""The bar under a transaction. It holds only what is said aloud: the rest is done on the felt."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from trainer.core.language import Text, tr
from trainer.table.acts import Call, CallAmount, DealerAct, Handle, Motion
from trainer.table.money.transaction import FILL, Transaction
from trainer.ui.answers.amount import PAD_KEYS
from trainer.ui.answers.money_keys import FLOOR_KEY, MOTION_KEYS
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Label, Strip, row


class MoneyBar(QWidget):
    """Its number pad opens only while an amount is being called."""

    def __init__(self, press: Callable[[str], object], height: int) -> None:
        super().__init__()

        def button(
            label: Text, action: Callable[[], object], key: str = "", width: int = 0
        ) -> Button:
            new_button = Button(
                label, action, key, height=height, width=width, size=theme.SMALL + 1
            )
            new_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            return new_button

        # The floor is called in English, as at the table.
        self._floor = button("Floor", partial(press, FLOOR_KEY), FLOOR_KEY)
        refuse_key = MOTION_KEYS[Motion.REFUSE]
        self._refuse = button(tr("Refuse"), partial(press, refuse_key), refuse_key)
        self._amount = button(tr("Call the amount"), partial(self._show_pad, is_open=True), "0–9")
        pad = row(gap=3)
        for key in PAD_KEYS:
            pad.add(button(key, partial(press, key), width=36))
        pad.add(button("⌫", partial(press, keys.BACKSPACE), width=36))
        pad.add(button(tr("Call"), partial(press, keys.ENTER), keys.ENTER))
        self._pad = Strip(pad)
        gestures = tr(
            "Click to spread (S) or tap (K). Drag to the player (U), the rack (T) or a box (D)."
        )
        self._gestures = Label(gestures, theme.SMALL, theme.MUTED)
        self._is_fill = False
        parts = (self._floor, self._refuse, self._amount, self._pad, self._gestures)
        self.setLayout(row(None, *parts, None, gap=10))

    def begin(self, transaction: Transaction) -> None:
        """Starts on a transaction. Only a fill can be refused, and it has no amount to call."""
        self._is_fill = transaction.kind is FILL
        self._refuse.setVisible(self._is_fill)
        self._show_pad(is_open=False)

    def follow(self, typed: str, *, has_acted: bool) -> None:
        """Opens the pad for an amount that is being typed, and closes it once anything has been done."""
        if typed or has_acted:
            self._show_pad(is_open=bool(typed))

    def light(self, act: DealerAct | None) -> None:
        """Lights the button that makes an act, if one does, and no other."""
        is_lit = {
            self._floor: isinstance(act, Call),
            self._refuse: act == Handle(Motion.REFUSE),
            self._amount: isinstance(act, CallAmount),
        }
        for button, lit in is_lit.items():
            button.set_look(Look.PRIMARY if lit else Look.PLAIN)

    def _show_pad(self, *, is_open: bool) -> None:
        self._pad.setVisible(is_open)
        self._gestures.setVisible(not is_open)
        self._amount.setVisible(not (is_open or self._is_fill))
