"""Reads the TOML that people write by hand: house rules, and rounds."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from trainer.core.errors import FieldError, InputError, quoted
from trainer.core.money import DOLLAR, dollars, read_amount
from trainer.core.words import listed, nearest

Fields = dict[str, Any]
_DEEPEST = 10
_LARGEST_NUMBER = 10**15
_TOO_DEEP = f"a key or a list in it is more than {_DEEPEST} levels deep"
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\n\\])*+"|'[^'\n]*+')[ \t]*+){50}""")
"""The parser's time grows with the square of a key's dots."""
_PLAIN_TEXT = str.maketrans("“”‘’\u00a0", "\"\"'' ")


def known_keys(given: object, keys: Sequence[str], *path: str) -> Fields:
    """Gives a table with its keys in their usual spelling, and refuses any that is unknown."""
    if not isinstance(given, dict):
        raise FieldError(path, f"this should be a table, such as [{'.'.join(path)}]")
    found: Fields = {}
    for typed, value in given.items():
        key = re.sub(r"[\s-]+", "_", typed.strip().lower())
        if key not in keys:
            near = nearest(key, keys)
            advice = f"did you mean {near}?" if near else f"the keys here are {listed(keys)}"
            raise FieldError((*path, quoted(typed)[1:-1]), f"unknown key; {advice}")
        if key in found:
            raise FieldError((*path, key), "given twice")
        found[key] = value
    return found


def read_switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "false", "no"):
        raise InputError(f"{quoted(word)} is neither true nor false")
    return word in ("true", "yes")


def _check_size(value: object, depth: int = 0) -> None:
    if depth > _DEEPEST:
        raise InputError(_TOO_DEEP)
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise InputError("a number in it is far too large")
    for each in (
        value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    ):
        _check_size(each, depth + 1)


def parse_toml(text: str) -> Fields:
    if _LONG_KEY.search(text):
        raise InputError(_TOO_DEEP)
    try:
        try:
            fields = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # A word processor curls quotes and hardens spaces; an old Mac ends lines with CR.
            fields = tomllib.loads("\n".join(text.translate(_PLAIN_TEXT).splitlines()))
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        line = text.splitlines()[int(found[1]) - 1 :][:1] if found else []
        where = f" in {quoted(line[0].strip())}" if line else ""
        raise InputError(
            f'this is not TOML{where}: {error}. Text and odds go in quotes, as in "3:1"'
        ) from None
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


def read_dollars(value: object, least: int, most: int) -> int:
    cents = 0 if str(value).strip().lower() in ("", "none") else read_amount(str(value))
    if cents % DOLLAR or not least <= cents <= most:
        raise InputError(
            f"use whole dollars from {dollars(least)} to {dollars(most)}, not {dollars(cents)}"
        )
    return cents


def write_amount(cents: int) -> float:
    return cents / DOLLAR if cents % DOLLAR else cents // DOLLAR
