"""What every page of the window has in common."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trainer.drills.plan import Plan
from trainer.ui import keys, theme
from trainer.ui.buttons import Button, Look
from trainer.ui.guard import InputGuard
from trainer.ui.session import Session
from trainer.ui.widgets import Box, Label, Part, row


class Navigator(Protocol):
    """The window, as a screen sees it. Screens lie in a stack with the home screen at its foot."""

    session: Session
    guard: InputGuard

    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def swap(self, screen: "Screen") -> None: ...
    def start(self, plan: Plan) -> None: ...


class Screen(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.navigator, self.session = navigator, navigator.session
        self.shortcuts: dict[str, Callable[[], object]] = {}
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def keyed(
        self, label: str, key: str, action: Callable[[], object], look: Look = Look.QUIET
    ) -> Button:
        """A button, and its key on this screen."""
        quiet = look is Look.QUIET
        size, height = (theme.SMALL + 1, 34) if quiet else (theme.BODY, 44)
        button = Button(label, action, key, look, size=size, height=height)
        self.shortcuts[key] = button.click
        return button

    def header(self, title: str, *parts: Part, back: str = "Back") -> Box:
        heading = Label(title, theme.HEADING, weight=theme.BOLD)
        return row(self.keyed(back, keys.ESCAPE, self.navigator.pop), heading, None, *parts, gap=12)

    def arrive(self) -> None:
        """The screen has come to the front."""
        self.setFocus()

    def suspend(self) -> None:
        """The window has lost the trainee's attention."""

    def leave(self) -> None:
        """The window is closing."""

    def press(self, key: str) -> None:
        """A key that is no shortcut and that the focused widget left alone."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = keys.name(event)
        if key in self.shortcuts:
            self.shortcuts[key]()
        elif key:
            self.press(key)
