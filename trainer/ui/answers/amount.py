"""An amount of money, typed or clicked in on a keypad."""

from functools import partial

from trainer.core.errors import InputError
from trainer.core.language import Phrase
from trainer.core.money import read_amount
from trainer.drills.answers import Amount, Counted
from trainer.ui.answers.base import AnswerWidget, Workspace, submit_button
from trainer.ui.answers.readout import Readout
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.widgets import row

_LONGEST = 12


class AmountReadout(Readout):
    def __init__(self) -> None:
        super().__init__("Amount", 170)

    def type(self, key: str) -> bool:
        """Takes a key if it is part of an amount, or rubs one out."""
        if key == keys.BACKSPACE and self.text:
            self.set_text(self.text[:-1])
        elif key in (*keys.DIGITS, *".,$'") or (key == keys.SPACE and self.text):
            self.set_text((self.text + (" " if key == keys.SPACE else key))[:_LONGEST])
        else:
            return False
        return True


def typed_cents(widget: AnswerWidget, text: str) -> int | None:
    """Reads a typed amount.

    An amount that cannot be read is asked for again, never marked wrong.
    """
    try:
        return read_amount(text)
    except InputError as error:
        widget.nudged.emit(f"{error}." if text else "Give an amount first.")
        return None


class AmountWidget(AnswerWidget):
    KEYS = (
        ("Digits", Phrase("Type the dollars: 37.5, 37,50 and 1,250 all work")),
        ("Enter", Phrase("Submit")),
    )

    def __init__(self, form: Amount) -> None:
        super().__init__()
        self._typed = AmountReadout()
        pad = [
            Button(key, partial(self.press, key), height=48, width=50, size=theme.LARGE)
            for key in (*"1234567890", ".")
        ]
        undo = Button("Undo", partial(self.press, keys.BACKSPACE), keys.BACKSPACE, height=48)
        self.setLayout(
            row(
                None, row(*pad, undo, gap=4), self._typed, submit_button(self._submit), None, gap=16
            )
        )

    def begin(self, form: Amount, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._typed.set_text("")

    def _submit(self) -> None:
        if (cents := typed_cents(self, self._typed.text)) is not None:
            self.answered.emit(Counted(cents))

    def press(self, key: str) -> None:
        if key == keys.ENTER:
            self._submit()
        else:
            self._typed.type(key)
