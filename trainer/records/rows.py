"""How values go into the records' rows, and how content gets its id."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta, timezone
from functools import lru_cache

import msgspec

from trainer.core.rules import Rules

DAMAGE_MARK = "\0"
MICROSECONDS_A_SECOND = 10**6
Db = sqlite3.Connection
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def to_json(value: object) -> str:
    """Writes a value as compact JSON, for a text column or a query."""
    return msgspec.json.encode(value).decode()


def sha256(text: str) -> bytes:
    """Hashes text, as UTF-8."""
    return hashlib.sha256(text.encode()).digest()


def digest(*parts: str) -> int:
    """Gives content an id that is the same on every computer, and fits an SQLite row id."""
    return int.from_bytes(sha256("\n".join(parts))[:8], signed=True)


@lru_cache(maxsize=32)
def rules_id(rules: Rules) -> int:
    """Gives equal rules one id, however they were made."""
    return digest(to_json(rules.non_defaults))


def microseconds(at: datetime) -> int:
    """Turns a moment into what a row holds: microseconds since 1970."""
    return (at - _EPOCH) // _MICROSECOND


def zone_of(at: datetime) -> int:
    """Gives the seconds by which a moment's time zone is ahead of UTC."""
    return round((at.utcoffset() or timedelta()).total_seconds())


def from_microseconds(count: int, zone: int = 0) -> datetime:
    """Turns what a row holds back into a moment, in a zone that is so many seconds ahead of UTC."""
    moment = _EPOCH + count * _MICROSECOND
    return moment.astimezone(timezone(timedelta(seconds=zone)))


def run_script(db: Db, script: str) -> None:
    """Runs statements inside the open transaction, which `executescript` would commit first."""
    for statement in script.split(";"):
        db.execute(statement)


def _marked(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeError:
        return data.decode(errors="replace") + DAMAGE_MARK


@contextmanager
def reading_anything(db: Db) -> Iterator[None]:
    """Has damaged text read with `DAMAGE_MARK` after it, so that one row does not stop a query."""
    db.text_factory = _marked
    try:
        yield
    finally:
        db.text_factory = str
