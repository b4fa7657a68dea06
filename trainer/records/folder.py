"""The records folder: opening its file, replacing it, and setting a damaged one aside."""

import shutil
import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct
from platformdirs import user_data_path

from trainer.core.errors import InputError
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.house.game import Subject
from trainer.practice.profile import now
from trainer.records import erasure, schema
from trainer.records.backups import (
    RECORDS_FILE,
    Backup,
    Occasion,
    back_up,
    last_backup,
    list_backups,
)
from trainer.records.connection import connect, connect_to_read, format_of
from trainer.records.copying import carry_through_restore
from trainer.records.damage import check_everything, check_tables
from trainer.records.errors import READ_ERRORS, Damaged, RecordsError, TooNew, as_records_error
from trainer.records.header import Header
from trainer.records.mending import mend_rows
from trainer.records.rows import Db
from trainer.records.settings import COMPUTER, HOUSE, read_setting
from trainer.records.sign_offs import overview
from trainer.records.upgrades.format_1 import APPLICATION_ID, read_text_setting
from trainer.signoff.changes import DealerChange, changes_between

_NAME = "Dealer Trainer"
_LOGS = ("-wal", "-journal")
"""SQLite's own files beside a database, which may hold its latest changes."""
_OPEN_ERRORS = (*READ_ERRORS, OSError)
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def _beside_the_program() -> Path:
    program = Path(sys.executable)
    mac_bundles = (each for each in program.parents if each.suffix == ".app")
    return next(mac_bundles, program).parent / "records"


def _copy_folder(source: Path, target: Path) -> None:
    """Makes the target whole or not at all. With no source, it is empty."""
    draft = target.with_suffix(".part")
    if source.is_dir():
        shutil.copytree(source, draft, dirs_exist_ok=True)
    else:
        draft.mkdir(exist_ok=True)
    draft.rename(target)


def usual_folder() -> Path:
    """Finds the user's records folder, or one named "records" beside a bundle, as on a USB stick."""
    beside = _beside_the_program()
    if getattr(sys, "frozen", False) and beside.is_dir():
        return beside
    usual = user_data_path(_NAME, appauthor=False)
    at_home = Path.home() / f"{_NAME} records"
    if "windowsapps" in sys.base_prefix.lower() and not at_home.is_dir():
        # Python from the Microsoft Store is given an AppData of its own, which goes when it is uninstalled.
        with suppress(OSError):
            _copy_folder(usual, at_home)
    return at_home if at_home.is_dir() else usual


@contextmanager
def _in_plain_words() -> Iterator[None]:
    """Has any failure to read or write the folder raised as a `RecordsError`."""
    try:
        yield
    except _OPEN_ERRORS as error:
        raise as_records_error(error) from error


def _give_back_room(db: sqlite3.Connection) -> None:
    """Shrinks a file that an upgrade left mostly empty. If that fails, the next opening tries."""
    query = "SELECT 2 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count"
    if db.execute(query).fetchall() == [(1,)]:
        with suppress(sqlite3.OperationalError):
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _check_format(db: sqlite3.Connection) -> bool:
    """Whether a database holds records. It raises unless they are of a known format, with its whole schema."""
    # SQLite reads the format as signed, and damage may have set its top bit.
    stored = format_of(db) % 2**32
    latest = len(schema.LADDER)
    (application,) = db.execute("PRAGMA application_id").fetchone()
    if not (stored or db.execute("SELECT 1 FROM sqlite_master").fetchall()):
        return False
    if application != APPLICATION_ID or not stored:
        raise Damaged
    if stored > latest:
        is_flipped_bit = (stored ^ latest).bit_count() == 1 and schema.has_schema_of(db, latest)
        raise Damaged if is_flipped_bit else TooNew
    if not schema.has_schema_of(db, stored):
        raise Damaged
    return True


