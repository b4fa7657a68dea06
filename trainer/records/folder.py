"""The records folder: opening its file, replacing it, and setting a damaged one aside."""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec import Struct
from platformdirs import user_data_path

from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.records import schema
from trainer.records.backups import (
    RECORDS_FILE,
    Backup,
    Occasion,
    back_up,
    last_backup,
    list_backups,
)
from trainer.records.connection import connect, connect_to_read, format_of
from trainer.records.damage import check_everything, check_tables
from trainer.records.errors import READ_ERRORS, Damaged, RecordsError, TooNew, as_records_error
from trainer.records.mending import mend_rows
from trainer.records.settings import COMPUTER, HOUSE, read_setting
from trainer.records.upgrades.format_1 import APPLICATION_ID

_NAME = "Dealer Trainer"
_LOGS = ("-wal", "-journal")
"""SQLite's own files beside a database, which may hold its latest changes."""
_OPEN_ERRORS = (*READ_ERRORS, OSError)
_NO_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"


def usual_folder() -> Path:
    """Finds the user's records folder, or one named "records" beside a bundle, as on a USB stick."""

    program = Path(sys.executable)
    beside = next((up for up in program.parents if up.suffix == ".app"), program).parent / "records"
    if getattr(sys, "frozen", False) and beside.is_dir():
        return beside
    usual = user_data_path(_NAME, appauthor=False)
    at_home = Path.home() / f"{_NAME} records"
    if "windowsapps" in sys.base_prefix.lower() and not at_home.is_dir():
        # Python from the Microsoft Store is given an AppData of its own, which goes when it is uninstalled.
        with suppress(OSError):
            draft = at_home.with_suffix(".part")
            shutil.copytree(usual, draft, dirs_exist_ok=True) if usual.is_dir() else draft.mkdir(
                exist_ok=True
            )
            draft.rename(at_home)
    return at_home if at_home.is_dir() else usual


def _give_back_room(db: sqlite3.Connection) -> None:
    """Shrinks a file that an upgrade left mostly empty. If that fails, the next opening tries."""
    query = "SELECT 2 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count"
    if db.execute(query).fetchall() == [(1,)]:
        with suppress(sqlite3.OperationalError):
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _is_sqlite(header: bytes) -> bool:
    """Checks the parts of the header at which SQLite would give some other error than damage."""
    journal_versions = set(header[18:20])
    schema_format = int.from_bytes(header[44:48])
    return (
        header.startswith(b"SQLite format 3\0")
        and journal_versions <= {1, 2}
        and schema_format <= 4
    )


