"""The settings of a trainee, and of the computer."""

from typing import TypeVar

import msgspec

from trainer.records.packing import pack, unpack
from trainer.records.rows import Db

T = TypeVar("T")
COMPUTER = ""
"""Stands for a profile in settings that belong to the computer."""
PIN = "pin"
RETIRED = "retired"
CHECKLIST = "checklist"
CLASS_EXAMS = "class exams"
RULES_DATED = "rules dated"
"""The ids of the exams in the class file that rules here, and when the rules, exams or PIN were last set."""
EDITIONS = "editions"
"""The ids of the changes that led to those rules: see `editions`."""
REDATED = "redated"
"""When a trainee's runs count, where their own dates are wrong: see `redating`."""
PURGE_DUE = "purge due"
"""Someone is erased, and some copy in the folder may still hold them."""
LEFT_OUT = "left out"
"""How many damaged rows the last upgrade had to keep apart."""
HOUSE = "house"
RECENT = "recent"
LESSONS = "lessons"
"""The house rules, who trained last, and a trainee's finished lessons."""


def put_setting(db: Db, profile: str, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (profile, name, pack(value, name)))


def read_setting(db: Db, profile: str, name: str, default: T) -> T:
    found = db.execute(
        "SELECT value FROM settings WHERE (profile, name) = (?, ?)", (profile, name)
    ).fetchone()
    return msgspec.msgpack.decode(unpack(found[0], name), type=type(default)) if found else default