def _copy_with_logs(file: Path, target: Path) -> None:
    shutil.copyfile(file, target)
    for log in _LOGS:
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}{log}", f"{target}{log}")


class Folder(Struct, frozen=True):
    """Where the records are kept. An older file needs the `drills`, to be upgraded."""

    path: Path
    drills: Drills

    @property
    def file(self) -> Path:
        return self.path / RECORDS_FILE

    @property
    def log(self) -> Path:
        """Where unexpected errors are written down."""
        return self.path / "errors.log"

    @property
    def has_file(self) -> bool:
        """Whether the records file is there, and can be reached."""
        with suppress(OSError):
            return self.file.is_file()
        return False

    def backups(self) -> list[Backup]:
        """Lists the backups, oldest first."""
        return list_backups(self.path)

    def open(self, progress: Progress | None = None, *, afresh: bool = False) -> sqlite3.Connection:
        """Opens the file at today's format. Unless it is upgraded, that takes no longer as it grows.

        A file that has gone while its backups remain counts as damaged, unless starting `afresh`.
        """
        with _in_plain_words():
            self.path.mkdir(parents=True, exist_ok=True)
            self._has_records(afresh=afresh)
            db = connect(self.file)
            try:
                self._prepare(db, progress or Progress())
            except BaseException:
                db.close()
                raise
        return db

    def needs_upgrade(self) -> bool:
        """Whether opening the file may take long, since it is in an earlier format."""
        try:
            return 0 < Header.of(self.file).records_format < len(schema.LADDER)
        except OSError:
            return False

    def _has_records(self, *, afresh: bool = False) -> bool:
        """Whether there are records here. It raises if they are damaged or too new, and writes nothing."""
        if not (self.has_file and self.file.stat().st_size):
            if self.backups() and not afresh:
                raise Damaged
            return False
        if not Header.of(self.file).is_sqlite:
            raise Damaged
        with closing(self._to_read()) as db:
            return _check_format(db)

    def _to_read(self) -> sqlite3.Connection:
        """Opens the file with whatever its logs hold, even in a folder that cannot be written to."""
        if Path(f"{self.file}-journal").exists():
            # Only a writer can undo the half-made change that a kill has left.
            return connect(self.file)
        if not Path(f"{self.file}-wal").exists():
            return connect_to_read(self.file, "immutable=1")
        db = connect_to_read(self.file)
        try:
            format_of(db)
        except sqlite3.OperationalError:
            # SQLite can make no index of the log here, so it must keep one in memory.
            db.close()
            db = connect_to_read(self.file, f"mode=ro&vfs={_NO_LOCKS}")
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        except BaseException:
            db.close()
            raise
        return db

    def stored_house(self) -> str:
        """Reads the house rules that are in force, as TOML. It creates nothing, and upgrades nothing."""
        with _in_plain_words():
            if not self._has_records():
                return ""
            with closing(self._to_read()) as db:
                if format_of(db) == 1:
                    return read_text_setting(db, COMPUTER, HOUSE)
                if format_of(db) == len(schema.LADDER):
                    check_tables(db, ["settings"])
                return read_setting(db, COMPUTER, HOUSE, "")

    def _prepare(self, db: sqlite3.Connection, progress: Progress) -> None:
        stored_format = format_of(db)
        if stored_format < len(schema.LADDER):
            if stored_format:
                back_up(db, self.path, date.today(), Occasion.UPGRADE)
            schema.migrate(db, self.drills, progress)
        _give_back_room(db)
        # With a write-ahead log, a killed process loses no committed answer, and no answer
        # waits for the disk.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")

    def copy_to_memory(self, progress: Progress | None = None) -> sqlite3.Connection:
        """Copies the records of a folder that cannot be written to. Unreadable ones come out empty."""
        db = connect()
        try:
            with closing(self._to_read()) as source:
                source.backup(db)
            if format_of(db) > len(schema.LADDER):
                raise TooNew
            schema.migrate(db, self.drills, progress or Progress())
        except (*_OPEN_ERRORS, RecordsError):
            db.close()
            return schema.in_memory()
        return db

    def back_up(self, today: date, occasion: Occasion = Occasion.DAILY) -> None:
        """Makes a backup, which finds hidden damage. It reads the whole file, so it is slow."""
        if occasion is Occasion.DAILY and self.has_backup_of(today):
            return
        with _in_plain_words(), closing(connect_to_read(self.file)) as db:
            back_up(db, self.path, today, occasion)

    def check(self) -> None:
        """Raises if anything in the file is damaged. It reads the whole file, so it is slow."""
        with _in_plain_words(), closing(connect_to_read(self.file)) as db:
            check_everything(db)

    def has_backup_of(self, today: date) -> bool:
        """Whether a day's daily backup has been made."""
        daily = (each for each in self.backups() if each.occasion is Occasion.DAILY)
        return any(each.day == str(today) for each in daily)

    @contextmanager
    def _as_it_would_be(
        self, file: Path, at: str, progress: Progress
    ) -> Iterator[tuple[Db, Db, str]]:
        """Opens these records, and a copy of a file with all that a restore keeps.

        The note says whether any row of the file had to be set aside.
        """
        try:
            with TemporaryDirectory(dir=self.path) as scratch:
                trial = Folder(Path(scratch), self.drills)
                _copy_with_logs(file, trial.file)
                if Header.of(trial.file).application_id != APPLICATION_ID:
                    raise InputError(
                        tr("{file} is not a copy of Dealer Trainer's records", file=file.name)
                    )
                upgrading = trial.needs_upgrade()
                with closing(trial.open(progress)) as new, closing(connect(self.file)) as db:
                    notes = [mend_rows(new, None, progress)]
                    if upgrading:
                        notes.append(schema.upgrade_note(new))
                    # Only sound records can be carried over, or backed up.
                    mend_rows(db, last_backup(self.path), progress)
                    carry_through_restore(db, new, at, progress)
                    yield db, new, " ".join(filter(None, notes))
        except (*_OPEN_ERRORS, Damaged, TooNew) as error:
            cause = error.strerror if isinstance(error, OSError) else as_records_error(error)
            raise InputError(
                tr(
                    "{file} was not used, and nothing has changed: {cause}",
                    file=file.name,
                    cause=cause,
                )
            ) from error

    def changes_from(
        self, file: Path, published: Sequence[Subject], progress: Progress
    ) -> list[DealerChange]:
        """Says what restoring a file would change, and changes nothing."""
        with self._as_it_would_be(file, now(), progress) as (db, new, _):
            return changes_between(overview(db, published), overview(new, published))

    def replace_with(self, file: Path, today: date, progress: Progress) -> str:
        """Puts a backup, or another computer's records, in the place of these, which are backed up first.

        It says whether any row had to be set aside.
        """
        with self._as_it_would_be(file, now(), progress) as (db, new, note):
            back_up(db, self.path, today, Occasion.RESTORE)
            progress.check()
            new.backup(db)
            erasure.purge(db)
        return note

    def set_aside(self) -> Path | None:
        """Moves the file and its log to a new folder, where nothing will overwrite them."""
        parts = sorted(self.path.glob(f"{self.file.name}*"), reverse=True)
        if not parts:
            return None
        today = date.today()
        folders = (self.path / f"damaged-{today}-{number}" for number in count(1))
        aside = next(each for each in folders if not each.exists())
        with _in_plain_words():
            aside.mkdir()
            for part in parts:
                part.rename(aside / part.name)
        return aside

    def restore(self, backup: Path) -> None:
        """Puts a backup in the place of a file that was set aside."""
        draft = self.path / "restoring.part"
        with _in_plain_words():
            if not self.file.exists():
                shutil.copyfile(backup, draft)
                draft.replace(self.file)