def _check_format(db: sqlite3.Connection) -> bool:
    """Whether a database holds records. It raises unless they are of a known format, with its whole schema."""
    found = format_of(db) % 2**32
    latest = len(schema.LADDER)
    (application,) = db.execute("PRAGMA application_id").fetchone()
    if not (found or db.execute("SELECT 1 FROM sqlite_master").fetchall()):
        return False
    if application != APPLICATION_ID or not found:
        raise Damaged
    if found > latest:
        is_flipped_bit = (found ^ latest).bit_count() == 1 and schema.has_schema_of(db, latest)
        raise Damaged if is_flipped_bit else TooNew
    if not schema.has_schema_of(db, found):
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
        return self.path / "errors.log"

    @property
    def has_file(self) -> bool:
        with suppress(OSError):
            return self.file.is_file()
        return False

    def backups(self) -> list[Backup]:
        return list_backups(self.path)

    def open(self, progress: Progress | None = None, *, afresh: bool = False) -> sqlite3.Connection:
        """Opens the file at today's format. Unless it is upgraded, that takes no longer as it grows.

        A file that has gone while its backups remain counts as damaged, unless starting `afresh`.
        """
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._has_records(afresh=afresh)
            db = connect(self.file)
            try:
                self._prepare(db, progress or Progress())
            except BaseException:
                db.close()
                raise
        except _OPEN_ERRORS as error:
            raise as_records_error(error) from error
        return db

    def needs_upgrade(self) -> bool:
        """Whether opening the file may take long, since an earlier release wrote it."""
        try:
            with self.file.open("rb") as file:
                return 0 < int.from_bytes(file.read(64)[60:]) < len(schema.LADDER)
        except OSError:
            return False

    def _has_records(self, *, afresh: bool = False) -> bool:
        """Whether there are records here. It raises if they are damaged or too new, and writes nothing."""
        if not (self.has_file and self.file.stat().st_size):
            if self.backups() and not afresh:
                raise Damaged
            return False
        with self.file.open("rb") as file:
            header = file.read(100)
        if not _is_sqlite(header):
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
        try:
            if not self._has_records():
                return ""
            with closing(self._to_read()) as db:
                if format_of(db) == 1:
                    query = "SELECT value FROM settings WHERE (profile, name) = (?, ?)"
                    found = db.execute(query, (COMPUTER, HOUSE)).fetchall()
                    return msgspec.json.decode(found[0][0], type=str) if found else ""
                if format_of(db) == len(schema.LADDER):
                    check_tables(db, ["settings"])
                return read_setting(db, COMPUTER, HOUSE, "")
        except _OPEN_ERRORS as error:
            raise as_records_error(error) from error

    def _prepare(self, db: sqlite3.Connection, progress: Progress) -> None:
        found = format_of(db)
        if found < len(schema.LADDER):
            if found:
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
        try:
            with closing(connect_to_read(self.file)) as db:
                back_up(db, self.path, today, occasion)
        except _OPEN_ERRORS as error:
            raise as_records_error(error) from error

    def check(self) -> None:
        """Raises if anything in the file is damaged. It reads the whole file, so it is slow."""
        try:
            with closing(connect_to_read(self.file)) as db:
                check_everything(db)
        except _OPEN_ERRORS as error:
            raise as_records_error(error) from error

    def has_backup_of(self, today: date) -> bool:
        return any(
            e.occasion is Occasion.DAILY and e.file.name.startswith(str(today))
            for e in self.backups()
        )

    def replace_with(self, file: Path, today: date, progress: Progress) -> str:
        """Puts a backup, or another computer's records, in the place of these, which are backed up first.

        It says whether any row had to be set aside.
        """

        try:
            with TemporaryDirectory(dir=self.path) as scratch:
                trial = Folder(Path(scratch), self.drills)
                _copy_with_logs(file, trial.file)
                if not trial._is_ours():
                    raise InputError(f"{file.name} is not a copy of Dealer Trainer's records")
                upgrading = trial.needs_upgrade()
                with closing(trial.open(progress)) as new, closing(connect(self.file)) as db:
                    told = [mend_rows(new, None, progress)]
                    if upgrading:
                        told.append(schema.upgrade_note(new))
                    mend_rows(db, last_backup(self.path), progress)
                    back_up(db, self.path, today, Occasion.RESTORE)
                    progress.check()
                    new.backup(db)
        except (*_OPEN_ERRORS, Damaged, TooNew) as error:
            cause = error.strerror if isinstance(error, OSError) else as_records_error(error)
            raise InputError(
                f"{file.name} was not used, and nothing has changed: {cause}"
            ) from error
        return " ".join(filter(None, told))

    def _is_ours(self) -> bool:
        with self.file.open("rb") as file:
            return int.from_bytes(file.read(72)[68:]) == APPLICATION_ID

    def set_aside(self) -> Path | None:
        """Moves the file and its log to a new folder, where nothing will overwrite them."""
        parts = sorted(self.path.glob(f"{self.file.name}*"), reverse=True)
        if not parts:
            return None
        stamp = f"damaged-{datetime.now():%Y-%m-%d}"
        aside = next(p for n in count(1) if not (p := self.path / f"{stamp}-{n}").exists())
        try:
            aside.mkdir()
            for part in parts:
                part.rename(aside / part.name)
        except OSError as error:
            raise as_records_error(error) from error
        return aside

    def restore(self, backup: Path) -> None:
        """Puts a backup in the place of a file that was set aside."""
        draft = self.path / "restoring.part"
        try:
            if not self.file.exists():
                shutil.copyfile(backup, draft)
                draft.replace(self.file)
        except OSError as error:
            raise as_records_error(error) from error
