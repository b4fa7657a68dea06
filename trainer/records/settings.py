"""The settings of a trainee, and of the computer."""

from typing import TypeVar

import msgspec

from trainer.records.packing import pack, unpack
from trainer.records.rows import Db

T = TypeVar("T")
COMPUTER = ""
"""Stands for a profile in settings that belong to the computer."""

HOUSE = "house"
"""The house rules, as TOML."""
RECENT = "recent"
"""Who trained last."""
PIN = "pin"
"""The salted hash of the trainer's PIN."""
RETIRED = "retired"
"""The families of the exams that are no longer offered."""
CHECKLIST = "checklist"
"""What an assessor looks for at an audition."""
CLASS_EXAMS = "class exams"
"""The ids of the exams in the class file that rules here."""
RULES_DATED = "rules dated"
"""When the rules, exams or PIN were last set."""
EDITIONS = "editions"
"""The ids of the changes that led to those rules: see `editions`."""
PURGE_DUE = "purge due"
"""Someone is erased, and some copy in the folder may still hold them."""
LEFT_OUT = "left out"
"""How many damaged rows the last upgrade had to keep apart."""

LESSONS = "lessons"
"""The lessons that a trainee has finished."""
TRAPS_PASSED = "traps passed"
"""The latest faults at the table that came back, and were not made again."""
REDATED = "redated"
"""When a trainee's runs count, where their own dates are wrong: see `redating`."""


def put_setting(db: Db, profile: str, name: str, value: object) -> None:
    """Stores a setting, in the place of any earlier value."""
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (profile, name, pack(value, name)))


def read_setting(db: Db, profile: str, name: str, default: T) -> T:
    """Reads a setting as the type of its default, which stands in if it was never set."""
    query = "SELECT value FROM settings WHERE (profile, name) = (?, ?)"
    row = db.execute(query, (profile, name)).fetchone()
    if not row:
        return default
    return msgspec.msgpack.decode(unpack(row[0], name), type=type(default))
