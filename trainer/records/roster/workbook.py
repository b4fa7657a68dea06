"""Reads an XLSX workbook as Excel shows it."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import count
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

# openpyxl's public readers either leave out which rows are hidden, or fill in every empty cell.
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from trainer.core.errors import InputError
from trainer.core.language import Phrase, tr
from trainer.records.roster.number_formats import shown
from trainer.records.roster.rows import (
    MOST_COLUMNS,
    Sheet,
    SheetRow,
    as_written,
    limited,
    other_kind_of_file,
    too_wide,
)

_MOST_UNPACKED = 30_000_000
_MOST_CELLS = 300_000
_MOST_TAGS = 1_500_000
_LONGEST_FORMAT = 100
_TOO_LARGE = Phrase(
    "the workbook is too large for a roster: copy the names and badges into a new one"
)
_STRICT = b"purl.oclc.org/ooxml"
_ERROR_TYPE = "e"


class _Parser(WorkSheetParser):
    """Counts the cells, and says of each whether it is a formula that was never worked out."""

    cells_read: Iterator[int]

    def parse_cell(self, element: Any) -> Any:
        if next(self.cells_read) > _MOST_CELLS:
            raise InputError(str(_TOO_LARGE))
        needs_a_value = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
        cell = super().parse_cell(element)
        is_bare_formula = needs_a_value and cell["value"] is None
        return cell, is_bare_formula


def _why_unread(cell: dict[str, Any], value: object, row: int, *, is_bare_formula: bool) -> str:
    place = f"{get_column_letter(cell['column'])}{row}"
    if is_bare_formula:
        return tr(
            "cell {cell} is a formula with no value: open the file in Excel, and save it",
            cell=place,
        )
    if cell["data_type"] == _ERROR_TYPE:
        return tr("cell {cell} shows the error {error}", cell=place, error=value)
    return tr(
        "cell {cell} is a date, or a number that is not shown exactly: format it as text",
        cell=place,
    )


def _read_row(sheet: Any, number: int, cells: Any, *, hidden: bool) -> SheetRow:
    texts = dict[int, str]()
    unread = dict[int, str]()
    for cell, is_bare_formula in cells:
        column = cell["column"]
        value = cell["value"]
        if value is None and not is_bare_formula:
            continue
        if column > MOST_COLUMNS:
            raise too_wide(number)
        if isinstance(value, str):
            # Excel writes a control character as its code, such as _x000D_.
            value = unescape(value)
        text = shown(value, ReadOnlyCell(sheet, **cell).number_format[:_LONGEST_FORMAT])
        if text is None or cell["data_type"] == _ERROR_TYPE:
            unread[column] = _why_unread(cell, value, number, is_bare_formula=is_bare_formula)
        if text is None:
            text = "=" if is_bare_formula else str(value)
        texts[column] = as_written(text)
    width = max(texts, default=0)
    return SheetRow(
        number, [texts.get(column, "") for column in range(1, width + 1)], hidden, unread
    )


def _rows(book: Any, sheet: Any, cells_read: Iterator[int]) -> Iterator[SheetRow]:
    with sheet._get_source() as source:
        parser = _Parser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
        )
        parser.cells_read = cells_read
        for number, cells in parser.parse():
            look = parser.row_dimensions.pop(str(number), {})
            yield _read_row(sheet, number, cells, hidden=look.get("hidden") in ("1", "true"))


def _other_kind(names: list[str]) -> str:
    """Says what a zip file is, by the names of its parts, if it is no XLSX workbook."""
    if "mimetype" in names:
        return tr("an OpenDocument file")
    if "word/document.xml" in names:
        return tr("a Word document")
    if any(each.endswith(".iwa") for each in names):
        return tr("an Apple Numbers file")
    if "xl/workbook.bin" in names:
        return tr("a binary Excel workbook (XLSB)")
    if "[Content_Types].xml" not in names:
        return tr("a zip archive")
    return ""


def _check_parts(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if kind := _other_kind(names):
        raise other_kind_of_file(kind)
    if sum(each.file_size for each in archive.infolist()) > _MOST_UNPACKED:
        raise InputError(str(_TOO_LARGE))
    if "_rels/.rels" in names and _STRICT in archive.read("_rels/.rels"):
        raise InputError(
            tr(
                "this is a Strict Open XML workbook: in Excel, save it as “Excel Workbook” or as CSV"
            )
        )
    tags = sum(archive.read(each).count(b"<") for each in names if each.endswith(".xml"))
    if tags > _MOST_TAGS:
        raise InputError(str(_TOO_LARGE))


def read_workbook(data: bytes) -> list[Sheet]:
    """Reads the sheets that are not hidden."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_parts(archive)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            cells_read = count()
            visible = (each for each in book.worksheets if each.sheet_state == "visible")
            return [Sheet(each.title, limited(_rows(book, each, cells_read))) for each in visible]
    except InputError:
        raise
    except Exception as error:
        # A damaged workbook can fail anywhere in the zip, the XML or openpyxl.
        raise InputError(tr("the workbook is damaged, or is not an XLSX file")) from error
