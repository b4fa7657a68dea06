"""Files out of the records, and files merged into them. Each of these is a long job."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.core.errors import InputError
from trainer.core.files import replacing, write_file
from trainer.core.progress import Progress
from trainer.house.game import DrillsById, Game, Subject
from trainer.house.house import House
from trainer.house.rules_file import to_toml
from trainer.practice.exam import Exam
from trainer.practice.profile import Profile
from trainer.records import exchange, exports, sittings
from trainer.records.class_changes import ClassChanges as ClassChanges
from trainer.records.class_changes import class_changes
from trainer.records.errors import DamagedRow
from trainer.records.exchange import SUFFIX as SUFFIX
from trainer.records.merging import Merger
from trainer.records.release_1 import MALFORMED
from trainer.records.rows import Db
from trainer.records.sheet_writing import Rows, write_sheet
from trainer.records.store import Store

EXPORTS, _SAVING = ("roster", "attempts", "sittings"), "Saving"


class Fate(Enum):
    MERGED = auto()
    CLASS_OPENED = auto()
    PASSED_OVER = auto()
    REFUSED = auto()


class MergedFile(Struct, frozen=True):
    """What became of one file, and why."""

    file: Path
    fate: Fate
    told: str


class Transfer(Struct, frozen=True):
    store: Store
    published: Sequence[Subject]

    def export(self, what: str, file: Path) -> Job[None]:
        """Saves one of `EXPORTS`, as XLSX or CSV by the file's name."""

        def work(store: Store, progress: Progress) -> None:
            rows: dict[str, Callable[[Db], Rows]] = {
                "roster": exports.roster_rows,
                "attempts": lambda db: exports.attempt_rows(db, self.published, progress),
                "sittings": exports.sitting_rows,
            }
            write_sheet(file, rows[what](store.db))

        return records_job(self.store, _SAVING, work)

    def export_class(
        self, subjects: Sequence[Subject], subject: Subject, now: float, file: Path
    ) -> Job[None]:
        def work(store: Store, progress: Progress) -> None:
            write_sheet(file, exports.class_rows(store, subjects, subject, now))

        return records_job(self.store, _SAVING, work)

    def save_class_file(
        self, house: House, exams: Sequence[Exam], made: str, file: Path
    ) -> Job[None]:
        """Its exams are issued by that, so sittings of them count here."""
        rules = to_toml(house, [each for each in self.published if isinstance(each, Game)])

        def work(store: Store, progress: Progress) -> None:
            with store.transaction() as db:
                for exam in exams:
                    sittings.put_exam(db, exam, issued=True)
            write_file(file, exchange.class_file(store, rules, exams, made))

        return records_job(self.store, _SAVING, work)

    def save_results(self, file: Path, only: Profile | None = None, *, whole: bool) -> Job[None]:
        """Saves one dealer's exam sittings, or everyone's. With `whole`, their practice too."""

        def work(store: Store, progress: Progress) -> None:
            with replacing(file) as draft, draft.open("wb") as out:
                exchange.write_results(out, store, only, progress, whole=whole)

        return records_job(self.store, _SAVING, work)

    @contextmanager
    def _reading(self, file: Path, progress: Progress) -> Iterator[exchange.Parcel]:
        drills = DrillsById(self.published)
        try:
            if file.is_dir():
                raise InputError(f"there is no {SUFFIX} file in that folder")
            if file.stat().st_size > exchange.LARGEST_FILE:
                raise InputError(
                    f"it is larger than the limit of {exchange.LARGEST_FILE // 10**9} GB"
                )
            with file.open("rb") as opened:
                yield exchange.unpack(opened, drills, progress)
        except OSError as error:
            raise InputError(f"cannot read {file}: {error.strerror}") from None

    def _changes(self, store: Store, parcel: exchange.ExchangeFile) -> ClassChanges:
        try:
            return class_changes(store, self.published, parcel)
        except MALFORMED as error:
            raise InputError(
                str(error) if isinstance(error, InputError) else "the file is damaged"
            ) from error

    def preview(self, file: Path) -> Job[ClassChanges | None]:
        """Says what a class file would change. Any other file, even a bad one, gets None."""

        def work(store: Store, progress: Progress) -> ClassChanges | None:
            with suppress(InputError), self._reading(file, progress) as parcel:
                if parcel.head.kind == "class":
                    return self._changes(store, parcel.head)
            return None

        return records_job(self.store, "Reading the file", work)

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
            for number, (file, by_itself) in enumerate(files, 1):
                progress.doing = f"Merging file {number} of {len(files)}"
                on_file(
                    self._merge_file(
                        store, file, progress, by_itself=by_itself, take_older=take_older
                    )
                )

        return records_job(self.store, "Merging", work)

    def _merge_file(
        self, store: Store, file: Path, progress: Progress, *, by_itself: bool, take_older: bool
    ) -> MergedFile:
        try:
            with self._reading(file, progress) as parcel:
                is_class = parcel.head.kind == "class"
                if is_class and not by_itself:
                    advice = "A class file, skipped. Open it by itself to use its rules."
                    return MergedFile(file, Fate.PASSED_OVER, advice)
                is_older = (
                    is_class
                    and not take_older
                    and bool(self._changes(store, parcel.head).older_than)
                )
                told = Merger(store, self.published, progress).merge(parcel, keep_rules=is_older)
        except DamagedRow:
            raise
        except InputError as error:
            return MergedFile(file, Fate.REFUSED, str(error))
        fate = Fate.CLASS_OPENED if is_class and not is_older else Fate.MERGED
        return MergedFile(file, fate, "It is older than the rules here. " * is_older + told)


def _files_at(path: Path) -> list[Path]:
    """Lists a folder's files to merge. Anything else stands for itself, to be merged or refused."""
    with suppress(OSError):
        if found := sorted(each for each in path.iterdir() if each.suffix.lower() == SUFFIX):
            return found
    return [path]
