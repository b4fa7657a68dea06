"""Writes rows as XLSX or CSV, one at a time. Text stays text, and never becomes a formula."""

import csv
import re
from pathlib import Path

from trainer.core.files import replacing
from trainer.records.sheet_cells import Digits
from trainer.records.sheet_cells import Rows as Rows

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_READ_AS_A_NUMBER = re.compile(r"[0-9][\w./: -]*")
_SHOWN_UNCHANGED = re.compile("[1-9][0-9]{0,10}")
"""Excel drops a leading zero, and shortens a longer number."""


def _for_excel(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    if isinstance(cell, Digits) and _READ_AS_A_NUMBER.fullmatch(cell):
        return cell if _SHOWN_UNCHANGED.fullmatch(cell) else f'="{cell}"'
    # In some countries Excel starts a new cell at each semicolon.
    text = re.sub(";(?=[=+@-])", ";'", cell) if ";" in cell else cell
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _write_csv(file: Path, rows: Rows) -> None:
    # Excel knows UTF-8 by its byte-order mark.
    with file.open("w", encoding="utf-8-sig", newline="") as out:
        writer = csv.writer(out)
        for row in rows:
            writer.writerow([_for_excel(cell) for cell in row])


def write_sheet(file: Path, rows: Rows) -> None:
    """Writes a workbook if the file's name ends in .xlsx, and otherwise CSV. The first row is the heading."""
    with replacing(file) as draft:
        if file.suffix.lower() == ".xlsx":
            # Imported late: openpyxl is slow to load and seldom needed.
            from trainer.records.workbook_writing import write_workbook

            write_workbook(draft, rows)
        else:
            _write_csv(draft, rows)
