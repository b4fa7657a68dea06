"""The desk's log: what was done that bears on whom to trust. It survives a restore, and holds no name."""

from enum import StrEnum
from uuid import UUID

from msgspec import Struct

from trainer.core.language import Phrase


class LogEvent(StrEnum):
    """What an entry says. Its value is stored."""

    PIN_SET = "pin set"
    PIN_FROM_A_FILE = "pin from a file"
    PIN_REMOVED = "pin removed"
    RESTORED = "restored"
    JOINED = "joined"
    ERASED = "erased"
    ACCEPTED = "accepted"
    REFUSED = "refused"


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """One thing that was done on this computer."""

    id: UUID
    turn: int
    """Puts the entries in order, whatever the clock said."""
    at: str
    event: LogEvent
    pin: str = ""
    """The mark of a PIN that was set."""
    dealers: tuple[str, ...] = ()
    """The ids of whoever it was about."""
    of: UUID | None = None
    """The act or the sitting that was accepted or refused."""
    put_up: tuple[UUID, ...] = ()
    """The sign-offs that it puts up for confirming."""


LOG_WORDS = {
    LogEvent.PIN_SET: Phrase("A PIN was set."),
    LogEvent.PIN_FROM_A_FILE: Phrase("A class file set the PIN."),
    LogEvent.PIN_REMOVED: Phrase("The PIN was removed."),
    LogEvent.RESTORED: Phrase("The records were restored."),
    LogEvent.JOINED: Phrase("{dealer} was joined to {other}."),
    LogEvent.ERASED: Phrase("A person was erased."),
    LogEvent.ACCEPTED: Phrase("Accepted for {dealer}: {what}"),
    LogEvent.REFUSED: Phrase("Refused for {dealer}: {what}"),
}
