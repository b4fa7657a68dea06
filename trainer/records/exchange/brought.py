"""The facts of what merging one file did."""

from collections import Counter

from msgspec import Struct, field

from trainer.practice.profile import Profile
from trainer.signoff.desk_acts import Deed


class Brought(Struct):
    """What one file has brought. It is filled in as the merge goes."""

    new_dealers: list[Profile] = []
    new_answers: int = 0
    sittings: int = 0
    """All that the file holds, new or not."""
    mocks: int = 0
    """Those of its sittings that do not count here."""
    deeds: Counter[type[Deed]] = field(default_factory=Counter)
    """How many acts of each kind have come into force."""
    exams: int = 0
    house: str = ""
    """The name of a class file's rules."""
    erased_dealers: int = 0
    """The file's dealers who are erased here, and were left out."""
    untrusted_acts: int = 0
    """Its acts that do nothing here, since they were made under an unknown PIN."""
    doubles: list[tuple[Profile, Profile]] = []
    """Pairs, each with a new dealer in it, that may be one person."""
    unpurged: list[str] = []
    """The names of the files that still hold someone who is erased."""
