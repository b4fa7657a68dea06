"""Files in and out: the class file, results, and spreadsheets."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from trainer.app.exams import Exams
from trainer.app.jobs import Job
from trainer.app.transfer import EXPORTS, SUFFIX, ClassChanges, Fate, MergedFile
from trainer.ui.desk.pin import PinPanel
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Label, Scroller, Slot, Strip, aside, column, row, section
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import Screen

_LOOKS = {
    Fate.MERGED: ("✓", theme.RIGHT),
    Fate.CLASS_OPENED: ("✓", theme.RIGHT),
    Fate.PASSED_OVER: ("·", theme.MUTED),
    Fate.REFUSED: ("✗ Not merged:", theme.WRONG),
}


class TransferPage(Strip):
    def __init__(self, screen: Screen) -> None:
        session = self._session = screen.session
        self._navigator = screen.navigator
        self._notice = Notice()
        self._lines: list[list[Cell]] = []
        self._received = Slot()
        advice = "Have each dealer press “Save for my trainer”, put the files in one folder, and merge it."
        self._received.put(Empty("Nothing has come in yet", advice))

        def saver(label: str, name: str, job_for: Callable[[Path], Job[None]]) -> Button:
            return Button(label, lambda: files.export(self._notice, name, job_for), height=40)

        def class_file(file: Path) -> Job[None]:
            return transfer.save_class_file(session.house, Exams(session).on_offer, file)

        def results(whole: bool, file: Path) -> Job[None]:
            return transfer.save_results(file, whole=whole)

        today = date.today()
        transfer = session.transfer
        out = section(
            "Send",
            aside(
                "The class file takes the roster, the house rules, the exams and the PIN to each computer."
            ),
            saver("Save the class file", f"Class {today}{SUFFIX}", class_file),
            row(
                saver("Save exam results", f"Results {today}{SUFFIX}", partial(results, False)),
                saver("Save all records", f"Records {today}{SUFFIX}", partial(results, True)),
            ),
            aside("For Excel, as XLSX or CSV:"),
            row(
                *(
                    saver(f"The {each}", f"{each.title()}.xlsx", partial(transfer.export, each))
                    for each in EXPORTS
                )
            ),
        )
        buttons = row(
            Button("Open a file", self._one, height=40),
            Button("Merge a folder", self._folder, height=40),
        )
        about = aside(
            "Open a class file, or merge results. Merging twice does no harm. Every exam is graded again."
        )
        self._pin = PinPanel(session.pin, self._notice)
        body = row(
            (column(out, (self._pin, 1), gap=10), 2),
            (section("Receive", about, buttons, (self._received, 1)), 3),
            gap=10,
        )
        super().__init__(column((body, 1), self._notice))

    def _one(self) -> None:
        if file := files.ask_to_open(self, f"Class and results files (*{SUFFIX})"):
            with self._notice.refusing():
                changes = run_job(self, self._session.transfer.preview(file))
                if changes:
                    self._ask(file, changes)
                else:
                    self._merge(file)

    def _ask(self, file: Path, changes: ClassChanges) -> None:
        """Shows what a class file will change, before it does."""
        navigator = self._navigator

        def open_it(*, take_older: bool) -> None:
            navigator.pop()
            self._merge(file, take_older=take_older)

        title = "Open this class file?"
        words = f"It was saved on {changes.made}."
        choices: dict[str, Callable[[], object]] = {
            "Open it": partial(open_it, take_older=False),
            "Cancel": navigator.pop,
        }
        if changes.older_than:
            title = "This class file is older than your rules"
            words += (
                f" The rules, exams or PIN on this computer were set on {changes.older_than}. "
                "Using it all would undo that."
            )
            choices = {
                "Keep my rules, take its dealers": partial(open_it, take_older=False),
                "Use it all": partial(open_it, take_older=True),
                "Cancel": navigator.pop,
            }
        told = column(*(Label(each, wrap=True) for each in changes.lines), gap=6)
        heading = [("Rules", "On this computer", "In the file")] * bool(changes.rules)
        for at, (subject, here, there) in enumerate((*heading, *changes.rules)):
            cells = (subject, theme.TEXT, 1), (here, theme.MUTED, 3), (there, theme.ACCENT, 3)
            labels = (
                (
                    column(
                        Label(text, theme.SMALL, colour if at else theme.MUTED, wrap=True), None
                    ),
                    share,
                )
                for text, colour, share in cells
            )
            told.add(row(*labels, gap=14, margin=(0, 4)))
        if not (changes.lines or changes.rules):
            words += " It changes nothing here."
        screen = FormScreen(navigator)
        screen.guarded = True
        screen.lay_out(title, words, [(Scroller(column(told, None)), 1)], choices, fills=True)
        navigator.push(screen)

    def _folder(self) -> None:
        if folder := files.ask_for_folder(self):
            self._merge(folder)

    def _merge(self, chosen: Path, *, take_older: bool = False) -> None:
        """Merges a file or a folder, and lists what came of each.

        A merge that is cancelled keeps the files that it had finished.
        """
        done = list[MergedFile]()
        pin = self._session.pin.mark
        self._notice.clear()
        with self._notice.refusing():
            run_job(
                self, self._session.transfer.merge([chosen], done.append, take_older=take_older)
            )
        if not done:
            return
        for each in done:
            sign, colour = _LOOKS[each.fate]
            self._lines.append([each.file.name, (f"{sign} {each.told}", colour)])
        self._session.reload(new_rules=any(each.fate is Fate.CLASS_OPENED for each in done))
        if self._session.pin.mark != pin:
            # Whoever opened the file has not shown that they know its PIN.
            self._navigator.restart(ask_who=True)
            self._navigator.banner.tell(f"The class file is open: {done[-1].told}.", briefly=True)
            return
        self._pin.refresh()
        self.log = TableView("Files merged", (1, 3), lines=3)
        self.log.fill(("File", "Result"), self._lines[::-1])
        self._received.put(self.log)
