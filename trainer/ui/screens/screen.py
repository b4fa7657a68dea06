"""What every page of the window has in common."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from trainer.app.session import Session
from trainer.core.language import Phrase, Text
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.practice.plan import Plan
from trainer.practice.profile import Profile
from trainer.practice.run import Run
from trainer.shift.live import LiveShift
from trainer.shift.plan import LivePlan
from trainer.ui.guard import InputGuard
from trainer.ui.kit import focus, keys, theme
from trainer.ui.kit.banner import DISMISS, Banner
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.widgets import Box, Label, Part, row

Keys = Sequence[tuple[Text, Text]]
"""Each key, and what it does."""
FORM_KEYS: Keys = (
    ("Tab", Phrase("Move to the next control. With Shift, to the one before")),
    ("Arrows", Phrase("Choose in a row of buttons or a list, or scroll")),
    ("Enter", Phrase("Press the ringed button, or open the marked row")),
)


class NameTag(Label):
    """The trainee's name.

    Who is training stays on screen, so that nobody works under another's name.
    """

    def __init__(self, session: Session) -> None:
        super().__init__("", theme.SMALL + 1, theme.ACCENT, theme.SEMIBOLD)
        self._session = session
        self.refresh()

    def refresh(self) -> None:
        self.setText(elided(self._session.logbook.profile.name, theme.SMALL + 1, 150))


class Navigator(Protocol):
    """The window, as a screen sees it. Screens lie in a stack with the home screen at its foot."""

    session: Session
    guard: InputGuard
    banner: Banner

    def push(self, screen: "Screen") -> None: ...
    def restart(self, *, ask_who: bool = False) -> None: ...
    def uncover(self, screen: "Screen") -> None: ...
    def return_to(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def swap(self, screen: "Screen") -> None: ...
    def start(self, plan: Plan, then: Callable[[Run], object] | None = None) -> Run: ...
    def start_live(self, plan: LivePlan, *, goes_on: bool = False) -> LiveShift: ...
    def start_drill(self, drill: Drill, mode: Mode) -> None: ...
    def show_help(
        self, subject: Subject, keys: Keys, *, in_drill: bool = True, steps: Sequence[str] = ()
    ) -> None: ...

    def show_name(self) -> None: ...

    def train_as(self, profile: Profile, *, take_over: Profile | None = None) -> None: ...


class Screen(QWidget):
    may_interrupt = True
    """The window may ask who is training over this screen."""
    guarded = False
    """It lies behind the PIN."""
    is_results = False
    """It tells how some work went, and more work that is started from it takes its place."""
    KEYS: Keys = ()
    """For the help page. A screen with none has no help."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.navigator = navigator
        self.session = navigator.session
        self.shortcuts: dict[str, Callable[[], object]] = {}
        self.left_at: QWidget | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def subject(self) -> Subject:
        """Whose rules the help page gives."""
        return self.session.subjects[0]

    @property
    def unsaved(self) -> bool:
        """Whether it holds changes that closing the window would lose."""
        return False

    def key_button(
        self,
        label: Text,
        key: str,
        action: Callable[[], object],
        look: Look = Look.QUIET,
        height: int = 44,
    ) -> Button:
        """A button, and its key on this screen."""
        quiet = look is Look.QUIET
        size, height = (theme.SMALL + 1, 34) if quiet else (theme.BODY, height)
        button = Button(label, action, key, look, size=size, height=height)
        self.shortcuts[key] = button.click
        return button

    def header(
        self,
        title: Text,
        *parts: Part,
        back: str = "Back",
        leave: Callable[[], object] | None = None,
        tabs: QWidget | None = None,
    ) -> Box:
        heading = Label(title, theme.HEADING, weight=theme.BOLD)
        button = self.key_button(back, keys.ESCAPE, leave or self.navigator.pop)
        return row(
            button, heading, *([tabs] if tabs else []), None, *parts, NameTag(self.session), gap=12
        )

    def arrive(self) -> None:
        """Takes the keyboard, on coming to the front."""
        self.focus_again(self)

    def focus_again(self, otherwise: QWidget) -> None:
        """Puts the keyboard back where it was when another screen covered this one."""
        there = self.left_at
        (there if there and isValid(there) and there.isVisible() else otherwise).setFocus()

    def suspend(self) -> None:
        """Stops any clock, since the window has lost the trainee's attention."""

    def leave(self) -> None:
        """Ends what is going on, since the window is closing."""

    def press(self, key: str) -> None:
        """A key that is no shortcut and that the focused widget left alone."""

    def tab_order(self) -> list[QWidget]:
        return list(focus.in_reading_order(self))

    def focusNextPrevChild(self, next: bool) -> bool:
        focus.tab(self.tab_order(), forward=next)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = keys.name(event)
        if key in self.shortcuts:
            self.shortcuts[key]()
        elif key == keys.HELP and self.KEYS:
            self.navigator.show_help(self.subject, self.KEYS)
        elif key == DISMISS:
            event.ignore()
        elif key:
            self.press(key)
