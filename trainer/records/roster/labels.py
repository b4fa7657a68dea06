"""Tells a heading, a total or a note from a dealer's name, and says when it cannot."""

import re
from enum import Enum, auto

from trainer.records.roster.rows import words_in

_NOTE = re.compile(
    r"(generated|printed|exported)( on| by| at|:| \d)|page \d|# \D|end of |sep=", re.IGNORECASE
)
_TOTALS = frozenset(("total", "totals", "subtotal", "subtotals", "headcount"))
_MAYBE_TOTALS = frozenset(("sum", "count"))
"""These are surnames too."""
_HEADINGS = frozenset(
    """attendees class crew dealers department employees group list name names participants pit roster
    shift shifts staff students team trainees""".split()  # noqa: SIM905
)
_BESIDE_THEM = frozenset(
    """afternoon all day dealer early evening for full grand grave graveyard late morning new night of
    records rows sub swing the trainee""".split()  # noqa: SIM905
)


class Likeness(Enum):
    """How surely a cell is a label, and not a name."""

    NONE = auto()
    MAYBE = auto()
    SURE = auto()


def _all_understood(words: list[str]) -> Likeness:
    known = _TOTALS | _HEADINGS | _BESIDE_THEM
    is_sure = all(each in known or each.isdecimal() or len(each) == 1 for each in words)
    return Likeness.SURE if is_sure else Likeness.MAYBE


def like_a_total(text: str) -> Likeness:
    """Judges whether a cell is a total or a note.

    >>> [like_a_total(each).name for each in ("Grand total: 3", "Total Gamma", "Sum", "Ting Sum")]
    ['SURE', 'MAYBE', 'MAYBE', 'NONE']
    """
    words = words_in(text)
    if _NOTE.match(text):
        return Likeness.SURE
    if _TOTALS.intersection(words):
        return _all_understood(words)
    if words and words[0] in _MAYBE_TOTALS and all(map(str.isdecimal, words[1:])):
        return Likeness.SURE if words[1:] else Likeness.MAYBE
    return Likeness.NONE


def like_a_heading(text: str) -> Likeness:
    """Judges whether a cell that is alone on its row is a heading.

    >>> [like_a_heading(each).name for each in ("Day shift", "Tom Pit", "Blue room:", "Sam Day")]
    ['SURE', 'MAYBE', 'SURE', 'NONE']
    """
    words = words_in(text)
    if text.endswith(":"):
        return Likeness.SURE
    return _all_understood(words) if _HEADINGS.intersection(words) else Likeness.NONE
