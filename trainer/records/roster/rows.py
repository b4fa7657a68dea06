"""The rows of a sheet or a text, as a person sees them."""

import re
from collections.abc import Iterable

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.language import Text, tr, tr_count
from trainer.core.text import plain_letters

MOST_DEALERS = 5_000
MOST_COLUMNS = 200
_MOST_ROWS = 2 * MOST_DEALERS
_LONGEST_CELL = 400
_TEXT_MARK = re.compile(r"^'(?=[0-9=+@-])|(?<=;)'(?=[=+@-])")
"""An apostrophe that keeps what follows from being a number or a formula."""


class SheetRow(Struct, frozen=True):
    """One row, with each cell as text."""

    number: int
    """From 1, as a spreadsheet counts."""
    cells: list[str]
    hidden: bool = False
    unread: dict[int, str] = {}
    """By column, from 1: why a cell has no value that can be used."""
    runs_on: bool = False
    """It seems to have swallowed the rows after it."""

    def cell(self, column: int) -> str:
        """Reads a column, from 1. One that the row lacks is empty."""
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each]

    @property
    def has_digit(self) -> bool:
        return any(map(has_digit, self.cells))

    @property
    def is_name_and_badge(self) -> bool:
        """Whether it has no more than one of each, in either order."""
        badges = sum(map(has_digit, self.filled))
        names = len(self.filled) - badges
        return names <= 1 and badges <= 1


class Sheet(Struct, frozen=True):
    """One sheet of a workbook, or the whole of a text."""

    name: str
    """Text has none."""
    rows: list[SheetRow]
    """Those that are not empty."""


def has_digit(text: str) -> bool:
    """Whether text has a digit, as a badge does and a name seldom does."""
    return bool(re.search(r"\d", text))


def words_in(text: str) -> list[str]:
    """Splits text into words, without case or accents."""
    return re.findall(r"[^\W_]+", plain_letters(text))


def as_written(cell: str) -> str:
    """Undoes the ways in which a spreadsheet is told that a cell is text. No name is as long as what it cuts."""
    cell = cell.strip()[:_LONGEST_CELL]
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return _TEXT_MARK.sub("", cell) if "'" in cell else cell


def limited(rows: Iterable[SheetRow]) -> list[SheetRow]:
    """Drops empty rows, and the empty cells that end a row. It refuses more rows than any roster has."""
    kept = []
    for row in rows:
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        if row.cells:
            kept.append(row)
        if len(kept) > _MOST_ROWS:
            raise too_many()
    return kept


def in_row(row: int, cause: str) -> str:
    """Puts a row's number before a doubt about it."""
    return tr("row {row}: {cause}", row=row, cause=cause)


def too_many() -> InputError:
    """Makes the error for a list that is longer than any roster."""
    return InputError(
        tr_count(
            "there is more than {count} row of dealers",
            "there are more than {count} rows of dealers",
            MOST_DEALERS,
        )
    )


def too_wide(row: int) -> InputError:
    """Makes the error for a row that is wider than any roster."""
    return InputError(
        tr_count(
            "row {row} has more than {count} column",
            "row {row} has more than {count} columns",
            MOST_COLUMNS,
            row=row,
        )
    )


def other_kind_of_file(kind: Text) -> InputError:
    """Makes the error for a file that is known to be something else, such as "a PDF"."""
    return InputError(tr("this is {kind}: save the list as XLSX or CSV", kind=kind))
