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
    ids: tuple[str, ...]
    """Oldest first."""
    dated: str
    """When the last was made, by its own computer's clock."""

    @classmethod
    def of(cls, ids: tuple[str, ...], dated: str) -> Self:
        """An edition that an earlier release made has no id, and is known by its date."""
        return cls(ids or ((dated,) if dated else ()), dated)

    def is_older_than(self, here: "Editions", now: str) -> bool:
        """Whether to take this file's edition would undo something later that is in force here."""
        if not here.ids or here.ids[-1] in self.ids:
            return False
        if not self.ids or self.ids[-1] in here.ids:
            return True
        # Neither came from the other, so only the dates are left. One that is still to come is wrong.
        theirs, ours, today = map(datetime.fromisoformat, (self.dated, here.dated, now))
        return ours <= today and not ours <= theirs <= today


def in_force(db: Db) -> Editions:
    ids = read_setting(db, COMPUTER, EDITIONS, list[str]())
    return Editions.of(tuple(ids), read_setting(db, COMPUTER, RULES_DATED, ""))


def adopt(db: Db, editions: Editions) -> None:
    put_setting(db, COMPUTER, EDITIONS, editions.ids[-MOST_EDITIONS:])
    put_setting(db, COMPUTER, RULES_DATED, editions.dated)


def add_edition(db: Db, now: str) -> None:
    adopt(db, Editions((*in_force(db).ids, uuid4().hex[:16]), now))
