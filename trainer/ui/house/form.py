"""One game's house rules as fields. It gives back what a rules file would hold."""

from functools import partial

from PySide6.QtCore import Signal

from trainer.core.errors import FieldError, InputError
from trainer.core.pay_tables import MOST_LINES
from trainer.core.rules import Rules
from trainer.house.game import Game
from trainer.house.rules_file import fields_of, read_rules
from trainer.house.table_rules import TABLE
from trainer.house.toml_file import Fields
from trainer.ui.house.table_form import table_error
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, toggle
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.widgets import Box, Label, Part, Strip, column, row

_LABELS = {
    "decks": "Decks",
    "seats": "Seats",
    "min_bet": "Minimum bet $",
    "max_bet": "Maximum bet $",
    "min_side_bet": "Minimum side bet $",
    "max_side_bet": "Maximum side bet $",
    "payout_cap": "Payout cap $",
    "stake": "Edges at a bet of $",
}
_ACROSS = 4


class HouseForm(Strip):
    changed = Signal()

    def __init__(self, game: Game, rules: Rules) -> None:
        super().__init__(form := column(gap=10))
        self._game = game
        fields = fields_of(game, rules)
        self._values = {
            key: self._field(label, str(fields[key] or ""))
            for key, label in _LABELS.items()
            if key in fields
        }
        self._values["payout_cap"].setPlaceholderText("None")
        self._options = {
            each.key: toggle(each.label, fields[each.key], lambda on: self.changed.emit())
            for each in game.options
        }
        self._prices = {
            bet: self._field(f"{game.bet_names[bet]} pays", odds)
            for bet, odds in fields["pays"].items()
            if isinstance(odds, str)
        }
        self._lines: dict[str, list[tuple[TextField, TextField]]] = {
            bet: [] for bet in game.pay_keys
        }
        tables = ((self._table(game, bet, fields["pays"][bet]), 1) for bet in game.pay_keys)
        form.add(
            row(
                *((each.titled(), 1) for each in self._prices.values()),
                *[None] * (_ACROSS - len(self._prices)),
            )
        )
        form.add(row(*tables, gap=24), Label("House defaults", weight=theme.BOLD))
        cells: list[Part] = [
            *((each.titled(), 1) for each in self._values.values()),
            *[None] * (-len(self._values) % _ACROSS),
        ]
        form.add(*(row(*cells[at : at + _ACROSS]) for at in range(0, len(cells), _ACROSS)))
        form.add(row(*self._options.values(), None), None)

    def _field(self, name: str, text: str) -> TextField:
        field = TextField(name, text, height=30)
        field.textChanged.connect(lambda: self.changed.emit())
        return field

    def _table(self, game: Game, bet: str, lines: dict[str, str]) -> Box:
        name = game.bet_names[bet]
        rows = column(gap=3)
        add = Button("Add a line", height=28, size=theme.SMALL)
        add.setAccessibleName(f"Add a line to {name}")
        extend = partial(self._add_line, bet, name, rows, add)
        add.clicked.connect(lambda: extend("", "").setFocus())
        for key, odds in lines.items():
            extend(game.line_name(key), odds)
        title = Label(
            f"{name}, by {game.pay_keys[bet].about}. Empty a line to drop it.",
            theme.SMALL,
            theme.MUTED,
            wrap=True,
        )
        return column(title, rows, row(add, None), None, gap=4)

    def _add_line(
        self, bet: str, name: str, rows: Box, add: Button, key: str, odds: str
    ) -> TextField:
        number = len(self._lines[bet]) + 1
        line = (
            self._field(f"{name}, line {number}", key),
            self._field(f"{name}, line {number} pays", odds),
        )
        self._lines[bet].append(line)
        rows.add(row(line[0], Label("pays", theme.SMALL, theme.MUTED), line[1]))
        for field in line if add.parent() else ():
            field.show()
        add.setEnabled(number < MOST_LINES)
        return line[0]

    def _in_words(self, error: FieldError) -> InputError:
        """Puts the form's label in place of the file's key."""
        _, key, *rest = error.key
        labels = {**_LABELS, **{each.key: each.label for each in self._game.options}}
        where = (
            self._game.bet_names[rest[0]] if key == "pays" else str(labels[key]).removesuffix(" $")
        )
        line = f", the line “{rest[1]}”" if rest[1:] else ""
        return InputError(f"{self._game.title}, {where}{line}: {error.cause}")

    def rules(self, table: Rules) -> Rules:
        try:
            return read_rules(self._game, self.fields(), table)
        except FieldError as error:
            raise (table_error if error.key[0] == TABLE else self._in_words)(error) from None

    def fields(self) -> Fields:
        tables = {
            bet: tuple(
                (key.text(), odds.text())
                for key, odds in lines
                if (key.text() + odds.text()).strip()
            )
            for bet, lines in self._lines.items()
        }
        return {
            **{key: field.text() for key, field in self._values.items()},
            **{key: button.isChecked() for key, button in self._options.items()},
            "pays": {**{bet: field.text() for bet, field in self._prices.items()}, **tables},
        }
