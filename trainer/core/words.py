"""Small pieces of English."""

import re
from collections.abc import Iterable
from datetime import date
from fractions import Fraction


def counted(number: int, noun: str) -> str:
    """Writes a number with its noun.

    >>> counted(1, "set"), counted(0, "Side Card"), counted(2, "miss")
    ('1 set', '0 Side Cards', '2 misses')
    """
    plural = noun + ("es" if noun.endswith(("s", "ch")) else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Joins items as a list in a sentence.

    >>> listed("abc")
    'a, b and c'
    """
    *first, final = [*items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def sentence(text: str) -> str:
    """Gives text a capital and a full stop.

    >>> sentence("the Ante wins")
    'The Ante wins.'
    """
    # A key or a file's name at the start keeps its case.
    first = text[:1] if re.match(r"\S*[._]\S", text) else text[:1].upper()
    return f"{first}{text[1:]}" + ("." if not text.endswith((".", "?")) else "")


def day_in_words(day: date) -> str:
    """Writes a day that is near enough to need no year.

    >>> day_in_words(date(2030, 1, 7))
    'Monday 7 January'
    """
    return f"{day:%A} {day.day} {day:%B}"


def percent(share: Fraction | float, places: int = 1) -> str:
    return f"{float(share) * 100:.{places}f}%"


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """Finds the known name that a typed one most likely means.

    >>> nearest("knockot", ["rummy", "knockout"])
    'knockout'
    """
    # Imported late: only a mistyped name needs it.
    from difflib import get_close_matches

    return next(iter(get_close_matches(typed, list(known), 1)), None)
