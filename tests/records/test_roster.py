"""Rosters as people save them, and CSV as Excel opens it."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.study import logbook, study
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records import exports, profiles
from trainer.records.enrolment import enrol
from trainer.records.roster import read_pasted, read_roster
from trainer.records.store import Store

CLASS = [("Sam Lee", "007"), ("Sam Lee", "0420"), ("Zoë O'Neil", "A-12")]
PLAIN = "Name,Badge\nSam Lee,007\nZoë O'Neil,A-12\nSam Lee,0420\n"


def imported(data, store=None):
    store = store or Store()
    with store.transaction() as db:
        enrol(db, read_roster(data) if isinstance(data, bytes) else read_pasted(data), Progress())
    return [(each.name, each.badge) for each in profiles.everyone(store.db)]


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        sheet["B3"].number_format, sheet["B5"].number_format = "000", "0000"
    book.save(out := io.BytesIO())
    return out.getvalue()


SHEET = [
    ["Dealers"],
    ["Full name", "Badge #"],
    ["Sam Lee", 7],
    ["Zoë O'Neil", "A-12"],
    ["Sam Lee", 420.0],
]
SPELLINGS = {
    **{name: PLAIN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    "semicolons": ("sep=;\r\n" + PLAIN.replace(",", ";").replace("\n", "\r\n")).encode(),
    "tabs": PLAIN.replace(",", "\t").encode("utf-16"),
    "title, gaps and a total": (
        "Class of May, 2030\n\n" + PLAIN.replace("\n", "\n,\n") + "Total,3\n"
    ).encode(),
    "headers": PLAIN.replace("Name,Badge", " DEALER_NAME , Badge No. ").encode(),
    "two columns": "Employee ID,Surname,First,Pit\n007,Lee,Sam,a\nA-12,O'Neil,Zoë,b\n0420,Lee,Sam".encode(),
    "excel text": PLAIN.replace("007", '"=""007"""').replace("0420", "'0420").encode(),
    "xlsx": workbook(SHEET),
    "other headers": PLAIN.replace("Name,Badge", "Trainee,Employee ID No").encode(),
    "pasted under a title": "Dealers\nSam Lee, 007\nZoë O'Neil, A-12\nSam Lee, 0420",
    "pasted": "Sam Lee\t007\nA-12\tZoë O'Neil\n\nSam Lee 0420",
    "pasted with commas": "Sam Lee, 007\nZoë O'Neil, A-12\nSam  Lee, 0420",
}


@pytest.mark.parametrize("data", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_same_roster_and_twice_adds_nobody(data):
    store = Store()
    assert imported(data, store) == imported(data, store) == CLASS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"name,badge\nNew One,1\nAl Bo,007", "row 3: badge 007 is Sam Lee's"),
        (b"name,badge\nNew One,1\nSam Lee,7", "row 3: .* leading zeros"),
        (b"name\nNew One\nNew One", "row 3: New One is on row 2 too"),
        (b"name\nNew One\nSam Lee", "row 3: .* no badge number"),
        (b"name,badge\nNew One,1\n,2", "row 3: the name is missing"),
        (b"name,badge\nNew One,1\nBo, Al,2", "row 3 has more cells"),
        (b"name,badge\nNew One,1.2E+11", "row 2: a spreadsheet has shortened"),
        (b"name,badge,badge no\nA,1,2", "row 1: two columns"),
        (b"No,Name\n1,Al Bo\n2,Cy Di", "row 1: 'No' only counts the rows"),
        (b"Name,Tag\nAl Bo,0042", "row 1: if 'Tag' is the badge"),
        (b"Name,Badge,Pit\nAl Bo,1,a\nDi, Cy,2", "row 3: the badge 'Cy' has no digit"),
        (b"March class\nAl Bo,42", "row 1: is 'March class' a title"),
        (b"Badge\n0041\n0042", "badge numbers but no names"),
        (b"Bo,Al\nDi,Cy", "row 1: cannot tell"),
        (b"name,badge\n", "no dealers"),
        (b"name\n" + b"A\n" * 6000, "more than 5,000 rows"),
        (workbook(SHEET, SHEET), "more than one sheet"),
        (workbook(SHEET)[:900], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_ambiguous_names_its_row_and_adds_nobody(data, cause):
    store = Store()
    imported(PLAIN, store)
    with pytest.raises(InputError, match=cause):
        imported(data, store)
    assert len(profiles.everyone(store.db)) == 3


@given(
    st.binary()
    | st.lists(st.sampled_from([*',;\t\n"\r', "name", "badge", "last", "Al", "07", " ", "="])).map(
        "".join
    )
)
def test_anything_gives_a_roster_or_a_one_line_reason(data):
    try:
        assert all(name for name, _ in imported(data))
    except InputError as error:
        assert len(str(error).splitlines()) == 1


def test_a_name_that_looks_like_a_footer_is_kept():
    assert imported(b"Last name,First name\nPage,Jimmy\nSum,Ting") == [
        ("Jimmy Page", ""),
        ("Ting Sum", ""),
    ]
    assert imported(b"Name\nPage Turner\nPage 1 of 1") == [("Page Turner", "")]


def test_under_a_name_header_a_digit_is_part_of_the_name():
    assert imported(b"Name\nDealer 1\nDealer 2") == [("Dealer 1", ""), ("Dealer 2", "")]


def test_exports_keep_text_as_text_and_read_back():
    book = logbook(name="=1+1")
    people = [('+Al, "Bo"', "007"), ("<b>", "1E5"), ("=1+1", ""), ("李明", "42")]
    for name, badge in people[:2] + people[3:]:
        profiles.save(book.store.db, name, badge)
    study(book, "rummy.score", "rw")
    roster = exports.roster_csv(book.store.db)
    assert roster.startswith(b"\xef\xbb\xbf") and imported(roster) == people
    rows = list(csv.reader(io.StringIO(roster.decode("utf-8-sig"))))
    assert rows[1:] == [['\'+Al, "Bo"', '="007"'], ["<b>", '="1E5"'], ["'=1+1", ""], ["李明", "42"]]
    answers = list(
        csv.DictReader(
            io.StringIO(
                exports.attempts_csv(book.store.db, SUBJECTS, Progress()).decode("utf-8-sig")
            )
        )
    )
    assert [(each["name"], each["right"]) for each in answers] == [
        ("'=1+1", "yes"),
        ("'=1+1", "no"),
    ]
