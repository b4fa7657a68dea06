"""Finds which columns of a roster hold the name and the badge. It asks before it guesses."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from trainer.core.errors import InputError, quoted
from trainer.core.language import tr
from trainer.core.text import plain_letters
from trainer.records.roster.headers import (
    HEADER_WITHIN,
    ColumnKind,
    kinds_in,
    letters,
    likeliest_header,
)
from trainer.records.roster.rows import SheetRow, has_digit, in_row
from trainer.records.roster.spare_columns import SpareColumn, spare_columns

_MOST_TITLES_NAMED = 8
_MOST_DIGITS_IN_A_COLUMN = 3
_MAY_COUNT_ROWS = re.compile(r"(#|no|nr|num|number)\W*", re.IGNORECASE)


class Choices(Struct, frozen=True):
    """What the user has settled. A column is given by its header, or by its number from 1."""

    encoding: str = ""
    sheet: str = ""
    header: int | None = None
    """The row's number, or 0 for none."""
    name: tuple[str, ...] = ()
    badge: str = ""
    """"0" is no badge."""
    rows: dict[int, bool] = {}
    """Rows to take, or to leave out, whatever they look like."""


class RosterChoice(StrEnum):
    """One thing that the user can settle. The name may be in three columns: its start, middle and rest."""

    ENCODING = auto()
    SHEET = auto()
    HEADER = auto()
    NAME = auto()
    MIDDLE = auto()
    REST = auto()
    BADGE = auto()


class Doubt(Struct, frozen=True):
    """A question for the user, and the choice that answers it."""

    words: str
    settled_by: RosterChoice


class Columns(Struct, frozen=True):
    """Where a sheet has its header, names and badges. Columns count from 1, and 0 is none."""

    header: SheetRow | None
    name: tuple[int, ...]
    """With none, each row is a name and perhaps a badge, which is known by its digits."""
    badge: int
    doubt: Doubt | None = None


_Name = tuple[tuple[int, ...], Doubt | None]
_Badge = tuple[int, Doubt | None]
"""Each is the best guess at the columns, and any doubt about it."""


def _doubt(header: SheetRow | None, words: str, settled_by: RosterChoice) -> Doubt:
    return Doubt(in_row(header.number, words) if header else words, settled_by)


def _is_it_in_the_name(column: str) -> str:
    return tr("is {column} part of the name?", column=column)


def _plain(title: str) -> str:
    return " ".join(plain_letters(title).split())


def _titled(row: SheetRow, title: str) -> list[int]:
    wanted = _plain(title)
    return [column for column, cell in enumerate(row.cells, 1) if _plain(cell) == wanted]


def _chosen_header(rows: Sequence[SheetRow], number: int) -> SheetRow | None:
    header = next((each for each in rows if each.number == number), None)
    if number and not header:
        raise InputError(tr("row {row} is empty, so it is no header", row=number))
    return header


def _find_header(rows: Sequence[SheetRow], choices: Choices) -> SheetRow | None:
    if choices.header is not None:
        return _chosen_header(rows, choices.header)
    titles = [each for each in (*choices.name, choices.badge) if each and not each.isdecimal()]
    if titles:
        for row in rows[:HEADER_WITHIN]:
            if all(_titled(row, title) for title in titles):
                return row
    return likeliest_header(rows)


def _chosen_column(wanted: str, header: SheetRow | None, width: int) -> int:
    """Finds the column that the user gave by its title or its number."""
    matches = []
    if wanted.isdecimal():
        if len(wanted) <= _MOST_DIGITS_IN_A_COLUMN and int(wanted) <= width:
            return int(wanted)
    elif header:
        matches = _titled(header, wanted)
    if len(matches) == 1:
        return matches[0]
    column = quoted(wanted)
    if not header:
        raise InputError(tr("there is no column {column}", column=column))
    titles = ", ".join(map(quoted, header.filled[:_MOST_TITLES_NAMED]))
    if matches:
        raise InputError(
            tr("two columns are {column}: the header has {titles}", column=column, titles=titles)
        )
    raise InputError(
        tr("there is no column {column}: the header has {titles}", column=column, titles=titles)
    )


