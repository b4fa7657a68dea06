"""Reads each row of a roster as a dealer, or says why it is none."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from statistics import median_high

from msgspec import Struct, structs

from trainer.core.errors import InputError, quoted
from trainer.core.text import tidy, tidy_badge
from trainer.records.roster.columns import (
    Choices,
    Columns,
    Doubt,
    find_columns,
    header_score,
    is_name_and_badge,
    is_title,
    letters,
)
from trainer.records.roster.labels import Likeness, like_a_heading, like_a_total
from trainer.records.roster.rows import MOST_DEALERS, Sheet, SheetRow, has_digit, too_many
from trainer.records.roster.source import Source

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
    name = tidy(name)
    badge = tidy_badge(badge)
    if not re.search(r"\w", name) or "\ufffd" in name + badge:
        raise InputError(
            f"the name {quoted(name)} cannot be read" if name else "the name is missing"
        )
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+", badge, re.I):
        raise InputError(
            f"a spreadsheet has shortened the badge to {badge}: format that column as text"
        )
    return name, re.sub(r"^(\d+)\.0$", r"\1", badge)


def _shape(row: SheetRow) -> tuple[tuple[bool, bool], ...]:
    return tuple((bool(each), has_digit(each)) for each in row.cells)


def _as_a_label(row: SheetRow, columns: Columns) -> tuple[Likeness, str]:
    """Judges whether a row is no dealer, but a total or a heading."""
    if len(columns.name) > 1 and all(map(row.cell, columns.name)):
        return Likeness.NONE, ""
    text = " ".join(map(row.cell, columns.name)).strip() or row.filled[0]
    if (likeness := like_a_total(text)) is not Likeness.NONE:
        return likeness, "a total or a note"
    if len(row.filled) > 1:
        return Likeness.NONE, ""
    is_sure = is_title(row) and not has_digit(text)
    return Likeness.SURE if is_sure else like_a_heading(text), "a heading"


class _Rows:
    """Says what becomes of each row of a sheet, once its columns are known."""

    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        self._sheet = sheet
        self._columns = columns
        below = columns.header.number if columns.header else 0
        body = [each for each in sheet.rows if each.number > below]
        self._shapes = set(map(_shape, body))
        self._usual_cells = median_high([len(each.filled) for each in body] or [0])

    def _set_apart(self, row: SheetRow) -> tuple[Taken, str] | None:
        """Gives the fate of a row that may be no dealer at all."""
        header = self._columns.header
        if row.hidden:
            return Taken.LEFT_OUT, "the row is hidden"
        if header and row.cells == header.cells:
            return Taken.LEFT_OUT, "it is the header again"
        if header and row.number < header.number:
            # A list that was sorted along with its header has dealers above it.
            labels = (judge(row.filled[0]) for judge in (like_a_heading, like_a_total))
            is_like_the_rest = _shape(row) in self._shapes and len(row.filled) >= self._usual_cells
            if is_like_the_rest and all(each is Likeness.NONE for each in labels):
                return Taken.IN_DOUBT, "it is above the header, but looks like a dealer"
            return Taken.LEFT_OUT, "it is above the header"
        likeness, label = _as_a_label(row, self._columns)
        if likeness is Likeness.SURE:
            return Taken.LEFT_OUT, f"it looks like {label}"
        if likeness is Likeness.MAYBE:
            return Taken.IN_DOUBT, f"is {quoted(row.filled[0])} a dealer, or {label}?"
        return None

    def _doubt(self, row: SheetRow) -> str:
        """Says why a dealer's row may be misread."""
        columns = self._columns
        if columns.header and not self._sheet.name:
            width = max(len(columns.header.cells), columns.badge, *columns.name)
            if len(row.cells) > width:
                return "it has more cells than the header: put a name with a comma in quotes"
        if not (columns.name or is_name_and_badge(row)):
            return "it has more than a name and a badge: check the name"
        if len(row.filled) == 1 and (self._usual_cells > 2 or len(columns.name) > 1):
            return f"is {quoted(row.filled[0])} a dealer, or a heading?"
        return ""

    def entry(self, row: SheetRow) -> tuple[Entry, str]:
        """Gives a row's entry, and what would be wrong with taking it."""
        name, badge = _name_and_badge(row, self._columns)
        fault = ""
        try:
            name, badge = _checked(row, self._columns, name, badge)
        except InputError as error:
            name = " ".join(name.split())
            badge = " ".join(badge.split())
            fault = str(error)
        if apart := self._set_apart(row):
            shown = name or " ".join(" ".join(row.filled).split())
            return Entry(row.number, shown, badge, *apart), fault
        if fault:
            return Entry(row.number, name, badge, Taken.WRONG, fault), fault
        if doubt := self._doubt(row):
            return Entry(row.number, name, badge, Taken.IN_DOUBT, doubt), fault
        return Entry(row.number, name, badge), fault


