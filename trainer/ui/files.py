"""Asks where to save or what to open, and reports how it went."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from trainer.core.files import write_file
from trainer.ui.fields import Notice


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def ask_to_open(parent: QWidget, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(
        parent, "Open", str(_documents()), f"{kinds};;All files (*)"
    )
    return Path(name) if name else None


def ask_for_folder(parent: QWidget) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, "Choose a folder", str(_documents()))
    return Path(name) if name else None


def ask_to_save(parent: QWidget, name: str) -> Path | None:
    """Suggests a name that is lawful on every system, and keeps its ending."""
    suggested = _documents() / " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())
    dialog = QFileDialog(parent, "Save", str(suggested), f"*{suggested.suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None


def save(notice: Notice, name: str, make: Callable[[], bytes]) -> None:
    if file := ask_to_save(notice, name):
        with notice.refusing():
            write_file(file, make())
            notice.done(f"Saved as {file}")
