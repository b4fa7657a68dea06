"""Setting and removing the PIN."""

from trainer.app.classroom import Classroom
from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.widgets import Label, Strip, aside, column, row, section
from trainer.ui.screens.changes import ChangesScreen
from trainer.ui.screens.pin import pin_field
from trainer.ui.screens.screen import Actions, Navigator


class PinPanel(Strip):
    """Says whether there is a PIN, and changes it. How that went is told in its page's `notice`."""

    def __init__(self, navigator: Navigator, notice: Notice) -> None:
        self._navigator = navigator
        self._pin = navigator.session.pin
        self._notice = notice
        self._first = pin_field(tr("New PIN"))
        self._again = pin_field(tr("The same again"))
        self._again.returnPressed.connect(self._set)
        self._state = Label("", weight=theme.SEMIBOLD)
        self._remove_button = Button(tr("Remove the PIN"), self._ask_to_remove, height=40)

        title = row(Label(tr("PIN"), theme.LARGE, weight=theme.BOLD), None, self._state)
        about = tr(
            "An exam counts only when a trainer releases it with the PIN. It also keeps trainees out of the desk "
            "and the house rules. It does not protect the records file."
        )
        fields = row(self._first.titled(), self._again.titled())
        buttons = row(Button(tr("Set the PIN"), self._set, height=40), self._remove_button)
        super().__init__(column(section(title, aside(about), fields, buttons, None)))
        self.refresh()

    def refresh(self) -> None:
        """Shows whether a PIN is set now."""
        is_set = self._pin.is_set
        self._remove_button.setEnabled(is_set)
        if is_set:
            self._state.say(tr("✓ A PIN is set"), theme.RIGHT)
        else:
            self._state.say(tr("No PIN is set"), theme.MUTED)

    def _set(self) -> None:
        with self._notice.refusing():
            if self._first.text() != self._again.text():
                raise InputError(tr("the two PINs differ"))
            self._pin.set(self._first.text())
            self._first.clear()
            self._again.clear()
            self._notice.done(
                tr("The PIN is set. Save the class file to take it to the other computers.")
            )
            self.refresh()

    def _ask_to_remove(self) -> None:
        navigator = self._navigator
        words = tr(
            "Anyone will be able to open the desk, so each sign-off must be confirmed. "
            "To change the PIN, just set a new one."
        )
        changes = Classroom(navigator.session).changes_from_removing_the_pin()
        actions: Actions = {tr("Remove it"): self._remove}
        navigator.push(ChangesScreen(navigator, tr("Remove the PIN?"), words, changes, actions))

    def _remove(self) -> None:
        self._pin.remove()
        self._navigator.pop()
        self.refresh()
