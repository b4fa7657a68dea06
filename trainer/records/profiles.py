"""The people who train here."""

from uuid import NAMESPACE_OID, uuid5

from trainer.core.errors import InputError
from trainer.core.language import shown_name, tr
from trainer.core.text import badge_key, plain_letters, tidy, tidy_badge
from trainer.practice.profile import Profile, after
from trainer.records.desk_acts import DeskRecord
from trainer.records.rows import Db
from trainer.records.summaries import SUMMARIES

_OWNED = ("settings", "runs", "sittings", *SUMMARIES)


def everyone(db: Db, *, archived: bool = False) -> list[Profile]:
    """Lists people by name, and the archived only if asked. A record that was joined is left out."""
    joined = DeskRecord(db).joined
    people = [each for each in by_id(db).values() if each.id not in joined]
    if not archived:
        people = [each for each in people if not each.archived]
    return sorted(
        people, key=lambda each: (plain_letters(each.name), each.name, each.badge, each.id)
    )


def by_id(db: Db) -> dict[str, Profile]:
    """Gives every profile, even one that was joined to another."""
    rows = db.execute("SELECT name, badge, archived, id, changed FROM profiles")
    return {
        id: Profile(name, badge, bool(archived), id, changed)
        for name, badge, archived, id, changed in rows
    }


def find(db: Db, id: str) -> Profile | None:
    """Reads the profile with this id, if there is one."""
    query = "SELECT name, badge, archived, changed FROM profiles WHERE id = ?"
    row = db.execute(query, (id,)).fetchone()
    if not row:
        return None
    name, badge, archived, changed = row
    return Profile(name, badge, bool(archived), id, changed)


def put(db: Db, profile: Profile) -> None:
    """Stores a profile, in the place of any with its id."""
    row = (profile.id, profile.name, profile.badge, profile.archived, profile.changed)
    db.execute("REPLACE INTO profiles VALUES (?, ?, ?, ?, ?)", row)


def new(db: Db, name: str, badge: str) -> Profile:
    """Makes a profile. A name and badge give one id on every computer, so a dealer entered on two merges as one."""
    by_badge = str(uuid5(NAMESPACE_OID, f"dealer-trainer\n{name}\n{badge}".casefold()))
    taken = db.execute(
        "SELECT 1 FROM profiles WHERE id = :id UNION SELECT 1 FROM desk_acts WHERE profile = :id",
        {"id": by_badge},
    ).fetchone()
    return Profile(name, badge, id=by_badge) if badge and not taken else Profile(name, badge)


def put_first(db: Db, profile: Profile) -> None:
    """Stores the first profile, only once if two windows open together."""
    if not everyone(db):
        put(db, profile)


def is_unknown_elsewhere(db: Db, profile: Profile) -> bool:
    """Whether no file can have carried a record's id: it has no name, and no trainer has acted on it."""
    acted_on = db.execute("SELECT 1 FROM desk_acts WHERE profile = ?", (profile.id,)).fetchall()
    return profile.placeholder and not acted_on


def _refuse_clash(name: str, badge: str, other: Profile, *, badge_is_new: bool) -> None:
    """Raises if a name and badge could not be told from another person's."""
    same_name = other.name.casefold() == name.casefold()
    same_badge = badge_key(other.badge) == badge_key(badge)
    if other.archived and same_name and same_badge:
        raise InputError(
            tr(
                "{dealer} is here, but archived. A trainer can bring them back in the roster",
                dealer=other,
            )
        )
    if badge and badge_is_new and same_badge:
        raise InputError(
            tr("badge {badge} belongs to {name}", badge=badge, name=shown_name(other.name))
        )
    if same_name and not badge and not other.badge:
        raise InputError(
            tr(
                "{name} is here already: add a badge number to tell two apart",
                name=shown_name(other.name),
            )
        )


def _change_id(db: Db, old: str, new: str) -> None:
    db.execute("DELETE FROM profiles WHERE id = ?", (old,))
    for table in _OWNED:
        db.execute(f"UPDATE {table} SET profile = ? WHERE profile = ?", (new, old))


def save(db: Db, name: str, badge: str = "", old: Profile | None = None) -> Profile:
    """Adds a person, or renames `old`. Two people may share a name if their badges differ."""
    name = tidy(name)
    badge = tidy_badge(badge)
    if not name:
        raise InputError(tr("a name is needed"))
    badge_is_new = not old or old.badge != badge
    for other in everyone(db, archived=True):
        if not old or other.id != old.id:
            _refuse_clash(name, badge, other, badge_is_new=badge_is_new)
    if not old:
        profile = new(db, name, badge)
    elif badge and is_unknown_elsewhere(db, old):
        # Its id has never left this computer, so it can still become the one that others know.
        profile = new(db, name, badge)
        _change_id(db, old.id, profile.id)
    else:
        profile = Profile(name, badge, old.archived, old.id, after(old.changed))
    put(db, profile)
    return profile


def put_if_absent(db: Db, profile: Profile) -> None:
    """Stores a profile, unless one with its id is here."""
    if not find(db, profile.id):
        put(db, profile)
