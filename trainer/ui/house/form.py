"""One game's house rules as fields. It gives back what a rules file would hold."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Signal

from trainer.core.errors import FieldError, InputError
from trainer.core.language import Phrase, Text, tr
from trainer.core.pay_tables import MOST_LINES
from trainer.core.rules import Rules
from trainer.house.game import Game
from trainer.house.rules_file import fields_of, read_rules
from trainer.house.table_rules import TABLE
from trainer.house.toml_file import Fields
from trainer.ui.house.table_form import FieldWords, table_error
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, toggle
from trainer.ui.kit.fields import TextField
from trainer.ui.kit.widgets import Box, Label, Strip, column, row

_VALUES = {
    "decks": FieldWords(Phrase("Decks"), Phrase("Decks")),
    "seats": FieldWords(Phrase("Seats"), Phrase("Seats")),
    "min_bet": FieldWords(Phrase("Minimum bet $"), Phrase("Minimum bet")),
    "max_bet": FieldWords(Phrase("Maximum bet $"), Phrase("Maximum bet")),
    "min_side_bet": FieldWords(Phrase("Minimum side bet $"), Phrase("Minimum side bet")),
    "max_side_bet": FieldWords(Phrase("Maximum side bet $"), Phrase("Maximum side bet")),
    "payout_cap": FieldWords(Phrase("Payout cap $"), Phrase("Payout cap")),
    "stake": FieldWords(Phrase("Edges at a bet of $"), Phrase("Edges at a bet of")),
}
"""By the key in a rules file."""
_PAYS = "pays"
_ACROSS = 4


def _field(name: Text, text: str, on_change: Callable[[], object]) -> TextField:
    field = TextField(str(name), text, height=30)
    field.textChanged.connect(lambda: on_change())
    return field


def _row_of(fields: Iterable[TextField]) -> Box:
    """Lays out a few fields, each as wide as it would be in a full row."""
    cells = [(field.titled(), 1) for field in fields]
    spaces = [None] * (_ACROSS - len(cells))
    return row(*cells, *spaces)


class _PayTable:
    """The lines of one bet's pay table: what wins, and at what odds."""

    def __init__(
        self, game: Game, bet: str, lines: Mapping[str, str], on_change: Callable[[], object]
    ) -> None:
        self._name = game.bet_names[bet]
        self._on_change = on_change
        self._lines: list[tuple[TextField, TextField]] = []
        self._rows = column(gap=3)
        self._add_button = Button(tr("Add a line"), height=28, size=theme.SMALL)
        self._add_button.setAccessibleName(tr("Add a line to {bet}", bet=self._name))
        self._add_button.clicked.connect(lambda: self._add_empty_line())
        for key, odds in lines.items():
            self._add_line(game.line_name(key), odds)
        about = tr(
            "{bet}, by {measure}. Empty a line to drop it.",
            bet=self._name,
            measure=game.pay_keys[bet].about,
        )
        title = Label(about, theme.SMALL, theme.MUTED, wrap=True)
        self.layout = column(title, self._rows, row(self._add_button, None), None, gap=4)

    def _add_line(self, key: str, odds: str) -> None:
        number = len(self._lines) + 1
        key_name = tr("{bet}, line {number}", bet=self._name, number=number)
        odds_name = tr("{bet}, line {number} pays", bet=self._name, number=number)
        key_field = _field(key_name, key, self._on_change)
        odds_field = _field(odds_name, odds, self._on_change)
        self._lines.append((key_field, odds_field))
        self._rows.add(row(key_field, Label(tr("pays"), theme.SMALL, theme.MUTED), odds_field))
        self._add_button.setEnabled(number < MOST_LINES)

    def _add_empty_line(self) -> None:
        self._add_line("", "")
        key_field, odds_field = self._lines[-1]
        # Qt would show them only when it is next idle, too late for them to take the keyboard.
        key_field.show()
        odds_field.show()
        key_field.setFocus()

    def typed(self) -> tuple[tuple[str, str], ...]:
        """Gives the lines that are not empty."""
        lines = ((key.text(), odds.text()) for key, odds in self._lines)
        return tuple((key, odds) for key, odds in lines if key.strip() or odds.strip())


class HouseForm(Strip):
    """A game's prices, pay tables, limits and options."""

    changed = Signal()

    def __init__(self, game: Game, rules: Rules) -> None:
        form = column(gap=10)
        super().__init__(form)
        self._game = game
        fields = fields_of(game, rules)
        pays = fields[_PAYS]
        on_change = self.changed.emit
        self._prices = {
            bet: _field(tr("{bet} pays", bet=game.bet_names[bet]), odds, on_change)
            for bet, odds in pays.items()
            if isinstance(odds, str)
        }
        self._tables = {bet: _PayTable(game, bet, pays[bet], on_change) for bet in game.pay_keys}
        self._values = {
            key: _field(words.label, str(fields[key] or ""), on_change)
            for key, words in _VALUES.items()
            if key in fields
        }
        self._values["payout_cap"].setPlaceholderText(tr("None"))
        self._options = {
            option.key: toggle(option.label, fields[option.key], lambda _: on_change())
            for option in game.options
        }

        form.add(_row_of(self._prices.values()))
        form.add(row(*((table.layout, 1) for table in self._tables.values()), gap=24))
        form.add(Label(tr("House defaults"), weight=theme.BOLD))
        values = list(self._values.values())
        for start in range(0, len(values), _ACROSS):
            form.add(_row_of(values[start : start + _ACROSS]))
        form.add(row(*self._options.values(), None), None)

    def rules(self, table: Rules) -> Rules:
        """Reads the form, at a `table` with these chips and calls. An error names the field."""
        try:
            return read_rules(self._game, self._fields(), table)
        except FieldError as error:
            if error.key[0] == TABLE:
                raise table_error(error) from None
            raise self._game_error(error) from None

    def _fields(self) -> Fields:
        values = {key: field.text() for key, field in self._values.items()}
        options = {key: button.isChecked() for key, button in self._options.items()}
        prices = {bet: field.text() for bet, field in self._prices.items()}
        tables = {bet: table.typed() for bet, table in self._tables.items()}
        return {**values, **options, _PAYS: {**prices, **tables}}

    def _name_of(self, key: str) -> Text:
        if key in _VALUES:
            return _VALUES[key].name
        return next(option.label for option in self._game.options if option.key == key)

    def _game_error(self, error: FieldError) -> InputError:
        """Puts the form's own words in place of the file's key."""
        game = self._game
        _, key, *within = error.key
        field = game.bet_names[within[0]] if key == _PAYS else self._name_of(key)
        if len(within) > 1:
            message = tr(
                "{game}, {bet}, the line “{line}”: {cause}",
                game=game.title,
                bet=field,
                line=within[1],
                cause=error.cause,
            )
        else:
            message = tr(
                "{game}, {field}: {cause}", game=game.title, field=field, cause=error.cause
            )
        return InputError(message)
