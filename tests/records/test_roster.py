"""Rosters as people save them, and CSV as Excel opens it."""

import csv
import io
import json
import re
from contextlib import suppress
from datetime import date
from zipfile import ZipFile

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from tests.catalogue import HOUSE_FILE
from tests.study import logbook, study
from trainer.app.roster import Choices, Roster, RowFate, open_roster
from trainer.app.transfer import Transfer
from trainer.cli.main import main
from trainer.cli.roster import refuse_any_doubt
from trainer.core.errors import InputError
from trainer.core.progress import Progress
from trainer.games.catalogue import SUBJECTS
from trainer.records import profiles
from trainer.records.roster.entries import read_roster
from trainer.records.roster.number_formats import shown
from trainer.records.roster.source import open_bytes, open_text
from trainer.records.store import Store

INPUTS = HOUSE_FILE.parent / "inputs"
CLASS = [("Sam Lee", "007"), ("Sam Lee", "0420"), ("Zoë O'Neil", "A-12")]
PLAIN = "Name,Badge\nSam Lee,007\nZoë O'Neil,A-12\nSam Lee,0420\n"
THE_TWO = [("Alpha Example", "1001"), ("Beta Sample", "1002")]
ONE_AND_TWO = [("One Alpha", "41"), ("Two Beta", "57")]


def imported(data, store=None, **choices):
    """Imports as the command does, which refuses where the window would ask."""
    roster, source = (
        Roster(store or Store()),
        open_bytes(data) if isinstance(data, bytes) else open_roster(data),
    )
    refuse_any_doubt(reading := roster.read(source, Choices(**choices)))
    roster.enrol(reading)(Progress())
    return [(each.name, each.badge) for each in roster.everyone()]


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
    **{
        name: PLAIN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")
    },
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
    "a note on two lines": PLAIN.replace("Badge", "Badge,Note")
    .replace("007", '007,"1 Main St\nReno, NV, 8"')
    .encode(),
    "a whole name and a half": "Full name,Surname,Badge\nSam Lee,Lee,007\nZoë O'Neil,O'Neil,A-12\nSam Lee,Lee,0420",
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
        (b"name,badge\nNew One,1\nBo, Al,2", "row 3: it has more cells"),
        (b"name,badge\nNew One,1.2E+11", "row 2: a spreadsheet has shortened"),
        (b"name,badge,badge no\nA,1,2", "row 1: two columns"),
        (b"No,Name\n1,Al Bo\n2,Cy Di", "row 1: 'No' only counts the rows"),
        (b"Name,Tag\nAl Bo,0042", "row 1: is 'Tag' the badge. Give --badge"),
        (b"Name,Badge,Pit\nAl Bo,1,a\nDi, Cy,2", "row 3: the badge 'Cy' has no digit"),
        (b"Spring intake\nAl Bo,42", "row 1: is 'Spring intake' a dealer, or a header"),
        (b"Badge\n0041\n0042", "is 'Badge' a dealer, or a header"),
        (b"Bo,Al\nDi,Cy", "cannot tell which column is the name"),
        (b"name,badge\n", "no dealers"),
        (b"name\n" + b"A\n" * 6000, "more than 5,000 rows"),
        (workbook(SHEET, SHEET), "more than one sheet"),
        (b'Name,Badge,Note\nAl Bo,1,"six\nCy Di,2,\nEd Fo,3,', "row 2: a quotation mark"),
        (b"Al Bo,Dealer\nCy Di,Floor Supervisor", "cannot tell which column"),
        (b"Deelnemer\nAl Bo\nCy Di", "--header 1"),
        (b"Surname,Preferred name\nBo,Al", "part of the name"),
        ("Name,Badge\nŁukasz Wałęsa,1\n".encode("cp1250"), "--encoding"),
        (b"Badge,Job Title\n41,Dealer\n42,Dealer", "cannot tell which column is the name"),
        (b"Al Bo,Employee\nCy Di,Contractor", "is 'Employee' the header"),
        (b'Name,Badge,Note\nAl Bo,1,"days\nCy Do,2,x\nEd Fo,3,6 ft 2"\n', "quotation mark"),
        (b"%PDF-1.7", "a PDF"),
        (workbook([["Name", "Badge"], ["Al Bo", "=1+1"]]), "cell B2 is a formula with no value"),
        (workbook([["Name", "Badge"], ["Al Bo", date(2030, 3, 12)]]), "cell B2 is a date"),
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


