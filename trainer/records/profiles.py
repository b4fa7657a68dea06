"""The people who train here."""

from uuid import NAMESPACE_OID, uuid5

from trainer.core.errors import InputError
from trainer.core.text import badge_key, plain_letters, tidy, tidy_badge
from trainer.practice.profile import Profile, after
from trainer.records.desk_acts import DeskRecord
from trainer.records.rows import Db
from trainer.records.summaries import SUMMARIES

_OWNED = ("settings", "runs", "sittings", *SUMMARIES)


def everyone(db: Db, *, archived: bool = False) -> list[Profile]:
    found = by_id(db).values()
    joined = DeskRecord(db).joined
    kept = (each for each in found if (archived or not each.archived) and each.id not in joined)
    return sorted(kept, key=lambda each: (plain_letters(each.name), each.name, each.badge, each.id))


def by_id(db: Db) -> dict[str, Profile]:
    """Gives every profile, even one that was joined to another."""
    rows = db.execute("SELECT name, badge, archived, id, changed FROM profiles")
    return {
        id: Profile(name, badge, bool(gone), id, changed) for name, badge, gone, id, changed in rows
    }


def find(db: Db, id: str) -> Profile | None:
    query = "SELECT name, badge, archived, changed FROM profiles WHERE id = ?"
    for name, badge, archived, changed in db.execute(query, (id,)).fetchall():
        return Profile(name, badge, bool(archived), id, changed)
    return None


def put(db: Db, profile: Profile) -> None:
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


def save(db: Db, name: str, badge: str = "", old: Profile | None = None) -> Profile:
    """Adds a person, or renames `old`. Two people may share a name if their badges differ."""
    name = tidy(name)
    badge = tidy_badge(badge)
    if not name:
        raise InputError("a name is needed")
    for other in everyone(db, archived=True):
        if old and other.id == old.id:
            continue
        if other.archived and (other.name.casefold(), badge_key(other.badge)) == (
            name.casefold(),
            badge_key(badge),
        ):
            raise InputError(
                f"{other} is here, but archived. A trainer can bring them back in the roster"
            )
        if (
            badge
            and badge_key(other.badge) == badge_key(badge)
            and not (old and old.badge == badge)
        ):
            raise InputError(f"badge {badge} belongs to {other.name}")
        if not badge and not other.badge and other.name.casefold() == name.casefold():
            raise InputError(f"{other.name} is here already: add a badge number to tell two apart")
    profile = (
        Profile(name, badge, old.archived, old.id, after(old.changed))
        if old
        else new(db, name, badge)
    )
    if old and badge and is_unknown_elsewhere(db, old):
        # Its id has never left this computer, so it can still become the one that others know.
        profile = new(db, name, badge)
        db.execute("DELETE FROM profiles WHERE id = ?", (old.id,))
        for table in _OWNED:
            db.execute(f"UPDATE {table} SET profile = ? WHERE profile = ?", (profile.id, old.id))
    put(db, profile)
    return profile


def put_if_absent(db: Db, profile: Profile) -> None:
    if not find(db, profile.id):
        put(db, profile)
