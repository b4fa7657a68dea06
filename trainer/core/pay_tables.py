"""Reads a pay table as a casino writes it."""

import re

from msgspec import Struct

from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.language import Phrase
from trainer.core.pays import WIN, Line, PayTable, read_odds

MOST_LINES = 12
_RANGE = r"([0-9]{1,4})(?:(?:-|–|—|to|\.\.)([0-9]{1,4})|(\+|ormore))?"


class PayKeys(Struct, frozen=True):
    """What the lines of one table can be about: numbers from 0 to `top`, and named hands."""

    about: Phrase
    top: int
    names: tuple[str, ...] = ()
    high_first: bool = False


def as_typed(table: PayTable) -> str | dict[str, str]:
    lines = {line.key: str(line.odds) for line in table.lines}
    return lines.get(WIN) or lines


def _read_key(typed: str, keys: PayKeys) -> tuple[str, set[int | str]]:
    """The key in its usual spelling, and the results that it covers."""
    bare = re.sub(r"\s", "", typed.lower())
    for name in keys.names:
        if re.sub("[-_]", "", bare) == name.replace("-", ""):
            return name, {name}
    found = re.fullmatch(_RANGE, bare)
    if not found:
        names = "".join(f", or {name}" for name in keys.names)
        raise InputError(f"use a number of {keys.about}, a range such as 6-8{names}")
    low = int(found[1])
    high = keys.top if found[3] else int(found[2] or found[1])
    if not low <= high <= keys.top:
        raise InputError(f"{keys.about} run upwards from 0 to {keys.top}")
    return str(low) if low == high else f"{low}-{high}", set(range(low, high + 1))


def read_pay_table(
    bet: str, given: object, keys: PayKeys | None, path: tuple[str, ...]
) -> PayTable:
    """Reads one bet's lines, or with no `keys` its one price. Lines given as pairs may repeat."""
    pairs = tuple(given.items()) if isinstance(given, dict) else given
    if keys and not isinstance(pairs, tuple):
        raise FieldError(path, 'this bet takes a table of lines, such as 3 = "2:1"')
    if not keys and isinstance(pairs, tuple):
        raise FieldError(path, f'this bet has one price, such as {bet} = "3:1"')
    pairs = pairs if isinstance(pairs, tuple) else ((WIN, given),)
    if len(pairs) > MOST_LINES:
        raise FieldError(path, f"a table has {MOST_LINES} lines at most")
    lines: dict[Line, set[int | str]] = {}
    for typed, odds in pairs:
        try:
            key, covers = _read_key(typed, keys) if keys else (WIN, set())
            if other := next((line for line, taken in lines.items() if taken & covers), None):
                raise InputError(f"this line overlaps the line {other.key}")
            lines[Line(key, read_odds(str(odds)))] = covers
        except InputError as error:
            where = (*path, quoted(typed)[1:-1]) if keys else path
            raise FieldError(where, error) from None
    # One order, so that the same table is the same rules however it was written.
    way = -1 if keys and keys.high_first else 1
    numbers = {
        line: [each for each in covers if isinstance(each, int)] for line, covers in lines.items()
    }
    return PayTable(
        bet, tuple(sorted(lines, key=lambda line: [way * n for n in numbers[line][:1]]))
    )
