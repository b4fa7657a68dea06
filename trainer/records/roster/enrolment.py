"""Compares a roster with the people on record, and adds those who are new."""

from collections.abc import Sequence

from msgspec import Struct, structs

from trainer.core.text import badge_key, plain_letters
from trainer.core.words import counted
from trainer.practice.profile import Profile
from trainer.records import profiles
from trainer.records.roster.entries import Entry, Taken
from trainer.records.rows import Db
from trainer.signoff.doubles import likely_doubles

_DOUBLES_TOLD = 3


class Enrolled(Struct, frozen=True):
    told: str
    archived: Sequence[Profile]
    """Those in the roster who are here already, but archived."""


def _words(name: str) -> list[str]:
    """ "Lee, Sam" is Sam Lee."""
    return sorted(plain_letters(name).replace(",", " ").split())


def compare(db: Db, entries: Sequence[Entry]) -> list[Entry]:
    """Marks those who are here already, and those who clash with someone here or on an earlier row."""
    people = [each for each in profiles.everyone(db, archived=True) if not each.placeholder]
    by_badge = {badge_key(each.badge): each.name for each in people if each.badge}
    by_name: dict[str, set[str]] = {}
    for each in people:
        by_name.setdefault(each.name.casefold(), set()).add(badge_key(each.badge))
    unbadged = dict[str, int]()
    found = []
    for entry in entries:
        if entry.taken is not Taken.NEW:
            found.append(entry)
            continue
        name = entry.name.casefold()
        badge = badge_key(entry.badge)
        badges = by_name.setdefault(name, set())
        taken = Taken.WRONG
        why = ""
        if not badge and unbadged.setdefault(name, entry.row) != entry.row:
            why = f"{entry.name} is on row {unbadged[name]} too; give each a badge number"
        elif badge in badges or (badge in by_badge and _words(by_badge[badge]) == _words(name)):
            taken = Taken.KNOWN
        elif badge in by_badge:
            why = f"badge {entry.badge} is {by_badge[badge]}'s, not {entry.name}'s"
        elif badge and "" in badges:
            why = f"{entry.name} is here with no badge number; give them theirs in the roster first"
        elif badges and not badge:
            why = f"{entry.name} has no badge number, and another {entry.name} has one"
        elif badge and badge.lstrip("0") in {each.lstrip("0") for each in badges if each}:
            why = f"{entry.name}'s badge {entry.badge} differs from one already here only by leading zeros"
        else:
            taken = Taken.NEW
            badges.add(badge)
            by_badge |= {badge: entry.name} if badge else {}
        found.append(structs.replace(entry, taken=taken, why=why))
    return found


def enrol(db: Db, entries: Sequence[Entry]) -> Enrolled:
    """Adds those who are new, and says how many. Call it in a transaction."""
    before = profiles.everyone(db, archived=True)
    entries = compare(db, entries)
    new, known = ([e for e in entries if e.taken is taken] for taken in (Taken.NEW, Taken.KNOWN))
    for each in new:
        profiles.put(db, profiles.new(db, each.name, each.badge))
    named = {badge_key(each.badge) or each.name.casefold() for each in known}
    archived = [
        e for e in before if e.archived and (badge_key(e.badge) or e.name.casefold()) in named
    ]
    told = f"Added {counted(len(new), 'dealer')}." + f" {len(known)} already here." * bool(known)
    told += f" {len(archived)} of those archived." * bool(archived)
    if left_out := len(entries) - len(new) - len(known):
        told += f" {counted(left_out, 'row')} left out."
    old = set(before)
    doubles = [pair for pair in likely_doubles(profiles.everyone(db)) if not old.issuperset(pair)]
    return Enrolled(
        told + "".join(f" {a} and {b} may be one person." for a, b in doubles[:_DOUBLES_TOLD]),
        archived,
    )
