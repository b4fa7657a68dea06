"""What all of a house's tables share, as fields: its chips, directions, calls and own procedure."""

from PySide6.QtCore import Signal

from trainer.core.chips import COLOURS
from trainer.core.errors import FieldError, InputError
from trainer.core.rules import Rules, Side
from trainer.house.table_rules import MOST_COLOURS, MOST_LINES, table_fields
from trainer.house.toml_file import Fields
from trainer.table.notation import plain_amount
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Segments
from trainer.ui.kit.fields import TextBox, TextField
from trainer.ui.kit.widgets import Label, Strip, aside, column, row

_SIDES = {"deal_from": "Deal from your", "settle_from": "Settle from your"}
_CALLS = {
    "alert_from": "Tell the floor of a buy-in from $",
    "approval_from": "Approve a payout from $",
}
_LABELS = {**_SIDES, **_CALLS, "chips": "Chips", "procedure": "Your own procedure"}
_ACROSS = 6


def table_error(error: FieldError) -> InputError:
    """Puts the form's label in place of the file's key."""
    _, key, *colour = error.key
    return InputError(f"{', '.join([_LABELS[key].removesuffix(' $'), *colour])}: {error.cause}")


class TableForm(Strip):
    changed = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__(form := column(gap=10))
        fields = table_fields(rules)
        values = {c.colour: plain_amount(c.cents) for c in rules.chips}
        self._chips = {
            colour: TextField(f"{colour.title()} $", values.get(colour, ""), "None", height=30)
            for colour in COLOURS
        }
        self._calls = {
            key: TextField(label, str(fields[key]), height=34) for key, label in _CALLS.items()
        }
        self._sides = {
            key: Segments(label, [side.title() for side in Side], list(Side).index(fields[key]))
            for key, label in _SIDES.items()
        }
        self._lines = TextBox(_LABELS["procedure"], "Clear your hands after each payout.")
        self._lines.setPlainText("\n".join(rules.house_lines))
        for typed in (*self._chips.values(), *self._calls.values()):
            typed.textChanged.connect(lambda: self.changed.emit())
        self._lines.textChanged.connect(self.changed)
        for segments in self._sides.values():
            segments.changed.connect(lambda: self.changed.emit())
        cells = [(each.titled(), 1) for each in self._chips.values()]
        form.add(
            Label("Chips", weight=theme.BOLD),
            aside(f"Give up to {MOST_COLOURS} colours a value, and leave the rest empty."),
            *(row(*cells[at : at + _ACROSS]) for at in range(0, len(cells), _ACROSS)),
            Label("Order and calls", weight=theme.BOLD),
            row(*self._sides.values(), None, gap=14),
            row(*((each.titled(), 1) for each in self._calls.values()), gap=14),
            Label(_LABELS["procedure"], weight=theme.BOLD),
            aside(f"Up to {MOST_LINES} lines, for Help, the lessons and the dealer's card."),
            (self._lines, 1),
        )

    def fields(self) -> Fields:
        return {
            "chips": {
                colour: each.text() for colour, each in self._chips.items() if each.text().strip()
            },
            "procedure": self._lines.toPlainText(),
            **{key: each.text() for key, each in self._calls.items()},
            **{key: list(Side)[each.chosen] for key, each in self._sides.items()},
        }