def _values(body: Sequence[SheetRow], column: int) -> list[str]:
    return [each.cell(column) for each in body if each.cell(column)]


def _parts_of_the_name(header: SheetRow | None) -> list[list[int]]:
    """Lists, for each part of the name in order, the columns that the header calls so."""
    kinds = kinds_in(header)
    if ColumnKind.FIRST_NAME in kinds and ColumnKind.LAST_NAME in kinds:
        return [kinds[ColumnKind.FIRST_NAME], kinds[ColumnKind.LAST_NAME]]
    # Beside a lone first or last name, a column called Name is the other half.
    parts = [
        kinds[each]
        for each in (ColumnKind.FIRST_NAME, ColumnKind.NAME, ColumnKind.LAST_NAME)
        if each in kinds
    ]
    if not parts and ColumnKind.PERSON in kinds:
        return [kinds[ColumnKind.PERSON]]
    return parts


def _repeats(body: Sequence[SheetRow], half: int, whole: int) -> bool:
    """Whether one column has, on every row, only a part of what another has."""
    return all(row.cell(half).casefold() in row.cell(whole).casefold() for row in body)


def _name_by_header(header: SheetRow, parts: list[list[int]], body: Sequence[SheetRow]) -> _Name:
    kinds = kinds_in(header)
    name = tuple(columns[0] for columns in parts)
    if any(len(columns) > 1 for columns in parts):
        return name, _doubt(header, tr("two columns could be the name"), RosterChoice.NAME)
    if len(name) == 2:
        for whole, half in (name, reversed(name)):
            if whole in kinds.get(ColumnKind.NAME, ()) and _repeats(body, half, whole):
                return (whole,), None
        return name, None
    (column,) = name
    if kinds.keys() == {ColumnKind.PERSON} and column != 1:
        question = tr("is {column} the header of the names?", column=quoted(header.cell(column)))
        return name, _doubt(header, question, RosterChoice.NAME)
    if ColumnKind.FIRST_NAME in kinds or ColumnKind.LAST_NAME in kinds:
        for other, title in enumerate(header.cells, 1):
            if other != column and "name" in letters(title):
                return name, _doubt(header, _is_it_in_the_name(quoted(title)), RosterChoice.NAME)
    return name, None


def _is_mostly_words(values: Sequence[str]) -> bool:
    return 2 * sum(map(has_digit, values)) < len(values)


def _name_by_values(header: SheetRow | None, body: Sequence[SheetRow], width: int) -> _Name:
    if not header and 2 * sum(row.is_name_and_badge for row in body) > len(body):
        return (), None
    of_words = [column for column in range(1, width + 1) if _is_mostly_words(_values(body, column))]
    column = of_words[0] if of_words else 1
    # A header that is partly understood would have been understood here too, if this were the name.
    is_called_otherwise = header and kinds_in(header) and header.cell(column)
    if len(of_words) == 1 and not is_called_otherwise:
        return (column,), None
    return (column,), Doubt(tr("cannot tell which column is the name"), RosterChoice.NAME)


def _find_name(header: SheetRow | None, body: Sequence[SheetRow], width: int) -> _Name:
    parts = _parts_of_the_name(header)
    if header and parts:
        return _name_by_header(header, parts, body)
    return _name_by_values(header, body, width)


def _name_column(column: SpareColumn) -> str:
    return quoted(column.title) if column.title else tr("column {number}", number=column.number)


