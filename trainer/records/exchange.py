"""The files that carry a class between computers: gzipped JSON, and never code."""

import gc
import gzip
import zlib
from collections.abc import Sequence
from typing import Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.practice.attempt import Attempt
from trainer.practice.desk_acts import Audition, DeskAct, Void
from trainer.practice.exam import Exam
from trainer.practice.mode import Mode
from trainer.practice.profile import Profile
from trainer.practice.sitting import Sitting
from trainer.records import attempts, profiles, release_1, sittings
from trainer.records.attempts import StoredRun
from trainer.records.desk_acts import DeskRecord, in_force
from trainer.records.store import CHECKLIST, COMPUTER, LESSONS, PIN, RETIRED, Store

SUFFIX = ".dealer"
VERSION = 2
LARGEST_FILE, LARGEST_UNPACKED = 20_000_000, 200_000_000
_FORMAT = "dealer-trainer"


_File = TypeVar("_File")
_Run = TypeVar("_Run")
_Attempt = TypeVar("_Attempt")


class _DealerRecord(Struct, Generic[_Run, _Attempt], frozen=True):
    """One dealer, and whatever of their record is sent."""

    profile: Profile
    runs: tuple[_Run, ...] = ()
    sittings: tuple[Sitting, ...] = ()
    attempts: tuple[_Attempt, ...] = ()
    lessons: tuple[str, ...] = ()


class _Label(Struct, frozen=True):
    format: str
    version: int


class _ExchangeFile(_Label, Generic[_Run, _Attempt], frozen=True):
    kind: Literal["class", "results"]
    dealers: tuple[_DealerRecord[_Run, _Attempt], ...]
    exams: tuple[Exam, ...]
    house: str = ""
    """In a class file, the house rules as TOML."""
    made: str = ""
    acts: tuple[DeskAct, ...] = ()
    retired: tuple[str, ...] = ()
    pin: str = ""
    checklist: tuple[str, ...] = ()
    """A class file has the families of the retired exams, the PIN's salted hash, and the audition's checklist."""


DealerRecord = _DealerRecord[StoredRun, Attempt]
ExchangeFile = _ExchangeFile[StoredRun, Attempt]


def _packed(parcel: ExchangeFile) -> bytes:
    text = msgspec.json.encode(parcel)
    data = gzip.compress(text, compresslevel=6, mtime=0)
    if len(data) > LARGEST_FILE or len(text) > LARGEST_UNPACKED:
        raise InputError("that is too much for one file: save fewer dealers, or exam results only")
    return data


def class_file(store: Store, house: str, exams: Sequence[Exam], made: str) -> bytes:
    """Packs what each computer needs. Auditions and voids are left out: they are nobody else's business."""
    people = sorted(profiles.by_id(store.db).values(), key=lambda each: each.id)
    dealers = tuple(DealerRecord(each) for each in people if not each.placeholder)
    acts = (each for each in in_force(store.db) if not isinstance(each.deed, Audition | Void))
    retired, checklist = (
        tuple(store.setting(COMPUTER, name, list[str]())) for name in (RETIRED, CHECKLIST)
    )
    more = made, tuple(acts), retired, store.setting(COMPUTER, PIN, ""), checklist
    return _packed(ExchangeFile(_FORMAT, VERSION, "class", dealers, tuple(exams), house, *more))


def results_file(store: Store, only: Profile | None, progress: Progress, *, whole: bool) -> bytes:
    """Packs one dealer's exam sittings, or everyone's. With `whole`, all practice and lessons too."""
    db, dealers, exams, record = store.db, [], dict[str, Exam](), DeskRecord(store.db)
    acts = record.about(only.id) if only else record.acts
    people = (
        each for each in profiles.by_id(db).values() if not only or record.kept(each.id) == only.id
    )
    named, spoken_of = (
        [each for each in people if not each.placeholder],
        {each.profile for each in acts},
    )
    spoken_of |= {record.kept(each) for each in spoken_of}
    if not (named or acts):
        raise InputError("give your name and badge number in Settings first")
    for profile in named:
        results = sittings.results(db, profile.id)
        exams |= {each.sitting.exam: each.exam for each in results}
        runs = tuple(
            run for run in attempts.runs_of(db, profile.id) if whole or run.mode == Mode.EXAM
        )
        given = tuple(
            each for run in progress.count(runs, len(runs)) for each in attempts.of_run(db, run.id)
        )
        lessons = tuple(store.setting(profile.id, LESSONS, [])) if whole else ()
        if runs or profile.id in spoken_of:
            dealers.append(
                DealerRecord(profile, runs, tuple(each.sitting for each in results), given, lessons)
            )
    if not (dealers or acts):
        raise InputError("there is no work to save yet" if whole else "no exam has been sat yet")
    return _packed(
        ExchangeFile(
            _FORMAT, VERSION, "results", tuple(dealers), tuple(exams.values()), acts=tuple(acts)
        )
    )


def _decode(text: bytes, kind: type[_File]) -> _File:
    """Decodes with the collector off, which would hold up the window ten times as long."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return msgspec.json.decode(text, type=kind)
    finally:
        if collecting:
            gc.enable()


def _read_version_1(text: bytes, drills: Drills, progress: Progress) -> ExchangeFile:
    old = _decode(text, _ExchangeFile[release_1.OldRun, release_1.OldAttempt])
    reader = release_1.Reader(drills)
    dealers = tuple(
        DealerRecord(
            each.profile,
            tuple(map(release_1.read_run, each.runs)),
            each.sittings,
            tuple(map(reader.read, progress.count(each.attempts, len(each.attempts)))),
            each.lessons,
        )
        for each in old.dealers
    )
    exams = tuple(map(release_1.read_exam, old.exams))
    return ExchangeFile(_FORMAT, VERSION, old.kind, dealers, exams, old.house)


def unpack(data: bytes, drills: Drills, progress: Progress) -> ExchangeFile:
    """Reads a class or results file of any version, as one of today's."""
    if not data.startswith(b"\x1f\x8b"):
        raise InputError("this is not a Dealer Trainer class or results file")
    try:
        stream = zlib.decompressobj(wbits=31)
        text = stream.decompress(data, LARGEST_UNPACKED + 1)
        if len(text) > LARGEST_UNPACKED:
            raise InputError(f"it unpacks to more than the limit of {LARGEST_UNPACKED // 10**6} MB")
        if not stream.eof:
            raise InputError("the file is cut short")
        label = msgspec.json.decode(text, type=_Label)
        if label.format != _FORMAT or label.version < 1:
            raise InputError("this is not a Dealer Trainer class or results file")
        if label.version > VERSION:
            raise InputError("the file is from a newer version of Dealer Trainer")
        if label.version == 1:
            return _read_version_1(text, drills, progress)
        return _decode(text, ExchangeFile)
    except (zlib.error, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"the file is damaged ({' '.join(str(error).split())[:80]})") from None
    except InputError:
        raise
    except release_1.MALFORMED as error:
        raise InputError("the file is damaged (a hand in it cannot be graded)") from error
