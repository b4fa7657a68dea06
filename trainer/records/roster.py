"""Reads a roster from a file or pasted text, as people really write one."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from trainer.core.errors import InputError, quoted
from trainer.core.files import read_file
from trainer.core.text import tidy
from trainer.records.spreadsheets import Rows, readings, text_readings

LARGEST_FILE = 5_000_000
_WHO = "(dealer|trainee|employee|emp|staff|student|person|teammember)s?"
_NUMBER = "(number|num|nbr|nr|no|n|id|code|card)"
_HEADERS = {
    "name": f"({_WHO}|full)?(full)?names?",
    "first": f"({_WHO})?(first(name)?|namefirst|othernames|fname|givennames?|forename)",
    "last": f"({_WHO})?(last(name)?|namelast|lname|surname|familyname)",
    "badge": f"({_WHO}|id)?badges?{_NUMBER}*",
    "number": f"({_WHO}|payroll|clock|id)?{_NUMBER}+",
    "who": _WHO,
}
"""By a header's letters alone. "number" and "who" serve where "badge" and "name" are missing."""
_NOT_A_PERSON = re.compile(
    r"(grand )?totals?\b|(sum|count)\W*(\d|$)|(generated|printed|exported)( on| by| at|:| \d)|page \d|# |end of ",
    re.I,
)
_HEADER_WITHIN = 30


class Entry(Struct, frozen=True):
    row: int
    name: str
    badge: str


def _columns(cells: Sequence[str], row: int) -> dict[str, int]:
    """What each column holds, if this row is a header."""
    found: dict[str, list[int]] = {}
    for at, cell in enumerate(cells):
        letters = re.sub(r"\((?!first|last).*\)|[^a-z]", "", cell.lower().replace("#", "no"))
        if kind := next(
            (k for k, pattern in _HEADERS.items() if re.fullmatch(pattern, letters)), None
        ):
            found.setdefault(kind, []).append(at)
    for kind, stand_in in (("name", "who"), ("badge", "number")):
        spare = found.pop(stand_in, [])
        if spare and kind not in found and not (kind == "name" and {"first", "last"} <= set(found)):
            found[kind] = spare
    if not {"name", "first", "last"} & set(found):
        return {}
    for kind, places in found.items():
        if len(places) > 1:
            raise InputError(f"row {row}: two columns could be the {kind}; rename or remove one")
    return {kind: places[0] for kind, places in found.items()}


def _header(rows: Rows) -> tuple[int, dict[str, int]]:
    """The row that names the most columns, so that a title such as "Dealers" is passed over."""
    candidates = ((at, _columns(cells, at + 1)) for at, cells in enumerate(rows[:_HEADER_WITHIN]))
    return max(candidates, key=lambda each: len(each[1]), default=(0, {}))


def _under_header(rows: Rows, *, sheet: bool) -> Iterator[Entry]:
    top, columns = _header(rows)
    width = max(at for at, cell in enumerate(rows[top]) if cell) + 1
    split = "last" in columns and "first" in columns
    # Beside a lone first or last name, a column called Name is the other half.
    parts = ("first", "last") if split else ("first", "name", "last")
    for number, cells in enumerate(rows[top + 1 :], top + 2):
        if not any(cells) or cells[:width] == rows[top][:width]:
            continue
        held = {kind: cells[at] if at < len(cells) else "" for kind, at in columns.items()}
        name, badge = " ".join(held.get(part, "") for part in parts), held.get("badge", "")
        if _NOT_A_PERSON.match(next(filter(None, cells))) and not (split and all(held.values())):
            continue
        if any(cells[width:]) and not sheet:
            raise InputError(
                f"row {number} has more cells than the header: put a name with a comma in quotes"
            )
        yield Entry(number, name, badge)


def _without_header(rows: Rows) -> Iterator[Entry]:
    """Reads rows that have no header.

    As pasted: a name and perhaps a badge, which is known by its digits.
    """
    for number, cells in enumerate(rows, 1):
        given = [cell for cell in cells if cell]
        if len(given) == 1 and (found := re.fullmatch(r"(\D+)\s(\S*\d\S*)", given[0])):
            given = list(found.groups())
        badges = [cell for cell in given if re.search(r"\d", cell)]
        names = [cell for cell in given if cell not in badges]
        if len(badges) > 1 or len(names) > 1:
            raise InputError(
                f"row {number}: cannot tell the name from the badge; add a header row, Name and Badge"
            )
        if given:
            yield Entry(number, "".join(names), "".join(badges))


