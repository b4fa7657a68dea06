"""A page that asks one question and waits for the answer."""

from collections.abc import Callable

from trainer.core.language import Text, tr
from trainer.ui.kit import keys, theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.widgets import Label, Panel, column, row
from trainer.ui.screens.screen import Actions, Navigator, Screen


class QuestionScreen(Screen):
    """Asks one question, with a button for each answer. Esc does nothing but call `escape`."""

    may_interrupt = False

    def __init__(
        self,
        navigator: Navigator,
        title: Text,
        words: Text,
        actions: Actions,
        escape: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(navigator)
        if escape:
            self.shortcuts[keys.ESCAPE] = escape
        self._buttons: list[Button] = []
        for label, action in actions.items():
            look = Look.PLAIN if self._buttons else Look.PRIMARY
            self._buttons.append(Button(label, action, look=look, height=48, width=150))

        heading = Label(title, theme.HEADING + 4, weight=theme.BOLD, wrap=True)
        question = Label(words, theme.LARGE, wrap=True, width=720)
        answers = row(*self._buttons, None, gap=12)
        card = Panel(column(heading, question, answers, gap=24, margin=(40, 36)))
        self.setLayout(column(None, row(None, card, None), None))

    def arrive(self) -> None:
        self._buttons[0].setFocus()


def leave_editor(editor: Screen, warning: Text) -> None:
    """Leaves a screen, but asks first if it has changes that would be lost."""
    navigator = editor.navigator
    if not editor.unsaved:
        navigator.pop()
        return

    def discard() -> None:
        navigator.uncover(editor)
        navigator.pop()

    title = tr("Your changes are not kept yet")
    actions: Actions = {tr("Go on editing"): navigator.pop, tr("Leave without them"): discard}
    navigator.push(QuestionScreen(navigator, title, warning, actions, escape=navigator.pop))
