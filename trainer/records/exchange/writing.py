"""Writes class and results files."""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, BinaryIO

import msgspec
from msgspec import structs

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.practice.attempt import Attempt
from trainer.practice.exam import Exam
from trainer.practice.mode import Mode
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
from trainer.records.redating import redated
from trainer.records.rows import Db
from trainer.records.settings import CHECKLIST, COMPUTER, LESSONS, PIN, RETIRED
from trainer.records.store import Store
from trainer.signoff.desk_acts import Audition, Void
from trainer.signoff.sitting import Sitting

_ANSWERS_TO_A_LINE = 200


def class_file(store: Store, house: str, exams: Sequence[Exam]) -> bytes:
    """Packs what each computer needs. Auditions and voids are left out: they are nobody else's business."""
    people = sorted(profiles.by_id(store.db).values(), key=lambda each: each.id)
    acts = (each for each in in_force(store.db) if not isinstance(each.deed, Audition | Void))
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
    )
    return gzip.compress(_line(whole), mtime=0)


def _line(value: object) -> bytes:
    """Writes a line of a file. What no computer would open is refused here, while the records are at hand."""
    line = msgspec.json.encode(value)
    if len(line) > LONGEST_LINE - len(DEALERS_OPEN):
        raise InputError("that is too much for one file")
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


def write_results(
    out: BinaryIO, store: Store, only: Profile | None, progress: Progress, *, whole: bool
) -> None:
    """Writes one dealer's exam sittings, or everyone's. With `whole`, all practice and lessons too."""
    db = store.db
    exams = dict[str, Exam]()
    record = DeskRecord(store.db)
    acts = record.about(only.id) if only else record.acts
    people = (
        each for each in profiles.by_id(db).values() if not only or record.kept(each.id) == only.id
    )
    named = [each for each in people if not each.placeholder]
    spoken_of = {each.profile for each in acts}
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
        heads = (shifts.stored_head(db, run.id) for run in runs)
        return DealerRecord(
            profile,
            runs,
            own_sittings,
            lessons=lessons,
            redated=dict(redated(db, profile.id)),
            shifts=tuple(head for head in heads if head),
        )

    dealers = [each for each in named if each.id in spoken_of or first_piece(each).runs]
    if not (dealers or acts):
        raise InputError("there is no work to save yet" if whole else "no exam has been sat yet")
    progress.total = sum(
        attempts.count(db, each.id, None if whole else Mode.EXAM) for each in dealers
    )
    head = ExchangeFile(
        FORMAT,
        VERSION,
        "results",
        (),
        tuple(exams.values()),
        acts=tuple(acts),
        answers=progress.total,
    )
    keys = {key: value for key, value in structs.asdict(head).items() if key != "dealers"}
    with gzip.GzipFile("", "wb", 6, out, mtime=0) as packed:
        packed.write(_line(keys)[:-1] + DEALERS_OPEN)
        for at, piece in enumerate(
            each for one in dealers for each in _pieces(db, first_piece(one))
        ):
            packed.write((b"," if at else b"") + _line(piece) + b"\n")
            progress.advance(len(piece.attempts))
            if out.tell() > LARGEST_FILE - LONGEST_LINE:
                raise InputError("that is too much for one file: save exam results only")
        packed.write(DEALERS_CLOSE)
