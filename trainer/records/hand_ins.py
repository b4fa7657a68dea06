"""When each dealer last handed a file in, from which computer, and under what rules."""

from msgspec import Struct

from trainer.records.rows import Db
from trainer.records.settings import put_setting, read_setting

_HANDED_IN = "handed in"


class Sender(Struct, frozen=True, order=True):
    """The computer that saved a results file, as it was then."""

    saved: str
    computer: str
    house: str
    """Its rules, as TOML."""
    pin: str
    """Its PIN's mark."""


def last_hand_in(db: Db, profile: str) -> Sender | None:
    """Finds where a dealer's latest file came from."""
    fields = read_setting(db, profile, _HANDED_IN, dict[str, str]())
    return Sender(**fields) if fields else None


def note_hand_in(db: Db, profile: str, sender: Sender) -> None:
    """Keeps the later of two, in whichever order they are merged."""
    put_setting(db, profile, _HANDED_IN, max(sender, last_hand_in(db, profile) or sender))
