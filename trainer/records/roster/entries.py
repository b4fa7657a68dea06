"""Reads each row of a roster as a dealer, or says why it is none."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from statistics import median_high

from msgspec import Struct, structs

from trainer.core.errors import InputError, quoted
from trainer.core.language import tr
from trainer.core.text import tidy, tidy_badge
from trainer.records.roster.columns import Choices, Columns, Doubt, RosterChoice, find_columns
from trainer.records.roster.headers import header_score, is_title, letters
from trainer.records.roster.labels import Likeness, like_a_heading, like_a_total
from trainer.records.roster.rows import MOST_DEALERS, Sheet, SheetRow, has_digit, in_row, too_many
from trainer.records.roster.source import Source

_CELL_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NULL!|NUM!|SPILL!|##+)")
_NAME_THEN_BADGE = re.compile(r"(\D+)\s(\S*\d\S*)")
_NEXT_CELL_IS_A_NUMBER = re.compile(r"[,;\t]\s*\d")
_SHORTENED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_UNDECODED = "\ufffd"
_SIGNS = ("Sc", "So", "Sm", "No")
"""Unicode's categories for currency, symbols, mathematics, and figures such as ³."""
_MOST_SHEETS_NAMED = 5


class RowFate(Enum):
    """What becomes of a row."""

    NEW = auto()
    KNOWN = auto()
    LEFT_OUT = auto()
    IN_DOUBT = auto()
    """It is left out until the user takes it."""
    WRONG = auto()
    """It cannot be taken as it is."""


class Entry(Struct, frozen=True):
    """One row, read as a dealer. One who is neither new nor known has a reason why."""

    row: int
    name: str
    badge: str
    taken: RowFate = RowFate.NEW
    why: str = ""


class RosterReading(Struct, frozen=True):
    """How a roster was read, and the first thing that the user must settle, if there is any."""

    sheet: Sheet
    columns: Columns
    entries: list[Entry]
    doubt: Doubt | None


_Fate = tuple[RowFate, str]
"""What becomes of a row, and why."""


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _split_by_digits(row: SheetRow) -> tuple[str, str]:
    """Takes what has a digit for the badge, and the rest for the name."""
    cells = row.filled
    if len(cells) == 1 and (both := _NAME_THEN_BADGE.fullmatch(cells[0])):
        cells = list(both.groups())
    name = " ".join(cell for cell in cells if not has_digit(cell))
    badge = " ".join(cell for cell in cells if has_digit(cell))
    return name, badge


def _name_and_badge(row: SheetRow, columns: Columns) -> tuple[str, str]:
    if not columns.name:
        return _split_by_digits(row)
    name = " ".join(map(row.cell, columns.name))
    if columns.header and "lastfirst" in letters(columns.header.cell(columns.name[0])):
        name = " ".join(reversed(name.split(",", 1)))
    return name, row.cell(columns.badge)


def _checked(row: SheetRow, columns: Columns, name: str, badge: str) -> tuple[str, str]:
    """Gives a name and a badge as they would be stored, or raises if they cannot be."""
    used = (*columns.name, columns.badge) if columns.name else tuple(row.unread)
    for column in used:
        if column in row.unread:
            raise InputError(row.unread[column])
    if error := _CELL_ERROR.search(f"{name} {badge}"):
        raise InputError(tr("a cell shows the error {error}", error=error[0]))
    name_holds_rows = "\n" in name and _NEXT_CELL_IS_A_NUMBER.search(name)
    if row.runs_on or "\n" in badge or name_holds_rows:
        raise InputError(tr("a quotation mark is opened and not closed"))
    name = tidy(name)
    badge = tidy_badge(badge)
    if not name:
        raise InputError(tr("the name is missing"))
    if not re.search(r"\w", name) or _UNDECODED in name + badge:
        raise InputError(tr("the name {name} cannot be read", name=quoted(name)))
    if _SHORTENED_NUMBER.fullmatch(badge):
        raise InputError(
            tr(
                "a spreadsheet has shortened the badge to {badge}: format that column as text",
                badge=badge,
            )
        )
    return name, re.sub(r"^(\d+)\.0$", r"\1", badge)


def _shape(row: SheetRow) -> tuple[tuple[bool, bool], ...]:
    return tuple((bool(each), has_digit(each)) for each in row.cells)


def _dealer_or_heading(row: SheetRow) -> str:
    return tr("is {name} a dealer, or a heading?", name=quoted(row.filled[0]))


