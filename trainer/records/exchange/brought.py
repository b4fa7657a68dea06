"""The facts of what merging one file did."""

from msgspec import Struct

from trainer.practice.profile import Profile


class Brought(Struct):
    """What one file has brought. It is filled in as the merge goes."""

    new_dealers: list[Profile] = []
    new_answers: int = 0
    sittings: int = 0
    """All that the file holds, new or not."""
    mocks: int = 0
    waiting: list[Profile] = []
    """The dealers for whom something of the file waits at the desk."""
    exams: int = 0
    house: str = ""
    """The name of a class file's rules."""
    erased_dealers: int = 0
    """The file's dealers who are erased here, and were left out."""
    doubles: list[tuple[Profile, Profile]] = []
    """Pairs, each with a new dealer in it, that may be one person."""
    unpurged: list[str] = []
    """The names of the files that still hold someone who is erased."""
