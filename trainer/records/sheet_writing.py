"""Writes rows as XLSX or CSV, one at a time. Text stays text, and never becomes a formula."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from trainer.core.files import replacing

Rows = Iterable[Sequence[object]]
_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_LIKE_A_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
"""A workbook would show _x0041_ as A."""
_ROWS_TO_A_SHEET = 1_000_000
"""Excel holds few more."""


class Digits(str):
    """A code, such as a badge number, that a spreadsheet must not turn into a number or a date."""


def _for_excel(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    if isinstance(cell, Digits) and re.fullmatch(r"[0-9][\w./: -]*", cell):
        return cell if re.fullmatch("[1-9][0-9]{0,10}", cell) else f'="{cell}"'
    # In some countries Excel starts a new cell at each semicolon.
    text = re.sub(";(?=[=+@-])", ";'", cell) if ";" in cell else cell
    return f"'{text}" if text.startswith(_FORMULA) else text


def _write_csv(file: Path, rows: Rows) -> None:
    # Excel knows UTF-8 by its byte-order mark.
    with file.open("w", encoding="utf-8-sig", newline="") as out:
        csv.writer(out).writerows([_for_excel(cell) for cell in row] for row in rows)


def _write_xlsx(file: Path, rows: Rows) -> None:
    # Imported late: it is slow to load and seldom needed.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    rest = iter(rows)
    heading = list(next(rest))

    def add_sheet() -> None:
        sheet = book.create_sheet(f"Sheet {len(book.worksheets) + 1}")
        sheet.freeze_panes = "A2"
        for at, title in enumerate(heading, 1):
            sheet.column_dimensions[get_column_letter(at)].width = (
                28 if at == 1 else max(16, len(str(title)))
            )
        sheet.append(heading)

    def cell(value: object) -> object:
        if isinstance(value, int | float):
            return value
        text = _LIKE_A_CODE.sub("_x005F_", ILLEGAL_CHARACTERS_RE.sub("", str(value)))
        if not text.startswith(("=", "#")):
            return text or None
        made = WriteOnlyCell(book.worksheets[-1], text)
        made.data_type = "s"
        return made

    add_sheet()
    try:
        for at, row in enumerate(rest):
            if at and not at % _ROWS_TO_A_SHEET:
                add_sheet()
            book.worksheets[-1].append([cell(each) for each in row])
    except BaseException:
        for sheet in book.worksheets:
            sheet.close()
        raise
    book.save(file)


def write_sheet(file: Path, rows: Rows) -> None:
    """Writes a workbook if the file's name ends in .xlsx, and otherwise CSV. The first row is the heading."""
    with replacing(file) as draft:
        (_write_xlsx if file.suffix.lower() == ".xlsx" else _write_csv)(draft, rows)
