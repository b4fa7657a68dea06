"""Writes a cell's value as Excel's number format shows it, so that a badge keeps its zeros and letters."""

import re

from msgspec import Struct

_EXACT_BELOW = 10**15
_TOKEN = re.compile(r'"([^"]*)"|\\(.)|(\[[^\]]*\]|[_*].)|(General|.)')
"""Words in quotes, an escaped letter, a colour or padding that shows nothing, or a code."""
_CONDITION = re.compile(r"\[[<>=]")
_DIGIT_CODES = ("0", "#", "?")
_VALUE_CODES = ("@", "General")
_INEXACT_CODES = ("%", "E", "e", "/")
_UNSEEN_CODES = (",", "#", "?")


class _Token(Struct, frozen=True):
    code: str
    text: str
    """What it shows, unless the value takes its place."""


def _tokens(section: str) -> list[_Token]:
    return [
        _Token(code, quoted + escaped + code)
        for quoted, escaped, _, code in _TOKEN.findall(section)
    ]


def _with_whole_value(tokens: list[_Token], value: object) -> str:
    return "".join(str(value) if each.code in _VALUE_CODES else each.text for each in tokens)


def _with_digits(tokens: list[_Token], value: int) -> str:
    """The digits fill their places from the right, and the first place takes any that are over."""
    codes = [each.code for each in tokens]
    point = codes.index(".") if "." in codes else len(codes)
    places = [at for at in range(point) if codes[at] in _DIGIT_CODES]
    digits = list(f"{value:,}" if "," in codes else str(value))
    parts = ["" if each.code in _UNSEEN_CODES else each.text for each in tokens]
    for at in reversed(places):
        if digits:
            parts[at] = digits.pop()
    if places:
        parts[places[0]] = "".join(digits) + parts[places[0]]
    return "".join(parts)


def shown(value: object, number_format: str) -> str | None:
    """Writes a cell as its format shows it. One that is a date, or has no exact digits, gets None.

    >>> shown(41, '"D"0000'), shown(1207, "000-000"), shown(1207, "#,##0"), shown("A7", '"B-"@')
    ('D0041', '001-207', '1,207', 'B-A7')
    """
    sections = re.sub("(?i)general", "General", number_format).split(";")
    if isinstance(value, str | bool):
        for_text = next((each for each in sections if "@" in each), "@")
        return _with_whole_value(_tokens(for_text), value)
    if not isinstance(value, int | float):
        return None
    if abs(value) >= _EXACT_BELOW or _CONDITION.search(sections[0]):
        return None
    number = int(value) if value == int(value) else value
    tokens = _tokens(sections[0])
    codes = {each.code for each in tokens}
    if codes.isdisjoint(_DIGIT_CODES):
        return _with_whole_value(tokens, number)
    if not isinstance(number, int) or number < 0 or codes.intersection(_INEXACT_CODES):
        return None
    return _with_digits(tokens, number)
