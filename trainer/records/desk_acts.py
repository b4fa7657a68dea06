"""The trainers' acts on record, and the PINs by which they are trusted."""

from uuid import UUID

import msgspec

from trainer.records.rows import Db, sha256, to_json
from trainer.signoff.desk_acts import Assignment, DeskAct, Erasure, Void, survivors


def _read(body: str) -> DeskAct:
    return msgspec.json.decode(body, type=DeskAct)


def pin_mark(hashed: str) -> str:
    """Names a PIN by its salted hash, so two desks with the same digits have different marks."""
    return sha256(hashed).hex()[:16] if hashed else ""


def know_pin(db: Db, hashed: str) -> None:
    if hashed:
        db.execute("INSERT OR IGNORE INTO pins VALUES (?)", (pin_mark(hashed),))


def known_pins(db: Db) -> set[str]:
    return {mark for (mark,) in db.execute("SELECT mark FROM pins")}


def put(db: Db, act: DeskAct, *, trusted: bool) -> bool:
    """Adds an act, or trusts one that is here. Says whether that changed anything."""
    done = db.execute(
        "INSERT INTO desk_acts VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET trusted = 1"
        " WHERE excluded.trusted AND NOT trusted AND body = excluded.body",
        (act.id.bytes, act.profile, act.pin, trusted, to_json(act)),
    )
    return bool(done.rowcount)


def in_force(db: Db) -> list[DeskAct]:
    """Lists the acts that hold here, oldest first. One made under an unknown PIN is kept, and does nothing."""
    rows = db.execute("SELECT body FROM desk_acts WHERE trusted OR pin IN (SELECT mark FROM pins)")
    return sorted((_read(body) for (body,) in rows), key=lambda each: each.place)


def claimed_joins(db: Db) -> dict[str, str]:
    """Gives the record that would hold each one's work, if every join on record were trusted."""
    return survivors(_read(body) for (body,) in db.execute("SELECT body FROM desk_acts"))


class DeskRecord:
    """The acts in force, read once, with each under the record that now holds its dealer's work."""

    def __init__(self, db: Db) -> None:
        self.acts = in_force(db)
        self._kept = survivors(self.acts)
        self._by_dealer: dict[str, list[DeskAct]] = {}
        for act in self.acts:
            self._by_dealer.setdefault(self.kept(act.profile), []).append(act)
        erased = {self.kept(act.profile) for act in self.acts if isinstance(act.deed, Erasure)}
        self.erased = erased | {each for each, kept in self._kept.items() if kept in erased}
        self.joined = {each: kept for each, kept in self._kept.items() if each != kept}
        self.voids: dict[UUID, DeskAct] = {
            a.deed.of: a for a in reversed(self.acts) if isinstance(a.deed, Void)
        }

    def kept(self, profile: str) -> str:
        return self._kept.get(profile, profile)

    def about(self, profile: str) -> list[DeskAct]:
        return self._by_dealer.get(profile, [])

    def next_turn(self, *profiles: str) -> int:
        """Gives the turn of a new act about these records."""
        earlier = (act.turn for each in profiles for act in self.about(self.kept(each)))
        return 1 + max(earlier, default=0)

    def assignment(self, profile: str) -> Assignment | None:
        latest = next(
            (a.deed for a in reversed(self.about(profile)) if isinstance(a.deed, Assignment)), None
        )
        return latest if latest and latest.games else None
