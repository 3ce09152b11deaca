"""Reading sheets as people and spreadsheets save them."""

import re
import zipfile
from datetime import date, datetime
from io import BytesIO

import openpyxl
import pytest
from openpyxl.utils.datetime import MAC_EPOCH

from scorepad.transfer.operations.importing.files import read_file
from scorepad.transfer.operations.old_results import Reason
from tests.support.samples import EXPECTED, SAMPLES, read, refusal, workbook

CLEAN = (SAMPLES / "clean.csv").read_text("utf-8")


def dated(form):
    return re.sub(r"(\d{4})-(\d\d)-(\d\d)", form, CLEAN)


def with_column(heading, cell):
    header, *rows = (line.split(",") for line in CLEAN.splitlines())
    added = [(header, heading), *((row, cell) for row in rows)]
    return "\n".join(",".join([*row[:2], extra, *row[2:]]) for row, extra in added)


VARIATIONS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "padded cells": CLEAN.replace(",", " , "),
    "quoted cells": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "Windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "MacRoman": CLEAN.encode("mac-roman"),
    "a script's timestamp": dated(r"\g<0>_22-24-26"),
    "a form's timestamp": dated(r"\1/\2/\3 7:30:12 PM GMT+1"),
    "a BOM": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "a title": f"Kasino 2024\nKept by Åsa, since 2019-01-01\n\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "a sum": f"{CLEAN}Summa,30,45,36\n",
    "a total": f"{CLEAN},,,\nTotal,30,45,36\n",
    "a text column": with_column("Where", "at home"),
    "a TRUE column": with_column("Paid", "TRUE"),
    "a numbered column": with_column("Match no.", "7"),
    "a season column": with_column("Season", "2024"),
    "a Norwegian numbering": with_column("Kampnummer", "7"),
    "a title wider than the table": f"Kasino,,,,Hytta,kept by,Åsa,and,Bjørn\n{CLEAN}",
    "a month's sum": CLEAN.replace("2024-12", "Sum mars,16,45,18\n2024-12"),
    "a row of wins": with_column("Where", "at home") + "\n,1,Seire,2,1",
    "a summer's match": with_column("When", "summer").replace("9\n2024-03-23", "9\n"),
    "a date only on the evening's first row": CLEAN.replace("9\n2024-03-23", "9\n"),
    "day first": dated(r"\3.\2.\1"),
    "month first": dated(r"\2/\3/\1"),
    "a time of day": dated(r"\g<0> 19:30"),
    "a dash for someone absent": CLEAN.replace(",,", ",-,"),
    "decimals": CLEAN.replace(",16", ",16.0"),
    "scientific numbers": CLEAN.replace(",16", ",1.6E+01").replace(",0,", ",0E+00,"),
}


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_sheet_reads_the_same_with(name):
    assert read(VARIATIONS[name]) == EXPECTED["clean.csv"]


def test_a_workbook_reads_the_same_and_names_the_worksheets_left():
    rows = [
        ["Kasino"],
        [],
        [None, "Date", "Åsa", "Paid", "Bjørn", "Cia"],
        [None, date(2024, 3, 9), 16, True, 11.0],
        [None, datetime.fromisoformat("2024-03-23 19:30"), 0, False, "17", 9],
        [None, None, 0, False, 17, 9],
        [None, 45652, 14, True, None, 18],
        [None, "Sum", "=SUM(C4:C7)"],
    ]
    file = workbook([["Our club"], ["Founded", 1998]], rows, [["Notes"]])
    assert read(file) == EXPECTED["clean.csv"]
    assert read_file(file).left_out[Reason.WORKSHEET] == ["Blad1", "Blad3"]


def sheet_with(**cells):
    book = openpyxl.load_workbook(BytesIO(workbook([line.split(",") for line in CLEAN.split()])))
    for address, value in cells.items():
        book.active[address] = value
    book.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("cells", "where"),
    [
        ({"B2": "=9+7"}, "Row 2, column B"),
        ({"A3": "=A2+14"}, "Row 3, column A"),
        ({"A6": "=A5", "B6": "=B5", "C6": "=C5"}, "Row 6, column A"),
        ({"E1": "Dan"} | {f"E{row}": "=9+9" for row in range(2, 6)}, "Row 2, column E"),
    ],
)
def test_a_formula_with_no_saved_value_is_not_taken_for_an_empty_cell(cells, where):
    assert refusal(sheet_with(**cells)).startswith(f"{where}: This formula has no saved value.")


def test_a_heading_whose_formula_has_no_value_needs_a_name():
    assert "no name above them" in refusal(sheet_with(C1="=Names!A1"))


def test_a_formula_needs_no_value_in_a_column_that_is_left_out():
    assert read(sheet_with(E1="Total", E2="=SUM(B2:D2)")) == EXPECTED["clean.csv"]


