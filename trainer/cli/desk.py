"""The commands that work on the records: export, merge and remove-pin."""

import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from glob import glob
from pathlib import Path

from trainer.app.jobs import mending
from trainer.app.pin import Pin
from trainer.app.recovery import finish_erasing
from trainer.app.transfer import Fate, MergedFile, Transfer
from trainer.cli.window import folder_of
from trainer.core.errors import InputError, quoted
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records.damage import AT_START, check_tables
from trainer.records.errors import RecordsError
from trainer.records.schema import upgrade_note
from trainer.records.store import Store

_UNNOTICED_SECONDS = 2


def reporting() -> Progress:
    """Makes a progress that a long job reports on stderr, every few seconds."""
    due = time.monotonic() + _UNNOTICED_SECONDS

    def report() -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _UNNOTICED_SECONDS
            print(f"{progress.doing}: {progress.done:,} of {progress.total:,}", file=sys.stderr)

    return (progress := Progress(on_advance=report))


@contextmanager
def open_store(given: Namespace) -> Iterator[Store]:
    def fail(error: RecordsError | None) -> None:
        if error:
            raise error

    folder = folder_of(given)
    upgrading = folder.needs_upgrade()
    with closing(folder.open(reporting())) as db:
        store = Store(db)
        store.on_error = fail
        with mending(store, reporting()):
            check_tables(db, AT_START)
            for note in (upgrade_note(db) if upgrading else "", finish_erasing(store)):
                if note:
                    print(f"warning: {note}", file=sys.stderr)
            yield store


def export(given: Namespace) -> int:
    if given.output.suffix.lower() in (".xls", ".ods", ".xlsb", ".xlsm"):
        raise InputError(f"{quoted(given.output.name)} must end in .xlsx or .csv")
    if given.output.resolve() == folder_of(given).file.resolve():
        raise InputError("that is the records file itself: choose another name")
    with open_store(given) as store:
        Transfer(store, SUBJECTS).export(given.what, given.output)(reporting())
    return 0


def _matching(typed: Path) -> list[Path]:
    """Expands a name such as *.dealer, which Windows's shells leave to the program."""
    if not {"*", "?"} & set(str(typed)):
        return [typed]
    pattern = str(typed).replace("[", "[[]")
    return sorted(map(Path, glob(pattern))) or [typed]  # noqa: PTH207


def merge(given: Namespace) -> int:
    """Merges every file that it can, and then refuses the rest in one line."""
    files = [file for typed in given.files for file in _matching(typed)]
    refused = []

    def tell(merged: MergedFile) -> None:
        if merged.fate is Fate.REFUSED:
            refused.append(f"{merged.file.name} was not merged: {merged.told}")
        else:
            print(f"{merged.file.name}: {merged.told}", flush=True)

    with open_store(given) as store:
        Transfer(store, SUBJECTS).merge(files, tell, take_older=given.take_older)(reporting())
    if refused:
        raise InputError("; ".join(refused))
    return 0


def remove_pin(given: Namespace) -> int:
    with open_store(given) as store:
        Pin(store).remove()
    print("The desk has no PIN now.")
    return 0
