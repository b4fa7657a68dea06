"""Writes rows as an XLSX workbook, one at a time."""

import re
from collections.abc import Sequence
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils import get_column_letter

from trainer.records.sheet_cells import Rows

_LIKE_A_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
"""A workbook would show _x0041_ as A."""
_ESCAPED_UNDERSCORE = "_x005F_"
_ROWS_TO_A_SHEET = 1_000_000
"""Excel holds few more."""
_NAME_WIDTH = 28
_LEAST_WIDTH = 16


def _add_sheet(book: Workbook, heading: Sequence[object]) -> None:
    sheet = book.create_sheet(f"Sheet {len(book.worksheets) + 1}")
    sheet.freeze_panes = "A2"
    for column, title in enumerate(heading, 1):
        width = _NAME_WIDTH if column == 1 else max(_LEAST_WIDTH, len(str(title)))
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.append(heading)


def _cell(book: Workbook, value: object) -> object:
    if isinstance(value, int | float):
        return value
    text = ILLEGAL_CHARACTERS_RE.sub("", str(value))
    text = _LIKE_A_CODE.sub(_ESCAPED_UNDERSCORE, text)
    if not text.startswith(("=", "#")):
        return text or None
    # Left to itself, openpyxl would store this as a formula or an error.
    cell = WriteOnlyCell(book.worksheets[-1], text)
    cell.data_type = "s"
    return cell


def write_workbook(file: Path, rows: Rows) -> None:
    """Writes as many sheets as the rows need, each under the heading."""
    book = Workbook(write_only=True)
    body = iter(rows)
    heading = list(next(body))
    _add_sheet(book, heading)
    try:
        for written, row in enumerate(body):
            if written and written % _ROWS_TO_A_SHEET == 0:
                _add_sheet(book, heading)
            book.worksheets[-1].append([_cell(book, value) for value in row])
    except BaseException:
        for sheet in book.worksheets:
            sheet.close()
        raise
    book.save(file)