@pytest.fixture
def command(tmp_path, capsys):
    """Imports a file, and gives who is on the roster, and all that was said."""

    def command(file, *flags):
        status = main(["roster", "import", str(file), *flags, "--data-dir", str(tmp_path / "data")])
        out, error = capsys.readouterr()
        assert (status, len(error.splitlines())) in ((0, 0), (2, 1))
        main(["roster", "list", "--json", "--data-dir", str(tmp_path / "data")])
        return [tuple(each.values()) for each in json.loads(capsys.readouterr().out)], out + error

    return command


@pytest.mark.parametrize(
    ("given", "people", "said"),
    [
        ("job-title.csv", THE_TWO, "Header: row 1"),
        ("worker.csv", [("Alpha Example", ""), ("Beta Sample", "")], "Badge: none"),
        ("legal-names.csv", THE_TWO, "'Legal First Name' and column 3"),
        ("last-first.csv", THE_TWO, "Added 2"),
        ("spanish.csv", [], "--badge COLUMN"),
        ("spanish.csv --name nombre --badge 2", THE_TWO, "Encoding: cp1252"),
        ("lone-header.csv", [("Alpha Example", ""), ("Beta Sample", "")], "'Participant'"),
        ("subtotal.csv", THE_TWO, "Row 2: left out 'Day shift'.*Row 5: left out 'Subtotal'"),
        ("surname-sum.csv", [THE_TWO[0], ("Beta Sum", "")], "added Beta Sum"),
        ("control.csv", THE_TWO[:1], "Added 1"),
        ("gbk.csv", [], "--encoding gbk"),
        (
            "gbk.csv --encoding gbk",
            [("荷官丙", "1003"), ("荷官乙", "1002"), ("荷官甲", "1001")],
            "Added 3",
        ),
        ("gbk.csv --encoding rot13", [], "no encoding 'rot13'"),
        (
            "accents.csv",
            [("Beta Example", "3"), ("Éta Example", "2"), ("Zeta Example", "1")],
            "Added 3",
        ),
        ("hidden-row.xlsx", ["1001", "1003"], "Row 3: left out .* hidden"),
        ("badge-formats.xlsx", ["D0041", "001-207"], "Added 2"),
        ("cell-error.xlsx", [], "cell [AB][23] shows the error #N/A"),
        ("web-page.xls", [], "save it as XLSX or CSV"),
        ("job-title.csv --name Nombre", [], "no column 'Nombre'"),
        ("first-middle.csv", [], "'Student First Middle'.* --name COLUMN"),
        (
            "first-middle.csv --name 3 --name 2",
            [("ONE TWO ALPHA", "1041"), ("THREE BETA", "1057")],
            "Added 2",
        ),
        ("half-known.csv", [], "'Apellido'.* --name COLUMN"),
        ("half-known.csv --name Name --name Apellido", ONE_AND_TWO, "Added 2"),
        ("hash-ids.csv", [], "'OrgDefinedId'.* --badge COLUMN"),
        ("hash-ids.csv --badge 1", ["#0001041", "#0001057"], "Added 2"),
        ("preferred-name.csv", [], "'Preferred Name' a dealer, or .* --header 1"),
        ("preferred-name.csv --header 1", [("One Alpha", ""), ("Two Beta", "")], "Added 2"),
        ("name-like-total.csv", [], "'Subtotal Beta' a dealer.* --take 3 or --leave 3"),
        ("name-like-total.csv --take 3 --take 4", ["41", "57", "58"], "Added 3"),
        ("name-like-total.csv --take 3 --leave 4", ["41", "57"], "you left it out"),
        ("wide-badge.csv", ["1041"], "Added 1"),
        ("escapes.xlsx", ONE_AND_TWO, "Added 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_files_that_casinos_have(command, given, people, said):
    file, *flags = given.split()
    found, told = command(INPUTS / file, *flags)
    assert people in (found, [badge for _, badge in found]) and re.search(said, told, re.S)


def test_last_name_first_is_the_same_dealer():
    store = Store()
    imported(b'Name,Badge\n"Example, Alpha",1001', store)
    assert len(imported((INPUTS / "job-title.csv").read_bytes(), store)) == 2


def sparse(*cells, sheets=1):
    book = Workbook()
    for sheet in [book.active, *(book.create_sheet() for _ in range(sheets - 1))]:
        for place, value in cells:
            sheet[place] = value
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "outcome"),
    [
        (lambda: b"Name,Badge\n" + b"(" * 130_000 + b",1", "80 characters at most"),
        (lambda: b"Name," + b"(" * 130_000 + b"\nAl Bo", "Added 1"),
        (lambda: b"Name\nAl Bo" + b"," * 4_999_000, "Added 1"),
        (lambda: b"Name\nAl Bo" + b",x" * 2_000_000, "more than 200 columns"),
        (lambda: sparse(("GR9999", "x"), sheets=100), "more than one sheet"),
        (
            lambda: b"Name,Badge\n" + b"".join(b"Dealer %d,%d\n" % (n, n) for n in range(5000)),
            "Added 5000",
        ),
        (lambda: b"Name\nAl Bo" + b"\n" * 50_000 + b"Cy Di", "Row 50002: added Cy Di"),
        (
            lambda: sparse(("A1", "Name"), ("A2", "Al Bo"), ("A900000", "Cy Di")),
            "Row 900000: added Cy Di",
        ),
    ],
)
def test_what_is_within_the_limits_ends_with_a_result_or_one_line(command, tmp_path, make, outcome):
    (file := tmp_path / "roster").write_bytes(make())
    assert outcome in command(file)[1].replace("5,000", "5000")


CELLS = st.sampled_from(
    ["", "Name", "Badge", "Dealer", "Total", "Al Bo", "Cy Di", "Sum", "7", "A-12", "Day shift"]
)


@given(st.lists(st.lists(CELLS, max_size=4), min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_every_row_is_the_header_or_is_listed_and_any_left_out_has_a_reason(rows, separator):
    filled = {number for number, row in enumerate(rows, 1) if any(row)}
    assume(filled)
    reading = Roster(Store()).read(open_roster("\n".join(map(separator.join, rows))), Choices())
    header = {reading.columns.header.number} if reading.columns.header else set()
    assert {each.row for each in reading.entries} | header >= filled
    assert all(
        bool(each.why) != (each.taken in (RowFate.NEW, RowFate.KNOWN)) for each in reading.entries
    )


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exports_keep_text_as_text_and_read_back(tmp_path, suffix):
    book = logbook(name="=1+1")
    people = [('+Al, "Bo"', "007"), ("<b>", "1E5"), ("=1+1", ""), ("Ann;=1+1", "9"), ("李明", "42")]
    for name, badge in people[:2] + people[3:]:
        profiles.save(book.store.db, name, badge)
    study(book, "rummy.score", "rw")

    def rows(what):
        Transfer(book.store, SUBJECTS).export(what, file := tmp_path / f"{what}.{suffix}")(
            Progress()
        )
        if suffix == "csv":
            return list(
                csv.reader(io.StringIO(file.read_bytes().decode("utf-8").removeprefix("\ufeff")))
            )
        cells = list(load_workbook(file).active)
        assert all(cell.data_type in ("s", "n", "inlineStr") for row in cells for cell in row)
        return [[cell.value or "" for cell in row] for row in cells]

    guarded = [
        ['\'+Al, "Bo"', '="007"'],
        ["<b>", '="1E5"'],
        ["'=1+1", ""],
        ["Ann;'=1+1", "9"],
        ["李明", "42"],
    ]
    assert rows("roster")[1:] == (guarded if suffix == "csv" else [*map(list, people)])
    assert imported((tmp_path / f"roster.{suffix}").read_bytes()) == people
    heading, *answers = rows("attempts")
    assert [each[heading.index("right")] for each in answers] == ["yes", "no"]


def test_a_title_of_two_cells_is_no_dealer_and_general_is_no_badge():
    assert imported(
        sparse(("A1", "Staff list"), ("B1", "March"), ("A2", "Name"), ("A3", "Al Bo"))
    ) == [("Al Bo", "")]
    assert [shown(101, each) for each in ("GENERAL", "general", "@", "0.00")] == [
        "101",
        "101",
        "101",
        "101.00",
    ]


def test_a_note_on_two_lines_is_judged_by_its_own_quotation_marks():
    assert imported(b'Name,Badge,Note\nAl Bo,1,"days\nonly"\n"Cy Do" ,2,\n') == [
        ("Al Bo", "1"),
        ("Cy Do", "2"),
    ]


def test_an_untidy_paste_keeps_its_badges_and_asks_about_the_odd_rows():
    pasted = (
        "Sam Lee, 0042\nGarcia, Maria, 0043\nVan An 0044\n0045, Olga Petrova\nLi Wei\nO'Neil, Pat"
    )
    entries = read_roster(open_text(pasted), Choices()).entries
    assert [(each.name, each.badge, each.taken.name) for each in entries] == [
        ("Sam Lee", "0042", "NEW"),
        ("Garcia Maria", "0043", "IN_DOUBT"),
        ("Van An", "0044", "NEW"),
        ("Olga Petrova", "0045", "NEW"),
        ("Li Wei", "", "NEW"),
        ("O'Neil Pat", "", "IN_DOUBT"),
    ]


def test_strict_open_xml_is_named():
    strict = io.BytesIO()
    with ZipFile(io.BytesIO(workbook(SHEET))) as usual, ZipFile(strict, "w") as out:
        for name in usual.namelist():
            usual_names = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/"
            out.writestr(name, re.sub(usual_names, rb"purl.oclc.org/ooxml/\1/", usual.read(name)))
    with pytest.raises(InputError, match="Strict Open XML"):
        imported(strict.getvalue())


NAMES = [
    "Al Bo",
    "Total Ortiz",
    "Page Li",
    "Sam Day",
    "Sum Ting",
    "Wei Count",
    "Tom Pit",
    "Cy Dealer",
]
TITLES = {
    "given": ["First name", "Name", "Nombre", "Student First Middle", "Preferred Name", ""],
    "family": ["Last name", "Surname", "Apellido", "Nachname", "Student Last", ""],
    "whole": ["Name", "Full name", "Deelnemer", "Preferred Name", "Worker"],
    "badge": ["Badge", "Employee ID", "OrgDefinedId", "Matricule", "No", ""],
    "job": ["Job Title", "Status", "Puesto"],
}


@st.composite
def class_lists(draw):
    """Makes up a class, and a list of it under headers that the app may or may not know."""
    people = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True))
    columns = list(draw(st.sampled_from([("whole",), ("given", "family")])))
    columns += draw(st.lists(st.sampled_from(["badge", "job"]), unique=True))
    columns = draw(st.permutations(columns))
    style = draw(st.sampled_from(["{}", "#000{}", "D-{}"]))
    rows = [[draw(st.sampled_from(TITLES[each])) for each in columns]]
    dealers = set()
    for number, (first, last) in enumerate(map(str.split, people)):
        badge = style.format(1041 + 16 * number)
        cells = {"given": first, "family": last, "whole": f"{first} {last}", "badge": badge}
        rows.append([cells.get(each, "Croupier") for each in columns])
        dealers.add((f"{first} {last}", badge if "badge" in columns else ""))
    return "\n".join(map(",".join, rows)).encode(), dealers


@settings(max_examples=600)
@given(class_lists())
def test_a_list_is_read_exactly_or_is_asked_about(made):
    data, dealers = made
    reading = read_roster(open_bytes(data), Choices())
    with suppress(InputError):
        refuse_any_doubt(reading)
        added = {(each.name, each.badge) for each in reading.entries if each.taken is RowFate.NEW}
        assert added == dealers
