"""The roster: add, paste, import, rename, archive, join and erase dealers."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from trainer.app.roster import Enrolled
from trainer.core.words import counted, listed
from trainer.practice.profile import Profile
from trainer.signoff.doubles import likely_doubles
from trainer.ui.desk.people import EraseScreen, JoinScreen
from trainer.ui.desk.preview import PreviewScreen
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice, TextBox
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Panel, Slot, Strip, column, row, section
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Screen


class RosterPage(Strip):
    def __init__(
        self, screen: Screen, open_page: Callable[[Screen], None], drafts: dict[str, str]
    ) -> None:
        """`drafts` keeps pasted text while another page is in front."""
        self._navigator = screen.navigator
        self._session = screen.session
        self._open_page = open_page
        self.table = TableView("The roster", (4, 2, 4))
        self._form = Slot()
        self._notice = Notice()
        self.table.opened.connect(lambda at, column: self._edit(self._people[at]))
        self._pasted = TextBox("Pasted dealers", "Paste one dealer a line, such as: Sam Lee, 0042")
        self._pasted.setPlainText(drafts.get("pasted", ""))
        self._pasted.textChanged.connect(lambda: drafts.update(pasted=self._pasted.toPlainText()))
        buttons = row(
            Button("Add these", self._paste, height=40),
            Button("Import a file", self._import, height=40),
        )
        many = section("Add many", (self._pasted, 1), buttons, self._notice)
        people = Panel(column(self.table, margin=(16, 12)))
        super().__init__(row((people, 3), (column(self._form, (many, 1), gap=10), 2), gap=10))
        self._list()

    def _list(self, saved: Profile | None = None) -> None:
        session = self._session
        self._people = sorted(
            session.roster.everyone(archived=True), key=lambda each: each.archived
        )
        notes: dict[Profile, Cell] = {
            p: ("Archived", theme.MUTED) for p in self._people if p.archived
        }
        for pair in likely_doubles(each for each in self._people if not each.archived):
            notes |= {
                one: (f"The same as {other}?", theme.ACCENT) for one, other in (pair, pair[::-1])
            }
        rows = [[p.name, p.badge, notes.get(p, "")] for p in self._people]
        self.table.fill(("Name (open one to change it)", "Badge number", ""), rows)
        form = PersonForm(self._navigator, "Add", self._list)
        self._form.put(section("Add a dealer", form))
        if saved:
            form.notice.done(f"Saved {saved}.")
            form.name.setFocus()

    def _back_to(self, profile: Profile) -> None:
        self._list()
        ids = [each.id for each in self._people]
        self.table.selectRow(ids.index(profile.id))
        self.table.setFocus()

    def _edit(self, profile: Profile) -> None:
        archive = Button(
            "Bring back" if profile.archived else "Archive",
            lambda: self._archive(profile),
            height=40,
        )
        weighty = (
            Button(
                "Join", lambda: self._open_page(JoinScreen(self._navigator, profile)), height=40
            ),
            Button(
                "Erase", lambda: self._open_page(EraseScreen(self._navigator, profile)), height=40
            ),
        )
        form = PersonForm(self._navigator, "Save", self._back_to, profile)
        cancel = Button("Cancel", partial(self._back_to, profile), height=40)
        self._form.put(section("Change this dealer", form, row(archive, *weighty, cancel)))
        form.name.setFocus()

    def _archive(self, profile: Profile) -> None:
        with self._notice.refusing():
            self._back_to(self._session.roster.set_archived(profile, not profile.archived))

    def _preview(self, given: Path | str) -> None:
        def added(enrolled: Enrolled) -> None:
            if isinstance(given, str):
                self._pasted.clear()
            self._notice.done(enrolled.told)
            self._list()
            if enrolled.archived:
                self._offer_back(enrolled.archived)

        with self._notice.refusing():
            self._navigator.push(PreviewScreen(self._navigator, given, added))

    def _offer_back(self, archived: Sequence[Profile]) -> None:
        navigator = self._navigator

        def bring_back() -> None:
            navigator.pop()
            with self._notice.refusing():
                for each in archived:
                    self._session.roster.set_archived(each, False)
                self._notice.done(f"Brought back {counted(len(archived), 'dealer')}.")
            self._list()

        names = listed([*map(str, archived[:5]), *["others"] * bool(archived[5:])])
        text = f"The roster names {names}. Their records are still here."
        choices = {"Bring them back": bring_back, "Leave them archived": navigator.pop}
        navigator.push(
            QuestionScreen(
                navigator, "Some of these dealers are archived", text, choices, navigator.pop
            )
        )

    def _paste(self) -> None:
        self._preview(self._pasted.toPlainText())

    def _import(self) -> None:
        if file := files.ask_to_open(self, "Rosters (*.xlsx *.csv *.tsv *.txt *.xls *.ods)"):
            self._preview(file)
