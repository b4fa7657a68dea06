"""Backing up by hand, restoring a chosen backup, and moving everything to another computer."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from trainer.app.jobs import Job, records_job
from trainer.app.session import Session
from trainer.core.errors import InputError
from trainer.core.files import replacing
from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.records.backups import BACKUPS_KEPT as BACKUPS_KEPT
from trainer.records.backups import Backup as Backup
from trainer.records.backups import Occasion as Occasion
from trainer.records.backups import copy_records
from trainer.records.folder import Folder
from trainer.records.store import Store
from trainer.signoff.changes import DealerChange

SUFFIX = ".records"
T = TypeVar("T")


class Backups(Struct, frozen=True):
    """The jobs that copy one window's records, or replace them."""

    session: Session
    folder: Folder

    def _on_the_file(self, doing: str, work: Job[T]) -> Job[T]:
        """Makes a job that is refused while a stand-in takes the file's place."""

        def checked(store: Store, progress: Progress) -> T:
            if store.error:
                raise InputError(tr("nothing can be saved now, since {cause}", cause=store.error))
            return work(progress)

        return records_job(self.session.store, doing, checked)

    def back_up(self) -> Job[str]:
        """Makes the job that takes a backup now, and says so."""

        def work(progress: Progress) -> str:
            self.folder.back_up(date.today(), Occasion.BY_HAND)
            return tr("The backup is made, and checked.")

        return self._on_the_file(tr("Backing up"), work)

    def changes_from(self, file: Path) -> Job[list[DealerChange]]:
        """Makes the job that says what restoring a file would change."""
        work = partial(self.folder.changes_from, file, self.session.published)
        return self._on_the_file(tr("Reading the file"), work)

    def restore(self, file: Path) -> Job[str]:
        """Makes the job that replaces the records. Reload the session after it."""

        def work(progress: Progress) -> str:
            return self.folder.replace_with(file, date.today(), progress)

        return self._on_the_file(tr("Restoring"), work)

    def save_everything(self, file: Path) -> Job[None]:
        """Makes the job that copies all the records. From a stand-in, it rescues what is not saved."""

        def work(store: Store, progress: Progress) -> None:
            if file.resolve() == self.folder.file.resolve():
                raise InputError(tr("that is the records file itself: choose another name"))
            with replacing(file) as draft:
                copy_records(store.db, draft)

        return records_job(self.session.store, tr("Saving"), work)
