"""Reads each row of a roster as a dealer, or says why it is none."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct, structs

from trainer.core.errors import InputError, quoted
from trainer.core.text import tidy
from trainer.records.roster.columns import (
    Choices,
    Columns,
    Doubt,
    find_columns,
    has_digit,
    header_score,
    is_name_and_badge,
    is_title,
    letters,
)
from trainer.records.roster.rows import MOST_DEALERS, Sheet, SheetRow, too_many
from trainer.records.roster.source import Source

_FOOTER = re.compile(
    r"(grand |sub[ -]?)?totals?\b|(sum|count|headcount)\W*(\d|$)|(generated|printed|exported)( on| by| at|:| \d)"
    r"|page \d|# |end of |sep=",
    re.I,
)
_HEADING = re.compile(
    r"\b(shifts?|pit|team|class|group|department|dealers|trainees|staff|roster)\b|:$", re.I
)
_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|##+)")


class Taken(Enum):
    NEW = auto()
    KNOWN = auto()
    LEFT_OUT = auto()
    IN_DOUBT = auto()
    """It is left out until the user takes it."""
    WRONG = auto()
    """It cannot be taken as it is."""


class Entry(Struct, frozen=True):
    row: int
    name: str
    badge: str
    taken: Taken = Taken.NEW
    why: str = ""


class RosterReading(Struct, frozen=True):
    sheet: Sheet
    columns: Columns
    entries: list[Entry]
    doubt: Doubt | None


def _name_and_badge(row: SheetRow, columns: Columns) -> tuple[str, str]:
    if not columns.name:
        given = row.filled
        if len(given) == 1 and (found := re.fullmatch(r"(\D+)\s(\S*\d\S*)", given[0])):
            given = list(found.groups())
        return " ".join(e for e in given if not has_digit(e)), " ".join(filter(has_digit, given))
    name = " ".join(map(row.cell, columns.name))
    if columns.header and "lastfirst" in letters(columns.header.cell(columns.name[0])):
        name = " ".join(reversed(name.split(",", 1)))
    return name, row.cell(columns.badge)


def _checked(row: SheetRow, columns: Columns, name: str, badge: str) -> tuple[str, str]:
    for column in (*columns.name, columns.badge) if columns.name else row.unread:
        if column in row.unread:
            raise InputError(row.unread[column])
    if error := _ERROR.search(f"{name} {badge}"):
        raise InputError(f"a cell shows the error {error[0]}")
    if row.runs_on or "\n" in badge or ("\n" in name and re.search(r"[,;\t]\s*\d", name)):
        raise InputError("a quotation mark is opened and not closed")
    name, badge = tidy(name), tidy(badge, "badge number")
    if not re.search(r"\w", name) or "\ufffd" in name + badge:
        raise InputError(
            f"the name {quoted(name)} cannot be read" if name else "the name is missing"
        )
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", badge, re.I):
        raise InputError(
            f"a spreadsheet has shortened the badge to {badge}: format that column as text"
        )
    return name, re.sub(r"^(\d+)\.0$", r"\1", badge)


def _why_left_out(row: SheetRow, columns: Columns) -> str:
    header, has_both_halves = (
        columns.header,
        len(columns.name) > 1 and all(map(row.cell, columns.name)),
    )
    if row.hidden:
        return "the row is hidden"
    if header and row.number < header.number:
        return "it is above the header"
    if header and row.cells == header.cells:
        return "it is the header again"
    if not has_both_halves and _FOOTER.match(row.filled[0]):
        return "it looks like a total or a note"
    is_alone = len(row.filled) == 1 and not has_both_halves and not has_digit(row.filled[0])
    return (
        "it looks like a heading"
        if is_alone and (is_title(row) or _HEADING.search(row.filled[0]))
        else ""
    )


def _entries(sheet: Sheet, columns: Columns) -> Iterator[tuple[Entry, str]]:
    """Gives each row's entry, and what would be wrong with taking it."""
    header = columns.header
    width = max(len(header.cells), columns.badge, *columns.name) if header else 0
    for row in (each for each in sheet.rows if each is not header):
        name, badge, fault = *_name_and_badge(row, columns), ""
        left_out = _why_left_out(row, columns)
        try:
            name, badge = _checked(row, columns, name, badge)
        except InputError as error:
            name, badge, fault = *(" ".join(each.split()) for each in (name, badge)), str(error)
        taken, why = Taken.NEW, ""
        if left_out:
            taken, why, name = (
                Taken.LEFT_OUT,
                left_out,
                name or " ".join(" ".join(row.filled).split()),
            )
        elif fault:
            taken, why = Taken.WRONG, fault
        elif header and not sheet.name and len(row.cells) > width:
            taken, why = (
                Taken.IN_DOUBT,
                "it has more cells than the header: put a name with a comma in quotes",
            )
        elif not (columns.name or is_name_and_badge(row)):
            taken, why = Taken.IN_DOUBT, "it has more than a name and a badge: check the name"
        yield Entry(row.number, name, badge, taken, why), fault


