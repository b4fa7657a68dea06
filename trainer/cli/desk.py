"""The commands that work on the records: roster, export and remove-pin.

What only one of them needs is imported late, since this module loads before the window opens.
"""

import json
import sqlite3
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from trainer.core.files import write_file
from trainer.records import profiles
from trainer.records.errors import RecordsError, as_records_error
from trainer.records.folder import Folder, usual_folder
from trainer.records.store import Store


def folder_of(given: Namespace) -> Folder:
    return Folder(given.data_dir or usual_folder())


@contextmanager
def _records(given: Namespace) -> Iterator[Store]:
    def fail(error: RecordsError | None) -> None:
        if error:
            raise error

    with closing(folder_of(given).open()) as db:
        store = Store(db)
        store.on_error = fail
        try:
            yield store
        except sqlite3.Error as error:
            raise as_records_error(error) from error


def roster_import(given: Namespace) -> int:
    from trainer.records import enrolment, roster

    entries = roster.load_roster(given.file)
    with _records(given) as store, store.transaction() as db:
        done = enrolment.enrol(db, entries)
    print(done)
    return 0


def roster_list(given: Namespace) -> int:
    with _records(given) as store:
        people = profiles.everyone(store.db)
    if given.json:
        print(json.dumps([{"name": each.name, "badge": each.badge} for each in people]))
    else:
        print("\n".join(map(str, people)) or "The roster is empty.")
    return 0


def export(given: Namespace) -> int:
    from trainer.records import exports

    with _records(given) as store:
        make = exports.roster_csv if given.what == "roster" else exports.attempts_csv
        write_file(given.output, make(store.db))
    return 0


def remove_pin(given: Namespace) -> int:
    from trainer.records import pin

    with _records(given) as store:
        pin.remove_pin(store)
    print("The desk has no PIN now.")
    return 0
