"""Back up now, restore a chosen backup, and move everything to another computer."""

from datetime import date
from pathlib import Path

from trainer.app.backups import BACKUPS_KEPT, SUFFIX, Backups, Occasion
from trainer.ui.kit import files
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import TableView
from trainer.ui.kit.widgets import aside, column, row, section
from trainer.ui.screens.form import FormScreen
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_WHY = {
    Occasion.DAILY: "The day's backup",
    Occasion.BY_HAND: "Made by hand",
    Occasion.RESTORE: "Before a restore",
    Occasion.UPGRADE: "Before an upgrade",
}


class BackupsScreen(Screen):
    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator, backups: Backups) -> None:
        super().__init__(navigator)
        self._backups = backups
        self.notice = Notice()
        self.table = TableView("The backups", (3, 3, 1), 2)
        self._now = Button("Back up now", self._back_up, look=Look.PRIMARY, height=42)
        self._restore = Button("Restore this backup", self._restore_chosen, height=42)
        self.table.entered_row.connect(self._restore.click)
        about = f"One is made each day, by the time you close the app. The last {BACKUPS_KEPT} of each kind stay."
        here = section(
            "On this computer", aside(about), (self.table, 1), row(self._now, self._restore)
        )
        name = f"Dealer Trainer {date.today()}{SUFFIX}"
        moving = section(
            "A new computer",
            aside("One file holds everything: people, answers, exams, house rules and the PIN."),
            Button(
                "Save everything to one file",
                lambda: files.export(self.notice, name, backups.save_everything),
                height=42,
            ),
            aside(
                "Open that file on the new computer. On a USB stick, it is also a backup that outlives this one."
            ),
            Button("Open such a file", self._open, height=42),
            None,
        )
        body = row((here, 3), (moving, 2), gap=12)
        self.setLayout(
            column(self.header("Backups"), (body, 1), self.notice, gap=10, margin=(20, 12))
        )
        self._list()

    def _list(self) -> None:
        self._listed = self._backups.folder.backups()[::-1]
        rows = [
            (e.made, _WHY[e.occasion], f"{e.file.stat().st_size / 1e6:.1f} MB")
            for e in self._listed
        ]
        self.table.fill(("Made", "Why", "Size"), rows or [("No backup yet", "", "")])
        self.table.selectRow(0)
        self._restore.setEnabled(bool(rows))

    def _back_up(self) -> None:
        with self.notice.refusing():
            self.notice.done(run_job(self, self._backups.back_up(), may_cancel=False))
        self._list()

    def _restore_chosen(self) -> None:
        chosen = self._listed[self.table.chosen]
        self._ask(chosen.file, f"the backup of {chosen.made}")

    def _open(self) -> None:
        if file := files.ask_to_open(self, f"Dealer Trainer's records (*{SUFFIX} *.sqlite3)"):
            self._ask(file, f"the file “{file.name}”")

    def _ask(self, file: Path, what: str) -> None:
        navigator = self.navigator
        screen = FormScreen(self.navigator)

        def restore() -> None:
            told = run_job(screen, self._backups.restore(file))
            self.session.reload(new_rules=True)
            navigator.restart(ask_who=True)
            navigator.banner.tell(f"The records are now those of {what}. {told}", briefly=not told)

        words = (
            f"Everything on this computer will be replaced by {what}: people, answers, exams, rules and the PIN. "
            "What is here now is backed up first, so you can go back."
        )
        screen.lay_out(
            "Replace the records?", words, [], {"Replace them": restore, "Cancel": navigator.pop}
        )
        navigator.push(screen)

    def arrive(self) -> None:
        self.focus_again(self._now)