def _doubts(people: Sequence[Entry], *, may_be_headed: bool) -> dict[int, str]:
    """Finds the rows that are unlike the rest."""
    found = {}
    if any(has_digit(each.badge) for each in people):
        found = {
            each.row: f"the badge {quoted(each.badge)} has no digit: is a comma out of place?"
            for each in people
            if each.badge.isalpha()
        }
    if may_be_headed and people and not people[0].badge:
        first, *rest = people
        is_one_word = " " not in first.name and all(" " in each.name for each in rest)
        if is_one_word or (rest and all(each.badge for each in rest)):
            found[first.row] = f"is {quoted(first.name)} a dealer, or a header?"
    return found


def _pick_sheet(source: Source, wanted: str) -> tuple[Sheet, Doubt | None]:
    filled = [each for each in source.sheets if each.rows]
    if not filled:
        raise InputError("there are no dealers in it")
    if wanted and filled[0].name:
        if found := [each for each in filled if each.name.casefold() == wanted.casefold()]:
            return found[0], None
        raise InputError(f"no sheet called {quoted(wanted)} has any rows")
    first, *more = [each for each in filled if header_score(each.rows)] or filled
    names = ", ".join(quoted(each.name) for each in (first, *more[:4]))
    return first, Doubt(
        f"more than one sheet looks like a roster: {names}", "sheet"
    ) if more else None


def _garbled(source: Source, choices: Choices, entries: Sequence[Entry]) -> Doubt | None:
    """Another code page, read as Windows-1252, puts signs such as ³ in names."""
    if source.doubt:
        return Doubt(source.doubt, "encoding")
    for each in entries if source.encoding == "cp1252" and not choices.encoding else ():
        if any(
            not c.isascii() and unicodedata.category(c) in ("Sc", "So", "Sm", "No")
            for c in each.name
        ):
            return Doubt(f"row {each.row}: the name {quoted(each.name)} looks garbled", "encoding")
    return None


def read_roster(source: Source, choices: Choices) -> RosterReading:
    sheet, which_sheet = _pick_sheet(source, choices.sheet)
    columns = find_columns(sheet.rows, choices)
    read = list(_entries(sheet, columns))
    people = [each for each, _ in read if each.taken is Taken.NEW]
    if len(people) > MOST_DEALERS:
        raise too_many()
    doubts, entries = (
        _doubts(people, may_be_headed=not columns.header and choices.header is None),
        [],
    )
    for entry, fault in read:
        taken, why = (
            (Taken.IN_DOUBT, doubts[entry.row]) if entry.row in doubts else (entry.taken, entry.why)
        )
        if choices.rows.get(entry.row):
            taken, why = (Taken.WRONG, fault) if fault else (Taken.NEW, "")
        elif entry.row in choices.rows:
            taken, why = Taken.LEFT_OUT, "you left it out"
        entries.append(structs.replace(entry, taken=taken, why=why))
    return RosterReading(
        sheet, columns, entries, _garbled(source, choices, people) or which_sheet or columns.doubt
    )
