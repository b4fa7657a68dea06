"""The copies of the records in the backups folder."""

import os
import re
import shutil
from contextlib import closing, suppress
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from trainer.records import schema
from trainer.records.connection import connect, format_of
from trainer.records.damage import check_everything
from trainer.records.errors import Damaged
from trainer.records.rows import Db, reading_anything

RECORDS_FILE = "records.sqlite3"
BACKUPS_KEPT = 5
"""Of each kind. One made before an upgrade is kept for good."""


class Occasion(StrEnum):
    DAILY = ""
    BY_HAND = "by-hand"
    RESTORE = "before-restore"
    UPGRADE = "format"


class Backup(Struct, frozen=True):
    file: Path

    @property
    def number(self) -> int:
        """Backups are numbered as they are made, since a clock can be wrong. Release 1's have none."""
        found = re.match(r"[^_]*_([0-9]{1,9})(_|$)", self.file.stem)
        return int(found[1]) if found else 0

    @property
    def occasion(self) -> Occasion:
        return next(
            (each for each in Occasion if each and f"_{each}" in self.file.stem), Occasion.DAILY
        )

    @property
    def made(self) -> str:
        """Its name has the day. The file's own date adds the time, unless a copy has changed it."""
        at = datetime.fromtimestamp(self.file.stat().st_mtime)
        with suppress(ValueError):
            day = date.fromisoformat(self.file.name[:10])
            if day != at.date():
                return f"{day.day} {day:%b %Y}"
        return f"{at.day} {at:%b %Y, %H:%M}"


def list_backups(folder: Path) -> list[Backup]:
    """Lists those of a records folder, oldest first."""
    found = map(Backup, (folder / "backups").glob("[!.]*.sqlite3"))
    return sorted(
        found, key=lambda e: (e.number, e.file.name[:10], e.occasion is not Occasion.UPGRADE)
    )


def last_backup(folder: Path | None) -> Path | None:
    return next((each.file for each in reversed(list_backups(folder))), None) if folder else None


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


def back_up(db: Db, folder: Path, today: date, occasion: Occasion) -> Backup:
    """Only a whole and sound copy gets a backup's name, or pushes an old one out."""
    number = max((each.number for each in list_backups(folder)), default=0) + 1
    kind = f"{occasion}-{format_of(db)}" if occasion is Occasion.UPGRADE else occasion
    target = folder / "backups" / f"{today}_{number}{'_' * bool(kind)}{kind}.sqlite3"
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.part")
    draft.unlink(missing_ok=True)
    try:
        copy_records(db, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    alike = [each.file for each in list_backups(folder) if each.occasion is occasion]
    # An upgrade that is begun again needs only its latest backup.
    spare = (
        [e for e in alike[:-1] if e.stem.endswith(kind)]
        if occasion is Occasion.UPGRADE
        else alike[:-BACKUPS_KEPT]
    )
    stale = [each for each in target.parent.glob("*.part*") if not each.name.startswith(str(today))]
    # One that cannot be deleted, such as a read-only one on Windows, just stays.
    for old in (*spare, *stale):
        remove(old)
    return Backup(target)
