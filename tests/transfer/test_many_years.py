"""A club's many years: a worksheet or a block of rows for each, and players who come and go."""

from datetime import date
from io import BytesIO

import openpyxl
import pytest

from scorepad.transfer.operations.old_results import Reason
from tests.support.samples import history_in, refusal, told, workbook

FIRST = [["Date", "Anna", "Bo"], [date(2018, 3, 9), 16, 9], ["Sum", 16, 9]]
SECOND = [["Our second year"], [], ["Dato", "Cia", "anna"], [date(2019, 3, 9), 17, 4]]
THIRD = [["Date", "Bo", "Cia"], [date(2020, 3, 9), 5, 18]]
BOTH = ["Anna 16, Bo 9", "Anna 4, Cia 17"]


def named(worksheets):
    book = openpyxl.load_workbook(BytesIO(workbook(*worksheets.values())))
    for sheet, name in zip(book, worksheets, strict=True):
        sheet.title = name
    book.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "names", [("2018", "2019"), ("Kasino 17-18", "Kasino 18-19"), ("Høst 2018", "Våren 2019")]
)
def test_worksheets_named_by_year_are_one_table(names):
    file = named({"Champions": [["Year", "Who"]], names[0]: FIRST, names[1]: SECOND})
    assert told(file) == BOTH
    assert history_in(file).left_out[Reason.WORKSHEET] == ["Champions"]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Canasta 2019", SECOND),
        ("Kasino spring 2018", FIRST),
        ("Kasino 2019", [["Date", "Name", "Score"], [date(2019, 3, 9), "Anna", 4]]),
    ],
)
def test_another_game_an_extract_or_another_layout_is_left_out_and_named(name, rows):
    file = named({"Kasino 2018": FIRST, name: rows})
    assert told(file) == BOTH[:1]
    assert history_in(file).left_out[Reason.WORKSHEET] == [name]


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("Our Kasino club", "Canasta", 1),
        ("Our Kasino club", "Skyjo cup", 1),
        ("Our Kasino club", "Grandma’s game", 1),
        ("", "Canasta", 1),
        ("Our Kasino club", "Casino cup", 2),
        ("Tuesday club 2018", "Tuesday club 2019", 2),
    ],
)
def test_a_year_whose_title_is_about_something_else_is_left_out(first, second, joined):
    file = named({"2018": [[first], *FIRST], "2019": [[second], *SECOND[1:]]})
    assert told(file) == BOTH[:joined]


def test_a_number_after_the_year_may_be_a_game_and_is_no_season():
    assert told(named({"2020 21": FIRST, "2020 31": SECOND})) == BOTH[:1]


@pytest.mark.parametrize("name", ["2016-2019", "2016-19"])
def test_a_worksheet_named_for_many_years_is_a_summary(name):
    totals = [FIRST[0], [date(2018, 12, 31), 310, 220]]
    file = named({"2018": FIRST, "2018-2019": SECOND, name: totals})
    assert told(file) == BOTH
    assert history_in(file).left_out[Reason.WORKSHEET] == [name]


def test_a_date_above_the_headings_does_not_make_a_year_an_extract():
    stamp = ["Updated", date(2020, 1, 2)]
    file = named({"2018": FIRST, "2019": [stamp, *SECOND], "2020": [stamp, *THIRD]})
    assert told(file) == [*BOTH, "Bo 5, Cia 18"]


def test_a_refusal_names_the_cell_as_its_own_worksheet_shows_it():
    file = named({"2018": FIRST, "2019": [*SECOND, [date(2019, 3, 10), "1O", 4]]})
    assert refusal(file).startswith("Row 5 (2019), column B: “1O”")


def test_a_date_is_not_carried_into_the_next_worksheet():
    file = named({"2018": FIRST, "2019": [SECOND[2], [None, 3, 16], SECOND[3]]})
    assert refusal(file) == "Row 2 (2019), column A: This match has no date."


def test_new_headings_further_down_name_the_columns_below_them():
    sheet = "{}\nDate,Anna,Bo\n2018-03-09,16,9\n\n{}\nDate,Cia,Anna\n2019-03-09,17,4"
    assert told(sheet.format("Season 2018", "Season 2019")) == BOTH
    assert told(sheet.format("", "")) == BOTH
    assert "“Cia” is not a whole number" in refusal(sheet.format("Kasino", "Canasta"))


def test_every_year_comes_in_through_the_pages_and_only_once(api, phone):
    def preview():
        page = phone.open(f"{api.group['url']}data/import")
        file = named({"2018": FIRST, "2019": SECOND})
        return page.press("Show what", {"game": "kasino", "file": file})

    assert "2 matches were added" in preview().press("Import them").text
    assert "2 are in the group already" in preview().text


def test_a_worksheet_that_is_left_out_is_named_before_the_summary(api, phone):
    page = phone.open(f"{api.group['url']}data/import")
    file = named({"Sheet1": FIRST, "2019": SECOND})
    text = page.press("Show what", {"game": "kasino", "file": file}).text
    assert text.index("Worksheets left out: 2019.") < text.index("1 new match")


@pytest.mark.parametrize("figures", [(47, 62, 58, 91), (5, 10, 15, 20)])
def test_figures_unlike_the_players_are_asked_about_under_any_heading(figures):
    rows = (f"2024-03-1{n},{16 - 3 * n},{7 + 4 * n},{figure}" for n, figure in enumerate(figures))
    assert "column D (Dauer)" in refusal("\n".join(["Datum,Anna,Bo,Dauer", *rows]))


def test_a_guest_who_plays_only_a_game_of_round_figures_is_not_asked_about():
    kasino = [f"2024-02-1{n},Kasino,{16 - 3 * n},{7 + 4 * n}," for n in range(4)]
    canasta = [f"2024-03-1{n},Canasta,{5005 - 900 * n},2210,{3100 + 735 * n}" for n in range(4)]
    assert len(told("\n".join(["Date,Game,Anna,Bo,Cia", *kasino, *canasta]))) == 8
