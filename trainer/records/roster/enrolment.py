"""Compares a roster with the people on record, and adds those who are new."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, structs

from trainer.core.language import tr, tr_count
from trainer.core.text import badge_key, plain_letters
from trainer.practice.profile import Profile
from trainer.records import profiles
from trainer.records.roster.entries import Entry, RowFate
from trainer.records.rows import Db
from trainer.signoff.doubles import likely_doubles

_DOUBLES_NAMED = 3


class Enrolled(Struct, frozen=True):
    """What came of adding a roster."""

    summary: str
    archived: Sequence[Profile]
    """Those in the roster who are here already, but archived."""


def _is_same_name(one: str, other: str) -> bool:
    """Whether two names have the same words, in any order.

    >>> _is_same_name("Lee, Sam", "Sam Lee")
    True
    """

    def words(name: str) -> list[str]:
        return sorted(plain_letters(name).replace(",", " ").split())

    return words(one) == words(other)


class _Register:
    """The people on record, and those whom a roster's earlier rows will add."""

    def __init__(self, people: Iterable[Profile]) -> None:
        self._name_by_badge: dict[str, str] = {}
        self._badges_by_name = defaultdict[str, set[str]](set)
        """Someone with no badge has ""."""
        self._first_row_without_badge: dict[str, int] = {}
        for person in people:
            self._add(person)

    def _add(self, person: Profile | Entry) -> None:
        badge = badge_key(person.badge)
        self._badges_by_name[person.name.casefold()].add(badge)
        if badge:
            self._name_by_badge[badge] = person.name

    def _judge_with_badge(self, entry: Entry) -> tuple[RowFate, str]:
        name = entry.name
        badge = badge_key(entry.badge)
        namesakes = self._badges_by_name[name.casefold()]
        if badge in namesakes:
            return RowFate.KNOWN, ""
        if badge in self._name_by_badge:
            owner = self._name_by_badge[badge]
            if _is_same_name(owner, name):
                return RowFate.KNOWN, ""
            return RowFate.WRONG, tr(
                "badge {badge} is {owner}'s, not {name}'s",
                badge=entry.badge,
                owner=owner,
                name=name,
            )
        if "" in namesakes:
            return RowFate.WRONG, tr(
                "{name} is here with no badge number; give them theirs in the roster first",
                name=name,
            )
        if any(each.lstrip("0") == badge.lstrip("0") for each in namesakes):
            return RowFate.WRONG, tr(
                "{name}'s badge {badge} differs from one already here only by leading zeros",
                name=name,
                badge=entry.badge,
            )
        return RowFate.NEW, ""

    def _judge_without_badge(self, entry: Entry) -> tuple[RowFate, str]:
        name = entry.name
        first_row = self._first_row_without_badge.setdefault(name.casefold(), entry.row)
        if first_row != entry.row:
            return RowFate.WRONG, tr(
                "{name} is on row {row} too; give each a badge number", name=name, row=first_row
            )
        namesakes = self._badges_by_name[name.casefold()]
        if "" in namesakes:
            return RowFate.KNOWN, ""
        if namesakes:
            return RowFate.WRONG, tr(
                "{name} has no badge number, and another {name} has one", name=name
            )
        return RowFate.NEW, ""

    def enter(self, entry: Entry) -> Entry:
        """Says what becomes of the next row, and notes its dealer if they are new."""
        if entry.taken is not RowFate.NEW:
            return entry
        if entry.badge:
            taken, why = self._judge_with_badge(entry)
        else:
            taken, why = self._judge_without_badge(entry)
        if taken is RowFate.NEW:
            self._add(entry)
        return structs.replace(entry, taken=taken, why=why)


def compare(db: Db, entries: Sequence[Entry]) -> list[Entry]:
    """Marks those who are here already, and those who clash with someone here or on an earlier row."""
    people = [each for each in profiles.everyone(db, archived=True) if not each.placeholder]
    register = _Register(people)
    return [register.enter(entry) for entry in entries]


def _known_by(person: Profile | Entry) -> str:
    return badge_key(person.badge) or person.name.casefold()


def _describe_counts(*, added: int, known: int, archived: int, left_out: int) -> Iterator[str]:
    yield tr_count("Added {count} dealer.", "Added {count} dealers.", added)
    if known:
        yield tr_count("{count} already here.", "{count} already here.", known)
    if archived:
        yield tr_count("{count} of those archived.", "{count} of those archived.", archived)
    if left_out:
        yield tr_count("{count} row left out.", "{count} rows left out.", left_out)


def _describe_doubles(doubles: Sequence[tuple[Profile, Profile]]) -> Iterator[str]:
    for one, other in doubles[:_DOUBLES_NAMED]:
        yield tr("{one} and {other} may be one person.", one=one, other=other)


def enrol(db: Db, entries: Sequence[Entry]) -> Enrolled:
    """Adds those who are new, and says how many. Call it in a transaction."""
    before = profiles.everyone(db, archived=True)
    entries = compare(db, entries)
    new = [entry for entry in entries if entry.taken is RowFate.NEW]
    known = [entry for entry in entries if entry.taken is RowFate.KNOWN]
    for entry in new:
        profiles.put(db, profiles.new(db, entry.name, entry.badge))

    named = set(map(_known_by, known))
    archived = [each for each in before if each.archived and _known_by(each) in named]
    old = set(before)
    doubles = [pair for pair in likely_doubles(profiles.everyone(db)) if not old.issuperset(pair)]
    counts = _describe_counts(
        added=len(new),
        known=len(known),
        archived=len(archived),
        left_out=len(entries) - len(new) - len(known),
    )
    return Enrolled(" ".join([*counts, *_describe_doubles(doubles)]), archived)
