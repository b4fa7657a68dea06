"""Who is training? Asked at the start and after a long idle, when there are several profiles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from trainer.core.text import plain_letters
from trainer.practice.profile import Profile
from trainer.ui.felt.emblem import Emblem
from trainer.ui.kit import focus, keys, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.widgets import (
    Label,
    Scroller,
    Slot,
    Strip,
    aside,
    column,
    grid,
    row,
    section,
)
from trainer.ui.screens.earlier_work import EarlierWorkScreen
from trainer.ui.screens.person import PersonForm, PersonTile
from trainer.ui.screens.screen import Navigator, Screen

_SHOWN = 60
_ACROSS = 3
_STEPS = {keys.LEFT: -1, keys.RIGHT: 1, keys.UP: -_ACROSS, keys.DOWN: _ACROSS}
_FEW = 12
"""This many names leave room for pictures."""


class WhoScreen(Screen):
    may_interrupt = False

    def __init__(
        self, navigator: Navigator, *, must_answer: bool, ways_out: Sequence[Button] = ()
    ) -> None:
        super().__init__(navigator)
        recent = self.session.recent
        self._people = recent + [each for each in self.session.people if each not in recent]
        self._find = TextField("Find your name or badge number")
        self._find.textChanged.connect(lambda: self._list())
        self._find.returnPressed.connect(self._take_only_match)
        self._names = Slot()
        title = "Who is training?"
        header = (
            row(Label(title, theme.HEADING, weight=theme.BOLD), None, *ways_out)
            if must_answer
            else self.header(title)
        )
        known = section(
            "Choose your name", self._find.titled(), (Scroller(column(self._names, None)), 1)
        )
        why = aside("Each person has their own record, lessons and settings.")
        new = section(
            "New here?",
            why,
            PersonForm(navigator, "Add and start", partial(self._choose, is_new=True)),
            None,
        )
        page = column(header, (row((known, 5), (new, 2), gap=12), 3), gap=12, margin=(20, 12))
        if len(self._people) <= _FEW:
            felts = ((Emblem(game, self.session.preferences), 1) for game in self.session.games)
            page.add(row(*felts, gap=12))
        self.setLayout(page)
        self._list()

    def _matches(self) -> list[Profile]:
        words = plain_letters(self._find.text()).split()
        return [
            each for each in self._people if all(word in plain_letters(str(each)) for word in words)
        ]

    def _list(self, most: int = _SHOWN) -> None:
        found = self._matches()
        self._tiles = [PersonTile(p, partial(self._choose, p)) for p in found[:most]]
        for tile in self._tiles[1:]:
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        names = column(grid(self._tiles, _ACROSS), gap=12)
        if not found:
            names.add(aside("Nobody has that name. Add yourself on the right."))
        elif found[most:]:
            names.add(Button(f"Show all {len(found)}", self._show_all, height=44))
        self._names.put(Strip(names))

    def _choose(self, person: Profile, *, is_new: bool = False) -> None:
        """A trainee may have begun here before they, or a class file, gave their name."""
        session = self.session
        if (is_new or session.follows_a_class) and (earlier := session.unclaimed_by(person)):
            self.navigator.push(EarlierWorkScreen(self.navigator, earlier, person))
        else:
            self.navigator.train_as(person)

    def _show_all(self) -> None:
        self._list(len(self._people))
        self._tiles[_SHOWN].setFocus()

    def press(self, key: str) -> None:
        """The arrows move through the names, and up from the first row to the search."""
        at = next((at for at, tile in enumerate(self._tiles) if tile.hasFocus()), None)
        if at is not None and key in _STEPS:
            to = min(at + _STEPS[key], len(self._tiles) - 1)
            focus.move_to(self._tiles[to] if to >= 0 else self._find)
        elif key == keys.DOWN and self._find.hasFocus() and self._tiles:
            focus.move_to(self._tiles[0])

    def _take_only_match(self) -> None:
        if len(found := self._matches()) == 1:
            self._choose(found[0])

    def arrive(self) -> None:
        self._find.setFocus()
