"""Who is training? Asked at the start and after a long idle, when there are several profiles."""

import unicodedata
from collections.abc import Callable
from functools import partial

from trainer.core.errors import InputError
from trainer.records import profiles
from trainer.records.profiles import Profile
from trainer.ui import theme
from trainer.ui.buttons import Button, Look
from trainer.ui.fields import Notice, TextField
from trainer.ui.screens.screen import Navigator, Screen
from trainer.ui.widgets import Label, Panel, Scroller, Slot, Strip, column, grid, row, tab_through

_SHOWN, _ACROSS = 30, 3


def _plain(text: str) -> str:
    """Without case or accents, so that munoz finds Muñoz."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


class PersonForm(Strip):
    """A name and a badge number, saved as a new profile or over an `old` one."""

    def __init__(
        self,
        navigator: Navigator,
        action: str,
        saved: Callable[[Profile], object],
        old: Profile | None = None,
    ) -> None:
        self._session, self._saved, self._old = navigator.session, saved, old
        self.name = TextField("Name", old.name if old else "")
        self.badge = TextField("Badge number", old.badge if old else "", "If you have one")
        self.notice = Notice()
        button = Button(action, self._save, look=Look.PRIMARY, height=42)
        super().__init__(
            column(self.name.titled(), self.badge.titled(), button, self.notice, gap=12)
        )
        for field in (self.name, self.badge):
            field.returnPressed.connect(self._save)

    def _save(self) -> None:
        self._session.store.keep()
        try:
            with self._session.store.transaction() as db:
                profile = profiles.save(db, self.name.text(), self.badge.text(), self._old)
        except InputError as error:
            self.notice.refuse(error)
            return
        self.notice.done("Saved.")
        if self._old and self._old.id == self._session.profile.id:
            self._session.switch_to(profile)
        self._saved(profile)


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
