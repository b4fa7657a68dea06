"""One choice in each of a few rows."""

from functools import partial

from trainer.core.language import Phrase
from trainer.drills.answers import Called, Calls
from trainer.ui.answers.base import AnswerWidget, Workspace, submit_button
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.paint import RIGHT
from trainer.ui.kit.widgets import Label, column, row


class CallsWidget(AnswerWidget):
    KEYS = (
        ("Digits", Phrase("Answer in the marked row, and move to the next")),
        ("Backspace", Phrase("Take back a call")),
        ("Up, Down", Phrase("Change row")),
        ("Enter", Phrase("Submit")),
    )

    def __init__(self, form: Calls) -> None:
        super().__init__()
        self._form = form
        self._labels = [
            Label(field.label, weight=theme.SEMIBOLD, align=RIGHT, width=124)
            for field in form.fields
        ]
        self._buttons = [self._row_of_buttons(at) for at in range(len(form.fields))]
        rows = (
            row(label, *each, None, gap=6)
            for label, each in zip(self._labels, self._buttons, strict=True)
        )
        self.setLayout(
            row(None, column(None, *rows, None, gap=5), submit_button(self._submit), None, gap=16)
        )

    def begin(self, form: Calls, workspace: Workspace) -> None:
        super().begin(form, workspace)
        self._calls: list[int | None] = [None] * len(form.fields)
        self._row = 0
        self._show()

    def _row_of_buttons(self, at: int) -> list[Button]:
        field = self._form.fields[at]
        tall = len(self._form.fields) < 3
        buttons = []
        for index, option in enumerate(field.options):
            key = str(index + field.first_key)
            button = Button(
                option.label,
                partial(self._call, at, index),
                key if key != option.label and key in keys.DIGITS else "",
                height=46 if tall else 34,
                width=58,
                size=theme.LARGE if tall else theme.SMALL + 1,
            )
            button.setCheckable(True)
            button.setAccessibleName(f"{field.label}: {option.label}")
            buttons.append(button)
        return buttons

    def _call(self, at: int, index: int) -> None:
        self._calls[at] = index
        self._row = at + 1
        self._show()

    def _show(self) -> None:
        for at, (field, label) in enumerate(zip(self._form.fields, self._labels, strict=True)):
            lit = at == self._row
            label.say(
                f"→ {field.label} " if lit else f"{field.label} ",
                theme.ACCENT if lit else theme.MUTED,
            )
            for index, button in enumerate(self._buttons[at]):
                button.setChecked(index == self._calls[at])

    def _submit(self) -> None:
        if all(call is None for call in self._calls):
            self.nudged.emit("Choose an answer in each row first.")
            return
        given = zip(self._form.fields, self._calls, strict=True)
        self.answered.emit(Called(tuple(None if c is None else f.options[c].id for f, c in given)))

    def press(self, key: str) -> None:
        last = len(self._calls) - 1
        at = min(self._row, last)
        field = self._form.fields[at]
        if key in keys.DIGITS and 0 <= int(key) - field.first_key < len(field.options):
            self._call(at, int(key) - field.first_key)
        elif key == keys.ENTER:
            self._submit()
        elif key == keys.BACKSPACE:
            self._row = at if self._calls[at] is not None else max(0, at - 1)
            self._calls[self._row] = None
        elif key in (keys.UP, keys.DOWN):
            self._row = max(0, min(last, self._row + (1 if key == keys.DOWN else -1)))
        elif key in (keys.LEFT, keys.RIGHT):
            step = 1 if key == keys.RIGHT else -1
            call = self._calls[at]
            self._calls[at] = 0 if call is None else (call + step) % len(field.options)
        self._show()
