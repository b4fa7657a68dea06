"""Finds the files that ship with the app."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def asset(name: str) -> Path:
    """Finds a file that ships with the app.

    A checkout keeps assets beside the package; a wheel keeps them inside it.
    """
    packed = _PACKAGE / "_assets"
    return (packed if packed.is_dir() else _PACKAGE.parent / "assets") / name
