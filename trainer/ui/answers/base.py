"""What every answer widget has in common."""

from collections.abc import Callable, Hashable
from typing import Any, cast

from msgspec import Struct
from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QWidget

from trainer.core.language import Text
from trainer.scene.scene import Scene
from trainer.ui.felt.carrying import Carried
from trainer.ui.felt.view import FeltView
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.paint import CENTRE
from trainer.ui.kit.widgets import Label


class Workspace(Struct, frozen=True):
    """What an answer widget works on."""

    felt: FeltView
    scene: Scene
    seconds: Callable[[], float]
    """Time on this step, which stands still during a pause."""


class AnswerWidget(QWidget):
    """Takes one form of answer.

    The screen keeps the keyboard and the felt's clicks, and passes them on.
    """

    answered = Signal(object)
    nudged = Signal(str)
    """Something to tell the trainee that is not a verdict."""

    KEYS: tuple[tuple[Text, Text], ...] = ()
    """For the help page: each key, and what it does."""

    def __init__(self) -> None:
        super().__init__()
        self.draggable: frozenset[str] = frozenset()
        self.carried: Carried | None = None
        self.paced = False

    @staticmethod
    def controls(form: Any) -> Hashable:
        """What the controls depend on. A widget serves again for any form that agrees in this."""
        return cast(Hashable, form)

    def help_keys(self) -> tuple[tuple[Text, Text], ...]:
        return self.KEYS

    def begin(self, form: Any, workspace: Workspace) -> None:
        """Starts on a question, with nothing answered."""
        self.workspace = workspace

    def scene(self) -> Scene:
        """The felt with the answer so far."""
        return self.workspace.scene

    def redraw(self) -> None:
        self.workspace.felt.show_scene(self.scene())

    def press(self, key: str) -> None:
        """A key, by its name in `keys`."""

    def click(self, point: QPointF) -> None:
        """A click on the felt."""

    def drop(self, card: str, point: QPointF) -> None:
        """A card that was dragged on the felt."""

    def drag(self, start: QPointF, end: QPointF) -> None:
        """Something that was `carried` on the felt."""

    def tick(self) -> None:
        """Moves a paced answer on. Called often while a `paced` widget's clock runs."""

    def hinted(self) -> None:
        """The trainee took a hint."""


def how_to(text: Text) -> Label:
    return Label(text, theme.SMALL, theme.MUTED, align=CENTRE)


def submit_button(action: Callable[[], object], label: str = "Submit") -> Button:
    return Button(label, action, keys.ENTER, Look.PRIMARY, height=48, width=150)
