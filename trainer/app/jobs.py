"""Long jobs: work that runs off the window's thread, reports its progress, and can be cancelled."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

from trainer.core.progress import Progress
from trainer.records.backups import last_backup
from trainer.records.connection import file_of
from trainer.records.errors import READ_ERRORS, DamagedRow, RecordsError, as_records_error
from trainer.records.mending import mend_rows
from trainer.records.store import Store

T = TypeVar("T")
Job = Callable[[Progress], T]


def mend(store: Store, progress: Progress) -> str:
    file = file_of(store.db)
    return mend_rows(store.db, last_backup(file.parent if file else None), progress)


@contextmanager
def mending(store: Store, progress: Progress) -> Iterator[None]:
    """Puts a failure to read the records in the user's words. A damaged row is set aside, so the next try works."""
    try:
        try:
            yield
        except READ_ERRORS as error:
            if (
                isinstance(as_records_error(error), DamagedRow)
                and not store.error
                and (told := mend(store, progress))
            ):
                raise RecordsError(f"{told} Now try again") from error
            raise
    except READ_ERRORS as error:
        raise as_records_error(error) from error


def records_job(store: Store, doing: str, work: Callable[[Store, Progress], T]) -> Job[T]:
    """Makes a job that works on the records through a connection of its own."""
    store.retry()

    def job(progress: Progress) -> T:
        progress.doing = doing
        try:
            own = store.another()
        except READ_ERRORS as error:
            raise as_records_error(error) from error
        with closing(own), mending(own, progress):
            return work(own, progress)

    return job
