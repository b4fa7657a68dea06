"""Files in and out: the class file, results, and spreadsheets."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from trainer.app.exams import Exams
from trainer.app.jobs import Job
from trainer.app.transfer import EXPORTS, SUFFIX, Fate, MergedFile
from trainer.core.language import Phrase, Text, tr
from trainer.ui.desk.class_file import ClassFileScreen
from trainer.ui.desk.pin import PinPanel
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Panel, Slot, Strip, aside, column, row, section
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen

_EXPORT_WORDS = {
    "roster": (Phrase("The roster"), Phrase("Roster")),
    "attempts": (Phrase("The attempts"), Phrase("Attempts")),
    "sittings": (Phrase("The sittings"), Phrase("Sittings")),
    "shifts": (Phrase("The shifts"), Phrase("Shifts")),
}
"""For each of `EXPORTS`, its button's label and its file's name."""


def _fate_cell(merged: MergedFile) -> Cell:
    match merged.fate:
        case Fate.MERGED | Fate.CLASS_OPENED:
            return f"✓ {merged.summary}", theme.RIGHT
        case Fate.PASSED_OVER:
            return f"· {merged.summary}", theme.MUTED
        case Fate.REFUSED:
            return tr("✗ Not merged: {cause}", cause=merged.summary), theme.WRONG


class TransferPage(Strip):
    """What can be sent, the PIN, and what has been received."""

    def __init__(self, screen: Screen) -> None:
        self._session = screen.session
        self._navigator = screen.navigator
        self._merged: list[MergedFile] = []
        """Every file that has come in while this page was open."""
        self._notice = Notice()
        self._received = Slot()
        self._pin_panel = PinPanel(self._session.pin, self._notice)
        left = column(self._send_panel(), (self._pin_panel, 1), gap=10)
        body = row((left, 2), (self._receive_panel(), 3), gap=10)
        super().__init__(column((body, 1), self._notice))

    # Sending.

    def _save_button(self, label: Text, name: str, job_for: Callable[[Path], Job[None]]) -> Button:
        return Button(label, partial(files.export, self._notice, name, job_for), height=40)

    def _export_button(self, export: str) -> Button:
        label, name = _EXPORT_WORDS[export]
        job_for = partial(self._session.transfer.export, export)
        return self._save_button(label, f"{name}.xlsx", job_for)

    def _class_file_job(self, file: Path) -> Job[None]:
        session = self._session
        return session.transfer.save_class_file(session.house, Exams(session).on_offer, file)

    def _send_panel(self) -> Panel:
        today = date.today()
        save_results = self._session.transfer.save_results
        class_file = self._save_button(
            tr("Save the class file"), tr("Class {date}", date=today) + SUFFIX, self._class_file_job
        )
        results = self._save_button(
            tr("Save exam results"),
            tr("Results {date}", date=today) + SUFFIX,
            partial(save_results, whole=False),
        )
        records = self._save_button(
            tr("Save all records"),
            tr("Records {date}", date=today) + SUFFIX,
            partial(save_results, whole=True),
        )
        about = tr(
            "The class file takes the roster, the house rules, the exams and the PIN to each computer."
        )
        return section(
            tr("Send"),
            aside(about),
            class_file,
            row(results, records),
            aside(tr("For Excel, as XLSX or CSV:")),
            row(*map(self._export_button, EXPORTS)),
        )

    # Receiving.

    def _receive_panel(self) -> Panel:
        about = tr(
            "Open a class file, or merge results. Merging twice does no harm. Every exam is graded again."
        )
        buttons = row(
            Button(tr("Open a file"), self._open_file, height=40),
            Button(tr("Merge a folder"), self._merge_folder, height=40),
        )
        advice = tr(
            "Have each dealer press “Save for my trainer”, put the files in one folder, and merge it."
        )
        self._received.put(Empty(tr("Nothing has come in yet"), advice))
        return section(tr("Receive"), aside(about), buttons, (self._received, 1))

    def _open_file(self) -> None:
        """Merges a results file at once, and asks before it opens a class file."""
        kinds = tr("Class and results files ({patterns})", patterns=f"*{SUFFIX}")
        file = files.ask_to_open(self, kinds)
        if not file:
            return
        with self._notice.refusing():
            changes = run_job(self, self._session.transfer.preview(file))
            if changes:
                merge = partial(self._merge, file)
                self._navigator.push(ClassFileScreen(self._navigator, changes, merge))
            else:
                self._merge(file)

    def _merge_folder(self) -> None:
        if folder := files.ask_for_folder(self):
            self._merge(folder)

    def _merge(self, path: Path, take_older: bool = False) -> None:
        """Merges a file or a folder. A merge that is cancelled keeps the files that it had finished."""
        session = self._session
        pin_before = session.pin.mark
        finished: list[MergedFile] = []
        self._notice.clear()
        with self._notice.refusing():
            run_job(self, session.transfer.merge([path], finished.append, take_older=take_older))
        if not finished:
            return
        self._merged += finished
        session.reload(new_rules=any(each.fate is Fate.CLASS_OPENED for each in finished))
        if session.pin.mark == pin_before:
            self._pin_panel.refresh()
            self._list_merged()
        else:
            # Whoever opened the file has not shown that they know its PIN.
            news = tr("The class file is open: {summary}.", summary=finished[-1].summary)
            self._navigator.restart(ask_who=True)
            self._navigator.banner.tell(news, briefly=True)

    def _list_merged(self) -> None:
        rows = [(each.file.name, _fate_cell(each)) for each in reversed(self._merged)]
        self.log = TableView(tr("Files merged"), (1, 3), lines=3)
        self.log.fill((tr("File"), tr("Result")), rows)
        self._received.put(self.log)