def _as_a_label(row: SheetRow, columns: Columns) -> _Fate | None:
    """Gives the fate of a row that is, or may be, a total or a heading."""
    if len(columns.name) > 1 and all(map(row.cell, columns.name)):
        return None
    text = " ".join(map(row.cell, columns.name)).strip() or row.filled[0]
    as_a_total = like_a_total(text)
    if as_a_total is Likeness.SURE:
        return RowFate.LEFT_OUT, tr("it looks like a total or a note")
    if as_a_total is Likeness.MAYBE:
        return RowFate.IN_DOUBT, tr(
            "is {name} a dealer, or a total or a note?", name=quoted(row.filled[0])
        )
    if len(row.filled) > 1:
        return None
    as_a_heading = like_a_heading(text)
    if as_a_heading is Likeness.SURE or (is_title(row) and not has_digit(text)):
        return RowFate.LEFT_OUT, tr("it looks like a heading")
    if as_a_heading is Likeness.MAYBE:
        return RowFate.IN_DOUBT, _dealer_or_heading(row)
    return None


class _RowReader:
    """Says what becomes of each row of a sheet, once its columns are known."""

    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        self._is_text = not sheet.name
        self._columns = columns
        header_number = columns.header.number if columns.header else 0
        body = [each for each in sheet.rows if each.number > header_number]
        self._shapes = set(map(_shape, body))
        self._usual_cells = median_high(len(each.filled) for each in body) if body else 0
        self.faults: dict[int, str] = {}
        """By row, for those that were read: why it cannot be taken, even if the user says so."""

    def _looks_like_a_dealer(self, row: SheetRow) -> bool:
        if _shape(row) not in self._shapes or len(row.filled) < self._usual_cells:
            return False
        text = row.filled[0]
        return like_a_heading(text) is Likeness.NONE and like_a_total(text) is Likeness.NONE

    def _set_apart(self, row: SheetRow) -> _Fate | None:
        """Gives the fate of a row that may be no dealer at all."""
        header = self._columns.header
        if row.hidden:
            return RowFate.LEFT_OUT, tr("the row is hidden")
        if header and row.cells == header.cells:
            return RowFate.LEFT_OUT, tr("it is the header again")
        if header and row.number < header.number:
            # A list that was sorted along with its header has dealers above it.
            if self._looks_like_a_dealer(row):
                return RowFate.IN_DOUBT, tr("it is above the header, but looks like a dealer")
            return RowFate.LEFT_OUT, tr("it is above the header")
        return _as_a_label(row, self._columns)

    def _doubt(self, row: SheetRow) -> str:
        """Says why a dealer's row may be misread."""
        columns = self._columns
        if columns.header and self._is_text:
            width = max(len(columns.header.cells), columns.badge, *columns.name)
            if len(row.cells) > width:
                return tr("it has more cells than the header: put a name with a comma in quotes")
        if not (columns.name or row.is_name_and_badge):
            return tr("it has more than a name and a badge: check the name")
        if len(row.filled) == 1 and (self._usual_cells > 2 or len(columns.name) > 1):
            return _dealer_or_heading(row)
        return ""

    def read(self, row: SheetRow) -> Entry:
        """Reads a row by itself, and notes any fault in it."""
        name, badge = _name_and_badge(row, self._columns)
        try:
            name, badge = _checked(row, self._columns, name, badge)
        except InputError as error:
            name = _one_line(name)
            badge = _one_line(badge)
            self.faults[row.number] = str(error)
        if fate := self._set_apart(row):
            return Entry(row.number, name or _one_line(" ".join(row.filled)), badge, *fate)
        if row.number in self.faults:
            return Entry(row.number, name, badge, RowFate.WRONG, self.faults[row.number])
        if doubt := self._doubt(row):
            return Entry(row.number, name, badge, RowFate.IN_DOUBT, doubt)
        return Entry(row.number, name, badge)


def _badges_with_no_digit(people: Sequence[Entry]) -> dict[int, str]:
    """Asks, by row, about each badge that is all letters where others have digits."""
    if not any(has_digit(each.badge) for each in people):
        return {}
    return {
        each.row: tr(
            "the badge {badge} has no digit: is a comma out of place?", badge=quoted(each.badge)
        )
        for each in people
        if each.badge.isalpha()
    }


