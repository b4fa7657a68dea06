"""The files that carry a class between computers: gzipped JSON, and never code."""

import gzip
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from trainer.core.errors import InputError
from trainer.core.files import read_file
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.plan import Mode
from trainer.records import attempts, sittings
from trainer.records.attempts import StoredRun
from trainer.records.profiles import Profile
from trainer.records.sittings import Sitting
from trainer.records.store import LESSONS, Store

SUFFIX = ".dealer"
VERSION = 1
LARGEST_FILE, LARGEST_UNPACKED = 20_000_000, 200_000_000
_FORMAT = "dealer-trainer"


class Work(Struct, frozen=True):
    """One dealer, and whatever of their record is sent."""

    profile: Profile
    runs: tuple[StoredRun, ...] = ()
    sittings: tuple[Sitting, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    lessons: tuple[str, ...] = ()


class _Label(Struct, frozen=True):
    format: str
    version: int


class Parcel(_Label, frozen=True):
    kind: Literal["class", "results"]
    dealers: tuple[Work, ...]
    exams: tuple[Exam, ...]
    house: str = ""
    """In a class file, the house rules as TOML."""


def _packed(parcel: Parcel) -> bytes:
    text = msgspec.json.encode(parcel)
    data = gzip.compress(text, compresslevel=6, mtime=0)
    if len(data) > LARGEST_FILE or len(text) > LARGEST_UNPACKED:
        raise InputError("that is too much for one file: save fewer dealers, or exam results only")
    return data


def class_file(people: Sequence[Profile], house: str, exams: Sequence[Exam]) -> bytes:
    dealers = tuple(Work(each) for each in people if not each.placeholder)
    return _packed(Parcel(_FORMAT, VERSION, "class", dealers, tuple(exams), house))


def results_file(store: Store, people: Sequence[Profile], *, whole: bool) -> bytes:
    """Exam sittings, or with `whole` all practice and lessons too."""
    db, dealers, exams = store.db, [], dict[str, Exam]()
    named = [each for each in people if not each.placeholder]
    if not named:
        raise InputError("give your name and badge number in Settings first")
    for profile in named:
        results = sittings.results(db, profile.id)
        exams |= {each.sitting.exam: each.exam for each in results}
        runs = tuple(
            run for run in attempts.runs_of(db, profile.id) if whole or run.mode == Mode.EXAM
        )
        given = tuple(each for run in runs for each in attempts.of_run(db, run.id))
        lessons = tuple(store.setting(profile.id, LESSONS, [])) if whole else ()
        if runs:
            dealers.append(
                Work(profile, runs, tuple(each.sitting for each in results), given, lessons)
            )
    if not dealers:
        raise InputError("there is no work to save yet" if whole else "no exam has been sat yet")
    return _packed(Parcel(_FORMAT, VERSION, "results", tuple(dealers), tuple(exams.values())))


def unpack(data: bytes) -> Parcel:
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
        return msgspec.json.decode(text, type=Parcel)
    except (zlib.error, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"the file is damaged ({' '.join(str(error).split())[:80]})") from None


def load_parcel(file: Path) -> Parcel:
    data = read_file(file, LARGEST_FILE)
    try:
        return unpack(data)
    except InputError as error:
        raise InputError(f"{file.name}: {error}") from None
