"""Writes class and results files."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, BinaryIO

import msgspec
from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.records import attempts, editions, profiles, shifts, sittings
from trainer.records.attempts import StoredRun
from trainer.records.desk_acts import DeskRecord, in_force
from trainer.records.exchange.files import (
    DEALERS_CLOSE,
    DEALERS_OPEN,
    FORMAT,
    LARGEST_FILE,
    LONGEST_LINE,
    VERSION,
    AnyDealerRecord,
    DealerRecord,
    ExchangeFile,
)
from trainer.records.hand_ins import Sender
from trainer.records.people import first_owners
from trainer.records.redating import redated
from trainer.records.rows import Db
from trainer.records.settings import CHECKLIST, COMPUTER, LESSONS, PIN, RETIRED
from trainer.records.store import Store
from trainer.signoff.desk_acts import Assignment, DeskAct, Erasure, Join
from trainer.signoff.sitting import Sitting

_ANSWERS_TO_A_LINE = 200
_COMPRESSION_LEVEL = 6


def class_file(store: Store, house: str, exams: Sequence[Exam]) -> bytes:
    """Packs what each computer needs. What trainers found of each dealer is nobody else's business."""
    people = sorted(profiles.by_id(store.db).values(), key=lambda each: each.id)
    acts = (
        each for each in in_force(store.db) if isinstance(each.deed, Assignment | Join | Erasure)
    )
    edition = editions.in_force(store.db)
    whole = ExchangeFile(
        FORMAT,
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
        earlier_exams=tuple(
            each for each in sittings.exams(store.db, issued=True).values() if each not in exams
        ),
    )
    return gzip.compress(_line(whole), mtime=0)


def _line(value: object) -> bytes:
    """Writes a line of a file. What no computer would open is refused here, while the records are at hand."""
    line = msgspec.json.encode(value)
    if len(line) > LONGEST_LINE - len(DEALERS_OPEN):
        raise InputError(tr("that is too much for one file"))
    return line


def _without_repeats(answers: Iterable[Attempt]) -> Iterator[dict[str, object]]:
    """Leaves out each attempt's case and rules where they are those of the one before."""
    last = None
    for each in answers:
        fields = structs.asdict(each)
        if last and last.case == each.case:
            del fields["case"]
        if last and last.rules == each.rules:
            del fields["rules"]
        last = each
        yield fields


def _lines_of_answers(db: Db, runs: Iterable[StoredRun]) -> Iterator[list[Attempt]]:
    """Cuts a dealer's attempts into lines, and never in the middle of a case."""
    line: list[Attempt] = []
    for run in runs:
        for _, of_one_case in groupby(attempts.of_run(db, run.id), attrgetter("number")):
            line += of_one_case
            if len(line) >= _ANSWERS_TO_A_LINE:
                yield line
                line = []
    if line:
        yield line


def _pieces(db: Db, first: DealerRecord) -> Iterator[AnyDealerRecord[StoredRun, Any]]:
    yield first
    for answers in _lines_of_answers(db, first.runs):
        yield AnyDealerRecord(first.profile, attempts=tuple(_without_repeats(answers)))


def _first_piece(store: Store, profile: Profile, sat: Sequence[Sitting]) -> DealerRecord:
    """Gathers all that is sent of a dealer, but their attempts."""
    db = store.db
    runs = attempts.runs_of(db, profile.id)
    run_ids = {run.id for run in runs}
    heads = (shifts.stored_head(db, run.id) for run in runs)
    return DealerRecord(
        profile,
        runs=tuple(runs),
        sittings=tuple(sitting for sitting in sat if sitting.run in run_ids),
        lessons=tuple(store.setting(profile.id, LESSONS, [])),
        redated=dict(redated(db, profile.id)),
        shifts=tuple(head for head in heads if head),
        first_owners=first_owners(db, profile.id),
    )


def _named_dealers(db: Db, record: DeskRecord, only: Profile | None) -> list[Profile]:
    """Lists everyone who has given a name, or one dealer and the records that were joined to theirs."""
    named = [each for each in profiles.by_id(db).values() if not each.placeholder]
    if only:
        return [each for each in named if record.kept(each.id) == only.id]
    return named


def _spoken_of(acts: Iterable[DeskAct], record: DeskRecord) -> set[str]:
    """Gives the records that some acts are about, and those that now hold their work."""
    about = {act.profile for act in acts}
    return about | {record.kept(each) for each in about}


def _write_lines(
    out: BinaryIO,
    head: ExchangeFile,
    pieces: Iterable[AnyDealerRecord[StoredRun, Any]],
    progress: Progress,
) -> None:
    """Writes one JSON object, whose last key is its dealers, with each piece on a line of its own."""
    fields = structs.asdict(head)
    del fields["dealers"]
    with gzip.GzipFile("", "wb", _COMPRESSION_LEVEL, out, mtime=0) as packed:
        packed.write(_line(fields).removesuffix(b"}") + DEALERS_OPEN)
        separator = b""
        for piece in pieces:
            packed.write(separator + _line(piece) + b"\n")
            separator = b","
            progress.advance(len(piece.attempts))
            if out.tell() > LARGEST_FILE - LONGEST_LINE:
                raise InputError(tr("that is too much for one file"))
        packed.write(DEALERS_CLOSE)


def write_results(
    out: BinaryIO, store: Store, only: Profile | None, sender: Sender, progress: Progress
) -> None:
    """Writes one dealer's work, or everyone's with all that trainers put on record."""
    db = store.db
    record = DeskRecord(db)
    acts = record.acts
    if only:
        # Anyone can save this file, so it holds none of a trainer's notes.
        acts = [each for each in record.about(only.id) if isinstance(each.deed, Join)]
    named = _named_dealers(db, record, only)
    if not (named or acts):
        raise InputError(tr("give your name and badge number in Settings first"))

    exams = dict[str, Exam]()
    sat = defaultdict[str, list[Sitting]](list)
    for result in sittings.results(db, only.id if only else None):
        sat[result.sitting.profile].append(result.sitting)
        exams[result.sitting.exam] = result.exam

    # A piece is made again when it is written, so that only one dealer's is held at a time.
    def first_piece(dealer: Profile) -> DealerRecord:
        return _first_piece(store, dealer, sat[dealer.id])

    spoken_of = _spoken_of(acts, record)
    dealers = [each for each in named if each.id in spoken_of or first_piece(each).runs]
    if not (dealers or acts):
        raise InputError(tr("there is no work to save yet"))

    progress.total = sum(attempts.count(db, dealer.id) for dealer in dealers)
    head = ExchangeFile(
        FORMAT,
        VERSION,
        "results",
        dealers=(),
        exams=tuple(exams.values()),
        acts=tuple(acts),
        answers=progress.total,
        sender=sender,
    )
    pieces = chain.from_iterable(_pieces(db, first_piece(dealer)) for dealer in dealers)
    _write_lines(out, head, pieces, progress)
