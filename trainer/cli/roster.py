"""The roster commands. An import prints what the window's preview shows, and refuses where that would ask."""

import json
from argparse import Namespace
from collections.abc import Sequence

from trainer.app.roster import Choices, Entry, Roster, RosterReading, RowFate, open_roster
from trainer.cli.opening import open_store, reporting
from trainer.core.errors import InputError, quoted
from trainer.core.words import listed
from trainer.records.roster.columns import Columns, RosterChoice

_NAME_ADVICE = "Give --name COLUMN for each part of the name, in order"
_ADVICE = {
    RosterChoice.ENCODING: "Name its encoding, as in --encoding gbk or --encoding cp1251",
    RosterChoice.SHEET: "Choose one with --sheet NAME",
    RosterChoice.HEADER: "Give --header ROW, or --header 0 for none",
    RosterChoice.NAME: _NAME_ADVICE,
    RosterChoice.MIDDLE: _NAME_ADVICE,
    RosterChoice.REST: _NAME_ADVICE,
    RosterChoice.BADGE: "Give --badge COLUMN, or --badge 0 for none",
}
_MOST_ROWS_NAMED = 10


def _ended(words: str) -> str:
    return words if words.endswith("?") else f"{words}."


def _advice_on(entry: Entry, columns: Columns) -> str:
    row = entry.row
    if entry.taken is RowFate.WRONG:
        return f"Mend it, or give --leave {row}."
    if columns.header or entry.badge:
        return f"Give --take {row} or --leave {row}."
    return f"Give --header {row}, --take {row} or --leave {row}."


def _describe_unsettled(entries: Sequence[Entry], columns: Columns) -> str:
    first, *others = entries
    sentences = [f"row {first.row}: {_ended(first.why)}", _advice_on(first, columns)]
    if len(others) == 1:
        sentences.append(f"Look at row {others[0].row} too.")
    elif others:
        rows = listed(str(each.row) for each in others[:_MOST_ROWS_NAMED])
        sentences.append(f"Look at rows {rows} too.")
    sentences.append("Nobody was added")
    return " ".join(sentences)


def refuse_any_doubt(reading: RosterReading) -> None:
    """Raises where the window would ask, and names the flag that answers the question."""
    if doubt := reading.doubt:
        raise InputError(f"{_ended(doubt.words)} {_ADVICE[doubt.settled_by]}")
    unsettled = [
        each for each in reading.entries if each.taken in (RowFate.IN_DOUBT, RowFate.WRONG)
    ]
    if unsettled:
        raise InputError(_describe_unsettled(unsettled, reading.columns))
    if not any(each.taken in (RowFate.NEW, RowFate.KNOWN) for each in reading.entries):
        raise InputError("there are no dealers in it")


def _name_column(columns: Columns, column: int) -> str:
    title = columns.header.cell(column) if columns.header else ""
    return f"column {column} {quoted(title)}" if title else f"column {column}"


def _describe_reading(reading: RosterReading, encoding: str) -> str:
    columns = reading.columns
    facts = {}
    if reading.sheet.name:
        facts["Sheet"] = quoted(reading.sheet.name)
    if encoding:
        facts["Encoding"] = encoding
    facts["Header"] = f"row {columns.header.number}" if columns.header else "none"
    if columns.name:
        facts["Name"] = " and ".join(_name_column(columns, each) for each in columns.name)
        facts["Badge"] = _name_column(columns, columns.badge) if columns.badge else "none"
    else:
        facts["Name"] = "found on each row"
        facts["Badge"] = "found on each row"
    return " ".join(f"{name}: {value}." for name, value in facts.items())


def _describe_entry(entry: Entry) -> str:
    if entry.why:
        return f"Row {entry.row}: left out {quoted(entry.name)}, since {entry.why}"
    if entry.badge:
        return f"Row {entry.row}: added {entry.name} ({entry.badge})"
    return f"Row {entry.row}: added {entry.name}"


def roster_import(flags: Namespace) -> int:
    """Adds a file's dealers, all or none, and says how it was read."""
    source = open_roster(flags.file, flags.encoding)
    rows = dict.fromkeys(flags.take, True) | dict.fromkeys(flags.leave, False)
    choices = Choices(
        flags.encoding, flags.sheet, flags.header, tuple(flags.name), flags.badge, rows
    )
    with open_store(flags) as store:
        roster = Roster(store)
        try:
            reading = roster.read(source, choices)
            refuse_any_doubt(reading)
        except InputError as error:
            raise InputError(f"{flags.file.name}: {error}") from None
        job = roster.enrol(reading)
        print(job(reporting()).summary)
    print(_describe_reading(reading, source.encoding))
    for entry in reading.entries:
        if entry.taken is not RowFate.KNOWN:
            print(_describe_entry(entry))
    return 0


def roster_list(flags: Namespace) -> int:
    """Prints the dealers who are not archived."""
    with open_store(flags) as store:
        people = Roster(store).everyone()
    if flags.json:
        print(json.dumps([{"name": each.name, "badge": each.badge} for each in people]))
    elif people:
        print(*people, sep="\n")
    else:
        print("The roster is empty.")
    return 0
