"""Asks for the PIN before the desk or the house rules, if one is set."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from trainer.ui.kit.fields import TextField
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Navigator, Screen


def pin_field(name: str) -> TextField:
    field = TextField(name)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class PinScreen(FormScreen):
    def __init__(self, navigator: Navigator, behind: Callable[[], Screen]) -> None:
        super().__init__(navigator)
        self._behind, self._field = behind, pin_field("PIN")
        self.lay_out(
            "Enter the PIN",
            "This part is for the trainer.",
            [self._field.titled()],
            {"Open": self._open},
        )

    def _open(self) -> None:
        typed = self._field.text()
        self._field.clear()
        self.session.pin.check(typed)
        self.navigator.swap(self._behind())


def open_guarded(navigator: Navigator, screen: Callable[[], Screen]) -> None:
    navigator.push(PinScreen(navigator, screen) if navigator.session.pin.is_set else screen())
