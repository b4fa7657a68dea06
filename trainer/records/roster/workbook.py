"""Reads an XLSX workbook as Excel shows it."""

import io
import re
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
from trainer.records.roster.rows import MOST_COLUMNS, Sheet, SheetRow, as_written, limited, too_wide

_MOST_UNPACKED = 30_000_000
_MOST_CELLS = 300_000
_MOST_TAGS = 1_500_000
_EXACT_BELOW = 10**15
_TOO_LARGE = "the workbook is too large for a roster: copy the names and badges into a new one"
_STRICT = b"purl.oclc.org/ooxml"
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|(\[[^\]]*\]|[_*].)|(General|.)')


def shown(value: object, number_format: str) -> str | None:
    """Writes a cell as its format shows it. One that is a date, or has no exact digits, gets None.

    >>> shown(41, '"D"0000'), shown(1207, "000-000"), shown(1207, "#,##0"), shown("A7", '"B-"@')
    ('D0041', '001-207', '1,207', 'B-A7')
    """
    sections = re.sub("(?i)general", "General", number_format).split(";")
    is_text = isinstance(value, str | bool)
    section = next((each for each in sections if "@" in each), "@") if is_text else sections[0]
    if not is_text:
        if (
            not isinstance(value, int | float)
            or abs(value) >= _EXACT_BELOW
            or re.search(r"\[[<>=]", section)
        ):
            return None
        value = int(value) if value == int(value) else value
    tokens = [(quoted + escaped, code) for quoted, escaped, _, code in _TOKEN.findall(section)]
    codes = [code for _, code in tokens]
    if is_text or not {"0", "#", "?"} & set(codes):
        return "".join(
            str(value) if code in ("@", "General") else text + code for text, code in tokens
        )
    if not isinstance(value, int) or value < 0 or {"%", "E", "e", "/"} & set(codes):
        return None
    # The digits fill their places from the right, and the first place takes any that are over.
    whole = codes.index(".") if "." in codes else len(codes)
    places = [at for at, code in enumerate(codes[:whole]) if code in ("0", "#", "?")]
    digits = list(f"{value:,}" if "," in codes else str(value))
    parts = [text + code for text, code in tokens]
    for at in reversed(places):
        parts[at] = digits.pop() if digits else "0" * (codes[at] == "0")
        if at == places[0]:
            parts[at] = "".join(digits) + parts[at]
    return "".join(
        part for at, part in enumerate(parts) if at in places or codes[at] not in (",", "#", "?")
    )


class _Parser(WorkSheetParser):
    cells_read: Iterator[int]

    def parse_cell(self, element: Any) -> Any:
        if next(self.cells_read) > _MOST_CELLS:
            raise InputError(_TOO_LARGE)
        never_worked_out = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
        cell = super().parse_cell(element)
        return cell, never_worked_out and cell["value"] is None


def _rows(book: Any, sheet: Any, cells_read: Iterator[int]) -> Iterator[SheetRow]:
    with sheet._get_source() as source:
        dates = {"epoch": book.epoch, "date_formats": book._date_formats}
        parser = _Parser(source, sheet._shared_strings, data_only=True, **dates)
        parser.cells_read = cells_read
        for number, cells in parser.parse():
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
                text = shown(value, ReadOnlyCell(sheet, **cell).number_format[:100])
                texts[column] = (
                    "=" if is_bare_formula else as_written(str(value) if text is None else text)
                )
                if text is None or cell["data_type"] == "e":
                    unread[column] = f"cell {get_column_letter(column)}{number} " + (
                        "is a formula with no value: open the file in Excel, and save it"
                        if is_bare_formula
                        else f"shows the error {value}"
                        if cell["data_type"] == "e"
                        else "is a date, or a number that is not shown exactly: format it as text"
                    )
            hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
            yield SheetRow(
                number,
                [texts.get(at + 1, "") for at in range(max(texts, default=0))],
                hidden,
                unread,
            )


def _check_parts(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    kinds = {
        "an OpenDocument file": "mimetype" in names,
        "a Word document": "word/document.xml" in names,
        "an Apple Numbers file": any(each.endswith(".iwa") for each in names),
        "a binary Excel workbook (XLSB)": "xl/workbook.bin" in names,
        "a zip archive": "[Content_Types].xml" not in names,
    }
    if kind := next((kind for kind, holds in kinds.items() if holds), None):
        raise InputError(f"this is {kind}: save the list as XLSX or CSV")
    if sum(each.file_size for each in archive.infolist()) > _MOST_UNPACKED:
        raise InputError(_TOO_LARGE)
    if "_rels/.rels" in names and _STRICT in archive.read("_rels/.rels"):
        raise InputError(
            "this is a Strict Open XML workbook: in Excel, save it as “Excel Workbook” or as CSV"
        )
    if sum(archive.read(each).count(b"<") for each in names if each.endswith(".xml")) > _MOST_TAGS:
        raise InputError(_TOO_LARGE)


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
        raise InputError("the workbook is damaged, or is not an XLSX file") from error
