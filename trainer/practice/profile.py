"""A person who trains."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

from msgspec import Struct, field

from trainer.core.language import default_name, shown_name

PLACEHOLDER_NAME = default_name("Trainee")
"""Stored as the first profile's name, until someone gives their own."""


def now() -> str:
    """Gives the time now, as it is stored."""
    return stamp(datetime.now(UTC))


def stamp(at: datetime) -> str:
    """Writes a moment as UTC text of one length, which sorts."""
    return at.astimezone(UTC).isoformat(timespec="microseconds")


def after(earlier: str) -> str:
    """Gives the time now, or just after `earlier` if a wrong clock put that ahead."""
    just_after = datetime.fromisoformat(earlier) + timedelta(microseconds=1)
    return max(now(), stamp(just_after))


class Profile(Struct, frozen=True):
    """One dealer. Their work is stored under the id, so the name and badge can change."""

    name: str
    badge: str = ""
    archived: bool = False
    id: str = field(default_factory=lambda: str(uuid4()))
    changed: str = field(default_factory=now)

    @property
    def placeholder(self) -> bool:
        """The first profile, while nobody has put their name to it."""
        return self.name == PLACEHOLDER_NAME and not self.badge

    def __str__(self) -> str:
        if self.placeholder:
            return shown_name(self.name)
        return f"{self.name} ({self.badge})" if self.badge else self.name
