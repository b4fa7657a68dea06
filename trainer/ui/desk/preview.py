"""Shows how a roster was read and who it would add. All of it can be changed, and nothing is stored until Add."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from trainer.app.roster import Choices, Enrolled, Entry, RosterReading, RowFate, Source, open_roster
from trainer.core.language import Phrase, tr, tr_count
from trainer.core.words import sentence
from trainer.ui.desk.roster_menus import RosterMenus
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Panel, aside, column, row
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_LOOKS = {
    RowFate.WRONG: (Phrase("✗ Cannot be added"), theme.WRONG),
    RowFate.IN_DOUBT: (Phrase("? Left out for now"), theme.ACCENT),
    RowFate.LEFT_OUT: (Phrase("– Left out"), theme.MUTED),
    RowFate.NEW: (Phrase("✓ New"), theme.RIGHT),
    RowFate.KNOWN: (Phrase("· Already here"), theme.MUTED),
}
_ORDER = list(_LOOKS)
"""What needs a look is listed first."""


def _cells(entry: Entry) -> list[Cell]:
    outcome, colour = _LOOKS[entry.taken]
    words = (
        tr("{outcome}: {cause}", outcome=outcome, cause=entry.why) if entry.why else str(outcome)
    )
    return [(str(entry.row), theme.MUTED), entry.name, entry.badge, (words, colour)]


class PreviewScreen(Screen):
    """Checks a roster, which is a file or pasted text, and tells `on_added` who was enrolled."""

    KEYS = FORM_KEYS
    guarded = True
    may_interrupt = False

    def __init__(
        self, navigator: Navigator, roster: Path | str, on_added: Callable[[Enrolled], object]
    ) -> None:
        super().__init__(navigator)
        self._roster = roster
        self._on_added = on_added
        self._choices = Choices()
        self._source = self._open(self._choices.encoding)

        self._menu_row = RosterMenus(self._source, self._change)
        self.menus = self._menu_row.by_id
        self.notice = Notice(theme.BODY)
        self.table = TableView(tr("The rows"), (1, 5, 3, 11))
        self.table.opened.connect(self._take_or_leave)
        self._counts = aside("")
        self._add_button = Button("", self._enrol, look=Look.PRIMARY, height=44, width=180)

        header = self.header(tr("Check the list before it is added"), back=tr("Cancel"))
        settings = Panel(column(self._menu_row, self.notice, margin=(20, 12)))
        entries = Panel(column(self.table, margin=(16, 10)))
        footer = row((self._counts, 1), self._add_button, gap=16)
        self.setLayout(column(header, settings, (entries, 1), footer, gap=10, margin=(20, 12)))
        self._show(self.session.roster.read(self._source, self._choices))

    def _open(self, encoding: str) -> Source:
        # This screen may not be in the window yet, and the banner always is.
        in_the_window = self.navigator.banner
        return run_job(
            in_the_window, lambda _: open_roster(self._roster, encoding), may_cancel=False
        )

    def _change(self, *, keep_order: bool = False, **changes: object) -> None:
        """Reads the roster again with other choices. If that is refused, the old ones stand."""
        with self.notice.refusing():
            choices = structs.replace(self._choices, **changes)
            source = self._open(choices.encoding) if "encoding" in changes else self._source
            reading = self.session.roster.read(source, choices)
            self._choices = choices
            self._source = source
            self._show(reading, keep_order=keep_order)

    def _take_or_leave(self, at: int) -> None:
        """Turns one row the other way. It stays where it is in the list."""
        entry = self._entries[at]
        was_left_out = entry.taken in (RowFate.LEFT_OUT, RowFate.IN_DOUBT)
        self._change(rows=self._choices.rows | {entry.row: was_left_out}, keep_order=True)
        self.table.selectRow(at)

    def _show(self, reading: RosterReading, *, keep_order: bool = False) -> None:
        self._reading = reading
        self._list_entries(keep_order=keep_order)
        self._menu_row.follow(self._source, reading)
        self._show_counts()
        self._show_doubt()

    def _list_entries(self, *, keep_order: bool) -> None:
        entries = self._reading.entries
        scroll_bar = self.table.verticalScrollBar()
        scrolled = scroll_bar.value() if keep_order else 0
        if not keep_order:
            self._ranks = {entry.row: _ORDER.index(entry.taken) for entry in entries}
        self._entries: list[Entry] = sorted(
            entries, key=lambda entry: (self._ranks[entry.row], entry.row)
        )
        headings = (tr("Row"), tr("Name"), tr("Badge number"), tr("What happens"))
        self.table.fill(headings, LazyRows(self._entries, _cells))
        scroll_bar.setValue(scrolled)

    def _show_counts(self) -> None:
        counts = Counter(entry.taken for entry in self._entries)
        new = counts[RowFate.NEW]
        known = counts[RowFate.KNOWN]
        summary = tr_count(
            "{new} new, {known} already here, and {count} row left out.",
            "{new} new, {known} already here, and {count} rows left out.",
            len(self._entries) - new - known,
            new=new,
            known=known,
        )
        advice = tr("Click a row to take it or leave it out.")
        self._counts.setText(f"{summary} {advice}")
        if new:
            self._add_button.set_label(tr_count("Add {count} dealer", "Add {count} dealers", new))
        else:
            self._add_button.set_label(tr("Done"))

    def _show_doubt(self) -> None:
        doubt = self._reading.doubt
        may_be_garbled = doubt is not None and doubt.settled_by == "encoding"
        self._add_button.setEnabled(not may_be_garbled)
        if doubt:
            advice = tr("Check the ringed box, and the names below.")
            self.notice.say(f"{sentence(doubt.words)} {advice}", theme.ACCENT)
        else:
            self.notice.clear()

    def _enrol(self) -> None:
        with self.notice.refusing():
            enrolled = run_job(self, self.session.roster.enrol(self._reading), may_cancel=False)
            self.navigator.pop()
            self._on_added(enrolled)

    def arrive(self) -> None:
        asking = [menu for menu in self.menus.values() if menu.asking]
        self.focus_again(asking[0] if asking else self._add_button)
