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

_KEPT_AT_THE_START = 20
_MOST_LETTERS = 110
_MOST_BYTES = 220
"""Of a file's name. Windows allows a whole path 260 letters, and other systems allow a name 255 bytes."""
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
    """Makes a file's name one that every system allows. A long one loses its middle, and keeps its badge."""
    name = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())
    head = name[:_KEPT_AT_THE_START]
    tail = name[_KEPT_AT_THE_START:]
    while (
        len(head + tail) > _MOST_LETTERS
        or len((head + tail).encode(errors="replace")) > _MOST_BYTES
    ):
        tail = f"~{tail[2:]}"
    return head + tail


def ask_to_save(parent: QWidget, name: str) -> Path | None:
    """Suggests a name, and keeps its ending. A workbook may be saved as CSV instead."""
    suggested = _start() / lawful_name(name)
    kinds = (
        "Excel workbook (*.xlsx);;CSV (*.csv)"
        if suggested.suffix == ".xlsx"
        else f"*{suggested.suffix}"
    )
    dialog = QFileDialog(parent, "Save", str(suggested), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.filterSelected.connect(
        lambda kind: dialog.setDefaultSuffix(kind.rpartition(".")[2].rstrip(")"))
    )
    name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _chosen(name)


def _save_as(notice: Notice, name: str, write: Callable[[Path], object]) -> None:
    if file := ask_to_save(notice, name):
        with notice.refusing():
            write(file)
            notice.done(f"Saved as {file}")


def save(notice: Notice, name: str, make: Callable[[], bytes]) -> None:
    _save_as(notice, name, lambda file: write_file(file, make()))


def export(
    notice: Notice, name: str, job_for: Callable[[Path], Callable[[Progress], object]]
) -> None:
    """Has a long job write the file."""
    _save_as(notice, name, lambda file: run_job(notice, job_for(file)))
