"""Opens a roster's bytes, or pasted text, as sheets."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from msgspec import Struct

from trainer.core.errors import InputError, quoted
from trainer.core.text import read_text
from trainer.records.roster.columns import HEADER_WITHIN, header_score
from trainer.records.roster.rows import (
    MOST_COLUMNS,
    Sheet,
    SheetRow,
    as_written,
    has_digit,
    limited,
    too_wide,
)

if TYPE_CHECKING:
    from _csv import Reader

LARGEST_FILE = 5_000_000
_SAMPLE = 50_000
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a word processor's file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a packed file, such as a class file",
}
_WEB_PAGE = re.compile(
    r"\s*(<(!doctype|html|table|head|body|meta|style|div|\?xml)\b|mime-version:)", re.I
)


class Source(Struct, frozen=True):
    sheets: list[Sheet]
    encoding: str = ""
    """Only a text file has one."""
    doubt: str = ""
    """Why the encoding must be asked for."""


def _reader(lines: list[str], separator: str, *, strict: bool = False) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t", strict=strict)


def _runs_on(cells: list[str], lines: list[str], separator: str) -> bool:
    """Whether a row of several lines has an open quotation mark, or has swallowed rows like itself."""
    try:
        next(_reader(lines, separator, strict=True))
    except csv.Error:
        return True
    at = next((at for at, each in enumerate(cells) if "\n" in each), 0)
    shape = [*map(has_digit, cells[:at])]
    later = (each.split(separator) for each in cells[at].splitlines()[1:] if each)
    return any(len(e) >= len(cells) and [*map(has_digit, e[:at])] == shape for e in later)


def _split(text: str, separator: str) -> Iterator[SheetRow]:
    lines = io.StringIO(text, newline="").readlines()
    read = 0
    reader = _reader(lines, separator)
    try:
        for number, cells in enumerate(reader, 1):
            own = lines[read : reader.line_num]
            read = reader.line_num
            if any(cells):
                if any(cells[MOST_COLUMNS:]):
                    raise too_wide(number)
                cells = cells[:MOST_COLUMNS]
                runs_on = len(own) > 1 and _runs_on(cells, own, separator)
                yield SheetRow(number, [*map(as_written, cells)], runs_on=runs_on)
    except csv.Error:
        raise InputError(
            f"line {reader.line_num} has a very long cell: is a quotation mark not closed?"
        ) from None


def _fit(sample: str, separator: str) -> tuple[int, bool]:
    """Scores a separator by the header that it shows, and then by whether it splits most rows."""
    rows = []
    with suppress(InputError):
        rows = limited(islice(_split(sample, separator), HEADER_WITHIN))
    return header_score(rows), 2 * sum(len(each.cells) > 1 for each in rows) >= len(rows) > 0


def open_text(text: str, encoding: str = "", doubt: str = "") -> Source:
    if _WEB_PAGE.match(text[:_SAMPLE]):
        raise InputError(
            "this is a web page or XML, whatever its name: open it in Excel, and save it as XLSX or CSV"
        )
    if "\0" in text and not encoding:
        raise InputError("this is not a CSV or XLSX file")
    sample = text.lstrip("\r\n")[:_SAMPLE]
    separator = max(
        [each for each in "\t;,|，" if each in sample] or ["\t"],
        key=lambda each: _fit(sample, each),
    )
    doubt = doubt or ("this is not text, or not in that encoding" if "\0" in text else "")
    return Source([Sheet("", limited(_split(text.replace("\0", ""), separator)))], encoding, doubt)


def open_bytes(data: bytes, encoding: str = "") -> Source:
    """Text whose encoding cannot be found is still opened, with its doubt, so that it can be shown."""
    if kind := next((kind for start, kind in _OTHER_FILES.items() if data.startswith(start)), None):
        raise InputError(f"this is {kind}: save the list as XLSX or CSV")
    if data.startswith(b"PK\x03\x04"):
        # Imported late: it is slow to load and seldom needed.
        from trainer.records.roster.workbook import read_workbook

        return Source(read_workbook(data))
    try:
        text, encoding = (data.decode(encoding), encoding) if encoding else read_text(data)
    except LookupError:
        raise InputError(
            f"there is no encoding {quoted(encoding)}: try one such as gbk or cp1251"
        ) from None
    except (InputError, ValueError) as error:
        doubt = f"the text is not in the encoding {encoding}" if encoding else str(error)
        return open_text(data.decode("ascii", "replace"), encoding or "ascii", doubt)
    return open_text(text.removeprefix("\ufeff"), encoding)
