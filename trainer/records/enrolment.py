"""Adds a roster's dealers: all of them or none."""

from collections.abc import Sequence

from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.core.words import counted
from trainer.practice.doubles import likely_doubles
from trainer.practice.profile import Profile
from trainer.records import profiles
from trainer.records.roster import Entry
from trainer.records.rows import Db


class Enrolled(Struct, frozen=True):
    told: str
    archived: Sequence[Profile]
    """Those in the roster who are here already, but archived."""


def enrol(db: Db, entries: Sequence[Entry], progress: Progress) -> Enrolled:
    """Adds dealers, and says how many. Call it in a transaction, which an ambiguous row undoes."""
    people = profiles.everyone(db, archived=True)
    by_badge = {each.badge.casefold(): each.name for each in people if each.badge}
    by_name: dict[str, set[str]] = {}
    for each in people:
        by_name.setdefault(each.name.casefold(), set()).add(each.badge.casefold())
    unbadged, added = dict[str, int](), 0
    for entry in progress.count(entries, len(entries)):
        name, badge = entry.name.casefold(), entry.badge.casefold()
        badges, doubt = by_name.setdefault(name, set()), ""
        if not badge and unbadged.setdefault(name, entry.row) != entry.row:
            doubt = f"{entry.name} is on row {unbadged[name]} too; give each a badge number"
        elif badge in badges:
            continue
        elif badge in by_badge:
            doubt = f"badge {entry.badge} is {by_badge[badge]}'s, not {entry.name}'s"
        elif badge and "" in badges:
            doubt = (
                f"{entry.name} is here with no badge number; give them theirs in the roster first"
            )
        elif badges and not badge:
            doubt = f"{entry.name} has no badge number, and another {entry.name} has one"
        elif badge and badge.lstrip("0") in {each.lstrip("0") for each in badges if each}:
            doubt = f"{entry.name}'s badge {entry.badge} differs from one already here only by leading zeros"
        if doubt:
            raise InputError(f"row {entry.row}: {doubt}. Nobody was added")
        profiles.put(db, profiles.new(db, entry.name, entry.badge))
        badges.add(badge)
        by_badge |= {badge: entry.name} if badge else {}
        added += 1
    known = len(entries) - added
    named = {(each.name.casefold(), each.badge.casefold()) for each in entries}
    archived = [
        e for e in people if e.archived and (e.name.casefold(), e.badge.casefold()) in named
    ]
    told = f"Added {counted(added, 'dealer')}." + f" {known} already here." * bool(known)
    told += f" {len(archived)} of those archived." * bool(archived)
    before = set(people)
    doubles = [
        pair for pair in likely_doubles(profiles.everyone(db)) if not before.issuperset(pair)
    ]
    return Enrolled(
        told + "".join(f" {a} and {b} may be one person." for a, b in doubles[:3]), archived
    )
