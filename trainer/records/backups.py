"""The copies of the records in the backups folder."""

import os
import re
import shutil
from contextlib import closing, suppress
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from trainer.core.words import short_date, time_in_words
from trainer.records import schema
from trainer.records.connection import connect, format_of
from trainer.records.damage import check_everything
from trainer.records.errors import Damaged
from trainer.records.rows import Db, reading_anything

RECORDS_FILE = "records.sqlite3"
BACKUPS_KEPT = 5
"""Of each kind. One made before an upgrade is kept for good."""


class Occasion(StrEnum):
    """Why a backup was made, as its file's name spells it."""

    DAILY = ""
    BY_HAND = "by-hand"
    RESTORE = "before-restore"
    UPGRADE = "format"


class Backup(Struct, frozen=True):
    """One copy of the records. Its name says when and why it was made."""

    file: Path

    @property
    def number(self) -> int:
        """Backups are numbered as they are made, since a clock can be wrong. A name without one gets 0."""
        numbered = re.match(r"[^_]*_([0-9]{1,9})(_|$)", self.file.stem)
        return int(numbered[1]) if numbered else 0

    @property
    def day(self) -> str:
        """The ISO date with which its name begins."""
        return self.file.name[: len("YYYY-MM-DD")]

    @property
    def occasion(self) -> Occasion:
        """Why it was made."""
        for occasion in Occasion:
            if occasion is not Occasion.DAILY and f"_{occasion}" in self.file.stem:
                return occasion
        return Occasion.DAILY

    @property
    def when(self) -> str:
        """Its name has the day. The file's own date adds the time, unless a copy has changed it."""
        at = datetime.fromtimestamp(self.file.stat().st_mtime)
        with suppress(ValueError):
            day = date.fromisoformat(self.day)
            if day != at.date():
                return short_date(day)
        return time_in_words(at)


def _place(backup: Backup) -> tuple[int, str, bool]:
    """Of two on one day that have no number, the one made before an upgrade came first."""
    return backup.number, backup.day, backup.occasion is not Occasion.UPGRADE


def list_backups(folder: Path) -> list[Backup]:
    """Lists those of a records folder, oldest first."""
    files = (folder / "backups").glob("[!.]*.sqlite3")
    return sorted(map(Backup, files), key=_place)


def last_backup(folder: Path | None) -> Path | None:
    """Finds the newest backup, if there is a folder and it has any."""
    backups = list_backups(folder) if folder else []
    return backups[-1].file if backups else None


def drafts_in(folder: Path) -> list[Path]:
    """Lists what a backup or a restore leaves in a records folder if it is killed."""
    trials = (each.parent for each in folder.glob(f"tmp????????/{RECORDS_FILE}"))
    return [*trials, *folder.glob("restoring.part"), *folder.glob("backups/*.part*")]


def remove(path: Path) -> bool:
    """Deletes a file or a folder if it can, and says whether it is gone."""
    with suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    return not path.exists()


def _check_copy(db: Db) -> None:
    if not schema.has_schema_of(db, format_of(db)):
        raise Damaged
    if format_of(db) == len(schema.LADDER):
        check_everything(db)
        return
    # An earlier format has no seals. Its upgrade looks at each row.
    with reading_anything(db):
        if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Damaged


def copy_records(db: Db, draft: Path) -> None:
    """Copies the records to one file, and raises if the copy is not sound."""
    with closing(connect(draft)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        _check_copy(copy)


def _next_file(folder: Path, today: date, suffix: str) -> Path:
    number = max((each.number for each in list_backups(folder)), default=0) + 1
    name = f"{today}_{number}_{suffix}" if suffix else f"{today}_{number}"
    return folder / "backups" / f"{name}.sqlite3"


def _pushed_out(folder: Path, occasion: Occasion, suffix: str) -> list[Path]:
    """Lists the backups that the newest of their kind has made needless."""
    alike = [each.file for each in list_backups(folder) if each.occasion is occasion]
    if occasion is Occasion.UPGRADE:
        # An upgrade that is begun again needs only its latest backup.
        return [each for each in alike[:-1] if each.stem.endswith(suffix)]
    return alike[:-BACKUPS_KEPT]


def _stale_drafts(folder: Path, today: date) -> list[Path]:
    return [each for each in folder.glob("backups/*.part*") if not each.name.startswith(str(today))]


def back_up(db: Db, folder: Path, today: date, occasion: Occasion) -> Backup:
    """Only a whole and sound copy gets a backup's name, or pushes an old one out."""
    suffix = f"{occasion}-{format_of(db)}" if occasion is Occasion.UPGRADE else occasion
    target = _next_file(folder, today, suffix)
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.part")
    draft.unlink(missing_ok=True)
    try:
        copy_records(db, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    # One that cannot be deleted, such as a read-only one on Windows, just stays.
    for old in _pushed_out(folder, occasion, suffix) + _stale_drafts(folder, today):
        remove(old)
    return Backup(target)
