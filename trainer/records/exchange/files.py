"""The files that carry a class between computers: gzipped JSON, and never code.

A results file has a line for each piece of a dealer's record, so it is written and read a line at a time.
"""

import gc
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Any, BinaryIO, Generic, Literal, TypeVar

import msgspec
from msgspec import Raw, Struct, defstruct, structs

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.core.rules import Rules
from trainer.drills.cases import Case
from trainer.drills.drill import Drills
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.mode import Mode
from trainer.practice.profile import Profile
from trainer.records import attempts, editions, profiles, sittings
from trainer.records.attempts import StoredRun
from trainer.records.desk_acts import DeskRecord, in_force
from trainer.records.editions import Editions
from trainer.records.redating import redated
from trainer.records.rows import Db
from trainer.records.settings import CHECKLIST, COMPUTER, LESSONS, PIN, RETIRED
from trainer.records.store import Store
from trainer.records.upgrades import release_1
from trainer.signoff.desk_acts import Audition, DeskAct, Void
from trainer.signoff.sitting import Sitting

SUFFIX = ".dealer"
VERSION = 3
LARGEST_FILE = 4_000_000_000
LONGEST_LINE = 20_000_000
_LONGEST_VERSION_1 = 200_000_000
_MOST_UNPACKED = 60
"""A file of version 1 is all one line. A real one unpacks to about 15 times its size, and never to this many."""
_FORMAT = "dealer-trainer"
_ANSWERS_TO_A_LINE = 200
_VERSION_1 = b'{"format":"dealer-trainer","version":1,'
_OPENS = b',"dealers":[\n'
_CLOSES = b"]}"
_CASE_DECODER = msgspec.json.Decoder(Case)
_NULL_CHARACTER = re.compile(rb"\\u0000(?<!\\\\u0000)")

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
    redated: dict[str, int] = {}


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
    editions: tuple[str, ...] = ()

    @property
    def edition(self) -> Editions:
        """The edition of a class file's rules, exams and PIN."""
        return Editions.of(self.editions, self.made)


DealerRecord = _DealerRecord[StoredRun, Attempt]
ExchangeFile = _ExchangeFile[StoredRun, Attempt]
_SentAttempt: Any = defstruct(
    "_SentAttempt", [("case", Raw), ("rules", Raw)], bases=(Attempt,), kw_only=True, frozen=True
)
"""An attempt whose case and rules are not read yet, since its neighbours have the same."""


class Parcel(Struct, frozen=True):
    """A file that is being read. `dealers` can be gone through once."""

    head: ExchangeFile
    dealers: Iterable[DealerRecord]


def class_file(store: Store, house: str, exams: Sequence[Exam]) -> bytes:
    """Packs what each computer needs. Auditions and voids are left out: they are nobody else's business."""
    people = sorted(profiles.by_id(store.db).values(), key=lambda each: each.id)
    acts = (each for each in in_force(store.db) if not isinstance(each.deed, Audition | Void))
    edition = editions.in_force(store.db)
    whole = ExchangeFile(
        _FORMAT,
        VERSION,
        "class",
        dealers=tuple(DealerRecord(each) for each in people if not each.placeholder),
        exams=tuple(exams),
        house=house,
        made=edition.dated,
        acts=tuple(acts),
        retired=tuple(store.setting(COMPUTER, RETIRED, list[str]())),
        pin=store.setting(COMPUTER, PIN, ""),
        checklist=tuple(store.setting(COMPUTER, CHECKLIST, list[str]())),
        editions=edition.ids,
    )
    return gzip.compress(_line(whole), mtime=0)


def _line(value: object) -> bytes:
    """Writes a line of a file. What no computer would open is refused here, while the records are at hand."""
    line = msgspec.json.encode(value)
    if len(line) > LONGEST_LINE - len(_OPENS):
        raise InputError("that is too much for one file")
    return line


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
        own_sittings = tuple(each for each in sat.get(profile.id, ()) if each.run in own)
        return DealerRecord(profile, runs, own_sittings, (), lessons, dict(redated(db, profile.id)))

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
        packed.write(_line(keys)[:-1] + _OPENS)
        for at, piece in enumerate(
            each for one in dealers for each in _pieces(db, first_piece(one))
        ):
            packed.write((b"," if at else b"") + _line(piece) + b"\n")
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


@lru_cache(maxsize=16)
def _read_rules(text: bytes) -> Rules:
    return msgspec.json.decode(text, type=Rules)