def _is_unlike_the_rest(first: Entry, rest: Sequence[Entry]) -> bool:
    alone_has_one_word = " " not in first.name and all(" " in each.name for each in rest)
    alone_has_no_badge = bool(rest) and all(each.badge for each in rest)
    return alone_has_one_word or alone_has_no_badge


def _looks_like_a_roster(sheet: Sheet) -> bool:
    with_badges = sum(len(row.filled) == 2 and row.is_name_and_badge for row in sheet.rows)
    return bool(header_score(sheet.rows)) or 2 * with_badges > len(sheet.rows)


def _pick_sheet(source: Source, wanted: str) -> tuple[Sheet, Doubt | None]:
    filled = [each for each in source.sheets if each.rows]
    if not filled:
        raise InputError(tr("there are no dealers in it"))
    if wanted and filled[0].name:
        for sheet in filled:
            if sheet.name.casefold() == wanted.casefold():
                return sheet, None
        raise InputError(tr("no sheet called {sheet} has any rows", sheet=quoted(wanted)))
    rosters = [each for each in filled if _looks_like_a_roster(each)] or filled
    headed_first = sorted(rosters, key=lambda each: not header_score(each.rows))
    if len(headed_first) == 1:
        return headed_first[0], None
    names = ", ".join(quoted(each.name) for each in headed_first[:_MOST_SHEETS_NAMED])
    words = tr("more than one sheet looks like a roster: {sheets}", sheets=names)
    return headed_first[0], Doubt(words, RosterChoice.SHEET)


def _has_a_sign(name: str) -> bool:
    return any(not letter.isascii() and unicodedata.category(letter) in _SIGNS for letter in name)


def _encoding_doubt(source: Source, choices: Choices, people: Sequence[Entry]) -> Doubt | None:
    """Another code page, read as Windows-1252, puts signs such as ³ in names."""
    if source.doubt:
        return Doubt(source.doubt, RosterChoice.ENCODING)
    if choices.encoding or source.encoding != "cp1252":
        return None
    for entry in people:
        if _has_a_sign(entry.name):
            words = tr("the name {name} looks garbled", name=quoted(entry.name))
            return Doubt(in_row(entry.row, words), RosterChoice.ENCODING)
    return None


def _as_chosen(entry: Entry, fault: str | None, choices: Choices) -> Entry:
    if entry.row not in choices.rows:
        return entry
    if not choices.rows[entry.row]:
        return structs.replace(entry, taken=RowFate.LEFT_OUT, why=tr("you left it out"))
    if fault:
        return structs.replace(entry, taken=RowFate.WRONG, why=fault)
    return structs.replace(entry, taken=RowFate.NEW, why="")


def read_roster(source: Source, choices: Choices) -> RosterReading:
    """Reads every row but the header, as far as the user's choices and the list itself settle it."""
    sheet, sheet_doubt = _pick_sheet(source, choices.sheet)
    columns = find_columns(sheet.rows, choices)
    reader = _RowReader(sheet, columns)
    as_read = [reader.read(row) for row in sheet.rows if row is not columns.header]
    if unknown := choices.rows.keys() - {entry.row for entry in as_read}:
        raise InputError(tr("row {row} is empty, or is the header", row=min(unknown)))
    people = [entry for entry in as_read if entry.taken is RowFate.NEW]
    if len(people) > MOST_DEALERS:
        raise too_many()

    row_doubts = _badges_with_no_digit(people)
    header_doubt = None
    may_have_a_header = not columns.header and choices.header is None
    if may_have_a_header and people and not people[0].badge:
        # Nothing but its meaning tells a header in unknown words from a name.
        first, *rest = people
        question = tr("is {name} a dealer, or a header?", name=quoted(first.name))
        if _is_unlike_the_rest(first, rest):
            row_doubts[first.row] = question
        elif rest and first.row == sheet.rows[0].number and first.row not in choices.rows:
            header_doubt = Doubt(in_row(first.row, question), RosterChoice.HEADER)

    entries = []
    for entry in as_read:
        if entry.row in row_doubts:
            entry = structs.replace(entry, taken=RowFate.IN_DOUBT, why=row_doubts[entry.row])
        entries.append(_as_chosen(entry, reader.faults.get(entry.row), choices))
    doubt = _encoding_doubt(source, choices, people) or sheet_doubt or columns.doubt or header_doubt
    return RosterReading(sheet, columns, entries, doubt)
