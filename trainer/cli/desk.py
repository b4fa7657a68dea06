"""The commands that work on the records: export, merge and remove-pin."""

from argparse import Namespace
from glob import glob
from pathlib import Path

from trainer.app.pin import Pin
from trainer.app.transfer import Fate, MergedFile, Transfer
from trainer.cli.opening import folder_of, open_store, reporting
from trainer.core.errors import InputError, quoted
from trainer.games.catalogue import SUBJECTS
from trainer.records.sign_offs import overview
from trainer.signoff.changes import changes_between

_OTHER_WORKBOOKS = (".xls", ".ods", ".xlsb", ".xlsm")
"""A file of such a name would hold CSV, and its program would refuse it."""


def export(flags: Namespace) -> int:
    """Saves one kind of record as a spreadsheet."""
    if flags.output.suffix.lower() in _OTHER_WORKBOOKS:
        raise InputError(f"{quoted(flags.output.name)} must end in .xlsx or .csv")
    if flags.output.resolve() == folder_of(flags).file.resolve():
        raise InputError("that is the records file itself: choose another name")
    with open_store(flags) as store:
        job = Transfer(store, SUBJECTS).export(flags.what, flags.output)
        job(reporting())
    return 0


def _matching(typed: Path) -> list[Path]:
    """Expands a name such as *.dealer, which Windows's shells leave to the program."""
    if {"*", "?"}.isdisjoint(str(typed)):
        return [typed]
    # A bracket is part of a name, and no pattern.
    pattern = str(typed).replace("[", "[[]")
    return sorted(map(Path, glob(pattern))) or [typed]  # noqa: PTH207


def merge(flags: Namespace) -> int:
    """Merges every file that it can, and then refuses the rest in one line."""
    files = [file for typed in flags.files for file in _matching(typed)]
    refused = []

    def tell(merged: MergedFile) -> None:
        if merged.fate is Fate.REFUSED:
            refused.append(f"{merged.file.name} was not merged: {merged.summary}")
        else:
            print(f"{merged.file.name}: {merged.summary}", flush=True)

    with open_store(flags) as store:
        job = Transfer(store, SUBJECTS).merge(files, tell, take_older=flags.take_older)
        job(reporting())
    if refused:
        raise InputError("; ".join(refused))
    return 0


def remove_pin(flags: Namespace) -> int:
    """Lets a trainer who has forgotten the PIN back into the desk."""
    with open_store(flags) as store:
        before = overview(store.db, SUBJECTS)
        Pin(store).remove()
        changes = changes_between(before, overview(store.db, SUBJECTS))
    print("The desk has no PIN now. Its log says so.")
    for change in changes:
        print(f"{change.dealer}: {change.words}")
    return 0
