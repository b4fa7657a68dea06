"""Asks where to save or what to open, and reports how it went."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from trainer.core.files import write_file
from trainer.core.language import Text, tr
from trainer.core.progress import Progress
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job

_KEPT_AT_THE_START = 20
_MOST_LETTERS = 110
_MOST_BYTES = 220
"""Of a file's name. Windows allows a whole path 260 letters, and other systems allow a name 255 bytes."""
_last_folder: Path | None = None
"""A dialog opens where the last one was."""


def _starting_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (_last_folder, Path(documents), Path.home(), Path())
    return next(folder for folder in folders if folder and folder.is_dir())


def _note_choice(name: str) -> Path | None:
    """Remembers the folder of what a dialog chose. A cancelled dialog gives no name."""
    global _last_folder
    if not name:
        return None
    path = Path(name)
    _last_folder = path if path.is_dir() else path.parent
    return path


def ask_to_open(parent: QWidget, kinds: Text) -> Path | None:
    """Asks for a file. `kinds` is a filter as Qt writes one, such as "Rosters (*.csv)"."""
    all_files = tr("All files")
    filters = f"{kinds};;{all_files} (*)"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open"), str(_starting_folder()), filters)
    return _note_choice(name)


def ask_for_folder(parent: QWidget) -> Path | None:
    """Asks where several files are, or are to go."""
    name = QFileDialog.getExistingDirectory(parent, tr("Choose a folder"), str(_starting_folder()))
    return _note_choice(name)


def _is_too_long(name: str) -> bool:
    return len(name) > _MOST_LETTERS or len(name.encode(errors="replace")) > _MOST_BYTES


def safe_file_name(name: str) -> str:
    """Makes a file's name one that every system allows. A long one loses its middle, and keeps its badge."""
    name = " ".join(re.sub(r'[<>:"/\\|?*]', " ", name).split())
    head = name[:_KEPT_AT_THE_START]
    tail = name[_KEPT_AT_THE_START:]
    while _is_too_long(head + tail):
        tail = f"~{tail[2:]}"
    return head + tail


def _filters_for(suffix: str) -> str:
    if suffix != ".xlsx":
        return f"*{suffix}"
    workbook = tr("Excel workbook")
    return f"{workbook} (*.xlsx);;CSV (*.csv)"


def _suffix_in(file_filter: str) -> str:
    return file_filter.rpartition(".")[2].rstrip(")")


def ask_to_save(parent: QWidget, name: str) -> Path | None:
    """Suggests a name, and keeps its ending. A workbook may be saved as CSV instead."""
    suggested = _starting_folder() / safe_file_name(name)
    dialog = QFileDialog(parent, tr("Save"), str(suggested), _filters_for(suggested.suffix))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(_suffix_in(chosen)))
    chosen_name = dialog.selectedFiles()[0] if dialog.exec() else ""
    dialog.deleteLater()
    return _note_choice(chosen_name)


def _save_as(notice: Notice, name: str, write: Callable[[Path], object]) -> None:
    if file := ask_to_save(notice, name):
        with notice.refusing():
            write(file)
            notice.done(tr("Saved as {file}", file=file))


def save(notice: Notice, name: str, make: Callable[[], bytes]) -> None:
    """Asks where to save, writes there what `make` gives, and says how it went."""
    _save_as(notice, name, lambda file: write_file(file, make()))


def export(
    notice: Notice, name: str, job_for: Callable[[Path], Callable[[Progress], object]]
) -> None:
    """Asks where to save, has a long job write the file, and says how it went."""
    _save_as(notice, name, lambda file: run_job(notice, job_for(file)))
