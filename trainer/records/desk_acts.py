"""The trainers' acts on record. Only those that this computer has taken are in force."""

from uuid import UUID

import msgspec

from trainer.records.rows import Db, sha256, to_json
from trainer.records.settings import COMPUTER, PIN, read_setting
from trainer.signoff.desk_acts import Assignment, Decision, DeskAct, Erasure, Void, survivors


def _read(body: str) -> DeskAct:
    return msgspec.json.decode(body, type=DeskAct)


def pin_mark(hashed: str) -> str:
    """Names a PIN by its salted hash, so two desks with the same digits have different marks."""
    return sha256(hashed).hex()[:16] if hashed else ""


def know_pin(db: Db, hashed: str) -> None:
    """Notes that this PIN has been this computer's."""
    if hashed:
        db.execute("INSERT OR IGNORE INTO pins VALUES (?)", (pin_mark(hashed),))


def known_pins(db: Db) -> set[str]:
    """Gives the mark of each PIN that this computer has had."""
    return {mark for (mark,) in db.execute("SELECT mark FROM pins")}


def todays_pin(db: Db) -> str:
    """Gives the mark of the PIN that is set, or nothing."""
    return pin_mark(read_setting(db, COMPUTER, PIN, ""))


def put(db: Db, act: DeskAct, decision: Decision) -> bool:
    """Adds an act, or takes one that is here. Says whether that changed anything."""
    cursor = db.execute(
        "INSERT INTO desk_acts VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET trusted = 1"
        " WHERE excluded.trusted = 1 AND trusted != 1 AND body = excluded.body",
        (act.id.bytes, act.profile, act.pin, int(decision), to_json(act)),
    )
    return bool(cursor.rowcount)


def decide(db: Db, act: UUID, decision: Decision) -> None:
    """Takes or refuses an act that is here."""
    db.execute("UPDATE desk_acts SET trusted = ? WHERE id = ?", (int(decision), act.bytes))


def with_decision(db: Db, decision: Decision) -> list[DeskAct]:
    """Lists the acts that are taken, that wait or that are refused, oldest first."""
    rows = db.execute("SELECT body FROM desk_acts WHERE trusted = ?", (int(decision),))
    return sorted((_read(body) for (body,) in rows), key=lambda each: each.place)


def in_force(db: Db) -> list[DeskAct]:
    """Lists the acts that hold here, oldest first."""
    return with_decision(db, Decision.TAKEN)


def claimed_joins(db: Db) -> dict[str, str]:
    """Gives the record that would hold each one's work, if every join on record were taken."""
    return survivors(_read(body) for (body,) in db.execute("SELECT body FROM desk_acts"))


class DeskRecord:
    """The acts in force, read once, with each under the record that now holds its dealer's work."""

    def __init__(self, db: Db) -> None:
        self.acts = in_force(db)
        self._kept = survivors(self.acts)
        self._by_dealer: dict[str, list[DeskAct]] = {}
        self.voids: dict[UUID, DeskAct] = {}
        """The first void of each sitting, audition or sign-off that has one."""
        erased = set()
        for act in self.acts:
            dealer = self.kept(act.profile)
            self._by_dealer.setdefault(dealer, []).append(act)
            if isinstance(act.deed, Erasure):
                erased.add(dealer)
            elif isinstance(act.deed, Void):
                self.voids.setdefault(act.deed.of, act)
        self.joined = {old: kept for old, kept in self._kept.items() if old != kept}
        """Each record that was joined to another, with the one that now holds its work."""
        self.erased = erased | {old for old, kept in self.joined.items() if kept in erased}
        """The erased records, and all that were joined to them."""

    def kept(self, profile: str) -> str:
        """Gives the record that holds a profile's work, which is itself unless it was joined."""
        return self._kept.get(profile, profile)

    def about(self, profile: str) -> list[DeskAct]:
        """Lists the acts about a record and those joined to it, oldest first."""
        return self._by_dealer.get(profile, [])

    def next_turn(self, *profiles: str) -> int:
        """Gives the turn of a new act about these records."""
        earlier = (act.turn for each in profiles for act in self.about(self.kept(each)))
        return 1 + max(earlier, default=0)

    def assignment(self, profile: str) -> Assignment | None:
        """Finds what a dealer was last told to learn, unless that left the choice to them."""
        for act in reversed(self.about(profile)):
            if isinstance(act.deed, Assignment):
                return act.deed if act.deed.games else None
        return None
