"""Files in and out: the class file, results, and spreadsheets."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from trainer.app.exams import Exams
from trainer.app.jobs import Job
from trainer.app.transfer import EXPORTS, SUFFIX, Fate, MergedFile, fingerprint
from trainer.core.language import Phrase, Text, tr
from trainer.ui.desk.hand_ins import hand_ins_list
from trainer.ui.desk.pin import PinPanel
from trainer.ui.desk.proposal import ProposalScreen
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Panel, Slot, Strip, aside, column, row, section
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
        self._hand_ins = Slot()
        self._pin_panel = PinPanel(self._navigator, self._notice)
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
        records = self._save_button(
            tr("Save all records"), tr("Records {date}", date=today) + SUFFIX, save_results
        )
        about = tr(
            "The class file takes the roster, the house rules, the exams and the PIN to each computer. "
            "All records are for a second desk."
        )
        return section(
            tr("Send"),
            aside(about),
            row(class_file, records),
            aside(tr("For Excel, as XLSX or CSV:")),
            row(*map(self._export_button, EXPORTS)),
        )

    # Receiving.

    def _receive_panel(self) -> Panel:
        about = tr("Open a class file, or merge results. You see first what will change.")
        buttons = row(
            Button(tr("Open a file"), self._open_file, height=40),
            Button(tr("Merge a folder"), self._merge_folder, height=40),
        )
        self._received.hide()
        self._hand_ins.put(hand_ins_list(self._session))
        return section(
            tr("Receive"), aside(about), buttons, (self._received, 2), (self._hand_ins, 3)
        )

    def _open_file(self) -> None:
        kinds = tr("Class and results files ({patterns})", patterns=f"*{SUFFIX}")
        if file := files.ask_to_open(self, kinds):
            self._propose(file)

    def _merge_folder(self) -> None:
        if folder := files.ask_for_folder(self):
            self._propose(folder)

    def _propose(self, path: Path) -> None:
        self._notice.clear()
        with self._notice.refusing():
            as_proposed = fingerprint(path)

            def merge(take_older: bool) -> None:
                if fingerprint(path) == as_proposed:
                    self._merge(path, take_older)
                else:
                    self._notice.say(
                        tr("Nothing was merged: the files have changed. Open them again."),
                        theme.WRONG,
                    )

            proposal = run_job(self, self._session.transfer.propose(path))
            if any(each.is_merged for each in proposal.files):
                self._navigator.push(ProposalScreen(self._navigator, proposal, merge))
            else:
                self._list_merged(proposal.files)

    def _merge(self, path: Path, take_older: bool) -> None:
        """Merges a file or a folder. A merge that is cancelled keeps the files that it had finished."""
        session = self._session
        pin_before = session.pin.mark
        finished: list[MergedFile] = []
        job = session.transfer.merge([path], finished.append, take_older=take_older, agreed=True)
        with self._notice.refusing():
            run_job(self, job)
        if not finished:
            return
        session.reload(new_rules=any(each.fate is Fate.CLASS_OPENED for each in finished))
        if session.pin.mark == pin_before:
            self._pin_panel.refresh()
            self._list_merged(finished)
        else:
            # Whoever opened the file has not shown that they know its PIN.
            news = tr("The class file is open: {summary}.", summary=finished[-1].summary)
            self._navigator.restart(ask_who=True)
            self._navigator.banner.tell(news, briefly=True)

    def _list_merged(self, merged: Sequence[MergedFile]) -> None:
        self._merged += merged
        rows = [(each.file.name, _fate_cell(each)) for each in reversed(self._merged)]
        self.log = TableView(tr("Files merged"), (1, 3), lines=3)
        self.log.fill((tr("File"), tr("Result")), rows)
        self._received.put(self.log)
        self._received.show()
        self._hand_ins.put(hand_ins_list(self._session))
