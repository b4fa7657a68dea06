"""What every page of the window has in common."""

from collections.abc import Callable, Sequence
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from trainer.app.session import Session
from trainer.core.language import Phrase, Text, shown_name
from trainer.drills.drill import Drill
from trainer.house.game import Subject
from trainer.practice.mode import Mode
from trainer.practice.plan import Plan
from trainer.practice.profile import Profile
from trainer.practice.run import Run
from trainer.shift.live import LiveShift
from trainer.shift.plan import LivePlan
from trainer.ui.felt.view import FeltView
from trainer.ui.guard import InputGuard
from trainer.ui.kit import focus, keys, theme
from trainer.ui.kit.banner import DISMISS, Banner
from trainer.ui.kit.buttons import Button, Look, elided
from trainer.ui.kit.widgets import Box, Label, Part, row

Keys = Sequence[tuple[Text, Text]]
"""Each key, and what it does."""
Actions = dict[str, Callable[[], object]]
"""Each button's label, and what it does. The first is the one recommended."""

FORM_KEYS: Keys = (
    ("Tab", Phrase("Move to the next control. With Shift, to the one before")),
    (Phrase("Arrows"), Phrase("Choose in a row of buttons or a list, or scroll")),
    ("Enter", Phrase("Press the ringed button, or open the marked row")),
)
_BACK = Phrase("Back")
_NAME_WIDTH = 150
_QUIET_HEIGHT = 34


def title_label(title: Text) -> Label:
    """Makes the title at the top of a screen."""
    return Label(title, theme.HEADING, weight=theme.BOLD)


class NameTag(Label):
    """The trainee's name. It stays on screen, so that nobody works under another's."""

    def __init__(self, session: Session) -> None:
        super().__init__("", theme.SMALL + 1, theme.ACCENT, theme.SEMIBOLD)
        self._session = session
        self.refresh()

    def refresh(self) -> None:
        """Shows who is training now."""
        name = shown_name(self._session.logbook.profile.name)
        self.setText(elided(name, theme.SMALL + 1, _NAME_WIDTH))


class Navigator(Protocol):
    """The window, as a screen sees it. Screens lie in a stack with the home screen at its foot."""

    session: Session
    guard: InputGuard
    banner: Banner

    @property
    def front(self) -> "Screen":
        """The screen that shows."""

    def push(self, screen: "Screen") -> None:
        """Lays a screen over the one in front."""

    def pop(self) -> None:
        """Drops the screen in front, and goes back to the one under it."""

    def swap(self, screen: "Screen") -> None:
        """Puts a screen in the place of the one in front."""

    def uncover(self, screen: "Screen") -> None:
        """Drops whatever lies over a screen, which is about to be popped or swapped."""

    def return_to(self, screen: "Screen") -> None:
        """Drops whatever lies over a screen, and gives it the keyboard."""

    def restart(self, *, ask_who: bool = False) -> None:
        """Makes a new home screen, for another person or other records."""

    def start(self, plan: Plan, then: Callable[[Run], object] | None = None) -> Run:
        """Starts a run, in the place of the results that it was started from.

        With `then`, it ends by calling that, and shows no results.
        """

    def start_live(self, plan: LivePlan, *, goes_on: bool = False) -> LiveShift:
        """Opens the live table, in the place of the report that it was started from.

        If the day's practice `goes_on` after it, its report leads there.
        """

    def start_drill(self, drill: Drill, mode: Mode) -> None:
        """Starts a drill at its usual length. On the clock, a live table is an audition."""

    def show_help(
        self, subject: Subject, keys: Keys, *, in_drill: bool = True, steps: Sequence[str] = ()
    ) -> None:
        """Opens the help page, with a subject's rules and the keys of the screen in front."""

    def supervise(self, on_leaving: Callable[[], object] | None) -> None:
        """Fills the screen, and tells each time that the window is left. With None, it is as it was."""

    def show_name(self) -> None:
        """Puts the trainee's name, as it is now, in the title bar and on every screen."""

    def train_as(self, profile: Profile, *, take_over: Profile | None = None) -> None:
        """Changes who is training. The same person goes on where they were.

        Anyone else starts from home, and may `take_over` the record with no name.
        """


class Screen(QWidget):
    """One page of the window, with its own keys."""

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
        """What had the keyboard when another screen covered this one."""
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
        """Makes a button, which its key also presses on this screen."""
        if look is Look.QUIET:
            button = Button(label, action, key, look, size=theme.SMALL + 1, height=_QUIET_HEIGHT)
        else:
            button = Button(label, action, key, look, height=height)
        self.shortcuts[key] = button.click
        return button

    def header(
        self,
        title: Text,
        *parts: Part,
        back: Text = _BACK,
        leave: Callable[[], object] | None = None,
        tabs: QWidget | None = None,
    ) -> Box:
        """Makes the top row: the way back and the title, and on the right `parts` and the name."""
        way_back = self.key_button(back, keys.ESCAPE, leave or self.navigator.pop)
        header = row(way_back, title_label(title), gap=12)
        if tabs:
            header.add(tabs)
        header.add(None, *parts, NameTag(self.session))
        return header

    def arrive(self) -> None:
        """Takes the keyboard, on coming to the front."""
        self.focus_again(self)

    def focus_again(self, otherwise: QWidget) -> None:
        """Puts the keyboard back where it was when another screen covered this one."""
        if self.left_at and isValid(self.left_at) and self.left_at.isVisible():
            self.left_at.setFocus()
        else:
            otherwise.setFocus()

    def suspend(self) -> None:
        """Stops any clock, since the window has lost the trainee's attention."""

    def leave(self) -> None:
        """Ends what is going on, since the window is closing."""

    def press(self, key: str) -> None:
        """Takes a key that is no shortcut, and that the focused widget left alone."""

    def tab_order(self) -> list[QWidget]:
        """Lists the widgets in the order in which Tab comes to them."""
        return list(focus.in_reading_order(self))

    def focusNextPrevChild(self, next: bool) -> bool:
        focus.tab(self.tab_order(), forward=next)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = keys.name(event)
        if key == keys.ESCAPE and any(felt.cancel_drag() for felt in self.findChildren(FeltView)):
            return
        if key in self.shortcuts:
            self.shortcuts[key]()
        elif key == keys.HELP and self.KEYS:
            self.navigator.show_help(self.subject, self.KEYS)
        elif key == DISMISS:
            event.ignore()
        elif key:
            self.press(key)
