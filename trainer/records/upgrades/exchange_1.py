"""Reads a class or results file of version 1, which is all one line, as one of today's."""

from collections.abc import Iterator

import msgspec
from msgspec import Raw

from trainer.drills.drill import Drills
from trainer.records.exchange.files import (
    FORMAT,
    LONGEST_LINE,
    VERSION,
    AnyExchangeFile,
    DealerRecord,
    ExchangeFile,
    Parcel,
)
from trainer.records.upgrades import release_1

_OPENING = b'{"format":"dealer-trainer","version":1,'
_LONGEST = 200_000_000
_MOST_UNPACKED = 60
"""A real file unpacks to about 15 times its size, and never to this many."""

OldFile = AnyExchangeFile[release_1.OldRun, Raw]


def longest_allowed(opening: bytes, packed_size: int) -> int:
    """Gives how far a file that is all one line may unpack."""
    if not opening.startswith(_OPENING):
        return LONGEST_LINE
    return max(LONGEST_LINE, min(_LONGEST, _MOST_UNPACKED * packed_size))


def _pieces(old: OldFile, drills: Drills) -> Iterator[DealerRecord]:
    reader = release_1.Reader(drills)
    for dealer in old.dealers:
        runs = tuple(map(release_1.read_run, dealer.runs))
        yield DealerRecord(dealer.profile, runs, dealer.sittings, lessons=dealer.lessons)
        for text in dealer.attempts:
            attempt = msgspec.json.decode(text, type=release_1.OldAttempt)
            yield DealerRecord(dealer.profile, attempts=(reader.read(attempt),))


def read_file(old: OldFile, drills: Drills) -> Parcel:
    """Gives the file's head at once, and reads its attempts as they are asked for."""
    head = ExchangeFile(
        FORMAT,
        VERSION,
        old.kind,
        dealers=tuple(DealerRecord(each.profile) for each in old.dealers),
        exams=tuple(map(release_1.read_exam, old.exams)),
        house=old.house,
        answers=sum(len(each.attempts) for each in old.dealers),
    )
    return Parcel(head, _pieces(old, drills))