def _badges_with_no_digit(people: Sequence[Entry]) -> dict[int, str]:
    if not any(has_digit(each.badge) for each in people):
        return {}
    return {
        each.row: f"the badge {quoted(each.badge)} has no digit: is a comma out of place?"
        for each in people
        if each.badge.isalpha()
    }


def _is_unlike_the_rest(first: Entry, rest: Sequence[Entry]) -> bool:
    is_one_word = " " not in first.name and all(" " in each.name for each in rest)
    return is_one_word or bool(rest and all(each.badge for each in rest))


def _looks_like_a_roster(sheet: Sheet) -> bool:
    with_badges = sum(len(e.filled) == 2 and is_name_and_badge(e) for e in sheet.rows)
    return bool(header_score(sheet.rows)) or 2 * with_badges > len(sheet.rows)


def _pick_sheet(source: Source, wanted: str) -> tuple[Sheet, Doubt | None]:
    filled = [each for each in source.sheets if each.rows]
    if not filled:
        raise InputError("there are no dealers in it")
    if wanted and filled[0].name:
        if found := [each for each in filled if each.name.casefold() == wanted.casefold()]:
            return found[0], None
        raise InputError(f"no sheet called {quoted(wanted)} has any rows")
    rosters = [each for each in filled if _looks_like_a_roster(each)] or filled
    first, *more = sorted(rosters, key=lambda each: not header_score(each.rows))
    if not more:
        return first, None
    names = ", ".join(quoted(each.name) for each in (first, *more[:4]))
    return first, Doubt(f"more than one sheet looks like a roster: {names}", "sheet")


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


def _as_chosen(entry: Entry, fault: str, choices: Choices) -> Entry:
    if entry.row not in choices.rows:
        return entry
    if not choices.rows[entry.row]:
        return structs.replace(entry, taken=Taken.LEFT_OUT, why="you left it out")
    return structs.replace(entry, taken=Taken.WRONG if fault else Taken.NEW, why=fault)


def read_roster(source: Source, choices: Choices) -> RosterReading:
    sheet, which_sheet = _pick_sheet(source, choices.sheet)
    columns = find_columns(sheet.rows, choices)
    rows = _Rows(sheet, columns)
    read = [rows.entry(each) for each in sheet.rows if each is not columns.header]
    if unknown := choices.rows.keys() - {entry.row for entry, _ in read}:
        raise InputError(f"row {min(unknown)} is empty, or is the header")
    people = [entry for entry, _ in read if entry.taken is Taken.NEW]
    if len(people) > MOST_DEALERS:
        raise too_many()
    doubts = _badges_with_no_digit(people)
    is_headed = None
    if people and not (columns.header or people[0].badge) and choices.header is None:
        # Nothing but its meaning tells a header in unknown words from a name.
        first, *rest = people
        question = f"is {quoted(first.name)} a dealer, or a header?"
        if _is_unlike_the_rest(first, rest):
            doubts[first.row] = question
        elif rest and first.row == sheet.rows[0].number and first.row not in choices.rows:
            is_headed = Doubt(f"row {first.row}: {question}", "header")
    entries = []
    for entry, fault in read:
        if entry.row in doubts:
            entry = structs.replace(entry, taken=Taken.IN_DOUBT, why=doubts[entry.row])
        entries.append(_as_chosen(entry, fault, choices))
    doubt = _garbled(source, choices, people) or which_sheet or columns.doubt or is_headed
    return RosterReading(sheet, columns, entries, doubt)
