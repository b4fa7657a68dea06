"""One person on screen: the tile that chooses them, and the form for their name and badge."""

from collections.abc import Callable
from zlib import crc32

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.core.errors import InputError
from trainer.practice.profile import Profile
from trainer.ui.felt.chip_art import draw_marker
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.focus import shows_focus
from trainer.ui.kit.paint import LEFT, draw_box, draw_text, smooth_painter
from trainer.ui.kit.theme import px
from trainer.ui.kit.widgets import Strip, column
from trainer.ui.screens.screen import Navigator

_TILE = 72


class PersonTile(Button):
    """A chip with their initials, their name, and their badge."""

    def __init__(self, person: Profile, action: Callable[[], object]) -> None:
        super().__init__(str(person), action, height=_TILE)
        self._person = person
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(_TILE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows belong to the screen, which knows the grid."""
        if keys.name(event) in keys.ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        person = self._person
        rect = QRectF(self.rect())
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


class PersonForm(Strip):
    """A name and a badge number, saved as a new profile or over an `old` one."""

    def __init__(
        self,
        navigator: Navigator,
        action: str,
        saved: Callable[[Profile], object],
        old: Profile | None = None,
    ) -> None:
        self._navigator = navigator
        self._session = navigator.session
        self._saved = saved
        self._old = old
        self.name = TextField("Name", old.name if old else "")
        self.badge = TextField("Badge number", old.badge if old else "", "If you have one")
        self.notice = Notice()
        self._warned_of = ("", "")
        button = Button(action, self._save, look=Look.PRIMARY, height=42)
        super().__init__(
            column(self.name.titled(), self.badge.titled(), button, self.notice, gap=12)
        )
        for field in (self.name, self.badge):
            field.returnPressed.connect(self._save)

    @property
    def is_changed(self) -> bool:
        before = (self._old.name, self._old.badge) if self._old else ("", "")
        return (self.name.text(), self.badge.text()) != before

    def _warns(self) -> bool:
        """Asks once whether a new name is a second spelling of one that is here."""
        typed = self.name.text(), self.badge.text()
        doubles = [] if typed == self._warned_of else self._session.roster.doubles_of(*typed)
        if doubles:
            self._warned_of = typed
            self.notice.say(
                f"Is this {doubles[0]}, who is here already? If it is someone else, press again.",
                theme.ACCENT,
            )
        return bool(doubles)

    def _save(self) -> None:
        try:
            if not self._old and self._warns():
                return
            profile = self._session.roster.save(self.name.text(), self.badge.text(), self._old)
        except InputError as error:
            self.notice.refuse(error)
            return
        self.notice.done("Saved.")
        if self._old and self._old.id == self._session.profile.id:
            self._session.switch_to(profile)
            self._navigator.show_name()
        self._saved(profile)
