"""Finds the columns that a reading leaves unused, and that may hold part of a name or a badge."""

import re
from collections.abc import Sequence

from msgspec import Struct

from trainer.core.text import plain_letters
from trainer.records.roster.rows import SheetRow, has_digit, words_in

_OTHER_FACTS = frozenset(
    """active address age casino certified city class comment comments country course date department dept
    email game games gender group hire hired job language level location mail manager mobile nickname note
    notes phone pit position preferred property remarks role score section shift site start status supervisor
    team telephone title trainer""".split()  # noqa: SIM905
)
_BESIDE_THEM = frozenset(
    "birth code e employee first home id last name no number of s type work".split()  # noqa: SIM905
)


def _adds_to_name(value: str, name: str) -> bool:
    if has_digit(value) or "@" in value:
        return False
    return not set(words_in(value)) <= set(words_in(name))


class SpareColumn(Struct, frozen=True):
    """A column that is neither the name nor the badge, as the sheet is being read."""

    number: int
    title: str
    values: list[str]

    def may_be_in_name(self, names: Sequence[str]) -> bool:
        """Whether it has words that its rows' names, in the same order, do not."""
        pairs = zip(self.values, names, strict=True)
        return any(_adds_to_name(value, name) for value, name in pairs)

    @property
    def may_be_badge(self) -> bool:
        return any(has_digit(each) and "@" not in each for each in self.values)

    @property
    def is_called_badge(self) -> bool:
        return "badge" in plain_letters(self.title)


def _is_some_other_fact(title: str) -> bool:
    """Whether every word of a header is understood, and it is about something else.

    >>> [_is_some_other_fact(each) for each in ("Job Title", "HireDate", "Apellido", "Title and name")]
    [True, True, False, False]
    """
    words = set(words_in(re.sub("(?<=[a-z])(?=[A-Z])", " ", title)))
    return bool(words & _OTHER_FACTS) and words <= _OTHER_FACTS | _BESIDE_THEM


def spare_columns(
    header: SheetRow | None, body: Sequence[SheetRow], used: Sequence[int]
) -> list[SpareColumn]:
    """Lists the unused columns, but for those whose header surely says that they are something else."""
    # A row with one cell is a heading, a total or a note, and says nothing of its column.
    rows = [each for each in body if len(each.filled) > 1]
    width = max((len(each.cells) for each in rows), default=0)
    spare = []
    for column in range(1, width + 1):
        title = header.cell(column) if header else ""
        if column not in used and not _is_some_other_fact(title):
            spare.append(SpareColumn(column, title, [row.cell(column) for row in rows]))
    return spare
