"""Files out of the records, and files merged into them. Each of these is a long job."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.core.errors import InputError
from trainer.core.files import replacing, write_file
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.house.game import Game, Subject, drills_by_id
from trainer.house.house import House
from trainer.house.rules_file import to_toml
from trainer.practice.clock import Clock
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile, stamp
from trainer.records import exports, sittings
from trainer.records.damage import check_everything
from trainer.records.editions import add_edition
from trainer.records.errors import DamagedRow
from trainer.records.exchange import reading, writing
from trainer.records.exchange.class_changes import ClassChanges as ClassChanges
from trainer.records.exchange.class_changes import class_changes
from trainer.records.exchange.files import LARGEST_FILE, ExchangeFile, Parcel
from trainer.records.exchange.files import SUFFIX as SUFFIX
from trainer.records.exchange.merging import Merger
from trainer.records.rows import Db
from trainer.records.sheet_writing import Rows, write_sheet
from trainer.records.store import Store
from trainer.records.upgrades.release_1 import MALFORMED

EXPORTS = ("roster", "attempts", "sittings", "shifts")
_GIGABYTE = 10**9


class Fate(Enum):
    """What can become of a file that is offered for merging."""

    MERGED = auto()
    CLASS_OPENED = auto()
    PASSED_OVER = auto()
    REFUSED = auto()


class MergedFile(Struct, frozen=True):
    """What became of one file, and why."""

    file: Path
    fate: Fate
    summary: str
    """What it brought, or why it was not merged."""


class Transfer(Struct, frozen=True):
    """Makes the jobs that save files from one computer's records, and merge files into them."""

    store: Store
    published: Sequence[Subject]
    wall_clock: Clock = time.time

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self.wall_clock(), UTC)

    def _saving(self, work: Callable[[Store, Progress], None]) -> Job[None]:
        """Makes a job that saves a file, once it has seen that no row of the records is damaged."""

        def checked(store: Store, progress: Progress) -> None:
            check_everything(store.db)
            work(store, progress)

        return records_job(self.store, tr("Saving"), checked)

    def export(self, what: str, file: Path) -> Job[None]:
        """Saves one of `EXPORTS`, as XLSX or CSV by the file's name."""

        def work(store: Store, progress: Progress) -> None:
            rows: dict[str, Callable[[Db], Rows]] = {
                "roster": exports.roster_rows,
                "attempts": lambda db: exports.attempt_rows(db, self.published, progress),
                "sittings": exports.sitting_rows,
                "shifts": lambda db: exports.shift_rows(db, self.published),
            }
            write_sheet(file, rows[what](store.db))

        return self._saving(work)

    def export_class(
        self, subjects: Sequence[Subject], subject: Subject, now: float, file: Path
    ) -> Job[None]:
        """Saves a sheet of each dealer's standing in one subject, skill by skill."""

        def work(store: Store, progress: Progress) -> None:
            write_sheet(file, exports.class_rows(store, subjects, subject, now))

        return self._saving(work)

    def save_class_file(self, house: House, exams: Sequence[Exam], file: Path) -> Job[None]:
        """Saves a class file. That issues its exams, so sittings of them count here."""
        games = [each for each in self.published if isinstance(each, Game)]
        rules = to_toml(house, games)

        def work(store: Store, progress: Progress) -> None:
            with store.transaction() as db:
                for exam in exams:
                    sittings.put_exam(db, exam, issued=True)
                add_edition(db, stamp(self._now()))
            write_file(file, writing.class_file(store, rules, exams))

        return self._saving(work)

    def save_results(self, file: Path, only: Profile | None = None, *, whole: bool) -> Job[None]:
        """Saves one dealer's exam sittings, or everyone's. With `whole`, their practice too."""

        def work(store: Store, progress: Progress) -> None:
            with replacing(file) as draft, draft.open("wb") as out:
                writing.write_results(out, store, only, progress, whole=whole)

        return self._saving(work)

    @contextmanager
    def _reading(self, file: Path) -> Iterator[Parcel]:
        drills = drills_by_id(self.published)
        try:
            if file.is_dir():
                raise InputError(tr("there is no {suffix} file in that folder", suffix=SUFFIX))
            if file.stat().st_size > LARGEST_FILE:
                limit = LARGEST_FILE // _GIGABYTE
                raise InputError(tr("it is larger than the limit of {limit} GB", limit=limit))
            with file.open("rb") as opened:
                yield reading.unpack(opened, drills)
        except OSError as error:
            raise InputError(
                tr("cannot read {file}: {cause}", file=file, cause=error.strerror)
            ) from None

    def _changes(self, store: Store, parcel: ExchangeFile) -> ClassChanges:
        try:
            return class_changes(store, self.published, parcel, stamp(self._now()))
        except MALFORMED as error:
            cause = str(error) if isinstance(error, InputError) else tr("the file is damaged")
            raise InputError(cause) from error

    def _is_older_than_the_rules(self, store: Store, parcel: ExchangeFile) -> bool:
        return bool(self._changes(store, parcel).older_than)

    def preview(self, file: Path) -> Job[ClassChanges | None]:
        """Says what a class file would change. Any other file, even a bad one, gets None."""

        def work(store: Store, progress: Progress) -> ClassChanges | None:
            with suppress(InputError), self._reading(file) as parcel:
                if parcel.head.kind == "class":
                    return self._changes(store, parcel.head)
            return None

        return records_job(self.store, tr("Reading the file"), work)

    def merge(
        self,
        chosen: Sequence[Path],
        on_file: Callable[[MergedFile], object],
        *,
        take_older: bool = False,
    ) -> Job[None]:
        """Merges files, and the results files in folders. Each is merged whole or not at all.

        A class file replaces the house rules, so it is opened only if it was chosen by itself. One that
        is older than the rules here brings only its people, unless told to `take_older`.
        """
        files = [(file, file == path) for path in chosen for file in _files_at(path)]

        def work(store: Store, progress: Progress) -> None:
            merger = Merger(store, self.published, progress, self._now)
            for number, (file, by_itself) in enumerate(files, 1):
                progress.doing = tr(
                    "Merging file {number} of {total}", number=number, total=len(files)
                )
                on_file(self._merge_file(merger, file, by_itself=by_itself, take_older=take_older))

        return records_job(self.store, tr("Merging"), work)

    def _merge_file(
        self, merger: Merger, file: Path, *, by_itself: bool, take_older: bool
    ) -> MergedFile:
        try:
            with self._reading(file) as parcel:
                is_class = parcel.head.kind == "class"
                if is_class and not by_itself:
                    advice = tr("A class file, skipped. Open it by itself to use its rules.")
                    return MergedFile(file, Fate.PASSED_OVER, advice)
                keep_rules = False
                if is_class and not take_older:
                    keep_rules = self._is_older_than_the_rules(merger.store, parcel.head)
                brought = merger.merge(parcel, keep_rules=keep_rules)
        except DamagedRow:
            # The fault is in the records here, and not in the file.
            raise
        except InputError as error:
            return MergedFile(file, Fate.REFUSED, str(error))
        if keep_rules:
            older = tr("It is older than the rules here.")
            return MergedFile(file, Fate.MERGED, f"{older} {brought}")
        return MergedFile(file, Fate.CLASS_OPENED if is_class else Fate.MERGED, brought)


def _is_to_merge(file: Path) -> bool:
    # On a USB stick, macOS puts a hidden "._name.dealer" beside each file.
    return file.suffix.lower() == SUFFIX and not file.name.startswith("._")


def _files_at(path: Path) -> list[Path]:
    """Lists a folder's files to merge. Anything else stands for itself, to be merged or refused."""
    with suppress(OSError):
        files = sorted(filter(_is_to_merge, path.iterdir()))
        if files:
            return files
    return [path]
