"""Finds and opens the records that a command works on."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from trainer.app.jobs import mending
from trainer.app.recovery import finish_erasing
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.house.game import drills_by_id
from trainer.records.damage import AT_START, check_tables
from trainer.records.errors import RecordsError
from trainer.records.folder import Folder, usual_folder
from trainer.records.schema import upgrade_note
from trainer.records.store import Store

_UNNOTICED_SECONDS = 2


def folder_of(flags: Namespace) -> Folder:
    """Gives the folder that --data-dir names, or else the usual one."""
    return Folder(flags.data_dir or usual_folder(), drills_by_id(SUBJECTS))


def reporting() -> Progress:
    """Makes a progress that a long job reports on stderr, every few seconds."""
    due = time.monotonic() + _UNNOTICED_SECONDS

    def report() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _UNNOTICED_SECONDS
            print(f"{progress.doing}: {progress.done:,} of {progress.total:,}", file=sys.stderr)

    progress = Progress(on_advance=report)
    return progress


def _fail(error: RecordsError | None) -> None:
    if error:
        raise error


def _warn(note: str) -> None:
    if note:
        print(f"warning: {note}", file=sys.stderr)


@contextmanager
def open_store(flags: Namespace) -> Iterator[Store]:
    """Opens the records. Unlike the window, a command stops at the first save that fails."""
    folder = folder_of(flags)
    upgrading = folder.needs_upgrade()
    with closing(folder.open(reporting())) as db:
        store = Store(db)
        store.on_error = _fail
        with mending(store, reporting()):
            check_tables(db, AT_START)
            if upgrading:
                _warn(upgrade_note(db))
            _warn(finish_erasing(store))
            yield store
