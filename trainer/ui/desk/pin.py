"""Asks for the PIN before the desk or the house rules, if one is set."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from trainer.core.errors import InputError
from trainer.records import pin
from trainer.ui import theme
from trainer.ui.buttons import Button, Look
from trainer.ui.fields import Notice, TextField
from trainer.ui.screens.screen import Navigator, Screen
from trainer.ui.widgets import Label, Panel, column, row, section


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
        if pin.matches(self.session.store, self._field.text()):
            self.navigator.swap(self._behind())
        else:
            self._field.clear()
            self._notice.refuse(InputError("that is not the PIN"))

    def arrive(self) -> None:
        self._field.setFocus()


def open_guarded(navigator: Navigator, screen: Callable[[], Screen]) -> None:
    navigator.push(
        PinScreen(navigator, screen) if pin.is_set(navigator.session.store) else screen()
    )


def pin_section(screen: Screen, notice: Notice) -> Panel:
    store, first, again = screen.session.store, pin_field("New PIN"), pin_field("The same again")

    state = Label("", weight=theme.SEMIBOLD)

    def show_state() -> None:
        state.say(
            *(
                ("✓ A PIN is set.", theme.RIGHT)
                if pin.is_set(store)
                else ("No PIN is set.", theme.MUTED)
            )
        )

    def set_pin() -> None:
        with notice.refusing():
            if first.text() != again.text():
                raise InputError("the two PINs differ")
            pin.set_pin(store, first.text())
            first.clear()
            again.clear()
            notice.clear()
            show_state()

    def remove() -> None:
        pin.remove_pin(store)
        show_state()

    again.returnPressed.connect(set_pin)
    show_state()

    about = (
        "A PIN keeps trainees out of the desk and the house rules on this computer. It does not "
        "protect the records file: anyone who can open that can read or change it."
    )
    buttons = row(
        Button("Set the PIN", set_pin, height=40), Button("Remove the PIN", remove, height=40)
    )
    return section(
        "PIN",
        Label(about, colour=theme.MUTED, wrap=True),
        row(first.titled(), again.titled()),
        buttons,
        state,
        None,
    )
