"""Tells which of two sets of rules, exams and PIN is the later, by their history before their dates.

Each change at a desk, and each class file that it saves, is a new edition. A class file carries the
editions that led to it.
"""

from datetime import datetime
from typing import Self
from uuid import uuid4

from msgspec import Struct

from trainer.records.rows import Db
from trainer.records.settings import COMPUTER, EDITIONS, RULES_DATED, put_setting, read_setting

MOST_EDITIONS = 1000


class Editions(Struct, frozen=True):
    """The history of one set of rules, exams and PIN."""

    ids: tuple[str, ...]
    """Oldest first."""
    dated: str
    """When the last was made, by its own computer's clock."""

    @classmethod
    def of(cls, ids: tuple[str, ...], dated: str) -> Self:
        """Reads a stored history. An edition that has a date and no id is known by its date."""
        if dated and not ids:
            return cls((dated,), dated)
        return cls(ids, dated)

    def is_older_than(self, here: "Editions", now: str) -> bool:
        """Whether to take this file's edition would undo something later that is in force here."""
        if not here.ids or here.ids[-1] in self.ids:
            return False
        if not self.ids or self.ids[-1] in here.ids:
            return True
        # Neither came from the other, so only the dates are left. One that is still to come is wrong.
        theirs = datetime.fromisoformat(self.dated)
        ours = datetime.fromisoformat(here.dated)
        today = datetime.fromisoformat(now)
        return ours <= today and not ours <= theirs <= today


def in_force(db: Db) -> Editions:
    """Reads the history of this computer's rules, exams and PIN."""
    ids = read_setting(db, COMPUTER, EDITIONS, list[str]())
    return Editions.of(tuple(ids), read_setting(db, COMPUTER, RULES_DATED, ""))


def adopt(db: Db, editions: Editions) -> None:
    """Makes a history this computer's own."""
    put_setting(db, COMPUTER, EDITIONS, editions.ids[-MOST_EDITIONS:])
    put_setting(db, COMPUTER, RULES_DATED, editions.dated)


def add_edition(db: Db, now: str) -> None:
    """Notes that the rules, exams or PIN were changed or sent out from here."""
    new_id = uuid4().hex[:16]
    adopt(db, Editions((*in_force(db).ids, new_id), now))
