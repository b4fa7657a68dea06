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
    """Takes the system's own lock on an open file, unless another process has it."""
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in _DISK_HAS_NO_LOCKS
    return False


class FolderLock:
    """The system drops this lock when its process ends, so a file that a crash leaves holds nobody out.

    The commands take no lock, so they work beside the window.
    """

    def __init__(self, folder: Path) -> None:
        self._file = folder / "window.lock"
        self._bell = folder / "window.bell"
        self._descriptor: int | None = None

    def take(self) -> None:
        """Returns once this window may open. It waits for one that is just closing."""
        if not self._try():
            self._ring_and_wait()
        with suppress(OSError):
            self._bell.write_bytes(b"")

    def _try(self) -> bool:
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
            if self._try():
                return
        raise NoAnswer

    def _is_ringing(self) -> bool:
        with suppress(OSError):
            return bool(self._bell.stat().st_size)
        return False

    def on_second_launch(self, owner: QObject, action: Callable[[], object]) -> None:
        def answer() -> None:
            if self._is_ringing():
                with suppress(OSError):
                    self._bell.write_bytes(b"")
                action()

        # Not every disk tells of a change to a file, so the bell is looked at.
        if self._descriptor is not None:
            timer = QTimer(owner, interval=_LISTEN_MS)
            timer.timeout.connect(answer)
            timer.start()

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
            with suppress(OSError):
                self._file.unlink()
