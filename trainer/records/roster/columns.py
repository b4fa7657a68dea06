"""Finds a roster's header row, and which columns hold the name and the badge. It asks before it guesses."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from trainer.core.errors import InputError, quoted
from trainer.core.text import plain_letters
from trainer.records.roster.rows import SheetRow, has_digit
from trainer.records.roster.spare_columns import SpareColumn, spare_columns

HEADER_WITHIN = 30
_JOBS = "dealer|trainee|student"
_WHO = f"({_JOBS}|employee|emp|staff|person|teammember|worker|participant|attendee|associate|colleague|learner)s?"
_NUMBER = "(number|num|nbr|nr|no|n|id|code|card)"
_HEADERS = {
    "name": f"({_WHO})?(full|legal){{0,2}}names?(lastfirst|firstlast)?",
    "first": f"({_WHO})?(legal)?(first(name)?|namefirst|othernames|fname|givennames?|forename)",
    "last": f"({_WHO})?(legal)?(last(name)?|namelast|lname|surname|familyname)",
    "badge": f"({_WHO}|id)?badges?{_NUMBER}{{0,3}}",
    "number": f"({_WHO}|payroll|clock|id)?{_NUMBER}{{1,3}}",
    "who": _WHO,
}
"""By a header's letters alone. "number" and "who" serve where "badge" and "name" are missing."""
_LONGEST_TITLE = 80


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


class Doubt(Struct, frozen=True):
    words: str
    settled_by: str = ""
    """The field of `Choices` that answers it, or which part of the name does: "middle" or "rest"."""


class Columns(Struct, frozen=True):
    header: SheetRow | None
    name: tuple[int, ...]
    """With none, each row is a name and perhaps a badge, which is known by its digits."""
    badge: int
    doubt: Doubt | None = None


def is_name_and_badge(row: SheetRow) -> bool:
    """Whether a row has no more than one of each, in either order."""
    return sum(not has_digit(each) for each in row.filled) < 2 > sum(map(has_digit, row.filled))


def letters(title: str) -> str:
    text = title[:_LONGEST_TITLE].lower().replace("#", "no")
    return re.sub(r"\((?!first|last|surname).*\)|[^a-z]", "", text).replace(
        "namelastnamefirstname", "namelastfirst"
    )


def _kinds(row: SheetRow) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for at, title in enumerate(map(letters, row.cells), 1):
        if kind := title and next(
            (k for k, pattern in _HEADERS.items() if re.fullmatch(pattern, title)), ""
        ):
            found.setdefault(kind, []).append(at)
    return found


def is_title(row: SheetRow) -> bool:
    """Whether a row is only a word such as "Dealers"."""
    return len(row.filled) == 1 and bool({"who", "name"} & set(_kinds(row)))


def _headers(rows: Sequence[SheetRow]) -> Iterator[tuple[int, SheetRow]]:
    """Scores the rows that could be the header. "Dealer" is also a job, so it needs more to back it."""
    shown = [each for each in rows[:HEADER_WITHIN] if not each.hidden]
    for at, row in enumerate(shown):
        kinds = _kinds(row)
        width = len(row.filled)
        is_first = all(len(each.filled) < width for each in shown[:at]) or not at
        if {"name", "first", "last"} & set(kinds):
            if is_first or len(kinds) > 1 or all(len(each.filled) == 1 for each in shown[:at]):
                yield 1 + 2 * len(kinds), row
            else:
                yield 1, row
        elif "who" in kinds and (is_first or len(kinds) > 1) and not any(map(has_digit, row.cells)):
            is_job = all(re.fullmatch(_JOBS, letters(row.cell(c))) and c > 1 for c in kinds["who"])
            below = [has_digit(" ".join(each.cells)) for each in shown[at + 1 :]]
            if len(kinds) > 1 or not (is_job or (width == 1 and all(below))):
                yield 2 * len(kinds), row


def header_score(rows: Sequence[SheetRow]) -> int:
    return max((score for score, _ in _headers(rows)), default=0)


def _titled(row: SheetRow, wanted: str) -> list[int]:
    plain = " ".join(plain_letters(wanted).split())
    return [
        at for at, each in enumerate(row.cells, 1) if " ".join(plain_letters(each).split()) == plain
    ]


def _find_header(rows: Sequence[SheetRow], choices: Choices) -> SheetRow | None:
    if choices.header is not None:
        found = next((each for each in rows if each.number == choices.header), None)
        if choices.header and not found:
            raise InputError(f"row {choices.header} is empty, so it is no header")
        return found
    top = rows[:HEADER_WITHIN]
    titles = [each for each in (*choices.name, choices.badge) if each and not each.isdecimal()]
    if found := next((row for row in top if titles and all(_titled(row, e) for e in titles)), None):
        return found
    if scored := list(_headers(rows)):
        return max(scored, key=lambda each: each[0])[1]
    # A header in words that are not known here has no digit, over rows that have.
    wide = [each for each in top if len(each.filled) > 1]
    coded = [has_digit(" ".join(each.cells)) for each in wide]
    return wide[0] if coded[1:] and not coded[0] and 2 * sum(coded) >= len(coded) else None


def _column(wanted: str, header: SheetRow | None, width: int) -> int:
    found = _titled(header, wanted) if header and not wanted.isdecimal() else []
    if len(found) == 1:
        return found[0]
    if wanted.isdecimal() and len(wanted) < 4 and int(wanted) <= width:
        return int(wanted)
    titles = f": the header has {', '.join(map(quoted, header.filled[:8]))}" if header else ""
    raise InputError(
        f"{'two columns are' if found else 'there is no column'} {quoted(wanted)}{titles}"
    )


