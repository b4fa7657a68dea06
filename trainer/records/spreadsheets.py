"""Reads rows of text from CSV and XLSX as people save them, and writes CSV that Excel opens."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from trainer.core.errors import InputError
from trainer.core.text import decode

MOST_ROWS, _MOST_COLUMNS, _MOST_UNPACKED = 5_000, 200, 30_000_000
Rows = list[list[str]]
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def _limited(rows: Iterable[list[str]]) -> Rows:
    kept = list(islice(rows, 2 * MOST_ROWS + 2))
    if sum(any(row) for row in kept) > MOST_ROWS or any(kept[2 * MOST_ROWS :] and kept[-1]):
        raise InputError(f"there are more than {MOST_ROWS:,} rows")
    return kept


def _as_written(cell: str) -> str:
    """Undoes the two ways in which a spreadsheet is told that a cell is text."""
    cell = cell.strip()
    if found := re.fullmatch(r'="(.*)"', cell):
        return found[1]
    return cell[1:] if re.match(r"'[0-9=+@-]", cell) else cell


def text_readings(text: str) -> Iterator[Rows]:
    """The text split by each separator that it might use. One with none is a single column."""
    if "\0" in text:
        raise InputError("this is not a CSV or XLSX file")
    for separator in [each for each in "\t;,|" if each in text] or ["\t"]:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t"
        )
        try:
            yield _limited([_as_written(cell) for cell in row] for row in reader)
        except csv.Error as error:
            raise InputError(f"row {reader.line_num} cannot be read: {error}") from None


def _shown(value: object, number_format: str | None) -> str:
    """A number as its cell shows it, so that a format of 00000 keeps a badge's zeros."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        zeros = number_format if re.fullmatch("0+", number_format or "") else ""
        return str(int(value)).zfill(len(zeros or ""))
    return "" if value is None else _as_written(str(value))


def _sheets(data: bytes) -> list[Rows]:
    # Imported late: it is slow to load and seldom needed.
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(each.file_size for each in archive.infolist()) > _MOST_UNPACKED:
                raise InputError("the workbook is too large for a roster")
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return [
                _limited(
                    [_shown(cell.value, cell.number_format) for cell in row]
                    for row in sheet.iter_rows(max_row=2 * MOST_ROWS + 1, max_col=_MOST_COLUMNS)
                )
                for sheet in shown
            ]
    except InputError:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in the zip, the XML or openpyxl.
        raise InputError("the workbook is damaged, or is not an XLSX file") from error


def readings(data: bytes) -> tuple[list[Rows], bool]:
    """Each sheet of a workbook, or each way to split a text; and whether they are sheets."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("this is an old or password-protected Excel file: save it as XLSX or CSV")
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data), True
    return list(text_readings(decode(data))), False


class Digits(str):
    """A code, such as a badge number, that a spreadsheet must not turn into a number or a date."""


def _for_excel(cell: object) -> object:
    if isinstance(cell, Digits) and re.fullmatch(r"[0-9][\w./: -]*", cell):
        return cell if re.fullmatch("[1-9][0-9]{0,10}", cell) else f'="{cell}"'
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Writes rows as CSV.

    With a byte-order mark, by which Excel knows UTF-8. Text never becomes a formula.
    """
    text = io.StringIO(newline="")
    csv.writer(text).writerows([_for_excel(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")