@pytest.mark.parametrize(
    ("saved", "totals"), [(b"><f>X</f><v>16</v>", [16, 11]), (b' t="str"><f>X</f><v/>', [11])]
)
def test_a_formula_is_read_as_its_saved_value_even_if_that_is_empty(saved, totals):
    source = zipfile.ZipFile(BytesIO(sheet_with(B2="=X")))
    with zipfile.ZipFile(file := BytesIO(), "w") as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(rb"><f>X</f><v( ?/|></v)>", saved, source.read(name)))
    assert read(file.getvalue())[0]["totals"] == totals


def test_a_hidden_worksheet_is_never_read():
    rows = [line.split(",") for line in CLEAN.split()]
    book = openpyxl.load_workbook(BytesIO(workbook(rows[:2], rows)))
    book.active, book["Blad1"].sheet_state = 1, "hidden"
    book.save(file := BytesIO())
    assert read(file.getvalue()) == EXPECTED["clean.csv"]
    assert read_file(file.getvalue()).left_out[Reason.HIDDEN_WORKSHEET] == ["Blad1"]


def test_formatting_far_from_the_table_does_not_make_a_workbook_too_big():
    book = openpyxl.load_workbook(BytesIO(workbook([line.split(",") for line in CLEAN.split()])))
    for cell in ("A60000", "XFD2"):
        book.active[cell].number_format = "0.00"
    book.save(file := BytesIO())
    assert read(file.getvalue()) == EXPECTED["clean.csv"]


@pytest.mark.parametrize("name", ["Dagny", "Dag", "Summer"])
def test_a_name_that_resembles_a_heading_is_a_player(name):
    [match] = read(f"{name};Bo;Dato\n25000;30500;2024-03-28\n")
    assert match == {"played_on": "2024-03-28", "sides": [[name], ["Bo"]], "totals": [25000, 30500]}


@pytest.mark.parametrize("high", ["1 485", "1\xa0485", "1.485", '"1,485"'])
@pytest.mark.parametrize("low", ["−260", "-260", "(260)", "'-260"])
def test_totals_are_read_as_they_are_typed(high, low):
    [match] = read(f"Datum;Anna & Bo;Cia OCH Dan\n2024-03-28;{high};{low}\n")
    assert (match["sides"], match["totals"]) == ([["Anna", "Bo"], ["Cia", "Dan"]], [1485, -260])


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (CLEAN.replace("11", "1l"), "Row 2, column C: “1l” is not a whole number."),
        (CLEAN.replace("18", "won"), "Row 5, column D: “won”"),
        (CLEAN.replace("14", "14.5"), "Row 5, column B: “14.5”"),
        (CLEAN.replace("14", "1.45E+01"), "Row 5, column B: “14.5”"),
        (CLEAN.replace("14", "5.000"), "Row 5, column B: “5.000” can be read in two ways."),
        (CLEAN.replace("12-26", "02-30"), "Row 5, column A: “2024-02-30” can’t be read as a date."),
        (CLEAN.replace("2024-12", "2204-12"), "Row 5, column A: Use a date from 1900"),
        (CLEAN.replace("2024-03-09", ""), "Row 2, column A: This match has no date."),
        (dated(r"\3/\2/\1").replace("26/12", "12/26"), "Row 5, column A: This date has day and"),
        (f"{CLEAN},30,45,36\n", "Row 6, column A: This row looks like a sum"),
        (CLEAN.replace("2024-12", ",0,34,18\n2024-12"), "Row 5, column A: This row looks like"),
        (
            with_column("Where", "") + "\n,8,Snitt per parti,15,12",
            "Row 6, column A: This row looks",
        ),
        (re.sub(r"(?m),9?$", ",x", CLEAN), "Row 2, column D: “x”"),
        (re.sub(r"(11|17),", r"\1*,", CLEAN), "Row 2, column C: “11*”"),
        (CLEAN.replace("Bjørn", ""), "column C: This column has totals, but no name"),
        (CLEAN.replace("Cia", '"Cia'), "Row 1: A quotation mark"),
        ("", "No table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "Save it as CSV or xlsx"),
        (workbook([["Date"]])[:-40], "Save it as CSV or xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_cannot_be_read_is_named(content, says):
    assert says in refusal(content)


def test_a_month_can_stand_between_points():
    assert read("Dato;Åsa;Bo\n28.mar.24;16;9")[0]["played_on"] == "2024-03-28"


def test_a_bare_day_count_follows_its_workbooks_epoch():
    book = openpyxl.load_workbook(BytesIO(workbook([["Date", "Åsa", "Bo"], [43917, 16, 9]])))
    book.epoch = MAC_EPOCH
    book.save(file := BytesIO())
    assert read(file.getvalue())[0]["played_on"] == "2024-03-28"


def test_strict_open_xml_is_named():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml"
    original, file = zipfile.ZipFile(BytesIO(workbook([["Date"]]))), BytesIO()
    with zipfile.ZipFile(file, "w") as strict:
        for name in original.namelist():
            strict.writestr(name, original.read(name).replace(*usual))
    assert "Strict Open XML" in refusal(file.getvalue())
