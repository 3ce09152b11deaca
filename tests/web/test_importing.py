"""Importing an old notebook: preview first, then all of it or nothing."""

import pytest

from tests.support.matches import document
from tests.support.samples import SAMPLES

CLEAN = (SAMPLES / "clean.csv").read_bytes()


@pytest.fixture
def preview(api, phone):
    def preview(**typed):
        return phone.open(f"{api.group['url']}data/import").press("Show what", typed)

    return preview


def stored(api):
    matches = api("GET /matches").json["matches"]
    return [(each["played_on"], each["final_totals"]) for each in reversed(matches)]


def test_the_preview_tells_what_was_understood_and_saves_nothing(api, preview):
    api.start(document(sides=[["åsa"], [None]]))
    page = preview(file=(SAMPLES / "nordic-excel.csv").read_bytes(), game="canasta")
    for words in (
        "Canasta: 3 new matches",
        "New players: Bo, Märta and Sören.",
        "Known players: åsa.",
        "Columns left out: Kommentar.",
        "Rows left out: Summa.",
        "åsa & Bo −260 Winner: Märta & Sören 5,030",
    ):
        assert words in page.text
    assert len(stored(api)) == 1
    assert page.press("Import them").texts("#standings b") == ["2", "2", "1", "1"]


def test_the_same_file_again_adds_nothing_but_its_new_rows(api, preview):
    page = preview(file=CLEAN)
    page.press("Import them")
    assert "4 matches were added" in page.press("Import them").text
    longer = preview(pasted=CLEAN.decode().replace(",", "\t") + "2024-03-23\t0\t17\t9")
    assert "4 are in the group already" in longer.text
    longer.press("Import them")
    assert stored(api).count(("2024-03-23", [0, 17, 9])) == 3


def test_a_discarded_match_is_not_imported_again_and_the_preview_says_why(api, preview):
    preview(file=CLEAN).press("Import them")
    latest = api("GET /matches").json["matches"][0]
    api(f"DELETE /matches/{latest['id']}", version=latest["version"])
    again = preview(file=CLEAN)
    assert "0 new matches" in again.text
    assert "Discarded since: 1." in again.text


def test_dates_that_can_be_read_two_ways_are_asked_about(api, preview):
    asked = preview(file=(SAMPLES / "ambiguous-dates.csv").read_bytes())
    assert asked.texts(".choice:has([name=dates])") == ["3 Apr 2024", "4 Mar 2024"]
    asked.press("Show what", {"dates": "mdy"}).press("Import them")
    assert stored(api) == [("2024-03-04", [16, 9]), ("2024-05-06", [12, 17])]


def test_a_change_after_the_preview_is_previewed_before_it_is_saved(api, preview):
    changed = preview(pasted="Date,Anna,Bo,Beers\n2024-03-09,16,9,30").press(
        "Import them", {"role-3": "ignored"}
    )
    assert stored(api) == []
    changed.press("Import them")
    assert stored(api) == [("2024-03-09", [16, 9])]


def test_one_unfit_row_stops_it_all_and_the_cells_come_back_to_be_mended(api, preview):
    page = preview(file=CLEAN + b"2024-12-27,16,,\n")
    assert page.errors == ["Row 6: These rules are for 2 to 4 sides."]
    assert "2024-12-27" in page.inputs("main form")["pasted"]
    assert api("GET /export").json["players"] == []
