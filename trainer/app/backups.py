"""Backing up by hand, restoring a chosen backup, and moving everything to another computer."""

from datetime import date
from pathlib import Path

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.app.session import Session
from trainer.core.errors import InputError
from trainer.core.files import replacing
from trainer.core.progress import Progress
from trainer.records.backups import BACKUPS_KEPT as BACKUPS_KEPT
from trainer.records.backups import Backup as Backup
from trainer.records.backups import Occasion as Occasion
from trainer.records.backups import copy_records
from trainer.records.folder import Folder
from trainer.records.store import Store

SUFFIX = ".records"


class Backups(Struct, frozen=True):
    session: Session
    folder: Folder

    def _on_the_file(self, doing: str, work: Job[str]) -> Job[str]:
        def checked(store: Store, progress: Progress) -> str:
            if store.error:
                raise InputError(f"nothing can be saved now, since {store.error}")
            return work(progress)

        return records_job(self.session.store, doing, checked)

    def back_up(self) -> Job[str]:
        def work(progress: Progress) -> str:
            self.folder.back_up(date.today(), Occasion.BY_HAND)
            return "The backup is made, and checked."

        return self._on_the_file("Backing up", work)

    def restore(self, file: Path) -> Job[str]:
        """Replaces the records. Reload the session after it."""
        return self._on_the_file(
            "Restoring", lambda progress: self.folder.replace_with(file, date.today(), progress)
        )

    def save_everything(self, file: Path) -> Job[None]:
        """It works from a stand-in too, so it can rescue what is not saved."""

        def work(store: Store, progress: Progress) -> None:
            if file.resolve() == self.folder.file.resolve():
                raise InputError("that is the records file itself: choose another name")
            with replacing(file) as draft:
                copy_records(store.db, draft)

        return records_job(self.session.store, "Saving", work)
