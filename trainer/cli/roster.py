"""The roster commands. An import prints what the window's preview shows, and refuses where that would ask."""

import json
from argparse import Namespace

from trainer.app.roster import Choices, Roster, RosterReading, Taken, open_roster
from trainer.cli.desk import open_store, reporting
from trainer.core.errors import InputError, quoted
from trainer.core.words import listed

_FLAGS = {
    "encoding": "Name its encoding, as in --encoding gbk or --encoding cp1251",
    "sheet": "Choose one with --sheet NAME",
    "header": "Give --header ROW, or --header 0 for none",
    **dict.fromkeys(
        ("name", "middle", "rest"), "Give --name COLUMN for each part of the name, in order"
    ),
    "badge": "Give --badge COLUMN, or --badge 0 for none",
}
_MOST_ROWS_NAMED = 10


def refuse_any_doubt(reading: RosterReading) -> None:
    if doubt := reading.doubt:
        raise InputError(f"{_ended(doubt.words)} {_FLAGS[doubt.settled_by]}")
    if odd := [each for each in reading.entries if each.taken in (Taken.IN_DOUBT, Taken.WRONG)]:
        first, *others = odd
        told = [f"row {first.row}: {_ended(first.why)}"]
        if first.taken is Taken.WRONG:
            told.append(f"Mend it, or give --leave {first.row}.")
        elif reading.columns.header or first.badge:
            told.append(f"Give --take {first.row} or --leave {first.row}.")
        else:
            told.append(f"Give --header {first.row}, --take {first.row} or --leave {first.row}.")
        if others:
            rows = listed(str(each.row) for each in others[:_MOST_ROWS_NAMED])
            told.append(f"Look at {'rows' if others[1:] else 'row'} {rows} too.")
        raise InputError(" ".join((*told, "Nobody was added")))
    if not any(each.taken in (Taken.NEW, Taken.KNOWN) for each in reading.entries):
        raise InputError("there are no dealers in it")


def _ended(words: str) -> str:
    return words if words.endswith("?") else f"{words}."


def _describe(reading: RosterReading, encoding: str) -> str:
    columns = reading.columns
    header = reading.columns.header

    def titled(column: int) -> str:
        return f"column {column}" + (
            f" {quoted(header.cell(column))}" if header and header.cell(column) else ""
        )

    found = "found on each row"
    facts = {
        "Sheet": reading.sheet.name and quoted(reading.sheet.name),
        "Encoding": encoding,
        "Header": f"row {header.number}" if header else "none",
        "Name": " and ".join(map(titled, columns.name)) or found,
        "Badge": titled(columns.badge) if columns.badge else "none" if columns.name else found,
    }
    return " ".join(f"{name}: {value}." for name, value in facts.items() if value)


def roster_import(given: Namespace) -> int:
    source = open_roster(given.file, given.encoding)
    rows = dict.fromkeys(given.take, True) | dict.fromkeys(given.leave, False)
    choices = Choices(
        given.encoding, given.sheet, given.header, tuple(given.name), given.badge, rows
    )
    with open_store(given) as store:
        try:
            refuse_any_doubt(reading := Roster(store).read(source, choices))
        except InputError as error:
            raise InputError(f"{given.file.name}: {error}") from None
        print(Roster(store).enrol(reading)(reporting()).told)
    print(_describe(reading, source.encoding))
    for each in reading.entries:
        who = quoted(each.name) if each.why else each.name + f" ({each.badge})" * bool(each.badge)
        if each.taken is not Taken.KNOWN:
            print(
                f"Row {each.row}: "
                + (f"left out {who}, since {each.why}" if each.why else f"added {who}")
            )
    return 0


def roster_list(given: Namespace) -> int:
    with open_store(given) as store:
        people = Roster(store).everyone()
    if given.json:
        print(json.dumps([{"name": each.name, "badge": each.badge} for each in people]))
    else:
        print("\n".join(map(str, people)) or "The roster is empty.")
    return 0
