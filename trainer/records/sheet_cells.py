"""What an export hands to the writers of CSV and XLSX."""

from collections.abc import Iterable, Sequence

Rows = Iterable[Sequence[object]]
"""The first row is the heading."""


class Digits(str):
    """A code, such as a badge number, that a spreadsheet must not turn into a number or a date."""
