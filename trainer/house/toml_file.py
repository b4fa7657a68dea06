"""Reads the TOML that people write by hand: house rules, and rounds."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from trainer.core.errors import FieldError, InputError, quoted, shown_key
from trainer.core.language import Phrase, tr
from trainer.core.money import DOLLAR, dollars, read_amount
from trainer.core.words import listed, nearest

Fields = dict[str, Any]
_DEEPEST = 10
_LARGEST_NUMBER = 10**15
_TOO_DEEP = Phrase("a key or a list in it is more than {most} levels deep", most=_DEEPEST)
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\n\\])*+"|'[^'\n]*+')[ \t]*+){50}""")
"""The parser's time grows with the square of a key's dots."""
_PLAIN_TEXT = str.maketrans("“”‘’\u00a0", "\"\"'' ")


def _describe_unknown_key(key: str, keys: Sequence[str]) -> str:
    meant = nearest(key, keys)
    if meant:
        return tr("unknown key; did you mean {key}?", key=meant)
    return tr("unknown key; the keys here are {keys}", keys=listed(keys))


def known_keys(given: object, keys: Sequence[str], *path: str) -> Fields:
    """Gives a table with its keys in their usual spelling, and refuses any that is unknown."""
    if not isinstance(given, dict):
        raise FieldError(path, tr("this should be a table, such as [{key}]", key=".".join(path)))
    fields: Fields = {}
    for typed, value in given.items():
        key = re.sub(r"[\s-]+", "_", typed.strip().lower())
        if key not in keys:
            raise FieldError((*path, shown_key(typed)), _describe_unknown_key(key, keys))
        if key in fields:
            raise FieldError((*path, key), tr("given twice"))
        fields[key] = value
    return fields


def read_switch(value: object) -> bool:
    """Reads true or false, which may also be written as yes or no."""
    word = str(value).strip().lower()
    if word in ("true", "yes"):
        return True
    if word in ("false", "no"):
        return False
    raise InputError(
        tr("{typed} is neither {one} nor {other}", typed=quoted(word), one="true", other="false")
    )


def _check_size(value: object, depth: int = 0) -> None:
    if depth > _DEEPEST:
        raise InputError(str(_TOO_DEEP))
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise InputError(tr("a number in it is far too large"))
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            _check_size(each, depth + 1)


def _parse_leniently(text: str) -> Fields:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # A word processor curls quotes and hardens spaces; an old Mac ends lines with CR.
        lines = text.translate(_PLAIN_TEXT).splitlines()
        return tomllib.loads("\n".join(lines))


def _describe_bad_toml(text: str, error: Exception) -> str:
    # The parser gives the line's number only in its message.
    place = re.search(r"line (\d+)", str(error))
    number = int(place[1]) if place else 0
    lines = text.splitlines()
    if 1 <= number <= len(lines):
        return tr(
            'this is not TOML in {line}: {cause}. Text and odds go in quotes, as in "3:1"',
            line=quoted(lines[number - 1].strip()),
            cause=error,
        )
    return tr('this is not TOML: {cause}. Text and odds go in quotes, as in "3:1"', cause=error)


def parse_toml(text: str) -> Fields:
    """Parses TOML as any editor saves it, and refuses what is too deep or too large to work with."""
    if _LONG_KEY.search(text):
        raise InputError(str(_TOO_DEEP))
    try:
        fields = _parse_leniently(text)
    except (ValueError, RecursionError) as error:
        raise InputError(_describe_bad_toml(text, error)) from None
    _check_size(fields)
    return fields


@contextmanager
def at_key(*key: str) -> Iterator[None]:
    """Has an error in the block name this key."""
    try:
        yield
    except FieldError:
        raise
    except InputError as error:
        raise FieldError(key, error) from None


@contextmanager
def in_file(file: Path) -> Iterator[None]:
    """Has an error in the block name this file."""
    try:
        yield
    except InputError as error:
        raise InputError(tr("{file}: {cause}", file=file.name, cause=error)) from None


def read_dollars(value: object, least: int, most: int) -> int:
    """Reads whole dollars within these bounds, as cents. Nothing, or "none", is $0."""
    typed = str(value)
    is_nothing = typed.strip().lower() in ("", "none")
    cents = 0 if is_nothing else read_amount(typed)
    if cents % DOLLAR or not least <= cents <= most:
        raise InputError(
            tr(
                "use whole dollars from {least} to {most}, not {amount}",
                least=dollars(least),
                most=dollars(most),
                amount=dollars(cents),
            )
        )
    return cents


def write_amount(cents: int) -> float:
    """Gives cents as a file's number of dollars, with no point if they are whole."""
    return cents / DOLLAR if cents % DOLLAR else cents // DOLLAR
