"""Reads class and results files, and refuses one that is damaged or too large."""

import gc
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, BinaryIO, TypeVar

import msgspec
from msgspec import Raw, defstruct, structs

from trainer.core.errors import InputError
from trainer.core.language import Phrase, tr
from trainer.core.rules import Rules
from trainer.drills.cases import Case
from trainer.drills.drill import Drills
from trainer.practice.attempt import Attempt
from trainer.records.attempts import StoredRun
from trainer.records.exchange.files import (
    DEALERS_CLOSE,
    DEALERS_OPEN,
    FORMAT,
    LONGEST_LINE,
    VERSION,
    AnyDealerRecord,
    AnyExchangeFile,
    DealerRecord,
    FileLabel,
    Parcel,
)
from trainer.records.exchange.flaws import Flaw, damaged_file, too_new_file
from trainer.records.upgrades import exchange_1, release_1, release_2

_GZIP_OPENING = b"\x1f\x8b"
_MEGABYTE = 10**6
_LONGEST_CAUSE = 80
_NOT_OURS = Phrase("this is not a Dealer Trainer class or results file")
_DECODING_ERRORS = (zlib.error, gzip.BadGzipFile, msgspec.DecodeError, UnicodeError, RecursionError)
_CASE_DECODER = msgspec.json.Decoder(Case)
_NULL_CHARACTER = re.compile(rb"\\u0000(?<!\\\\u0000)")
_File = TypeVar("_File")
_SentAttempt: Any = defstruct(
    "_SentAttempt",
    [("case", Raw, Raw()), ("rules", Raw, Raw()), ("more_faults", int | None, None)],
    bases=(Attempt,),
    kw_only=True,
    frozen=True,
)
"""An attempt whose case and rules are not read yet, and may be left out. Version 2 has `more_faults`."""
_SentDealer = AnyDealerRecord[StoredRun, _SentAttempt]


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


def _read_attempts(sent: Iterable[Any], drills: Drills) -> Iterator[Attempt]:
    """An attempt with no case or no rules has those of the one before."""
    case = b""
    rules = b""
    for each in sent:
        case = bytes(each.case) or case
        rules = bytes(each.rules) or rules
        fields = structs.asdict(each)
        fields["case"] = _read_case(case)
        fields["rules"] = _read_rules(rules)
        more_faults = fields.pop("more_faults")
        attempt = Attempt(**fields)
        if more_faults is not None:
            attempt = structs.replace(attempt, at=release_2.in_this_zone(attempt.at))
            attempt = release_2.with_faults(attempt, more_faults, drills)
        yield attempt


def _read_dealer(sent: _SentDealer, drills: Drills) -> DealerRecord:
    return structs.replace(sent, attempts=tuple(_read_attempts(sent.attempts, drills)))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except EOFError:
        raise InputError(tr("the file is cut short")) from None
    except _DECODING_ERRORS as error:
        one_line = " ".join(str(error).split())
        raise damaged_file(one_line[:_LONGEST_CAUSE]) from None
    except OSError as error:
        raise InputError(tr("the file cannot be read: {cause}", cause=error.strerror)) from None
    except release_1.MALFORMED as error:
        raise damaged_file(Flaw.UNGRADABLE) from error


def _checked(text: bytes, limit: int) -> bytes:
    if len(text) > limit:
        raise InputError(
            tr("a part of it unpacks to more than the limit of {size} MB", size=limit // _MEGABYTE)
        )
    if _NULL_CHARACTER.search(text):
        raise damaged_file(Flaw.NULL_CHARACTER)
    return text


def _refusing_damage_in(pieces: Iterable[DealerRecord]) -> Iterator[DealerRecord]:
    with _refusing_damage():
        yield from pieces


def _read_lines(stream: gzip.GzipFile) -> Iterator[_SentDealer]:
    while True:
        line = _checked(stream.readline(LONGEST_LINE + 1), LONGEST_LINE)
        if not line:
            raise EOFError
        if line.strip() == DEALERS_CLOSE:
            break
        yield _decode(line.removeprefix(b","), _SentDealer)
    # Reading to the end checks gzip's sum.
    if stream.read(100).strip():
        raise damaged_file(Flaw.PAST_ITS_END)


def _read_head(stream: gzip.GzipFile, packed_size: int) -> tuple[bytes, bool]:
    """Reads a file's first line as whole JSON, and says whether its dealers follow on lines of their own."""
    text = stream.readline(LONGEST_LINE + 1)
    if text.endswith(DEALERS_OPEN):
        return _checked(text, LONGEST_LINE) + DEALERS_CLOSE, True
    limit = exchange_1.longest_allowed(text, packed_size)
    rest = stream.read(limit + 1 - len(text))
    return _checked(text + rest, limit), False


def _read_parcel(text: bytes, lines: Iterable[_SentDealer] | None, drills: Drills) -> Parcel:
    sent = _decode(text, AnyExchangeFile[StoredRun, _SentAttempt])
    people = tuple(DealerRecord(each.profile) for each in sent.dealers)
    head = structs.replace(sent, dealers=people)
    if lines is None:
        head = structs.replace(head, answers=sum(len(each.attempts) for each in sent.dealers))
    elif head.kind == "class":
        raise damaged_file(Flaw.CLASS_IN_LINES)
    pieces = sent.dealers if lines is None else lines
    return Parcel(head, (_read_dealer(piece, drills) for piece in pieces))


def unpack(file: BinaryIO, drills: Drills) -> Parcel:
    """Reads a class or results file of any version, as one of today's. The file must stay open."""
    with _refusing_damage():
        if file.read(len(_GZIP_OPENING)) != _GZIP_OPENING:
            raise InputError(str(_NOT_OURS))
        packed_size = file.seek(0, io.SEEK_END)
        file.seek(0)
        stream = gzip.GzipFile(fileobj=file)
        text, in_lines = _read_head(stream, packed_size)
        label = msgspec.json.decode(text, type=FileLabel)
        if label.format != FORMAT or label.version < 1:
            raise InputError(str(_NOT_OURS))
        if label.version > VERSION:
            raise too_new_file()
        if label.version == 1 and not in_lines:
            parcel = exchange_1.read_file(_decode(text, exchange_1.OldFile), drills)
        else:
            parcel = _read_parcel(text, _read_lines(stream) if in_lines else None, drills)
        return Parcel(parcel.head, _refusing_damage_in(parcel.dealers))
