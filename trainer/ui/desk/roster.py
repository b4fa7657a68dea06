"""The roster: add, paste, import, rename, archive, join and erase dealers."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec import Struct

from trainer.app.roster import Enrolled
from trainer.core.language import shown_name, tr, tr_count
from trainer.core.words import listed
from trainer.practice.profile import Profile
from trainer.signoff.doubles import likely_doubles
from trainer.ui.desk.people import EraseScreen, JoinScreen
from trainer.ui.desk.preview import PreviewScreen
from trainer.ui.kit import files, theme
from trainer.ui.kit.buttons import Button
from trainer.ui.kit.fields import Notice, TextBox
from trainer.ui.kit.tables import Cell, TableView
from trainer.ui.kit.widgets import Panel, Slot, Strip, column, row, section
from trainer.ui.screens.empty import Empty
from trainer.ui.screens.person import PersonForm
from trainer.ui.screens.question import QuestionScreen
from trainer.ui.screens.screen import Actions, Screen

_MOST_NAMED = 5
_ROSTER_FILES = "*.xlsx *.csv *.tsv *.txt *.xls *.ods"


class Draft(Struct):
    """Pasted text, which is kept while another page is in front."""

    text: str = ""


def _notes(people: Sequence[Profile]) -> dict[Profile, Cell]:
    """Marks those who are archived, and those who may be on the roster twice."""
    notes: dict[Profile, Cell] = {
        person: (tr("Archived"), theme.MUTED) for person in people if person.archived
    }
    for one, other in likely_doubles(person for person in people if not person.archived):
        notes[one] = (tr("The same as {person}?", person=other), theme.ACCENT)
        notes[other] = (tr("The same as {person}?", person=one), theme.ACCENT)
    return notes


class RosterPage(Strip):
    """Everyone on a list, beside a form for one dealer and a box for many."""

    def __init__(self, screen: Screen, open_page: Callable[[Screen], None], draft: Draft) -> None:
        self._navigator = screen.navigator
        self._session = screen.session
        self._open_page = open_page
        self._draft = draft
        self._form = Slot()
        self._notice = Notice()
        self.table = TableView(tr("The roster"), (4, 2, 4))
        self.table.opened.connect(lambda at, column: self._edit(self._people[at]))
        self._pasted = TextBox(
            tr("Pasted dealers"), tr("Paste one dealer a line, such as: Sam Lee, 0042")
        )
        self._pasted.setPlainText(draft.text)

        buttons = row(
            Button(tr("Add these"), self._add_pasted, height=40),
            Button(tr("Import a file"), self._import_file, height=40),
        )
        many = section(tr("Add many"), (self._pasted, 1), buttons, self._notice)
        self._nobody = Empty(
            tr("Nobody is on the roster yet"), tr("Add your dealers on the right.")
        )
        people = Panel(column(self.table, self._nobody, margin=(16, 12)))
        forms = column(self._form, (many, 1), gap=10)
        super().__init__(row((people, 3), (forms, 2), gap=10))
        self._pasted.textChanged.connect(self._keep_draft)
        self._list_people()

    def _keep_draft(self) -> None:
        self._draft.text = self._pasted.toPlainText()

    def _list_people(self, just_added: Profile | None = None) -> None:
        """Lists everyone, the archived last, and empties the form for the next dealer."""
        everyone = self._session.roster.everyone(archived=True)
        named = (each for each in everyone if not each.placeholder)
        self._people = sorted(named, key=lambda each: each.archived)
        notes = _notes(self._people)
        rows = [[shown_name(each.name), each.badge, notes.get(each, "")] for each in self._people]
        self.table.fill((tr("Name (open one to change it)"), tr("Badge number"), ""), rows)
        self.table.setVisible(bool(rows))
        self._nobody.setVisible(not rows)
        form = PersonForm(self._navigator, tr("Add"), self._list_people)
        self._form.put(section(tr("Add a dealer"), form))
        if just_added:
            form.notice.done(tr("Saved {person}.", person=just_added))
            form.name.setFocus()

    # One dealer.

    def _back_to(self, profile: Profile) -> None:
        self._list_people()
        ids = [each.id for each in self._people]
        self.table.selectRow(ids.index(profile.id))
        self.table.setFocus()

    def _edit(self, profile: Profile) -> None:
        archive_label = tr("Bring back") if profile.archived else tr("Archive")
        buttons = row(
            Button(archive_label, partial(self._toggle_archived, profile), height=40),
            Button(tr("Join"), partial(self._join, profile), height=40),
            Button(tr("Erase"), partial(self._erase, profile), height=40),
            Button(tr("Cancel"), partial(self._back_to, profile), height=40),
        )
        form = PersonForm(self._navigator, tr("Save"), self._back_to, profile)
        self._form.put(section(tr("Change this dealer"), form, buttons))
        form.name.setFocus()

    def _toggle_archived(self, profile: Profile) -> None:
        with self._notice.refusing():
            changed = self._session.roster.set_archived(profile, not profile.archived)
            self._back_to(changed)

    def _join(self, profile: Profile) -> None:
        self._open_page(JoinScreen(self._navigator, profile))

    def _erase(self, profile: Profile) -> None:
        self._open_page(EraseScreen(self._navigator, profile))

    # Many dealers.

    def _add_pasted(self) -> None:
        self._preview(self._pasted.toPlainText())

    def _import_file(self) -> None:
        if file := files.ask_to_open(self, tr("Rosters ({patterns})", patterns=_ROSTER_FILES)):
            self._preview(file)

    def _preview(self, roster: Path | str) -> None:
        def on_added(enrolled: Enrolled) -> None:
            if isinstance(roster, str):
                self._pasted.clear()
            self._notice.done(enrolled.summary)
            self._list_people()
            if enrolled.archived:
                self._offer_to_bring_back(enrolled.archived)

        with self._notice.refusing():
            self._navigator.push(PreviewScreen(self._navigator, roster, on_added))

    def _offer_to_bring_back(self, archived: Sequence[Profile]) -> None:
        navigator = self._navigator
        names = [str(person) for person in archived[:_MOST_NAMED]]
        if len(archived) > _MOST_NAMED:
            names.append(tr("others"))
        title = tr("Some of these dealers are archived")
        words = tr("The roster names {people}. Their records are still here.", people=listed(names))
        actions: Actions = {
            tr("Bring them back"): partial(self._bring_back, archived),
            tr("Leave them archived"): navigator.pop,
        }
        navigator.push(QuestionScreen(navigator, title, words, actions, escape=navigator.pop))

    def _bring_back(self, archived: Sequence[Profile]) -> None:
        self._navigator.pop()
        with self._notice.refusing():
            for person in archived:
                self._session.roster.set_archived(person, False)
            news = tr_count(
                "Brought back {count} dealer.", "Brought back {count} dealers.", len(archived)
            )
            self._notice.done(news)
        self._list_people()
