"""A page that asks for a few things on one card."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit

from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, Part, column, row
from trainer.ui.screens.screen import Screen


class FormScreen(Screen):
    may_interrupt = False

    def lay_out(
        self,
        title: str,
        words: str,
        parts: Sequence[Part],
        choices: Mapping[str, Callable[[], object]],
        *,
        may_leave: bool = True,
        fills: bool = False,
    ) -> None:
        """The first choice is the main one, and Enter in the last field makes it. What it refuses is shown.

        A card that `fills` takes the whole page.
        """
        self.notice = Notice()
        self._buttons = [
            Button(
                label,
                partial(self._try, action),
                look=Look.PLAIN if at else Look.PRIMARY,
                height=46,
                width=110,
            )
            for at, (label, action) in enumerate(choices.items())
        ]
        told = Label(words, theme.BODY + 1, wrap=True, width=0 if fills else 680)
        card = Panel(
            column(
                told,
                *parts,
                row(*self._buttons, None, gap=12),
                self.notice,
                gap=10 if fills else 14,
                margin=(20, 12) if fills else (36, 20),
            )
        )
        header = (
            self.header(title) if may_leave else row(Label(title, theme.HEADING, weight=theme.BOLD))
        )
        body: Sequence[Part] = [(card, 1)] if fills else [None, row(None, card, None), None]
        self.setLayout(column(header, *body, margin=(20, 12)))
        self._fields: list[QLineEdit] = list(self.findChildren(TextField))
        for field, after in zip(self._fields, self._fields[1:], strict=False):
            field.returnPressed.connect(after.setFocus)
        for field in self._fields[-1:]:
            field.returnPressed.connect(self._buttons[0].click)

    def _try(self, action: Callable[[], object]) -> None:
        with self.notice.refusing():
            action()

    def arrive(self) -> None:
        self.focus_again((*self._fields, *self._buttons)[0])
