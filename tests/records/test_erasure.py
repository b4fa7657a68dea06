"""An erasure reaches every copy in the folder, or says which it could not."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from tests.catalogue import DRILL
from tests.records.test_people import desk, named, records
from tests.records.test_release_1 import FIXTURES
from tests.study import count
from trainer.app.classroom import Classroom
from trainer.app.recovery import open_records
from trainer.core.progress import Progress
from trainer.records.folder import Folder
from trainer.records.store import Store

LONG_AGO = 1_780_000_000


@pytest.fixture
def folder(tmp_path):
    made = Folder(tmp_path, DRILL)
    shutil.copy(FIXTURES / "format-1.sqlite3", made.file)
    made.open().close()
    made.back_up(date(2030, 1, 1))
    return made


@pytest.fixture
def session(folder):
    with closing(desk(store=Store(folder.open()))) as opened:
        yield opened


def erase(session):
    return Classroom(session).erase(named(session, "Zoë Ng"))(Progress())


def holders(folder):
    files = (each for each in folder.path.rglob("*") if each.is_file())
    # Windows lets nobody read the locked bytes of SQLite's index, which holds no names.
    readable = (each for each in files if not each.name.endswith("-shm"))
    return [each.name for each in readable if "Zoë Ng".encode() in each.read_bytes()]


def test_the_erased_are_gone_from_every_byte_and_stay_gone_after_a_restore(folder, session):
    zoe = named(session, "Zoë Ng")
    work = records(session)
    assert len(folder.backups()) == 2 and len(holders(folder)) >= 3
    assert erase(session) == [] == holders(folder)
    for backup in folder.backups():
        with closing(sqlite3.connect(backup.file)) as db:
            assert count(db) == 0
    session.close()
    folder.set_aside()
    folder.restore(folder.backups()[-1].file)
    restored = desk(work, store=Store(folder.open()))
    assert count(restored.store.db) == 0 and restored.roster.save("Zoë Ng", "007").id != zoe.id


def test_a_backup_keeps_its_date_and_stays_read_only(folder, session):
    for each in folder.backups():
        os.utime(each.file, (LONG_AGO, LONG_AGO))
        each.file.chmod(0o444)
    before = [(each.when, each.file.stat().st_mode) for each in folder.backups()]
    assert erase(session) == [] == holders(folder)
    assert [(each.when, each.file.stat().st_mode) for each in folder.backups()] == before
    assert {each.file.stat().st_mtime for each in folder.backups()} == {LONG_AGO}


@pytest.mark.parametrize(
    "draft", ["restoring.part", "tmpab12cd34/records.sqlite3", "backups/2030-01-02_3.77.part"]
)
def test_what_a_killed_restore_or_backup_left_is_erased_too(folder, session, draft):
    (folder.path / draft).parent.mkdir(exist_ok=True)
    shutil.copy(folder.backups()[-1].file, folder.path / draft)
    assert erase(session) == [] == holders(folder)


def test_a_reader_that_keeps_the_name_is_told_of_and_the_next_start_finishes(folder, session):
    session.store.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(folder.file, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM profiles").fetchall()
        assert erase(session) == ["records.sqlite3"]
        assert holders(folder)
        reader.execute("COMMIT")
        with closing(open_records(folder, Progress()).store):
            assert holders(folder) == []
