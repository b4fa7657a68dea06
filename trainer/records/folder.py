"""The records folder: opening its file, backing it up, and setting a damaged one aside."""

import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path

from trainer.core.progress import Progress
from trainer.drills.drill import Drills
from trainer.records import schema
from trainer.records.connection import connect
from trainer.records.errors import Damaged, RecordsError, TooNew, as_records_error

BACKUPS_KEPT = 5
_BEFORE_UPGRADE = "_format-"
"""Marks the backup that an upgrade makes, which is kept for good."""


def usual_folder() -> Path:
    """Finds the user's records folder, or one named "records" beside a bundle, as on a USB stick."""
    program = Path(sys.executable)
    beside = next((up for up in program.parents if up.suffix == ".app"), program).parent / "records"
    if getattr(sys, "frozen", False) and beside.is_dir():
        return beside
    return user_data_path("Dealer Trainer", appauthor=False)


def _age(backup: Path) -> tuple[str, bool]:
    return backup.name[:10], _BEFORE_UPGRADE not in backup.name


def _give_back_room(db: sqlite3.Connection) -> None:
    """Shrinks a file that an upgrade left mostly empty. If that fails, the next opening tries."""
    query = "SELECT 2 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count"
    if db.execute(query).fetchall() == [(1,)]:
        with suppress(sqlite3.OperationalError):
            db.execute("VACUUM")
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def in_memory() -> sqlite3.Connection:
    db = connect()
    schema.migrate(db, {}, Progress())
    return db


class Folder(Struct, frozen=True):
    """Where the records are kept. An older file needs the `drills`, to be upgraded."""

    path: Path
    drills: Drills

    @property
    def file(self) -> Path:
        return self.path / "records.sqlite3"

    @property
    def log(self) -> Path:
        return self.path / "errors.log"

    def identity(self) -> int | None:
        """Changes when another window puts a new file in this one's place."""
        return self.file.stat().st_ino if self.file.exists() else None

    def backups(self) -> list[Path]:
        """Lists the backups. Oldest first: their names start with the date."""
        return sorted((self.path / "backups").glob("*.sqlite3"), key=_age)

    def open(self, progress: Progress | None = None, *, afresh: bool = False) -> sqlite3.Connection:
        """Opens the file at today's format. Unless it is upgraded, that takes no longer as it grows.

        A file that has gone while its backups remain counts as damaged, unless starting `afresh`.
        """
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            if self.file.exists() and self.file.stat().st_size:
                self._check_header()
            elif self.backups() and not afresh:
                raise Damaged
            db = connect(self.file)
            try:
                self._prepare(db, progress or Progress())
            except BaseException:
                db.close()
                raise
        except (sqlite3.Error, OSError) as error:
            raise as_records_error(error) from error
        return db

    def needs_upgrade(self) -> bool:
        """Whether opening the file may take long, since an earlier release wrote it."""
        try:
            with self.file.open("rb") as file:
                return 0 < int.from_bytes(file.read(64)[60:]) < len(schema.LADDER)
        except OSError:
            return False

    def _check_header(self) -> None:
        """Reads the format without SQLite, which may write to a file that it merely opens."""
        with self.file.open("rb") as file:
            header = file.read(100)
        if not header.startswith(b"SQLite format 3\0"):
            raise Damaged
        if int.from_bytes(header[68:72]) == schema.APPLICATION_ID:
            if int.from_bytes(header[60:64]) > len(schema.LADDER):
                raise TooNew
            # A newer version that was killed may have left its format in the log alone.
            with closing(self._read_only("mode=ro")) as db:
                if schema.format_of(db) > len(schema.LADDER):
                    raise TooNew

    def _read_only(self, how: str) -> sqlite3.Connection:
        # SQLite takes a Windows network path as file:////server/share, not as a host.
        uri = re.sub("^file://(?!/)", "file:////", self.file.absolute().as_uri())
        return connect(f"{uri}?{how}", uri=True)

    def _prepare(self, db: sqlite3.Connection, progress: Progress) -> None:
        ours, tables = db.execute(
            "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
        ).fetchone()
        if tables and ours != schema.APPLICATION_ID:
            raise Damaged
        found = schema.format_of(db)
        if found < len(schema.LADDER):
            if found:
                self._back_up(db, f"{date.today()}{_BEFORE_UPGRADE}{found}")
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
            with closing(self._read_only("immutable=1")) as source:
                source.backup(db)
            if schema.format_of(db) > len(schema.LADDER):
                raise TooNew
            schema.migrate(db, self.drills, progress or Progress())
        except (sqlite3.Error, OSError, RecordsError):
            db.close()
            return in_memory()
        return db

    def back_up_daily(self, today: date) -> None:
        """Makes today's backup, which finds hidden damage. It reads the whole file, so it is slow."""
        try:
            if not any(file.stem == str(today) for file in self.backups()):
                with closing(self._read_only("mode=ro")) as db:
                    self._back_up(db, str(today))
        except (sqlite3.Error, OSError) as error:
            raise as_records_error(error) from error

    def _back_up(self, db: sqlite3.Connection, name: str) -> None:
        """Copies the records to a backup.

        Only a whole and sound copy gets a backup's name, or pushes an old one out.
        """
        target = self.path / "backups" / f"{name}.sqlite3"
        target.parent.mkdir(exist_ok=True)
        draft = target.with_suffix(f".{os.getpid()}.part")
        draft.unlink(missing_ok=True)
        try:
            with closing(connect(draft)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                    raise Damaged
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        daily = [each for each in self.backups() if _BEFORE_UPGRADE not in each.name]
        stale = [each for each in target.parent.glob("*.part*") if each.name < name[:10]]
        for old in (*daily[:-BACKUPS_KEPT], *stale):
            old.unlink(missing_ok=True)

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