@lru_cache(maxsize=1)
def _read_case(text: bytes) -> Case:
    case: Case = _CASE_DECODER.decode(text)
    return case


def _read_attempt(sent: Any) -> Attempt:
    fields = structs.asdict(sent)
    fields["case"] = _read_case(bytes(sent.case))
    fields["rules"] = _read_rules(bytes(sent.rules))
    return Attempt(**fields)


def _with_attempts_read(sent: _DealerRecord[StoredRun, Any]) -> DealerRecord:
    return structs.replace(sent, attempts=tuple(map(_read_attempt, sent.attempts)))


def _version_1_pieces(
    dealers: Iterable[_DealerRecord[release_1.OldRun, Raw]], drills: Drills
) -> Iterator[DealerRecord]:
    reader = release_1.Reader(drills)
    with _refusing_damage():
        for each in dealers:
            runs = tuple(map(release_1.read_run, each.runs))
            yield DealerRecord(each.profile, runs, each.sittings, (), each.lessons)
            for text in each.attempts:
                old = msgspec.json.decode(text, type=release_1.OldAttempt)
                yield DealerRecord(each.profile, attempts=(reader.read(old),))


def _read_version_1(text: bytes, drills: Drills) -> Parcel:
    old = _decode(text, _ExchangeFile[release_1.OldRun, Raw])
    head = ExchangeFile(
        _FORMAT,
        VERSION,
        old.kind,
        dealers=tuple(DealerRecord(each.profile) for each in old.dealers),
        exams=tuple(map(release_1.read_exam, old.exams)),
        house=old.house,
        answers=sum(len(each.attempts) for each in old.dealers),
    )
    return Parcel(head, _version_1_pieces(old.dealers, drills))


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


def _checked(text: bytes, limit: int) -> bytes:
    if len(text) > limit:
        raise InputError(f"a part of it unpacks to more than the limit of {limit // 10**6} MB")
    if _NULL_CHARACTER.search(text):
        raise InputError("the file is damaged (it holds a null character)")
    return text


def _read_pieces(stream: gzip.GzipFile) -> Iterator[DealerRecord]:
    with _refusing_damage():
        while (
            line := _checked(stream.readline(LONGEST_LINE + 1), LONGEST_LINE)
        ).strip() != _CLOSES:
            if not line:
                raise EOFError
            sent = _decode(line.removeprefix(b","), _DealerRecord[StoredRun, _SentAttempt])
            yield _with_attempts_read(sent)
        # Reading to the end checks gzip's sum.
        if stream.read(100).strip():
            raise InputError("the file is damaged (it goes on after its end)")


def _read_head(stream: gzip.GzipFile, packed_size: int) -> tuple[bytes, bool]:
    """Reads a file's first line as whole JSON, and says whether its dealers follow on lines of their own."""
    limit = LONGEST_LINE
    text = stream.readline(limit + 1)
    if text.endswith(_OPENS):
        return _checked(text, limit) + _CLOSES, True
    if text.startswith(_VERSION_1):
        limit = max(limit, min(_LONGEST_VERSION_1, _MOST_UNPACKED * packed_size))
    return _checked(text + stream.read(limit + 1 - len(text)), limit), False


def unpack(file: BinaryIO, drills: Drills) -> Parcel:
    """Reads a class or results file of any version, as one of today's. The file must stay open."""
    with _refusing_damage():
        if file.read(2) != b"\x1f\x8b":
            raise InputError("this is not a Dealer Trainer class or results file")
        packed_size = file.seek(0, io.SEEK_END)
        file.seek(0)
        stream = gzip.GzipFile(fileobj=file)
        text, in_lines = _read_head(stream, packed_size)
        label = msgspec.json.decode(text, type=_Label)
        if label.format != _FORMAT or label.version < 1:
            raise InputError("this is not a Dealer Trainer class or results file")
        if label.version > VERSION:
            raise InputError("the file is from a newer version of Dealer Trainer")
        if label.version == 1 and not in_lines:
            return _read_version_1(text, drills)
        head = _decode(text, ExchangeFile)
        if not in_lines:
            answers = sum(len(each.attempts) for each in head.dealers)
            return Parcel(structs.replace(head, answers=answers), head.dealers)
        if head.kind == "class":
            raise InputError("the file is damaged (a class file is one line)")
        return Parcel(head, _read_pieces(stream))