def _values(body: Sequence[SheetRow], column: int) -> list[str]:
    return [each.cell(column) for each in body if each.cell(column)]


def _find_name(
    header: SheetRow | None, body: Sequence[SheetRow], width: int
) -> tuple[tuple[int, ...], str]:
    """Gives the columns, and any doubt about them."""
    kinds = _kinds(header) if header else {}
    # Beside a lone first or last name, a column called Name is the other half.
    order = ("first", "last") if {"first", "last"} <= set(kinds) else ("first", "name", "last")
    found = [kinds[each] for each in order if each in kinds] or [
        kinds[each] for each in ("who",) if each in kinds
    ]
    if header and found:
        chosen = tuple(each[0] for each in found)
        if any(each[1:] for each in found):
            return chosen, f"row {header.number}: two columns could be the name"
        if len(chosen) == 2 and (whole := kinds.get("name", [0])[0]) in chosen:
            half = sum(chosen) - whole
            if all(each.cell(half).casefold() in each.cell(whole).casefold() for each in body):
                return (whole,), ""
        if set(kinds) == {"who"} and chosen != (1,):
            return (
                chosen,
                f"row {header.number}: is {quoted(header.cell(chosen[0]))} the header of the names?",
            )
        others = [
            e for at, e in enumerate(header.cells, 1) if at not in chosen and "name" in letters(e)
        ]
        if len(chosen) == 1 and {"first", "last"} & set(kinds) and others:
            return chosen, f"row {header.number}: is {quoted(others[0])} part of the name?"
        return chosen, ""
    if not header and 2 * sum(map(is_name_and_badge, body)) > len(body):
        return (), ""
    words = [
        c
        for c in range(1, width + 1)
        if (v := _values(body, c)) and 2 * sum(map(has_digit, v)) < len(v)
    ]
    is_sure = len(words) == 1 and not (header and kinds and header.cell(words[0]))
    return (words[0] if words else 1,), "" if is_sure else "cannot tell which column is the name"


def _which(header: SheetRow | None, column: SpareColumn, asked: str) -> str:
    """Writes a question about a column."""
    where = f"row {header.number}: " if header else ""
    called = quoted(column.title) if column.title else f"column {column.number}"
    return f"{where}is {called} {asked}?"


def _find_badge(
    header: SheetRow | None, body: Sequence[SheetRow], name: Sequence[int]
) -> tuple[int, str]:
    """Gives the column, or 0 for none, and any doubt about it."""
    kinds = _kinds(header) if header else {}
    found = [each for each in kinds.get("badge") or kinds.get("number", []) if each not in name]
    spare = spare_columns(header, body, (*name, *found[:1]))
    rivals = [each for each in spare if each.may_be_badge]
    if header and found:
        title = header.cell(found[0])
        values = _values(body, found[0])
        if "badge" in kinds:
            rivals = [each for each in rivals if each.is_called_badge]
        counts_rows = values == [str(n + 1) for n in range(len(values))]
        if found[1:] or rivals:
            return found[0], f"row {header.number}: two columns could be the badge"
        if counts_rows and re.fullmatch(r"(#|no|nr|num|number)\W*", title, re.I):
            return (
                0,
                f"row {header.number}: {quoted(title)} only counts the rows, unless it is the badge",
            )
        return found[0], ""
    if not rivals:
        return 0, ""
    is_sure = len(spare) == 1 and rivals[0].number <= 2 and not rivals[0].title and not header
    return rivals[0].number, "" if is_sure else _which(header, rivals[0], "the badge")


def _more_of_the_name(
    header: SheetRow | None, body: Sequence[SheetRow], name: tuple[int, ...], badge: int
) -> tuple[tuple[int, ...], Doubt | None]:
    """Asks about any other column of words. Beside names of one word, it is shown as the other half."""
    if header and len(name) == 1 and "full" in letters(header.cell(name[0])):
        return name, None
    names = [" ".join(map(each.cell, name)) for each in body if len(each.filled) > 1]
    for column in spare_columns(header, body, (*name, badge)):
        if column.may_be_in_name(names):
            words = _which(header, column, "part of the name")
            if len(name) > 1:
                return name, Doubt(words, "middle")
            if any(" " in each for each in names):
                return name, Doubt(words, "rest")
            is_surname = bool(header and name[0] in _kinds(header).get("last", ()))
            both = (column.number, *name) if is_surname else (*name, column.number)
            return both, Doubt(words, "name" if is_surname else "rest")
    return name, None


def find_columns(rows: Sequence[SheetRow], choices: Choices) -> Columns:
    header = _find_header(rows, choices)
    width = max(len(each.cells) for each in rows)
    below = header.number if header else 0
    body = [each for each in rows if not each.hidden and each.number > below]
    if choices.name:
        name = tuple(_column(each, header, width) for each in choices.name)
        name_doubt = ""
    else:
        name, name_doubt = _find_name(header, body, width)
    if choices.badge:
        badge = _column(choices.badge, header, width)
        badge_doubt = ""
        name = name or (2 if badge == 1 else 1,)
    else:
        badge, badge_doubt = _find_badge(header, body, name) if name else (0, "")
    if badge and badge in name:
        badge_doubt = "one column cannot be both the name and the badge"
    doubt = Doubt(name_doubt, "name") if name_doubt else None
    if name and not choices.name:
        # A column that the header has no cell for is a comma in a name, and its own row is asked about.
        within = [each for each in body if not header or len(each.cells) <= len(header.cells)]
        name, about_the_rest = _more_of_the_name(header, within or body, name, badge)
        doubt = doubt or about_the_rest
    if badge_doubt and not doubt:
        doubt = Doubt(badge_doubt, "badge")
    return Columns(header, name, badge, doubt)
