"""The roster commands. An import prints what the window's preview shows, and refuses where that would ask."""

import json
from argparse import Namespace
from typing import TYPE_CHECKING

from trainer.cli.desk import open_store, reporting
from trainer.core.errors import InputError, quoted

if TYPE_CHECKING:
    from trainer.app.roster import RosterReading

_FLAGS = {
    "encoding": "Name its encoding, as in --encoding gbk or --encoding cp1251",
    "sheet": "Choose one with --sheet NAME",
    "name": "Give --name COLUMN, twice for a first and a last name",
    "badge": "Give --badge COLUMN, or --badge 0 for none",
}


def refuse_any_doubt(reading: "RosterReading") -> None:
    from trainer.app.roster import Taken

    if doubt := reading.doubt:
        raise InputError(
            f"{doubt.words}{'.' * (doubt.words[-1] != '?')} {_FLAGS[doubt.settled_by]}"
        )
    for each in reading.entries:
        if each.taken in (Taken.IN_DOUBT, Taken.WRONG):
            may_head = each.taken is Taken.IN_DOUBT and not (reading.columns.header or each.badge)
            advice = f" Give --header {each.row}, or --header 0 for none." * may_head
            raise InputError(
                f"row {each.row}: {each.why}{'.' * (each.why[-1] != '?')}{advice} Nobody was added"
            )
    if not any(each.taken in (Taken.NEW, Taken.KNOWN) for each in reading.entries):
        raise InputError("there are no dealers in it")


def _describe(reading: "RosterReading", encoding: str) -> str:
    columns, header = reading.columns, reading.columns.header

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
    from trainer.app.roster import Choices, Roster, Taken, open_roster

    source = open_roster(given.file, given.encoding)
    choices = Choices(given.encoding, given.sheet, given.header, tuple(given.name), given.badge)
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
    from trainer.app.roster import Roster

    with open_store(given) as store:
        people = Roster(store).everyone()
    if given.json:
        print(json.dumps([{"name": each.name, "badge": each.badge} for each in people]))
    else:
        print("\n".join(map(str, people)) or "The roster is empty.")
    return 0
