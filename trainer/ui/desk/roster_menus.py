"""The menus that say how a roster is read: its sheet, encoding, header row and columns."""

from collections.abc import Callable
from functools import partial

from trainer.app.roster import RosterReading, Source
from trainer.core.language import Phrase, tr
from trainer.ui.kit.menu import Menu
from trainer.ui.kit.widgets import Strip, row

_ENCODINGS = {
    "utf_8": Phrase("Unicode (UTF-8)"),
    "utf_16": Phrase("Unicode (UTF-16)"),
    "cp1252": Phrase("Western European"),
    "cp1250": Phrase("Central European"),
    "cp1251": Phrase("Cyrillic"),
    "cp1253": Phrase("Greek"),
    "cp1254": Phrase("Turkish"),
    "cp1255": Phrase("Hebrew"),
    "cp1256": Phrase("Arabic"),
    "cp1257": Phrase("Baltic"),
    "cp1258": Phrase("Vietnamese"),
    "cp874": Phrase("Thai"),
    "gbk": Phrase("Chinese, simplified"),
    "cp950": Phrase("Chinese, traditional"),
    "cp932": Phrase("Japanese"),
    "cp949": Phrase("Korean"),
    "mac_roman": Phrase("Old Macintosh"),
}
_HEADERS_OFFERED = 30
_LONGEST_ROW_SHOWN = 60
_LONGEST_CELL_SHOWN = 40
_NONE = 0
"""In place of a row or a column, which count from 1."""

_Options = list[tuple[int, str]]


def _column_options(reading: RosterReading) -> _Options:
    """Lists each column, by its number and what it holds in the header or the first row."""
    rows = reading.sheet.rows
    sample = reading.columns.header or rows[0]
    width = max(len(each.cells) for each in rows)
    return [
        (number, f"{number}: {sample.cell(number)[:_LONGEST_CELL_SHOWN]}")
        for number in range(1, width + 1)
    ]


def _name_columns(reading: RosterReading) -> tuple[int, int, int]:
    """Gives the columns of a name's first part, its middle and its rest."""
    match reading.columns.name:
        case (first,):
            return first, _NONE, _NONE
        case (first, rest):
            return first, _NONE, rest
        case (first, middle, *_, rest):
            return first, middle, rest
    return _NONE, _NONE, _NONE


class RosterMenus(Strip):
    """A row of menus. What is chosen in one goes to `change`, as new fields for the `Choices`."""

    def __init__(self, source: Source, change: Callable[..., object]) -> None:
        self._change = change
        self._has_asked_middle = False
        """Few lists have a third part of a name, so its menu shows only once it has been asked about."""
        self.by_id: dict[str, Menu] = {}
        """Each id is one that a doubt can be `settled_by`."""
        if len(source.sheets) > 1:
            self.by_id["sheet"] = Menu(tr("Sheet"))
        if source.encoding:
            self.by_id["encoding"] = Menu(tr("Encoding"))
        self.by_id |= {
            "header": Menu(tr("Header row")),
            "name": Menu(tr("Name")),
            "middle": Menu(tr("Middle of the name")),
            "rest": Menu(tr("Rest of the name")),
            "badge": Menu(tr("Badge number")),
        }
        self._titled = {id: Strip(menu.titled()) for id, menu in self.by_id.items()}
        super().__init__(row(*((each, 1) for each in self._titled.values()), gap=10))

    def follow(self, source: Source, reading: RosterReading) -> None:
        """Shows how the roster is read now, and rings the menu that would settle a doubt."""
        if "sheet" in self.by_id:
            self._offer_sheets(source, reading)
        if "encoding" in self.by_id:
            self._offer_encodings(source)
        self._offer_headers(reading)
        self._offer_columns(reading)
        for id, menu in self.by_id.items():
            menu.asking = bool(reading.doubt and reading.doubt.settled_by == id)
            menu.update()
        if self.by_id["middle"].asking:
            self._has_asked_middle = True
        self._titled["middle"].setVisible(self._has_asked_middle)

    def _offer_sheets(self, source: Source, reading: RosterReading) -> None:
        options = [(sheet.name, sheet.name) for sheet in source.sheets if sheet.rows]
        self.by_id["sheet"].offer(options, reading.sheet.name, self._choose_sheet)

    def _offer_encodings(self, source: Source) -> None:
        options = [(encoding, str(title)) for encoding, title in _ENCODINGS.items()]
        in_use = source.encoding.removesuffix("_le").removesuffix("_be")
        self.by_id["encoding"].offer(options, in_use, self._choose_encoding)

    def _offer_headers(self, reading: RosterReading) -> None:
        options = [(_NONE, tr("None"))]
        for each in reading.sheet.rows[:_HEADERS_OFFERED]:
            cells = ", ".join(each.filled)[:_LONGEST_ROW_SHOWN]
            options.append((each.number, f"{each.number}: {cells}"))
        header = reading.columns.header
        self.by_id["header"].offer(options, header.number if header else _NONE, self._choose_header)

    def _offer_columns(self, reading: RosterReading) -> None:
        columns = _column_options(reading)
        if reading.columns.name:
            for_name = columns
            for_badge = [(_NONE, tr("None")), *columns]
        else:
            for_name = [(_NONE, tr("Found on each row")), *columns]
            for_badge = for_name

        def other_than(*taken: int) -> _Options:
            free = [(number, title) for number, title in columns if number not in taken]
            return [(_NONE, tr("None")), *free]

        menus = self.by_id
        first, middle, rest = _name_columns(reading)
        choose = partial(self._choose_name, first=first, middle=middle, rest=rest)
        menus["name"].offer(for_name, first, lambda number: choose(first=number))
        menus["middle"].offer(other_than(first, rest), middle, lambda number: choose(middle=number))
        menus["rest"].offer(other_than(first, middle), rest, lambda number: choose(rest=number))
        menus["badge"].offer(for_badge, reading.columns.badge, self._choose_badge)

    # A choice undoes the choices that rested on it.

    def _choose_sheet(self, name: str) -> None:
        self._change(sheet=name, header=None, name=(), badge="", rows={})

    def _choose_encoding(self, encoding: str) -> None:
        self._change(encoding=encoding, rows={})

    def _choose_header(self, number: int) -> None:
        self._change(header=number, name=(), badge="", rows={})

    def _choose_name(self, *, first: int, middle: int, rest: int) -> None:
        once_each = dict.fromkeys((first, middle, rest))
        self._change(name=tuple(str(number) for number in once_each if number != _NONE))

    def _choose_badge(self, number: int) -> None:
        self._change(badge=str(number))
