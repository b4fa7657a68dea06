"""The files that carry a class between computers: gzipped JSON, and never code.

A results file has a line for each piece of a dealer's record, so it is written and read a line at a time.
"""

import gc
import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import BinaryIO, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct, structs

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
from trainer.records.rows import Db
from trainer.records.settings import CHECKLIST, COMPUTER, LESSONS, PIN, RETIRED
from trainer.records.store import Store

SUFFIX = ".dealer"
VERSION = 2
LARGEST_FILE, LONGEST_LINE = 4_000_000_000, 200_000_000
_FORMAT, _ANSWERS_TO_A_LINE = "dealer-trainer", 200
_OPENS, _CLOSES = b',"dealers":[\n', b"]}"


_File = TypeVar("_File")
_Run = TypeVar("_Run")
_Attempt = TypeVar("_Attempt")


class _DealerRecord(Struct, Generic[_Run, _Attempt], frozen=True):
    """One dealer, and whatever of their record is sent. Their answers may go on in the next pieces."""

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
    answers: int = 0


DealerRecord = _DealerRecord[StoredRun, Attempt]
ExchangeFile = _ExchangeFile[StoredRun, Attempt]


class Parcel(Struct, frozen=True):
    """A file that is being read. `dealers` can be gone through once."""

    head: ExchangeFile
    dealers: Iterable[DealerRecord]


def class_file(store: Store, house: str, exams: Sequence[Exam], made: str) -> bytes:
    """Packs what each computer needs. Auditions and voids are left out: they are nobody else's business."""
    people = sorted(profiles.by_id(store.db).values(), key=lambda each: each.id)
    dealers = tuple(DealerRecord(each) for each in people if not each.placeholder)
    acts = (each for each in in_force(store.db) if not isinstance(each.deed, Audition | Void))
    retired, checklist = (
        tuple(store.setting(COMPUTER, name, list[str]())) for name in (RETIRED, CHECKLIST)
    )
    more = made, tuple(acts), retired, store.setting(COMPUTER, PIN, ""), checklist
    whole = ExchangeFile(_FORMAT, VERSION, "class", dealers, tuple(exams), house, *more)
    return gzip.compress(msgspec.json.encode(whole), mtime=0)


def _pieces(db: Db, first: DealerRecord) -> Iterator[DealerRecord]:
    yield first
    given = (each for run in first.runs for each in attempts.of_run(db, run.id))
    while batch := tuple(islice(given, _ANSWERS_TO_A_LINE)):
        yield DealerRecord(first.profile, attempts=batch)


def write_results(
    out: BinaryIO, store: Store, only: Profile | None, progress: Progress, *, whole: bool
) -> None:
    """Writes one dealer's exam sittings, or everyone's. With `whole`, all practice and lessons too."""
    db, exams, record = store.db, dict[str, Exam](), DeskRecord(store.db)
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
    sat: dict[str, list[Sitting]] = {}
    for result in sittings.results(db, only.id if only else None):
        sat.setdefault(result.sitting.profile, []).append(result.sitting)
        exams[result.sitting.exam] = result.exam

    def first_piece(profile: Profile) -> DealerRecord:
        runs = tuple(
            run for run in attempts.runs_of(db, profile.id) if whole or run.mode == Mode.EXAM
        )
        lessons = tuple(store.setting(profile.id, LESSONS, [])) if whole else ()
        own = {run.id for run in runs}
        return DealerRecord(
            profile, runs, tuple(e for e in sat.get(profile.id, ()) if e.run in own), (), lessons
        )

    dealers = [each for each in named if each.id in spoken_of or first_piece(each).runs]
    if not (dealers or acts):
        raise InputError("there is no work to save yet" if whole else "no exam has been sat yet")
    progress.total = sum(
        attempts.count(db, each.id, None if whole else Mode.EXAM) for each in dealers
    )
    head = ExchangeFile(
        _FORMAT,
        VERSION,
        "results",
        (),
        tuple(exams.values()),
        acts=tuple(acts),
        answers=progress.total,
    )
    keys = {key: value for key, value in structs.asdict(head).items() if key != "dealers"}
    with gzip.GzipFile("", "wb", 6, out, mtime=0) as packed:
        packed.write(msgspec.json.encode(keys)[:-1] + _OPENS)
        for at, piece in enumerate(
            each for one in dealers for each in _pieces(db, first_piece(one))
        ):
            packed.write(b"," * bool(at) + msgspec.json.encode(piece) + b"\n")
            progress.advance(len(piece.attempts))
            if out.tell() > LARGEST_FILE - LONGEST_LINE:
                raise InputError("that is too much for one file: save exam results only")
        packed.write(_CLOSES)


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


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except EOFError:
        raise InputError("the file is cut short") from None
    except (
        zlib.error,
        gzip.BadGzipFile,
        msgspec.DecodeError,
        UnicodeError,
        RecursionError,
    ) as error:
        raise InputError(f"the file is damaged ({' '.join(str(error).split())[:80]})") from None
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror}") from None
    except release_1.MALFORMED as error:
        raise InputError("the file is damaged (a hand in it cannot be graded)") from error


def _within_limit(text: bytes) -> bytes:
    if len(text) > LONGEST_LINE:
        raise InputError(f"it unpacks to more than the limit of {LONGEST_LINE // 10**6} MB")
    return text


def _read_pieces(stream: gzip.GzipFile) -> Iterator[DealerRecord]:
    with _refusing_damage():
        while (line := _within_limit(stream.readline(LONGEST_LINE + 1))).strip() != _CLOSES:
            if not line:
                raise EOFError
            yield _decode(line.removeprefix(b","), DealerRecord)
        # Reading to the end checks gzip's sum.
        if stream.read(100).strip():
            raise InputError("the file is damaged (it goes on after its end)")


def unpack(file: BinaryIO, drills: Drills, progress: Progress) -> Parcel:
    """Reads a class or results file of any version, as one of today's. The file must stay open."""
    with _refusing_damage():
        if file.read(2) != b"\x1f\x8b":
            raise InputError("this is not a Dealer Trainer class or results file")
        file.seek(0)
        stream = gzip.GzipFile(fileobj=file)
        text = _within_limit(stream.readline(LONGEST_LINE + 1))
        in_lines = text.endswith(_OPENS)
        text = _within_limit(
            text + (_CLOSES if in_lines else stream.read(LONGEST_LINE + 1 - len(text)))
        )
        label = msgspec.json.decode(text, type=_Label)
        if label.format != _FORMAT or label.version < 1:
            raise InputError("this is not a Dealer Trainer class or results file")
        if label.version > VERSION:
            raise InputError("the file is from a newer version of Dealer Trainer")
        head = (
            _read_version_1(text, drills, progress)
            if label.version == 1
            else _decode(text, ExchangeFile)
        )
        if in_lines:
            if head.kind == "class":
                raise InputError("the file is damaged (a class file is one line)")
            return Parcel(head, _read_pieces(stream))
        return Parcel(
            structs.replace(head, answers=sum(len(e.attempts) for e in head.dealers)), head.dealers
        )
