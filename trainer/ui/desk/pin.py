"""Setting and removing the PIN."""

from trainer.core.errors import InputError
from trainer.records import pin
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.widgets import Label, Panel, row, section
from trainer.ui.screens.pin import pin_field
from trainer.ui.screens.screen import Screen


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
