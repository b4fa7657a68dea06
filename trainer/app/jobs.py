"""Long jobs: work that runs off the window's thread, reports its progress, and can be cancelled."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from trainer.core.language import tr
from trainer.core.progress import Progress
from trainer.records.backups import last_backup
from trainer.records.connection import file_of
from trainer.records.errors import READ_ERRORS, DamagedRow, RecordsError, as_records_error
from trainer.records.mending import mend_rows
from trainer.records.store import Store

T = TypeVar("T")
Job = Callable[[Progress], T]


@contextmanager
def explaining_read_errors() -> Iterator[None]:
    """Puts a failure to read the records in the user's words."""
    try:
        yield
    except READ_ERRORS as error:
        raise as_records_error(error) from error


def mend(store: Store, progress: Progress) -> str:
    """Repairs damaged rows from the last backup, or sets them aside, and says what it did."""
    file = file_of(store.db)
    backup = last_backup(file.parent if file else None)
    return mend_rows(store.db, backup, progress)


@contextmanager
def mending(store: Store, progress: Progress) -> Iterator[None]:
    """Explains a failure to read the records. A damaged row is set aside, so the next try works."""
    with explaining_read_errors():
        try:
            yield
        except READ_ERRORS as error:
            if store.error or not isinstance(as_records_error(error), DamagedRow):
                raise
            what_was_done = mend(store, progress)
            if not what_was_done:
                raise
            advice = tr("Now try again")
            raise RecordsError(f"{what_was_done} {advice}") from error


def records_job(store: Store, doing: str, work: Callable[[Store, Progress], T]) -> Job[T]:
    """Makes a job that works on the records through a connection of its own."""
    store.retry()

    def job(progress: Progress) -> T:
        progress.doing = doing
        with explaining_read_errors():
            own_store = store.another()
        with closing(own_store), mending(own_store, progress):
            return work(own_store, progress)

    return job
