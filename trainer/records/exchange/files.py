"""What the files that carry a class between computers hold. They are gzipped JSON, and never code.

A results file has a line for each piece of a dealer's record, so it is written and read a line at a time.
"""

from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.records.attempts import StoredRun
from trainer.records.editions import Editions
from trainer.records.hand_ins import Sender
from trainer.shift.record import ShiftHead
from trainer.signoff.desk_acts import DeskAct
from trainer.signoff.sitting import Sitting

SUFFIX = ".dealer"
FORMAT = "dealer-trainer"
VERSION = 3
LARGEST_FILE = 4_000_000_000
LONGEST_LINE = 20_000_000
DEALERS_OPEN = b',"dealers":[\n'
DEALERS_CLOSE = b"]}"

_Run = TypeVar("_Run")
_Attempt = TypeVar("_Attempt")


class AnyDealerRecord(Struct, Generic[_Run, _Attempt], frozen=True):
    """One dealer, and whatever of their record is sent. Their answers may go on in the next pieces."""

    profile: Profile
    runs: tuple[_Run, ...] = ()
    sittings: tuple[Sitting, ...] = ()
    attempts: tuple[_Attempt, ...] = ()
    lessons: tuple[str, ...] = ()
    redated: dict[str, int] = {}
    shifts: tuple[ShiftHead, ...] = ()
    first_owners: dict[str, str] = {}


class FileLabel(Struct, frozen=True):
    """What every version of the files begins with."""

    format: str
    version: int


class AnyExchangeFile(FileLabel, Generic[_Run, _Attempt], frozen=True):
    """A class or results file, with its runs and attempts in the form of any version."""

    kind: Literal["class", "results"]
    dealers: tuple[AnyDealerRecord[_Run, _Attempt], ...]
    exams: tuple[Exam, ...]
    house: str = ""
    """In a class file, the house rules as TOML."""
    made: str = ""
    acts: tuple[DeskAct, ...] = ()
    retired: tuple[str, ...] = ()
    """In a class file, the families of the retired exams."""
    pin: str = ""
    """In a class file, the PIN's salted hash."""
    checklist: tuple[str, ...] = ()
    """In a class file, what an assessor looks for at an audition."""
    answers: int = 0
    """In a results file, how many attempts follow, so that a merge can show its progress."""
    editions: tuple[str, ...] = ()
    earlier_exams: tuple[Exam, ...] = ()
    """In a class file, all the others that its desk ever issued."""
    sender: Sender | None = None
    """Of a results file."""

    @property
    def edition(self) -> Editions:
        """The edition of a class file's rules, exams and PIN."""
        return Editions.of(self.editions, self.made)


DealerRecord = AnyDealerRecord[StoredRun, Attempt]
ExchangeFile = AnyExchangeFile[StoredRun, Attempt]


class Parcel(Struct, frozen=True):
    """A file that is being read. `dealers` can be gone through once."""

    head: ExchangeFile
    dealers: Iterable[DealerRecord]
