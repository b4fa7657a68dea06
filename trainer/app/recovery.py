"""Opens the records, backs them up, and puts a sound file in the place of a damaged one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from types import TracebackType

import msgspec
from msgspec import Struct

from trainer.app.logbook import Logbook
from trainer.app.session import Session
from trainer.core.progress import Progress
from trainer.house.game import Subject
from trainer.house.rules_file import House
from trainer.practice.profile import Profile
from trainer.records import profiles
from trainer.records.errors import READ_ERRORS, as_records_error
from trainer.records.errors import Damaged as Damaged
from trainer.records.errors import RecordsError as RecordsError
from trainer.records.errors import TooNew as TooNew
from trainer.records.folder import BACKUPS_KEPT as BACKUPS_KEPT
from trainer.records.folder import Folder as Folder
from trainer.records.schema import upgrade_note
from trainer.records.store import COMPUTER, RECENT, Save, Store

_LOG_BYTES = 500_000


class OpenedRecords(Struct, frozen=True):
    """The records, or with the reason a stand-in in memory, so that practice can go on."""

    store: Store
    error: RecordsError | None = None
    note: str = ""
    """Anything that an upgrade has to tell."""

    def session(
        self, published: Sequence[Subject], seed: int | None, folder: Folder, house: House | None
    ) -> Session:
        return Session(published, Random(seed), store=self.store, folder=folder, given_house=house)


def _open_sound(folder: Folder, progress: Progress, *, afresh: bool = False) -> OpenedRecords:
    """Reads what the home screen will, so that damage there is met before the window is built."""
    upgrading = folder.needs_upgrade()
    store = Store(folder.open(progress, afresh=afresh))
    try:
        for (value,) in store.db.execute("SELECT value FROM settings"):
            msgspec.json.decode(value)
        recent = store.setting(COMPUTER, RECENT, [""])
        people = profiles.everyone(store.db)
        for profile in {*people[:1], *(each for each in people if each.id in recent)}:
            Logbook(store, profile).knowledge()
        return OpenedRecords(store, None, upgrade_note(store.db) if upgrading else "")
    except READ_ERRORS as error:
        store.db.close()
        raise as_records_error(error) from error


def open_records(folder: Folder, progress: Progress) -> OpenedRecords:
    """Opens a folder's records. It takes long only if `folder.needs_upgrade()`."""
    try:
        return _open_sound(folder, progress)
    except (Damaged, TooNew) as error:
        return OpenedRecords(Store(), error)
    except RecordsError as error:
        return OpenedRecords(Store(folder.copy_to_memory(progress)), error)


def cause_of(error: BaseException) -> BaseException:
    """Puts a failure to read the records in the user's words. Any other error stays as it is."""
    return as_records_error(error) if isinstance(error, READ_ERRORS) else error


class Recovery:
    """Looks after one window's records. `on_error` hears of each failed save, and of None after."""

    def __init__(
        self, session: Session, folder: Folder, on_error: Callable[[RecordsError | None], None]
    ) -> None:
        self._session, self.folder, self._on_error = session, folder, on_error
        self._held: list[Save] = []
        self._trainee: Profile | None = None
        self._identity: int | None = None
        self.on_disk = False

    def watch(self, *, on_disk: bool) -> None:
        """Takes charge of the records that the session now has."""
        self.on_disk, self._identity = on_disk, self.folder.identity()
        self._session.store.on_error = self._on_error

    @property
    def worth_a_backup(self) -> bool:
        db = self._session.store.db
        return self.on_disk and bool(db.execute("SELECT 1 FROM attempts").fetchone())

    def back_up(self) -> None:
        """Makes today's backup, on any thread. It raises `Damaged` if it finds damage."""
        self.folder.back_up_daily(date.today())

    def let_go(self) -> None:
        """Closes a damaged file, and holds whatever was not saved for the next."""
        session, old = self._session, self._session.store
        if self.on_disk:
            self._held += [partial(profiles.put, profile=session.profile), *old.waiting]
            self._trainee = session.profile
        old.db.close()
        self.on_disk = False
        session.use(Store())

    @property
    def replaced(self) -> bool:
        """Whether another window has already put a sound file in the damaged one's place."""
        return self.folder.identity() not in (self._identity, None)

    def restore(self, backup: Path | None, progress: Progress) -> OpenedRecords:
        """Opens a backup in the place of a file that was set aside, or with None empty records."""
        try:
            if backup:
                self.folder.restore(backup)
            return _open_sound(self.folder, progress, afresh=True)
        finally:
            self._identity = self.folder.identity()

    def take_up(self, opened: OpenedRecords) -> None:
        """Gives the session restored records, with what was held and whoever was training."""
        opened.store.keep(*self._held)
        self._held = []
        self._session.use(opened.store)
        if self._trainee:
            self._session.switch_to(self._trainee)

    def log(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        """Writes an unexpected error to the folder's log, if it can."""
        import logging.handlers

        with suppress(OSError):
            log = logging.handlers.RotatingFileHandler(
                self.folder.log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8"
            )
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.emit(
                logging.makeLogRecord({"msg": "Unexpected error", "exc_info": (kind, error, trace)})
            )
            log.close()