def _is_title(rows: Rows) -> bool:
    top = _header(rows)[0]
    if not re.fullmatch(_WHO, "".join(rows[top]).lower()):
        return False
    below = [cells for cells in rows[top + 1 :] if any(cells)]
    return (
        sum(map(bool, rows[top])) == 1
        and bool(below)
        and all(re.search(r"\d", " ".join(c)) for c in below)
    )


def _check_badges(rows: Rows, entries: Sequence[Entry]) -> None:
    """Refuses badges that are in doubt.

    A badge that is wrong or lost would go unnoticed, so doubt is refused.
    """
    top, columns = _header(rows)
    if "badge" not in columns:
        for at, title in enumerate(rows[top]):
            codes = [cells[at] for cells in rows[top + 1 :] if at < len(cells) and cells[at]]
            if (
                at not in columns.values()
                and codes
                and all(re.fullmatch(r"[A-Za-z-]*\d{2,}", c) for c in codes)
            ):
                raise InputError(
                    f"row {top + 1}: if {quoted(title)} is the badge, call it Badge; if not, remove it"
                )
        return
    title, badges = rows[top][columns["badge"]], [each.badge for each in entries]
    if re.fullmatch(r"(#|no|nr|num|number)\W*", title, re.I) and badges == [
        str(n + 1) for n in range(len(badges))
    ]:
        raise InputError(
            f"row {top + 1}: {quoted(title)} only counts the rows; remove it, or call it Badge"
        )
    odd = [each for each in entries if each.badge.isalpha()]
    if odd and any(re.search(r"\d", each) for each in badges):
        raise InputError(
            f"row {odd[0].row}: the badge {quoted(odd[0].badge)} has no digit; is a comma out of place?"
        )


def _entries(choices: Sequence[Rows], *, sheets: bool) -> list[Entry]:
    filled = [rows for rows in choices if any(map(any, rows))]
    # A lone "Dealers" over rows that have badges is a title, not a header.
    headed = [rows for rows in filled if _header(rows)[1] and not _is_title(rows)]
    if sheets and len(headed or filled) > 1:
        raise InputError("more than one sheet looks like a roster: keep one, or save it as CSV")
    if headed:
        rows = max(headed, key=lambda each: len(_header(each)[1]))
        found = list(_under_header(rows, sheet=sheets))
        _check_badges(rows, found)
    else:
        found = list(_without_header(filled[0] if filled else []))
        if len(found) > 1 and not found[0].badge and all(each.badge for each in found[1:]):
            if not any(each.name for each in found[1:]):
                raise InputError("there are badge numbers but no names: add a column called Name")
            if _columns([found[0].name], 1):
                del found[0]
            else:
                raise InputError(
                    f"row {found[0].row}: is {quoted(found[0].name)} a title? Remove it, or give a badge"
                )
    entries = [_tidied(entry) for entry in found]
    if not entries:
        raise InputError("there are no dealers in it")
    return entries


def _tidied(entry: Entry) -> Entry:
    try:
        if "\n" in entry.badge or (
            entry.name.count("\n") and re.search(r"[,;\t]\s*\d", entry.name)
        ):
            raise InputError("a quotation mark is opened and not closed")
        name, badge = tidy(entry.name), tidy(entry.badge, "badge number")
        if not re.search(r"\w", name) or "\ufffd" in name:
            raise InputError(
                f"the name {quoted(name)} cannot be read" if name else "the name is missing"
            )
        if re.fullmatch(r"\d([.,]\d+)?E\+\d+", badge, re.I):
            raise InputError(
                f"a spreadsheet has shortened the badge to {badge}: format that column as text"
            )
    except InputError as error:
        raise InputError(f"row {entry.row}: {error}") from None
    return Entry(entry.row, name, re.sub(r"^(\d+)\.0$", r"\1", badge))


def read_roster(data: bytes) -> list[Entry]:
    choices, sheets = readings(data)
    return _entries(choices, sheets=sheets)


def read_pasted(text: str) -> list[Entry]:
    return _entries(list(text_readings(text)), sheets=False)


def load_roster(file: Path) -> list[Entry]:
    data = read_file(file, LARGEST_FILE)
    try:
        return read_roster(data)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None
