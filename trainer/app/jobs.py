"""Long jobs: work that runs off the window's thread, reports its progress, and can be cancelled."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from trainer.core.progress import Progress
from trainer.records.errors import READ_ERRORS, as_records_error
from trainer.records.store import Store

T = TypeVar("T")
Job = Callable[[Progress], T]


def records_job(store: Store, doing: str, work: Callable[[Store, Progress], T]) -> Job[T]:
    """Makes a job that works on the records through a connection of its own."""
    store.keep()

    def job(progress: Progress) -> T:
        progress.doing = doing
        try:
            with closing(store.another()) as own:
                return work(own, progress)
        except READ_ERRORS as error:
            raise as_records_error(error) from error

    return job
