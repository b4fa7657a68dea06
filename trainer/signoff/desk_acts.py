"""What a trainer puts on record about a dealer. An act is never changed, so a merge is a union."""

from collections.abc import Iterable
from datetime import date
from uuid import UUID

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.text import tidy

USUAL_CHECKLIST = (
    "Shuffles, deals and protects the cards",
    "Calls the game clearly and in order",
    "Reads every hand correctly",
    "Takes, pushes and pays in the right order",
    "Cuts and proves chips",
    "Notices a problem and calls the floor",
)
MOST_CHECKS = 12
LONGEST_CHECK = 80
LONGEST_NOTE = 600


class _Kind(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Audition(_Kind, frozen=True):
    """A test at a real table, as its assessor saw it."""

    game: str
    on: date
    assessor: str
    checks: tuple[tuple[str, bool], ...]
    notes: str
    passed: bool


class Void(_Kind, frozen=True):
    """Cancels a sitting or an audition, which stays on record."""

    of: UUID
    trainer: str
    reason: str


class Assignment(_Kind, frozen=True):
    """The games that a dealer is to learn, and by when. With no games, the dealer chooses."""

    games: tuple[str, ...]
    audition: date | None


class Join(_Kind, frozen=True):
    """Says that this record is the same person's as another, whose name is kept."""

    into: str


class Erasure(_Kind, frozen=True):
    pass


Deed = Audition | Void | Assignment | Join | Erasure


class DeskAct(Struct, frozen=True, omit_defaults=True):
    id: UUID
    at: str
    profile: str
    pin: str
    """The mark of the PIN that guarded the desk, by which another computer knows whether to trust it."""
    deed: Deed
    turn: int = 0
    """One more than that of any act about this dealer that its desk knew of."""

    @property
    def place(self) -> tuple[int, str, UUID]:
        """Puts acts in order. A clock can be wrong, so dates only part those that did not know of each other."""
        return self.turn, self.at, self.id


def survivors(acts: Iterable[DeskAct]) -> dict[str, str]:
    """Gives, for each record that was joined, the one that now holds its work.

    It is the same in whatever order the joins came, even if two desks joined a pair opposite ways.
    """
    joins = [
        (act.profile, act.deed.into)
        for act in sorted(acts, key=lambda each: each.place)
        if isinstance(act.deed, Join)
    ]
    groups: dict[str, set[str]] = {}
    for pair in joins:
        group = set[str]().union(*(groups.get(each, {each}) for each in pair))
        groups |= dict.fromkeys(group, group)
    gone = {old for old, _ in joins}

    def kept(group: set[str]) -> str:
        latest_first = [new for _, new in reversed(joins) if new in group]
        return next((each for each in latest_first if each not in gone), latest_first[0])

    return {each: kept(group) for each, group in groups.items()}


def read_checklist(text: str) -> tuple[str, ...]:
    """Reads a checklist, with one point on each line."""
    lines = tuple(
        dict.fromkeys(
            filter(None, (tidy(each, "line", LONGEST_CHECK) for each in text.splitlines()))
        )
    )
    if len(lines) > MOST_CHECKS:
        raise InputError(f"a checklist has {MOST_CHECKS} lines at most, not {len(lines)}")
    return lines
