"""The commands that work on the records: roster, export, merge and remove-pin.

What only one of them needs is imported late, since this module loads before the window opens.
"""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from trainer.core.errors import InputError, quoted
from trainer.core.files import write_file
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records.errors import READ_ERRORS, RecordsError, as_records_error
from trainer.records.folder import Folder, usual_folder
from trainer.records.schema import upgrade_note
from trainer.records.store import Store

if TYPE_CHECKING:
    from trainer.app.transfer import MergedFile

_UNNOTICED_SECONDS = 2


def folder_of(given: Namespace) -> Folder:
    drills = {drill.id: drill for each in SUBJECTS for drill in each.drills}
    return Folder(given.data_dir or usual_folder(), drills)


def _reporting() -> Progress:
    """Makes a progress that a long job reports on stderr, every few seconds."""
    due = time.monotonic() + _UNNOTICED_SECONDS

    def report() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _UNNOTICED_SECONDS
            print(f"{progress.doing}: {progress.done:,} of {progress.total:,}", file=sys.stderr)

    return (progress := Progress(on_advance=report))


@contextmanager
def _records(given: Namespace) -> Iterator[Store]:
    def fail(error: RecordsError | None) -> None:
        if error:
            raise error

    folder = folder_of(given)
    upgrading = folder.needs_upgrade()
    with closing(folder.open(_reporting())) as db:
        store = Store(db)
        store.on_error = fail
        try:
            if upgrading and (note := upgrade_note(db)):
                print(f"warning: {note}", file=sys.stderr)
            yield store
        except READ_ERRORS as error:
            raise as_records_error(error) from error


def roster_import(given: Namespace) -> int:
    from trainer.app.roster import Roster

    with _records(given) as store:
        print(Roster(store).import_file(given.file)(_reporting()).told)
    return 0


def roster_list(given: Namespace) -> int:
    from trainer.app.roster import Roster

    with _records(given) as store:
        people = Roster(store).everyone()
    if given.json:
        print(json.dumps([{"name": each.name, "badge": each.badge} for each in people]))
    else:
        print("\n".join(map(str, people)) or "The roster is empty.")
    return 0


def export(given: Namespace) -> int:
    from trainer.app.transfer import Transfer

    if given.output.suffix.lower() in (".xlsx", ".xls"):
        raise InputError(
            f"{quoted(given.output.name)} would hold CSV: name it so, and Excel opens it"
        )
    if given.output.resolve() == folder_of(given).file.resolve():
        raise InputError("that is the records file itself: choose another name")
    with _records(given) as store:
        files = Transfer(store, SUBJECTS)
        jobs = {
            "roster": files.roster_csv,
            "attempts": files.attempts_csv,
            "sittings": files.sittings_csv,
        }
        write_file(given.output, jobs[given.what]()(_reporting()))
    return 0


def merge(given: Namespace) -> int:
    """Merges every file that it can, and then refuses the rest in one line."""
    from trainer.app.transfer import Fate, Transfer

    refused = []

    def tell(merged: "MergedFile") -> None:
        if merged.fate is Fate.REFUSED:
            refused.append(f"{merged.file.name} was not merged: {merged.told}")
        else:
            print(f"{merged.file.name}: {merged.told}", flush=True)

    with _records(given) as store:
        Transfer(store, SUBJECTS).merge(given.files, tell, take_older=given.take_older)(
            _reporting()
        )
    if refused:
        raise InputError("; ".join(refused))
    return 0


def remove_pin(given: Namespace) -> int:
    from trainer.app.pin import Pin

    with _records(given) as store:
        Pin(store).remove()
    print("The desk has no PIN now.")
    return 0
