"""A page that asks for a few things on one card."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from trainer.core.language import Text
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, Part, column, row
from trainer.ui.screens.screen import Actions, Screen, title_label


class FormScreen(Screen):
    """A card with some words, some fields, and a button for each way to go on."""

    may_interrupt = False

    def lay_out(
        self,
        title: Text,
        words: Text,
        parts: Sequence[Part],
        actions: Actions,
        *,
        may_leave: bool = True,
        fills: bool = False,
    ) -> None:
        """Builds the page. A card that `fills` takes all of it.

        Enter in the last field takes the first action. Whatever an action refuses is shown.
        """
        self.notice = Notice()
        self._buttons: list[Button] = []
        for label, action in actions.items():
            look = Look.PLAIN if self._buttons else Look.PRIMARY
            attempt = partial(self._attempt, action)
            self._buttons.append(Button(label, attempt, look=look, height=46, width=110))

        header = self.header(title) if may_leave else row(title_label(title))
        page = column(header, margin=(20, 12))

        introduction = Label(words, theme.BODY + 1, wrap=True, width=0 if fills else 680)
        contents = (introduction, *parts, row(*self._buttons, None, gap=12), self.notice)
        if fills:
            card = Panel(column(*contents, gap=10, margin=(20, 12)))
            page.add((card, 1))
        else:
            card = Panel(column(*contents, gap=14, margin=(36, 20)))
            page.add(None, row(None, card, None), None)
        self.setLayout(page)
        self._chain_fields()

    def _chain_fields(self) -> None:
        """Has Enter go from each field to the next, and from the last to the first button."""
        self._fields = list(self.findChildren(TextField))
        for field, following in pairwise(self._fields):
            field.returnPressed.connect(following.setFocus)
        if self._fields:
            self._fields[-1].returnPressed.connect(self._buttons[0].click)

    def _attempt(self, action: Callable[[], object]) -> None:
        with self.notice.refusing():
            action()

    def arrive(self) -> None:
        self.focus_again(self._fields[0] if self._fields else self._buttons[0])
