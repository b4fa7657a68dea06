"""Keeps to one window for each records folder. A second launch brings the first to the front."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

ANSWER_SECONDS = 10
_LOOK_SECONDS = 0.05
_LISTEN_MS = 400
_DISK_HAS_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS, errno.EINVAL, errno.EBADF)


class AlreadyOpen(Exception):
    """Another window has these records, and has come to the front."""


class NoAnswer(Exception):
    """Another window has these records, and did not come to the front."""


def _is_locked_elsewhere(descriptor: int) -> bool:
    """Tries to take the system's own lock on an open file, and says whether another process has it."""
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in _DISK_HAS_NO_LOCKS
    return False


class FolderLock:
    """One window's hold on a records folder, with a bell that a second launch rings.

    The system drops the lock when its process ends, so a file that a crash leaves holds nobody out.
    The commands take no lock, so they work beside the window.
    """

    def __init__(self, folder: Path) -> None:
        self._file = folder / "window.lock"
        self._bell = folder / "window.bell"
        """It rings for as long as it is not empty."""
        self._descriptor: int | None = None

    def take(self) -> None:
        """Returns once this window may open. It waits for one that is just closing."""
        if not self._try_to_take():
            self._ring_and_wait()
        self._silence_bell()

    def _try_to_take(self) -> bool:
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self._file, os.O_RDONLY | os.O_CREAT, 0o666)
        except OSError:
            # In a folder that cannot be written to, any window may open.
            return True
        if _is_locked_elsewhere(descriptor):
            os.close(descriptor)
            return False
        self._descriptor = descriptor
        return True

    def _ring_and_wait(self) -> None:
        has_rung = False
        with suppress(OSError):
            self._bell.write_bytes(b"ring")
            has_rung = True
        deadline = time.monotonic() + ANSWER_SECONDS
        while time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)
            if has_rung and not self._is_ringing():
                raise AlreadyOpen
            if self._try_to_take():
                return
        raise NoAnswer

    def _is_ringing(self) -> bool:
        with suppress(OSError):
            return bool(self._bell.stat().st_size)
        return False

    def _silence_bell(self) -> None:
        with suppress(OSError):
            self._bell.write_bytes(b"")

    def on_second_launch(self, owner: QObject, action: Callable[[], object]) -> None:
        """Answers the bell by calling `action`, for as long as the `owner` lives."""

        def answer() -> None:
            if self._is_ringing():
                self._silence_bell()
                action()

        # Not every disk tells of a change to a file, so the bell is looked at.
        if self._descriptor is not None:
            timer = QTimer(owner, interval=_LISTEN_MS)
            timer.timeout.connect(answer)
            timer.start()

    def release(self) -> None:
        """Lets another window have the folder."""
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
            with suppress(OSError):
                self._file.unlink()
