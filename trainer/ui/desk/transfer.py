"""Files in and out: the class file, results, and CSV."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from trainer.core.errors import InputError
from trainer.core.words import counted
from trainer.house.rules_file import to_toml
from trainer.records import exchange, exports, profiles
from trainer.records.exchange import SUFFIX
from trainer.records.merging import Merger
from trainer.ui.desk.pin import PinPanel
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Slot, Strip, aside, column, row, section
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.screen import Screen


class TransferPage(Strip):
    def __init__(self, screen: Screen) -> None:
        session = self._session = screen.session
        self._notice = Notice()
        self._lines: list[list[Cell]] = []
        self._received = Slot()
        advice = "Have each dealer save their results, put the files in one folder, and merge it."
        self._received.put(Empty("Nothing has come in yet", advice))
        self._merger = Merger(session.store, session.published)

        def saver(label: str, name: str, make: Callable[[], bytes]) -> Button:
            return Button(label, partial(files.export, self._notice, name, make), height=40)

        def everyone() -> list[profiles.Profile]:
            return profiles.everyone(session.store.db, archived=True)

        def class_file() -> bytes:
            return exchange.class_file(
                everyone(), to_toml(session.house, session.published_games), session.exams
            )

        def results(whole: bool) -> bytes:
            return exchange.results_file(session.store, everyone(), whole=whole)

        today, db = date.today(), session.store.db
        out = section(
            "Send",
            aside(
                "The class file carries the roster, the house rules and the exams to each computer."
            ),
            saver("Save the class file", f"Class {today}{SUFFIX}", class_file),
            row(
                saver("Save exam results", f"Results {today}{SUFFIX}", partial(results, False)),
                saver("Save all records", f"Records {today}{SUFFIX}", partial(results, True)),
            ),
            row(
                saver("Roster as CSV", "Roster.csv", partial(exports.roster_csv, db)),
                saver("Attempts as CSV", "Attempts.csv", partial(exports.attempts_csv, db)),
            ),
        )
        buttons = row(
            Button("Open a file", self._one, height=40),
            Button("Merge a folder", self._folder, height=40),
        )
        about = aside(
            "Open a class file, or merge results. Merging twice does no harm. Every answer is graded again."
        )
        body = row(
            (column(out, (PinPanel(session.store, self._notice), 1), gap=10), 2),
            (section("Receive", about, buttons, (self._received, 1)), 3),
            gap=10,
        )
        super().__init__(column((body, 1), self._notice))

    def _one(self) -> None:
        if file := files.ask_to_open(self, f"Class and results files (*{SUFFIX})"):
            self._merge([file], classes=True)

    def _folder(self) -> None:
        if folder := files.ask_for_folder(self):
            found = sorted(each for each in folder.glob("*") if each.suffix.lower() == SUFFIX)
            if found:
                self._merge(found, classes=False)
            else:
                self._notice.refuse(InputError(f"there is no {SUFFIX} file in {folder}"))

    def _merged(self, file: Path, *, classes: bool) -> Cell:
        """Only a class file that was chosen by itself is opened."""
        try:
            parcel = exchange.load_parcel(file)
            if parcel.kind == "class" and not classes:
                advice = "Open it by itself to take up its rules."
                return f"· A class file, passed over. {advice}", theme.MUTED
            done = self._merger.merge(parcel)
        except InputError as error:
            return f"✗ Not merged: {str(error).removeprefix(f'{file.name}: ')}", theme.WRONG
        if parcel.kind == "class":
            self._session.given_house = None
        return f"✓ {done}", theme.RIGHT

    def _merge(self, found: list[Path], *, classes: bool) -> None:
        before, self._merger.graded = len(self._lines), 0

        def work() -> None:
            for file in found:
                self._lines.append([file.name, self._merged(file, classes=classes)])

        def told() -> str:
            file = f"file {min(len(self._lines) - before + 1, len(found))} of {len(found)}"
            return f"Merging {file}: {counted(self._merger.graded, 'answer')}"

        run_job(self, work, told)
        self._session.reload()
        self._notice.clear()
        self.log = TableView("Files merged", (1, 2))
        self.log.fill(("File", "Result"), self._lines[::-1])
        self._received.put(self.log)
