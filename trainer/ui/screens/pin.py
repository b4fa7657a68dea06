"""Asks for the PIN before the desk or the house rules, if one is set."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from trainer.core.language import tr
from trainer.ui.kit.fields import TextField
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator, Screen


def pin_field(name: str) -> TextField:
    """Makes a field that hides what is typed in it."""
    field = TextField(name)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class PinScreen(FormScreen):
    """Calls `then` once the right PIN is given."""

    def __init__(self, navigator: Navigator, then: Callable[[], object]) -> None:
        super().__init__(navigator)
        self._then = then
        self._field = pin_field(tr("PIN"))
        self.lay_out(
            tr("Enter the PIN"),
            tr("This part is for the trainer."),
            [self._field.titled()],
            {tr("Open"): self._open},
        )

    def _open(self) -> None:
        typed = self._field.text()
        self._field.clear()
        self.session.pin.check(typed)
        self._then()


def open_guarded(navigator: Navigator, screen: Callable[[], Screen]) -> None:
    """Opens a trainer's screen, which is not made until any PIN has been given."""
    if navigator.session.pin.is_set:
        navigator.push(PinScreen(navigator, lambda: navigator.swap(screen())))
    else:
        navigator.push(screen())


def return_to_guarded(navigator: Navigator, screen: Screen) -> None:
    """Goes back to a trainer's screen that was covered while nobody was there."""
    if navigator.session.pin.is_set:
        navigator.push(PinScreen(navigator, lambda: navigator.return_to(screen)))
    else:
        navigator.return_to(screen)