def _badge_by_header(
    header: SheetRow, titled: Sequence[int], body: Sequence[SheetRow], name: Sequence[int]
) -> _Badge:
    badge = titled[0]
    rivals = [each for each in spare_columns(header, body, (*name, badge)) if each.may_be_badge]
    if ColumnKind.BADGE in kinds_in(header):
        rivals = [each for each in rivals if each.is_called_badge]
    if len(titled) > 1 or rivals:
        return badge, _doubt(header, tr("two columns could be the badge"), RosterChoice.BADGE)
    title = header.cell(badge)
    counts_rows = all(value == str(at) for at, value in enumerate(_values(body, badge), 1))
    if counts_rows and _MAY_COUNT_ROWS.fullmatch(title):
        words = tr("{column} only counts the rows, unless it is the badge", column=quoted(title))
        return 0, _doubt(header, words, RosterChoice.BADGE)
    return badge, None


def _badge_by_values(
    header: SheetRow | None, body: Sequence[SheetRow], name: Sequence[int]
) -> _Badge:
    spare = spare_columns(header, body, name)
    badge = next((each for each in spare if each.may_be_badge), None)
    if not badge:
        return 0, None
    is_one_of_a_pair = len(spare) == 1 and badge.number <= 2
    if is_one_of_a_pair and not header:
        return badge.number, None
    question = tr("is {column} the badge?", column=_name_column(badge))
    return badge.number, _doubt(header, question, RosterChoice.BADGE)


def _find_badge(header: SheetRow | None, body: Sequence[SheetRow], name: Sequence[int]) -> _Badge:
    if not name:
        return 0, None
    kinds = kinds_in(header)
    titled = kinds.get(ColumnKind.BADGE) or kinds.get(ColumnKind.NUMBER, [])
    titled = [column for column in titled if column not in name]
    if header and titled:
        return _badge_by_header(header, titled, body, name)
    return _badge_by_values(header, body, name)


def _more_of_the_name(
    header: SheetRow | None, body: Sequence[SheetRow], name: tuple[int, ...], badge: int
) -> _Name:
    """Asks about any other column of words. Beside names of one word, it is shown as the other half."""
    if header:
        if len(name) == 1 and "full" in letters(header.cell(name[0])):
            return name, None
        # A column that the header has no cell for is a comma in a name, and its own row is asked about.
        body = [row for row in body if len(row.cells) <= len(header.cells)] or body
    names = [" ".join(map(row.cell, name)) for row in body if len(row.filled) > 1]
    spare = spare_columns(header, body, (*name, badge))
    column = next((each for each in spare if each.may_be_in_name(names)), None)
    if not column:
        return name, None
    question = _is_it_in_the_name(_name_column(column))
    if len(name) > 1:
        return name, _doubt(header, question, RosterChoice.MIDDLE)
    if any(" " in each for each in names):
        return name, _doubt(header, question, RosterChoice.REST)
    if name[0] in kinds_in(header).get(ColumnKind.LAST_NAME, ()):
        return (column.number, *name), _doubt(header, question, RosterChoice.NAME)
    return (*name, column.number), _doubt(header, question, RosterChoice.REST)


def find_columns(rows: Sequence[SheetRow], choices: Choices) -> Columns:
    """Takes what the user has settled, and finds the rest. Of several doubts, one about the name comes first."""
    header = _find_header(rows, choices)
    width = max(len(each.cells) for each in rows)
    header_number = header.number if header else 0
    body = [each for each in rows if not each.hidden and each.number > header_number]

    name_doubt = None
    if choices.name:
        name = tuple(_chosen_column(each, header, width) for each in choices.name)
    else:
        name, name_doubt = _find_name(header, body, width)

    badge_doubt = None
    if choices.badge:
        badge = _chosen_column(choices.badge, header, width)
        if not name:
            name = (2,) if badge == 1 else (1,)
    else:
        badge, badge_doubt = _find_badge(header, body, name)
    if badge and badge in name:
        badge_doubt = Doubt(
            tr("one column cannot be both the name and the badge"), RosterChoice.BADGE
        )

    rest_doubt = None
    if name and not choices.name:
        name, rest_doubt = _more_of_the_name(header, body, name, badge)
    return Columns(header, name, badge, name_doubt or rest_doubt or badge_doubt)
