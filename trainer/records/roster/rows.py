"""The rows of a sheet or a text, as a person sees them."""

import re
from collections.abc import Iterable

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.text import plain_letters

MOST_DEALERS = 5_000
MOST_COLUMNS = 200
_MOST_ROWS = 2 * MOST_DEALERS
_LONGEST_CELL = 400


class SheetRow(Struct, frozen=True):
    number: int
    """From 1, as a spreadsheet counts."""
    cells: list[str]
    hidden: bool = False
    unread: dict[int, str] = {}
    """By column, from 1: why a cell has no value that can be used."""
    runs_on: bool = False
    """It seems to have swallowed the rows after it."""

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each]


class Sheet(Struct, frozen=True):
    name: str
    """Text has none."""
    rows: list[SheetRow]
    """Those that are not empty."""


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def words_in(text: str) -> list[str]:
    """Splits text into words, without case or accents."""
    return re.findall(r"[^\W_]+", plain_letters(text))


def as_written(cell: str) -> str:
    """Undoes the ways in which a spreadsheet is told that a cell is text. No name is as long as what it cuts."""
    cell = cell.strip()[:_LONGEST_CELL]
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return re.sub(r"^'(?=[0-9=+@-])|(?<=;)'(?=[=+@-])", "", cell) if "'" in cell else cell


def limited(rows: Iterable[SheetRow]) -> list[SheetRow]:
    kept = []
    for row in rows:
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        if row.cells:
            kept.append(row)
        if len(kept) > _MOST_ROWS:
            raise too_many()
    return kept


def too_many() -> InputError:
    return InputError(f"there are more than {MOST_DEALERS:,} rows of dealers")


def too_wide(row: int) -> InputError:
    return InputError(f"row {row} has more than {MOST_COLUMNS} columns")
