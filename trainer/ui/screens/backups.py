"""Back up now, restore a chosen backup, and move everything to another computer."""

from datetime import date
from pathlib import Path

from trainer.app.backups import BACKUPS_KEPT, SUFFIX, Backup, Backups, Occasion
from trainer.core.language import Phrase, tr
from trainer.ui.kit import files
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Panel, aside, column, row, section
from trainer.ui.screens.changes import ChangesScreen
from trainer.ui.screens.screen import FORM_KEYS, Actions, Navigator, Screen

_OCCASIONS = {
    Occasion.DAILY: Phrase("The day's backup"),
    Occasion.BY_HAND: Phrase("Made by hand"),
    Occasion.RESTORE: Phrase("Before a restore"),
    Occasion.UPGRADE: Phrase("Before an upgrade"),
}
_MEGABYTE = 1_000_000


def _cells(backup: Backup) -> list[Cell]:
    megabytes = backup.file.stat().st_size / _MEGABYTE
    return [backup.when, _OCCASIONS[backup.occasion], tr("{size} MB", size=f"{megabytes:.1f}")]


class BackupsScreen(Screen):
    """Lists this computer's backups, beside the way to take everything to another."""

    KEYS = FORM_KEYS
    guarded = True

    def __init__(self, navigator: Navigator, backups: Backups) -> None:
        super().__init__(navigator)
        self._backups = backups
        self.notice = Notice()
        self.table = TableView(tr("The backups"), (3, 3, 1), right_from=2)
        self._back_up_button = Button(
            tr("Back up now"), self._back_up, look=Look.PRIMARY, height=42
        )
        self._restore_button = Button(tr("Restore this backup"), self._restore_chosen, height=42)
        self.table.entered_row.connect(self._restore_button.click)

        header = self.header(tr("Backups"))
        body = row((self._this_computer(), 3), (self._new_computer(), 2), gap=12)
        self.setLayout(column(header, (body, 1), self.notice, gap=10, margin=(20, 12)))
        self._list_backups()

    def _this_computer(self) -> Panel:
        about = tr(
            "One is made each day, by the time you close the app. The last {kept} of each kind stay.",
            kept=BACKUPS_KEPT,
        )
        buttons = row(self._back_up_button, self._restore_button)
        return section(tr("On this computer"), aside(about), (self.table, 1), buttons)

    def _new_computer(self) -> Panel:
        contents = tr("One file holds everything: people, answers, exams, house rules and the PIN.")
        advice = tr(
            "Open that file on the new computer. On a USB stick, it is also a backup that outlives this one."
        )
        return section(
            tr("A new computer"),
            aside(contents),
            Button(tr("Save everything to one file"), self._save_everything, height=42),
            aside(advice),
            Button(tr("Open such a file"), self._restore_from_file, height=42),
            None,
        )

    def _list_backups(self) -> None:
        self._newest_first = self._backups.folder.backups()[::-1]
        rows = [_cells(backup) for backup in self._newest_first]
        headings = (tr("Made"), tr("Why"), tr("Size"))
        self.table.fill(headings, rows or [(tr("No backup yet"), "", "")])
        self.table.selectRow(0)
        self._restore_button.setEnabled(bool(rows))

    def _back_up(self) -> None:
        with self.notice.refusing():
            self.notice.done(run_job(self, self._backups.back_up(), may_cancel=False))
        self._list_backups()

    def _save_everything(self) -> None:
        name = f"Dealer Trainer {date.today()}{SUFFIX}"
        files.export(self.notice, name, self._backups.save_everything)

    def _restore_chosen(self) -> None:
        backup = self._newest_first[self.table.chosen]
        warning = tr("The records will go back to the backup of {time}.", time=backup.when)
        news = tr("The records are now those of the backup of {time}.", time=backup.when)
        self._ask_to_restore(backup.file, warning, news)

    def _restore_from_file(self) -> None:
        kinds = tr("Dealer Trainer's records ({patterns})", patterns=f"*{SUFFIX} *.sqlite3")
        file = files.ask_to_open(self, kinds)
        if not file:
            return
        warning = tr("The records will be replaced by the file “{file}”.", file=file.name)
        news = tr("The records are now those of the file “{file}”.", file=file.name)
        self._ask_to_restore(file, warning, news)

    def _ask_to_restore(self, file: Path, warning: str, news: str) -> None:
        """Gives the `warning` before the records are replaced, and the `news` after."""
        navigator = self.navigator

        def restore() -> None:
            note = run_job(navigator.front, self._backups.restore(file))
            self.session.reload(new_rules=True)
            navigator.restart(ask_who=True)
            navigator.banner.tell(f"{news} {note}", briefly=not note)

        kept = tr(
            "Practice, names, joins, exams and rules are replaced. The PIN, the log, supervised sittings, "
            "auditions, sign-offs, voids and erasures are kept."
        )
        way_back = tr(
            "What is here now is backed up first, so you can go back, but not on an erasure."
        )
        words = f"{warning} {kept} {way_back}"
        actions: Actions = {tr("Replace them"): restore}
        with self.notice.refusing():
            changes = run_job(self, self._backups.changes_from(file))
            navigator.push(
                ChangesScreen(navigator, tr("Replace the records?"), words, changes, actions)
            )

    def arrive(self) -> None:
        self.focus_again(self._back_up_button)
