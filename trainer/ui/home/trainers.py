"""The trainer's tools, on a page of their own, out of a lone trainee's way."""

from collections.abc import Callable
from functools import partial

from trainer.ui.felt.still import Preview
from trainer.ui.home.cards import PanelButton
from trainer.ui.home.navigation import TOOLS
from trainer.ui.kit import theme
from trainer.ui.kit.widgets import Label, Strip, aside, column, row
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen


class TrainersScreen(Screen):
    KEYS = FORM_KEYS

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._cards = []
        for key, (title, words, opens) in TOOLS.items():
            heading = row(
                Label(title, theme.HEADING, weight=theme.BOLD), None, Label(key, colour=theme.MUTED)
            )
            content = Strip(column(heading, aside(words, theme.BODY), None, margin=(22, 20)))
            self._cards.append(PanelButton(title, partial(self._open, opens), content))
            self.shortcuts[key] = self._cards[-1].click
        cards = row(*((each, 1) for each in self._cards), gap=12)
        felt = Preview(self.session.subjects[0], self.session.preferences)
        self.setLayout(
            column(
                self.header("For trainers", back="Home"), cards, (felt, 1), gap=12, margin=(20, 12)
            )
        )

    def _open(self, opens: Callable[[Navigator], None]) -> None:
        self.navigator.pop()
        opens(self.navigator)

    def arrive(self) -> None:
        self.focus_again(self._cards[0])
