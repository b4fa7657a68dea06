"""A page that asks one question and waits for the answer."""

from collections.abc import Callable, Mapping

from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Label, Panel, column, row
from trainer.ui.screens.screen import Navigator, Screen


def leave_editor(editor: Screen, text: str) -> None:
    """Asks first if it has changes that would be lost."""
    navigator = editor.navigator

    def discard() -> None:
        navigator.uncover(editor)
        navigator.pop()

    if editor.unsaved:
        choices = {"Go on editing": navigator.pop, "Leave without them": discard}
        title = "Your changes are not kept yet"
        navigator.push(QuestionScreen(navigator, title, text, choices, navigator.pop))
    else:
        navigator.pop()


class QuestionScreen(Screen):
    """Asks one question, with a button for each answer. The first choice is the one recommended."""

    may_interrupt = False

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        text: str,
        choices: Mapping[str, Callable[[], object]],
        escape: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(navigator)
        if escape:
            self.shortcuts[keys.ESCAPE] = escape
        self._buttons = [
            Button(label, action, look=Look.PLAIN if at else Look.PRIMARY, height=48, width=150)
            for at, (label, action) in enumerate(choices.items())
        ]
        heading = Label(title, theme.HEADING + 4, weight=theme.BOLD, wrap=True)
        words = Label(text, theme.LARGE, wrap=True, width=720)
        card = Panel(
            column(heading, words, row(*self._buttons, None, gap=12), gap=24, margin=(40, 36))
        )
        self.setLayout(column(None, row(None, card, None), None))

    def arrive(self) -> None:
        self._buttons[0].setFocus()
