"""Asks for the PIN before the desk or the house rules, if one is set."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from trainer.core.errors import InputError
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice, TextField
from trainer.ui.kit.widgets import Label, Panel, column, row
from trainer.ui.screens.screen import Navigator, Screen


def pin_field(name: str) -> TextField:
    field = TextField(name)
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class PinScreen(Screen):
    def __init__(self, navigator: Navigator, behind: Callable[[], Screen]) -> None:
        super().__init__(navigator)
        self._behind, self._field, self._notice = behind, pin_field("PIN"), Notice()
        self._field.returnPressed.connect(self._try)
        told = Label("This part is for the trainer.", theme.LARGE, width=380)
        card = Panel(
            column(
                told,
                self._field.titled(),
                Button("Open", self._try, look=Look.PRIMARY, height=44),
                self._notice,
                gap=16,
                margin=(32, 28),
            )
        )
        self.setLayout(
            column(self.header("Enter the PIN"), None, row(None, card, None), None, margin=(20, 16))
        )

    def _try(self) -> None:
        if self.session.pin.matches(self._field.text()):
            self.navigator.swap(self._behind())
        else:
            self._field.clear()
            self._notice.refuse(InputError("that is not the PIN"))

    def arrive(self) -> None:
        self._field.setFocus()


def open_guarded(navigator: Navigator, screen: Callable[[], Screen]) -> None:
    navigator.push(PinScreen(navigator, screen) if navigator.session.pin.is_set else screen())
