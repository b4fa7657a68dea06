"""Who is training? Asked at the start and after a long idle, when there are several profiles."""

import unicodedata
from collections.abc import Callable
from functools import partial
from zlib import crc32

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.records.profiles import Profile
from trainer.ui.felt.chip_art import draw_marker
from trainer.ui.felt.still import Preview
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, elided, shows_focus
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.paint import LEFT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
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
    tab_through,
)
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.screen import Navigator, Screen

_SHOWN, _ACROSS, _TILE = 30, 3, 72
_FEW = 12
"""This many names leave room for pictures."""


def _plain(text: str) -> str:
    """Without case or accents, so that munoz finds Muñoz."""
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


class _PersonButton(Button):
    """A chip with their initials, their name, and their badge."""

    def __init__(self, person: Profile, action: Callable[[], object]) -> None:
        super().__init__(str(person), action, height=_TILE)
        self._person = person
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(_TILE))

    def paintEvent(self, event: QPaintEvent) -> None:
        person, rect = self._person, QRectF(self.rect())
        chip = QRectF(px(12), rect.center().y() - px(24), px(48), px(48))
        words = rect.adjusted(px(72), 0, -px(8), 0)
        room = round(words.width())
        with smooth_painter(self) as painter:
            edge = theme.TEXT if shows_focus(self) else None
            draw_box(painter, rect, px(10), self.colours()[0], edge, px(2))
            initials = "".join(word[0] for word in person.name.upper().split())
            draw_marker(painter, chip, initials[:1] + initials[1:][-1:], crc32(person.id.encode()))
            name = elided(person.name, px(theme.BODY + 1), room)
            font = theme.font(px(theme.BODY + 1), theme.SEMIBOLD)
            lift = px(10) if person.badge else 0
            draw_text(painter, words.translated(0, -lift), name, font, theme.TEXT, LEFT)
            if person.badge:
                badge = elided(f"Badge {person.badge}", px(theme.SMALL), room)
                font = theme.font(px(theme.SMALL))
                draw_text(painter, words.translated(0, px(12)), badge, font, theme.MUTED, LEFT)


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
        known = section(
            "Choose your name", self._find.titled(), (Scroller(column(self._names, None)), 1)
        )
        why = aside("Each person has their own record, lessons and settings.")
        new = section(
            "New here?", why, PersonForm(navigator, "Add and start", navigator.train_as), None
        )
        page = column(header, (row((known, 5), (new, 2), gap=12), 3), gap=12, margin=(20, 12))
        if len(self._people) <= _FEW:
            page.add(
                (
                    row(
                        *((Preview(g, self.session.preferences), 1) for g in self.session.games),
                        gap=12,
                    ),
                    1,
                )
            )
        self.setLayout(page)
        self._list()

    def _matches(self) -> list[Profile]:
        words = _plain(self._find.text()).split()
        return [each for each in self._people if all(word in _plain(str(each)) for word in words)]

    def _list(self) -> None:
        found = self._matches()
        buttons = [_PersonButton(p, partial(self.navigator.train_as, p)) for p in found[:_SHOWN]]
        rest = "" if found else "Nobody has that name. Add yourself on the right."
        if found[_SHOWN:]:
            rest = f"And {len(found) - _SHOWN} more: type part of your name."
        self._names.put(
            Strip(column(grid(buttons, _ACROSS), Label(rest, colour=theme.MUTED), gap=12))
        )
        tab_through(self._find, *buttons)

    def _take_only_match(self) -> None:
        if len(found := self._matches()) == 1:
            self.navigator.train_as(found[0])

    def arrive(self) -> None:
        self._find.setFocus()
