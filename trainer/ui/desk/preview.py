"""Shows how a roster was read and who it would add. All of it can be changed, and nothing is stored until Add."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from trainer.app.roster import Choices, Enrolled, Entry, RosterReading, Source, Taken, open_roster
from trainer.core.words import counted, sentence
from trainer.ui.kit import theme
from trainer.ui.kit.buttons import Button, Look
from trainer.ui.kit.fields import Notice
from trainer.ui.kit.jobs import run_job
from trainer.ui.kit.menu import Menu
from trainer.ui.kit.tables import Cell, LazyRows, TableView
from trainer.ui.kit.widgets import Panel, Strip, aside, column, row
from trainer.ui.screens.screen import FORM_KEYS, Navigator, Screen

_ENCODINGS = {
    "utf_8": "Unicode (UTF-8)",
    "utf_16": "Unicode (UTF-16)",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "gbk": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp932": "Japanese",
    "cp949": "Korean",
    "mac_roman": "Old Macintosh",
}
_LOOKS = {
    Taken.WRONG: ("✗ Cannot be added", theme.WRONG),
    Taken.IN_DOUBT: ("? Left out for now", theme.ACCENT),
    Taken.LEFT_OUT: ("– Left out", theme.MUTED),
    Taken.NEW: ("✓ New", theme.RIGHT),
    Taken.KNOWN: ("· Already here", theme.MUTED),
}
"""In the order in which they are listed."""
_HEADERS_OFFERED = 30


def _written(entry: Entry) -> list[Cell]:
    sign, colour = _LOOKS[entry.taken]
    return [
        (str(entry.row), theme.MUTED),
        entry.name,
        entry.badge,
        (sign + f": {entry.why}" * bool(entry.why), colour),
    ]


class PreviewScreen(Screen):
    KEYS = FORM_KEYS
    guarded = True
    may_interrupt = False

    def __init__(
        self, navigator: Navigator, given: Path | str, added: Callable[[Enrolled], object]
    ) -> None:
        super().__init__(navigator)
        self._given = given
        self._added = added
        self._choices = Choices()
        self._has_middle = False
        """Few lists have a third part of a name, so its box is shown only once it has been asked about."""
        self._source = self._open("")
        self.notice = Notice(theme.BODY)
        self._counts = aside("")
        titles = {"sheet": "Sheet"} if self._source.sheets[1:] else {}
        titles |= {"encoding": "Encoding"} if self._source.encoding else {}
        titles |= {
            "header": "Header row",
            "name": "Name",
            "middle": "Middle of the name",
            "rest": "Rest of the name",
            "badge": "Badge number",
        }
        self.menus = {key: Menu(title) for key, title in titles.items()}
        self.table = TableView("The rows", (1, 5, 3, 11))
        self.table.opened.connect(self._flip)
        self._add = Button("Add", self._enrol, look=Look.PRIMARY, height=44, width=180)
        self._titled = {key: Strip(menu.titled()) for key, menu in self.menus.items()}
        menus = row(*((each, 1) for each in self._titled.values()), gap=10)
        title = "Check the list before it is added"
        self.setLayout(
            column(
                self.header(title, back="Cancel"),
                Panel(column(menus, self.notice, margin=(20, 12))),
                (Panel(column(self.table, margin=(16, 10))), 1),
                row((self._counts, 1), self._add, gap=16),
                gap=10,
                margin=(20, 12),
            )
        )
        self._show(self.session.roster.read(self._source, self._choices))

    def _open(self, encoding: str) -> Source:
        return run_job(
            self.navigator.banner,
            lambda progress: open_roster(self._given, encoding),
            may_cancel=False,
        )

    def _change(self, **changes: object) -> None:
        with self.notice.refusing():
            choices = structs.replace(self._choices, **changes)
            source = self._open(choices.encoding) if "encoding" in changes else self._source
            reading = self.session.roster.read(source, choices)
            self._choices = choices
            self._source = source
            self._show(reading, keep_order="rows" in changes and len(changes) == 1)

    def _flip(self, at: int) -> None:
        entry = self._entries[at]
        self._change(
            rows=self._choices.rows | {entry.row: entry.taken in (Taken.LEFT_OUT, Taken.IN_DOUBT)}
        )
        self.table.selectRow(at)

    def _offer(self, reading: RosterReading) -> None:
        found = reading.columns
        rows = reading.sheet.rows
        menus = self.menus
        change = self._change
        sample = found.header or rows[0]
        afresh = {"name": (), "badge": "", "rows": {}}
        columns = [
            (at, f"{at}: {sample.cell(at)[:40]}")
            for at in range(1, max(len(e.cells) for e in rows) + 1)
        ]
        first, *others = found.name or (0,)
        rest = others.pop() if others else 0
        middle = others[0] if others else 0
        by_row = [(0, "Found on each row")] * (not found.name)

        def name(*chosen: int) -> None:
            change(name=tuple(str(each) for each in dict.fromkeys(chosen) if each))

        def free_of(*taken: int) -> list[tuple[int, str]]:
            return [(0, "None"), *((at, title) for at, title in columns if at not in taken)]

        if "sheet" in menus:
            sheets = [(each.name, each.name) for each in self._source.sheets if each.rows]
            menus["sheet"].offer(
                sheets, reading.sheet.name, lambda e: change(sheet=e, header=None, **afresh)
            )
        if "encoding" in menus:
            now = self._source.encoding.removesuffix("_le").removesuffix("_be")
            menus["encoding"].offer(
                [*_ENCODINGS.items()], now, lambda each: change(encoding=each, rows={})
            )
        headers = [
            (e.number, f"{e.number}: {', '.join(e.filled)[:60]}") for e in rows[:_HEADERS_OFFERED]
        ]
        header = found.header.number if found.header else 0
        menus["header"].offer(
            [(0, "None"), *headers], header, lambda each: change(header=each, **afresh)
        )
        menus["name"].offer([*by_row, *columns], first, lambda each: name(each, middle, rest))
        menus["middle"].offer(free_of(first, rest), middle, lambda each: name(first, each, rest))
        menus["rest"].offer(free_of(first, middle), rest, lambda each: name(first, middle, each))
        menus["badge"].offer(
            [*(by_row or [(0, "None")]), *columns], found.badge, lambda e: change(badge=str(e))
        )
        for key, menu in menus.items():
            menu.asking = bool(reading.doubt and reading.doubt.settled_by == key)
            menu.update()
        self._has_middle |= menus["middle"].asking
        self._titled["middle"].setVisible(self._has_middle)

    def _show(self, reading: RosterReading, *, keep_order: bool = False) -> None:
        """What needs a look comes first. A row that is clicked stays where it is."""
        self._reading, order, scrolled = (
            reading,
            list(_LOOKS),
            self.table.verticalScrollBar().value(),
        )
        if not keep_order:
            self._places = {
                each.row: (order.index(each.taken), each.row) for each in reading.entries
            }
        self._entries: list[Entry] = sorted(
            reading.entries, key=lambda each: self._places[each.row]
        )
        self.table.fill(
            ("Row", "Name", "Badge number", "What happens"), LazyRows(self._entries, _written)
        )
        self.table.verticalScrollBar().setValue(scrolled if keep_order else 0)
        self._offer(reading)
        new, known = (
            sum(each.taken is taken for each in self._entries) for taken in (Taken.NEW, Taken.KNOWN)
        )
        self._counts.setText(
            f"{new} new, {known} already here, and {counted(len(self._entries) - new - known, 'row')} left out. "
            "Click a row to take it or leave it out."
        )
        self._add.set_label(f"Add {counted(new, 'dealer')}" if new else "Done")
        doubt = reading.doubt
        self._add.setEnabled(not (doubt and doubt.settled_by == "encoding"))
        self.notice.say(
            f"{sentence(doubt.words)} Check the ringed box, and the names below." if doubt else "",
            theme.ACCENT,
        )

    def _enrol(self) -> None:
        with self.notice.refusing():
            enrolled = run_job(self, self.session.roster.enrol(self._reading), may_cancel=False)
            self.navigator.pop()
            self._added(enrolled)

    def arrive(self) -> None:
        asking = [each for each in self.menus.values() if each.asking]
        self.focus_again(asking[0] if asking else self._add)
