"""Keeps to one window for each records folder. A second launch brings the first to the front."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject


class FolderLock:
    """The commands take no lock, so they work beside the window."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._bell = folder, folder / "window.bell"
        self._lock = QLockFile(str(folder / "window.lock"))
        # A lock is stale only once its process has gone, however old it is.
        self._lock.setStaleLockTime(0)

    def take(self) -> bool:
        """Says whether this window may open. In a folder that cannot be written to, any may."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        is_held = (
            not self._lock.tryLock(0) and self._lock.error() is QLockFile.LockError.LockFailedError
        )
        with suppress(OSError):
            self._bell.write_text(uuid4().hex, "ascii")
        return not is_held

    def on_second_launch(self, owner: QObject, action: Callable[[], object]) -> None:
        if self._lock.isLocked():
            QFileSystemWatcher([str(self._bell)], owner).fileChanged.connect(lambda _: action())

    def release(self) -> None:
        self._lock.unlock()
