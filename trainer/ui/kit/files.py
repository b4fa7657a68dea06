"""Asks where to save or what to open, and reports how it went."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from trainer.core.files import write_file
from trainer.core.progress import Progress
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job

_used: list[Path] = []
"""The folders chosen so far, so that a dialog opens where the last one was."""


def _start() -> Path:
    documents = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return next(each for each in (*_used[-1:], documents, Path.home(), Path()) if each.is_dir())


def _chosen(name: str) -> Path | None:
    if not name:
        return None
    _used[:] = [Path(name) if Path(name).is_dir() else Path(name).parent]
    return Path(name)


def ask_to_open(parent: QWidget, kinds: str) -> Path | None:
    return _chosen(
        QFileDialog.getOpenFileName(parent, "Open", str(_start()), f"{kinds};;All files (*)")[0]
    )


def ask_for_folder(parent: QWidget) -> Path | None:
    return _chosen(QFileDialog.getExistingDirectory(parent, "Choose a folder", str(_start())))


def lawful_name(name: str) -> str:
    """Makes a file's name one that every system allows."""
    return " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())


def ask_to_save(parent: QWidget, name: str) -> Path | None:
    """Suggests a name, and keeps its ending."""
    suggested = _start() / lawful_name(name)
    dialog = QFileDialog(parent, "Save", str(suggested), f"*{suggested.suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _chosen(name)


def save(notice: Notice, name: str, make: Callable[[], bytes]) -> None:
    if file := ask_to_save(notice, name):
        with notice.refusing():
            write_file(file, make())
            notice.done(f"Saved as {file}")


def export(notice: Notice, name: str, job: Callable[[Progress], bytes]) -> None:
    """Saves what a long job makes."""
    save(notice, name, lambda: run_job(notice, job))
