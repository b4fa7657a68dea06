"""Who is training? Asked at the start and after a long idle, when there are several profiles."""

import unicodedata
from functools import partial

from trainer.records.profiles import Profile
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.widgets import (
    Label,
    Panel,
    Scroller,
    Slot,
    Strip,
    column,
    grid,
    row,
    tab_through,
)
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.screen import Navigator, Screen

_SHOWN, _ACROSS = 30, 3


def _plain(text: str) -> str:
    """Without case or accents, so that munoz finds Muñoz."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


class WhoScreen(Screen):
    may_interrupt = False

    def __init__(self, navigator: Navigator, *, must_answer: bool) -> None:
        super().__init__(navigator)
        recent = self.session.recent
        self._people = recent + [each for each in self.session.people if each not in recent]
        self._find = TextField("Find your name or badge number")
        self._find.textChanged.connect(self._list)
        self._find.returnPressed.connect(self._take_only_match)
        self._names = Slot()
        title = "Who is training?"
        header = (
            row(Label(title, theme.HEADING, weight=theme.BOLD))
            if must_answer
            else self.header(title)
        )
        known = Panel(
            column(
                self._find.titled(),
                (Scroller(column(self._names, None)), 1),
                gap=16,
                margin=(24, 20),
            )
        )
        form = PersonForm(navigator, "Add and start", navigator.train_as)
        why = Label(
            "Each person has their own record, lessons and settings.", colour=theme.MUTED, wrap=True
        )
        new = Panel(
            column(
                Label("New here?", theme.LARGE, weight=theme.BOLD),
                why,
                form,
                None,
                gap=14,
                margin=(24, 20),
            )
        )
        self.setLayout(
            column(header, (row((known, 5), (new, 2), gap=12), 1), gap=12, margin=(20, 16))
        )
        self._list()

    def _matches(self) -> list[Profile]:
        words = _plain(self._find.text()).split()
        return [each for each in self._people if all(word in _plain(str(each)) for word in words)]

    def _list(self) -> None:
        found = self._matches()
        buttons = [
            Button(
                str(each),
                partial(self.navigator.train_as, each),
                height=56,
                size=theme.LARGE,
                most=270,
            )
            for each in found[:_SHOWN]
        ]
        rest = "Nobody has that name. Add yourself on the right." if not found else ""
        rest = (
            f"And {len(found) - _SHOWN} more: type part of your name." if found[_SHOWN:] else rest
        )
        self._names.put(
            Strip(column(grid(buttons, _ACROSS), Label(rest, colour=theme.MUTED), gap=12))
        )
        tab_through(self._find, *buttons)

    def _take_only_match(self) -> None:
        if len(found := self._matches()) == 1:
            self.navigator.train_as(found[0])

    def arrive(self) -> None:
        self._find.setFocus()
