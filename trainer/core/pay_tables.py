"""Reads a pay table as a casino writes it."""

import re
from collections.abc import Sequence

from msgspec import Struct

from trainer.core.errors import FieldError, InputError, shown_key
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.pays import WIN, Line, PayTable, read_odds
from trainer.core.words import either

MOST_LINES = 12
_RANGE = r"(?P<low>[0-9]{1,4})(?:(?:-|–|—|to|\.\.)(?P<high>[0-9]{1,4})|(?P<or_more>\+|ormore))?"

_Results = set[int | str]
"""What a line covers: some numbers, or one hand's name."""


class PayKeys(Struct, frozen=True):
    """What the lines of one table can be about: numbers from 0 to `top`, and named hands."""

    about: Phrase
    top: int
    names: tuple[str, ...] = ()
    high_first: bool = False


def as_typed(table: PayTable) -> str | dict[str, str]:
    """Writes a pay table as a rules file has it: its one price, or each line's odds by its key."""
    lines = {line.key: str(line.odds) for line in table.lines}
    return lines.get(WIN) or lines


def _describe_keys(keys: PayKeys) -> str:
    if keys.names:
        return tr(
            "use a number of {things}, a range such as 6-8, or {names}",
            things=keys.about,
            names=either(keys.names),
        )
    return tr("use a number of {things}, a range such as 6-8", things=keys.about)


def _read_key(typed: str, keys: PayKeys) -> tuple[str, _Results]:
    """Gives a line's key in its usual spelling, and the results that it covers."""
    bare = re.sub(r"\s", "", typed.lower())
    for name in keys.names:
        if re.sub("[-_]", "", bare) == name.replace("-", ""):
            return name, {name}
    span = re.fullmatch(_RANGE, bare)
    if not span:
        raise InputError(_describe_keys(keys))
    low = int(span["low"])
    high = keys.top if span["or_more"] else int(span["high"] or low)
    if not low <= high <= keys.top:
        raise InputError(
            tr("{things} run upwards from 0 to {top}", things=keys.about, top=keys.top)
        )
    key = str(low) if low == high else f"{low}-{high}"
    return key, set(range(low, high + 1))


def _read_lines(
    pairs: Sequence[tuple[str, object]], keys: PayKeys, path: tuple[str, ...]
) -> dict[Line, _Results]:
    lines: dict[Line, _Results] = {}
    for typed, odds in pairs:
        try:
            key, results = _read_key(typed, keys)
            for other, taken in lines.items():
                if taken & results:
                    raise InputError(tr("this line overlaps the line {key}", key=other.key))
            lines[Line(key, read_odds(str(odds)))] = results
        except InputError as error:
            raise FieldError((*path, shown_key(typed)), error) from None
    return lines


def _in_order(lines: dict[Line, _Results], keys: PayKeys) -> tuple[Line, ...]:
    """Puts named hands first and then numbers, so that one table is the same rules however it is written."""
    named = [line for line in lines if line.key in keys.names]
    numbered = [line for line in lines if line.key not in keys.names]
    numbered.sort(key=lambda line: min(lines[line]), reverse=keys.high_first)
    return (*named, *numbered)


def _read_one_price(bet: str, given: object, path: tuple[str, ...]) -> PayTable:
    if isinstance(given, dict | tuple):
        raise FieldError(path, tr('this bet has one price, such as {bet} = "3:1"', bet=bet))
    try:
        odds = read_odds(str(given))
    except InputError as error:
        raise FieldError(path, error) from None
    return PayTable(bet, (Line(WIN, odds),))


def read_pay_table(
    bet: str, given: object, keys: PayKeys | None, path: tuple[str, ...]
) -> PayTable:
    """Reads one bet's lines, or with no `keys` its one price. Lines given as pairs may repeat."""
    if keys is None:
        return _read_one_price(bet, given, path)
    pairs = tuple(given.items()) if isinstance(given, dict) else given
    if not isinstance(pairs, tuple):
        raise FieldError(path, tr('this bet takes a table of lines, such as 3 = "2:1"'))
    if len(pairs) > MOST_LINES:
        cause = tr_count(
            "a table has {count} line at most", "a table has {count} lines at most", MOST_LINES
        )
        raise FieldError(path, cause)
    lines = _read_lines(pairs, keys, path)
    return PayTable(bet, _in_order(lines, keys))
