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
from trainer.core.language import Phrase, tr
from trainer.core.text import read_text
from trainer.records.roster.headers import HEADER_WITHIN, header_score
from trainer.records.roster.rows import (
    MOST_COLUMNS,
    Sheet,
    SheetRow,
    as_written,
    has_digit,
    limited,
    other_kind_of_file,
    too_wide,
)

if TYPE_CHECKING:
    from _csv import Reader

LARGEST_FILE = 5_000_000
_SAMPLE = 50_000
_SEPARATORS = "\t;,|，"
_ZIP_OPENING = b"PK\x03\x04"
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": Phrase("an old or password-protected Office file"),
    b"%PDF": Phrase("a PDF"),
    b"{\\rtf": Phrase("a word processor's file"),
    b"\x89PNG": Phrase("a picture"),
    b"\xff\xd8\xff": Phrase("a picture"),
    b"\x1f\x8b": Phrase("a packed file, such as a class file"),
}
"""By the bytes that they start with."""
_WEB_PAGE = re.compile(
    r"\s*(<(!doctype|html|table|head|body|meta|style|div|\?xml)\b|mime-version:)", re.I
)


class Source(Struct, frozen=True):
    """A roster that is open, before anything is known of its columns."""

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
    broken_at = next((at for at, cell in enumerate(cells) if "\n" in cell), 0)

    def shape(row: list[str]) -> list[bool]:
        return [has_digit(cell) for cell in row[:broken_at]]

    later_lines = cells[broken_at].splitlines()[1:]
    later_rows = (line.split(separator) for line in later_lines if line)
    return any(len(row) >= len(cells) and shape(row) == shape(cells) for row in later_rows)


def _split(text: str, separator: str) -> Iterator[SheetRow]:
    lines = io.StringIO(text, newline="").readlines()
    lines_read = 0
    reader = _reader(lines, separator)
    try:
        for number, cells in enumerate(reader, 1):
            own_lines = lines[lines_read : reader.line_num]
            lines_read = reader.line_num
            if not any(cells):
                continue
            if any(cells[MOST_COLUMNS:]):
                raise too_wide(number)
            cells = cells[:MOST_COLUMNS]
            runs_on = len(own_lines) > 1 and _runs_on(cells, own_lines, separator)
            yield SheetRow(number, [as_written(cell) for cell in cells], runs_on=runs_on)
    except csv.Error:
        raise InputError(
            tr(
                "line {line} has a very long cell: is a quotation mark not closed?",
                line=reader.line_num,
            )
        ) from None


def _fit(sample: str, separator: str) -> tuple[int, bool]:
    """Scores a separator by the header that it shows, and then by whether it splits most rows."""
    rows = []
    with suppress(InputError):
        rows = limited(islice(_split(sample, separator), HEADER_WITHIN))
    split_rows = sum(len(each.cells) > 1 for each in rows)
    splits_most = split_rows > 0 and 2 * split_rows >= len(rows)
    return header_score(rows), splits_most


def _find_separator(text: str) -> str:
    sample = text.lstrip("\r\n")[:_SAMPLE]
    present = [each for each in _SEPARATORS if each in sample]
    return max(present, key=lambda each: _fit(sample, each), default="\t")


def open_text(text: str, encoding: str = "", doubt: str = "") -> Source:
    """Splits text into rows and cells, at whichever separator suits it best. Pasted text has no encoding."""
    if _WEB_PAGE.match(text[:_SAMPLE]):
        raise InputError(
            tr(
                "this is a web page or XML, whatever its name: open it in Excel, and save it as XLSX or CSV"
            )
        )
    if "\0" in text:
        if not encoding:
            raise InputError(tr("this is not a CSV or XLSX file"))
        doubt = doubt or tr("this is not text, or not in that encoding")
    rows = limited(_split(text.replace("\0", ""), _find_separator(text)))
    return Source([Sheet("", rows)], encoding, doubt)


def open_bytes(data: bytes, encoding: str = "") -> Source:
    """Text whose encoding cannot be found is still opened, with its doubt, so that it can be shown."""
    for opening, kind in _OTHER_FILES.items():
        if data.startswith(opening):
            raise other_kind_of_file(kind)
    if data.startswith(_ZIP_OPENING):
        # Imported late: openpyxl is slow to load and seldom needed.
        from trainer.records.roster.workbook import read_workbook

        return Source(read_workbook(data))
    try:
        if encoding:
            text = data.decode(encoding)
        else:
            text, encoding = read_text(data)
    except LookupError:
        raise InputError(
            tr(
                "there is no encoding {encoding}: try one such as gbk or cp1251",
                encoding=quoted(encoding),
            )
        ) from None
    except (InputError, ValueError) as error:
        legible = data.decode("ascii", "replace")
        if not encoding:
            return open_text(legible, "ascii", str(error))
        doubt = tr("the text is not in the encoding {encoding}", encoding=encoding)
        return open_text(legible, encoding, doubt)
    return open_text(text.removeprefix("\ufeff"), encoding)
