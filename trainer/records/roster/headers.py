"""Knows a roster's header by its words, and what it says that each column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from trainer.records.roster.rows import SheetRow

HEADER_WITHIN = 30
"""A header is looked for in so many rows."""
_LONGEST_TITLE = 80


class ColumnKind(Enum):
    """What a title says that its column holds."""

    NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    BADGE = auto()
    NUMBER = auto()
    """Such as "Employee ID". It serves where no column is called the badge."""
    PERSON = auto()
    """Such as "Trainee". It serves where no column is called the name."""


_JOBS = "dealer|trainee|student"
_WHO = f"({_JOBS}|employee|emp|staff|person|teammember|worker|participant|attendee|associate|colleague|learner)s?"
_NUMBER = "(number|num|nbr|nr|no|n|id|code|card)"
_PATTERNS = {
    ColumnKind.NAME: f"({_WHO})?(full|legal){{0,2}}names?(lastfirst|firstlast)?",
    ColumnKind.FIRST_NAME: f"({_WHO})?(legal)?(first(name)?|namefirst|othernames|fname|givennames?|forename)",
    ColumnKind.LAST_NAME: f"({_WHO})?(legal)?(last(name)?|namelast|lname|surname|familyname)",
    ColumnKind.BADGE: f"({_WHO}|id)?badges?{_NUMBER}{{0,3}}",
    ColumnKind.NUMBER: f"({_WHO}|payroll|clock|id)?{_NUMBER}{{1,3}}",
    ColumnKind.PERSON: _WHO,
}
"""By a title's letters alone. The first that fits holds."""
_REMARK_OR_SIGN = re.compile(r"\((?!first|last|surname).*\)|[^a-z]")
_NAME_KINDS = {ColumnKind.NAME, ColumnKind.FIRST_NAME, ColumnKind.LAST_NAME}

Kinds = dict[ColumnKind, list[int]]
"""The columns of each kind, from 1."""


def letters(title: str) -> str:
    """Reduces a title to the letters by which it is known.

    >>> letters("Badge # (4 digits)"), letters("Name (Last, First)")
    ('badgeno', 'namelastfirst')
    """
    text = title[:_LONGEST_TITLE].lower().replace("#", "no")
    text = _REMARK_OR_SIGN.sub("", text)
    return text.replace("namelastnamefirstname", "namelastfirst")


def _kind_of(title: str) -> ColumnKind | None:
    if plain := letters(title):
        for kind, pattern in _PATTERNS.items():
            if re.fullmatch(pattern, plain):
                return kind
    return None


def kinds_in(header: SheetRow | None) -> Kinds:
    """Sorts a row's columns by what their titles say. Those that say nothing known are left out."""
    if not header:
        return {}
    kinds = Kinds()
    for column, title in enumerate(header.cells, 1):
        if kind := _kind_of(title):
            kinds.setdefault(kind, []).append(column)
    return kinds


def is_title(row: SheetRow) -> bool:
    """Whether a row is only a word such as "Dealers"."""
    return len(row.filled) == 1 and bool(
        kinds_in(row).keys() & {ColumnKind.PERSON, ColumnKind.NAME}
    )


def _is_a_job_or_a_title(row: SheetRow, columns: Sequence[int], below: Sequence[SheetRow]) -> bool:
    """Whether a word such as "Dealer" is someone's job, or the title of a list, and so heads no column."""
    if all(column > 1 and re.fullmatch(_JOBS, letters(row.cell(column))) for column in columns):
        return True
    return len(row.filled) == 1 and all(each.has_digit for each in below)


def _score(row: SheetRow, above: Sequence[SheetRow], below: Sequence[SheetRow]) -> int:
    """Scores a row as the header, or gives 0. Each known kind adds two, and a column called the name adds one."""
    kinds = kinds_in(row)
    has_several = len(kinds) > 1
    is_widest_yet = all(len(each.filled) < len(row.filled) for each in above)
    if kinds.keys() & _NAME_KINDS:
        is_under_titles = all(len(each.filled) == 1 for each in above)
        if has_several or is_widest_yet or is_under_titles:
            return 2 * len(kinds) + 1
        return 1
    if ColumnKind.PERSON not in kinds or row.has_digit:
        return 0
    if has_several or (
        is_widest_yet and not _is_a_job_or_a_title(row, kinds[ColumnKind.PERSON], below)
    ):
        return 2 * len(kinds)
    return 0


def _best(rows: Sequence[SheetRow]) -> tuple[int, SheetRow | None]:
    shown = [each for each in rows[:HEADER_WITHIN] if not each.hidden]
    best_score = 0
    best_row = None
    for at, row in enumerate(shown):
        score = _score(row, shown[:at], shown[at + 1 :])
        if score > best_score:
            best_score = score
            best_row = row
    return best_score, best_row


def header_score(rows: Sequence[SheetRow]) -> int:
    """Says how surely some rows have a header in known words. With none, it is 0."""
    score, _ = _best(rows)
    return score


def likeliest_header(rows: Sequence[SheetRow]) -> SheetRow | None:
    """Finds the header by its words, or else by its look."""
    _, header = _best(rows)
    if header:
        return header
    # A header in words that are not known here has no digit, over rows that have.
    wide = [each for each in rows[:HEADER_WITHIN] if len(each.filled) > 1]
    with_digits = sum(each.has_digit for each in wide)
    if len(wide) > 1 and not wide[0].has_digit and 2 * with_digits >= len(wide):
        return wide[0]
    return None
