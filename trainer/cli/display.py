"""Checks that Qt can start, and says why not: Qt would abort with a message for programmers."""

import ctypes
import os
import sys
from importlib import import_module

from trainer.core.assets import asset
from trainer.core.errors import InputError
from trainer.core.words import sentence

FAILED = 2
"""The exit status after bad input, or a start that fails."""
_ERROR_ICON = 0x10
_NO_DISPLAY = (
    "there is no display to open the window on. Run this from a desktop; "
    "the other commands (see --help) work without one"
)


def has_no_console() -> bool:
    """Whether this is the double-click program on Windows."""
    return sys.platform == "win32" and sys.stderr is None


def complain(message: str) -> None:
    """Tells the user of bad input.

    The double-click program on Windows has no console, so there it is a message box.
    """
    if sys.platform == "win32" and has_no_console():
        ctypes.windll.user32.MessageBoxW(None, sentence(message), "Dealer Trainer", _ERROR_ICON)
    else:
        print(f"dealer-trainer: {message}", file=sys.stderr)


def use_no_display() -> None:
    """Has Qt draw into memory. Call it before Qt starts."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # On Windows this platform has no system fonts, and warns unless it is shown some.
    os.environ.setdefault("QT_QPA_FONTDIR", str(asset("font")))


def load_qt(*, on_screen: bool) -> None:
    """Loads Qt, or raises `InputError` where it would abort."""
    if not on_screen:
        use_no_display()
    elif sys.platform.startswith("linux") and not os.environ.get("QT_QPA_PLATFORM"):
        _check_linux_display()
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        raise InputError(_missing(error)) from None


def _missing(error: Exception) -> str:
    return f"Qt cannot start ({error}). `python3 packaging/launch.py run` installs what it needs"


def _check_linux_display() -> None:
    # The bundle has no Wayland plugin, and opens through XWayland.
    if os.environ.get("WAYLAND_DISPLAY") and not getattr(sys, "frozen", False):
        return
    if not os.environ.get("DISPLAY"):
        raise InputError(_NO_DISPLAY)

    try:
        xcb = ctypes.CDLL("libxcb.so.1")
        ctypes.CDLL("libxcb-cursor.so.0")
    except OSError as error:
        raise InputError(_missing(error)) from None
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        raise InputError(f"DISPLAY is {os.environ['DISPLAY']}, but {_NO_DISPLAY}")
    # The connection stays open: a bare X server resets when its last client leaves.
