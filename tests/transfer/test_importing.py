"""Importing an old notebook: preview first, then all of it or nothing."""

import pytest

from tests.support.api import Api
from tests.support.matches import document
from tests.support.samples import ASKED, SAMPLES, bgstats, play, seat, workbook
from tests.support.season import enter

CLEAN = (SAMPLES / "clean.csv").read_bytes()


@pytest.fixture
def preview(api, phone):
    def preview(**typed):
        return phone.open(f"{api.group['url']}data/import").press(
            "Show what", {"game": "kasino"} | typed
        )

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
    asked.press("Continue", {"dates": "mdy"}).press("Import them")
    assert stored(api) == [("2024-03-04", [16, 9]), ("2024-05-06", [12, 17])]


def test_a_change_after_the_preview_is_previewed_before_it_is_saved(api, preview):
    page = preview(pasted="Date,Anna,Bo\n2024-03-09,16,8")
    changed = page.press("Import them", {"pasted": "Date,Anna,Bo\n2024-03-09,16,9"})
    assert stored(api) == []
    changed.press("Import them")
    assert stored(api) == [("2024-03-09", [16, 9])]


def test_one_unfit_row_stops_it_all_and_the_cells_come_back_to_be_mended(api, preview):
    page = preview(file=CLEAN + b"2024-12-27,16,,\n")
    assert page.errors[0].startswith("Row 6: Kasino seats 2–4 sides")
    assert "2024-12-27" in page.inputs("main form")["pasted"]
    assert api("GET /export").json["players"] == []


def roles(page):
    return [option["value"] for option in page.html.select("#roles [selected]")]


def test_the_roles_are_shown_also_when_a_cell_cannot_be_read(preview):
    page = preview(pasted="Date,Anna,Bo,Hours\n2024-03-09,16,9,1.5\n2024-03-10,1O,9,2.5")
    assert page.errors == ["Row 3, column B: “1O” is not a whole number."]
    assert roles(page) == ["date", "player", "player", "ignored"]


def test_chosen_roles_are_remembered_but_an_empty_column_is_guessed_anew(preview):
    first = preview(pasted="Date,Anna,Bo,Beers,Cia\n2024-03-09,16,9,30,")
    first.press("What is in").press("Continue", {"role-3": "ignored"}).press("Import them")
    later = preview(pasted="Date,Anna,Bo,Beers,Cia\n2024-03-10,16,9,30,4")
    assert roles(later.press("What is in")) == ["date", "player", "player", "ignored", "player"]


def test_names_and_a_day_are_asked_for_where_the_sheet_has_none(api, preview):
    asked = preview(file=workbook([[16, 9]], [["Notes"]]))
    assert "The table has no dates" in asked.text
    page = asked.press("Continue", {"day": "2024-03-09", "rows": "matches"})
    page = page.press("What is in").press("Continue", {"name-0": "Anna"})
    assert "Worksheets left out: Blad2." in page.text
    page.press("Import them")
    assert api("GET /matches").json["matches"][0]["sides"] == [["Anna"], [None]]


def test_a_name_typed_beside_another_game_is_asked_about(preview):
    page = preview(file=CLEAN, game="kasino", title="Hearts")
    assert page.errors[0].startswith("Is it Kasino or “Hearts”?")
    page = page.press("Continue", {"game": "pad", "wins": "lowest"})
    assert "The lowest total wins." in page.text
    assert page.texts(".won")[0] == "Winner: Bjørn 11"


def test_a_ready_made_game_can_be_chosen_and_says_who_wins(api, preview):
    preview(pasted="Date,Anna,Bo\n2024-03-09,104,60", game="skyjo").press("Import them as Skyjo")
    page = preview(pasted="Date,Game,Anna,Bo\n2024-03-10,Skyo,101,70\n2024-03-11,Skyjo,100,9")
    misspelt, right = page.html.select("#games select")
    assert right.select_one("[selected]").text == "Skyjo"
    page.press("Continue", {misspelt["name"]: "skyjo"}).press("Import them as Skyjo")
    best = api("GET /standings?game=skyjo").json["players"][0]
    assert (best["name"], best["won"]) == ("Bo", 3)


def test_a_name_with_swapped_letters_is_offered_as_a_twin(preview):
    page = preview(pasted="Date,Name,Score\n2024-03-09,Kari,16\n,Bo,9\n2024-03-10,Kair,16\n,Bo,3")
    assert page.texts("#twins label") == ["Kair is Kari"]


def test_a_likely_twin_is_offered_and_joined_only_if_ticked(api, preview):
    api.start(document(sides=[["Björn"], ["Åse"]]))
    page = preview(pasted="Date,Bjørn,Anna,Anne\n2024-03-09,16,9,3")
    assert page.texts("#twins label") == ["Bjørn is Björn"]
    assert "New players: Bjørn, Anna and Anne." in page.text
    page = page.press("Show what", {"same": page.html.select_one("[name=same]")["value"]})
    page.press("Import them")
    assert api("GET /matches").json["matches"][-1]["sides"][0] == ["Björn"]


def test_of_many_games_the_user_chooses_and_nothing_else_of_the_file_is_kept(api, preview):
    games = ["Kasino", "Gris", *(f"<b>Game {number}</b>" for number in range(10))]
    plays = [play(seat(1, "3", winner=True), seat(2, "1"), gameRefId=n) for n in range(1, 13)]
    page = preview(pasted=bgstats(*plays, games=games))
    assert "Kasino: 1 new match" in page.text
    assert "Matches left out: Gris, <b>Game 0</b>" in page.text
    assert "example.org" not in page.response.text
    page = page.press("Choose which").press("Choose every game")
    assert "Gris: 1. The highest total wins." in page.text
    assert "12 matches were added" in page.press("Import them").text


def test_an_import_is_listed_and_can_be_undone_and_made_afresh(api, phone, preview):
    preview(file=CLEAN).press("Import them")
    listed = phone.open(f"{api.group['url']}data")
    assert listed.texts(".import small")[0].endswith("4 matches")
    assert listed.press("Take it all out").texts(".import") == []
    assert (stored(api), api("GET /export").json["players"]) == ([], [])
    assert "4 new matches" in preview(file=CLEAN).text


def test_another_groups_import_cannot_be_undone(app, api, phone, preview):
    preview(file=CLEAN).press("Import them")
    sent = phone.open(f"{api.group['url']}data").inputs(".import form")
    phone.post(f"{Api.for_new_group(app).group['url']}data/imports/undo", sent)
    assert len(stored(api)) == 4


@pytest.mark.parametrize("language", ["en", "nb", "sv"])
def test_our_own_results_come_back_in(app, api, phone, preview, language):
    source = Api.for_new_group(app)
    enter(source, "2024-03-01", "=A+B/C ?+?", [9, 16], rules={"title": "Golf", "wins": "lowest"})
    enter(source, "2024-03-02", "Bo ?", [16, 16], game="kasino", rules={}, named_winners=[1])
    enter(source, "2024-03-03", "Bo Cia", None, rules={}, named_winners=[])
    enter(source, "2024-03-04", "Bo Cia", None)
    headers = {"Accept-Language": language}
    file = phone.client.get(f"{source.group['url']}data/results.csv", headers=headers).data
    page = preview(file=file)
    if unsaid := page.html.select("select[aria-invalid]"):
        page = page.press("Continue", {each["name"]: "highest" for each in unsaid})
    assert "Nobody has a place in them. In all: 1." in page.text
    page.press("Import them")

    def results(of):
        return [
            (each["game"], each["sides"], each["final_totals"], each["result"]["places"])
            for each in of("GET /matches").json["matches"]
        ]

    assert results(api) == results(source)[1:]
    again = phone.open(f"{source.group['url']}data/import").press("Show what", {"file": file})
    assert "0 new matches" in again.text


OWN_HEADINGS = {
    "en": "Date,Match,Game,Players,Total,Place",
    "nb": "Dato,Parti,Spill,Spillere,Sum,Plass",
    "sv": "Datum,Parti,Spel,Spelare,Summa,Plats",
}


@pytest.mark.parametrize(
    ("language", "name", "game"),
    [
        ("nb", "Trettien", "thirty_one"),
        ("nb", "31", "thirty_one"),
        ("sv", "Trettioett", "thirty_one"),
        ("en", "Five hundred", "five_hundred"),
        ("en", "Rummy 500", "five_hundred"),
    ],
)
def test_our_own_results_come_back_in_under_a_games_old_name_and_its_new(
    api, preview, language, name, game
):
    rows = (f"2024-03-01,1,{name},{side}" for side in ("Åsa,5,1", "Bo,0,2"))
    preview(pasted="\n".join((OWN_HEADINGS[language], *rows)), game="").press("Import them")
    (match,) = api("GET /matches").json["matches"]
    assert (match["game"], match["final_totals"]) == (game, [5, 0])


@pytest.mark.parametrize(
    "headings",
    [
        "Date,Match,Game,Deal,Players,Points,Total,Note",
        "Dato,Parti,Spill,Runde,Spillere,Poeng,Sum,Notat",
        "Datum,Parti,Spel,Giv,Spelare,Poäng,Summa,Anteckning",
    ],
)
def test_our_own_deals_come_back_in_under_the_headings_that_were_released(api, preview, headings):
    deals = ("1,Åsa,8,8,", "1,Bo,3,3,", "2,Åsa,9,17,", "2,Bo,2,5,")
    rows = (f"2024-03-01,1,Kasino,{deal}" for deal in deals)
    preview(pasted="\n".join((headings, *rows)), game="").press("Import them")
    (match,) = api("GET /matches").json["matches"]
    assert (match["game"], match["result"]["totals"]) == ("kasino", [17, 5])


def test_the_31_of_a_date_in_a_title_row_is_not_taken_for_the_game(preview):
    page = preview(pasted="Canasta til 31. mars\n\nDato,Åsa,Bo\n2024-03-30,5030,-260", game="")
    assert "Canasta: 1 new match" in page.press("Continue").text


def test_the_game_in_a_title_row_is_offered_and_can_be_changed(preview):
    page = preview(file=(SAMPLES / "nordic-excel.csv").read_bytes(), game="").press("Continue")
    assert "Canasta: 3 new matches" in page.text
    assert "Rows left out: Canasta på landet." in page.text
    assert (
        "Kasino: 3 new matches"
        in page.press("Which game").press("Continue", {"game": "kasino"}).text
    )


def test_places_are_asked_about(api, preview):
    asked = preview(pasted="Date,Anna,Bo,Cia\n2024-03-09,1,2,3\n2024-03-10,3,1,2")
    asked.press("Continue", {"figures": "places"}).press("Import them")
    assert stored(api) == [("2024-03-09", None), ("2024-03-10", None)]


def described(page, options):
    """Gives the command's options as answers, on the page's two questions about the sheet."""
    pairs = list(zip(options, [*options[1:], ""], strict=False))
    inputs = {"--header": "header", "--rows": "rows", "--date": "day"}
    if not page.html.select("[name=turn]"):
        page = page.press("Where are the headings")
    page = page.press("Continue", {inputs[key]: value for key, value in pairs if key in inputs})
    if not page.html.select("#roles"):
        page = page.press("What is in")
    labels = [
        (each.text.strip().partition(" "), each["for"]) for each in page.html.select("#roles label")
    ]
    selects = {words[0]: name for words, name in labels} | {
        words[2]: name for words, name in labels
    }
    roles = [value.split("=") for key, value in pairs if key == "--role"]
    roles += [(value, "ignored") for key, value in pairs if key == "--skip"]
    page = page.press("Continue", {selects[heading]: role for heading, role in roles})
    deals = dict(pairs).get("--deals")
    return page.press("Continue", {"deals": deals}) if deals else page


@pytest.mark.parametrize("name", ASKED)
def test_a_described_sheet_gives_its_wins_and_is_remembered(api, preview, name):
    file, options = (SAMPLES / "asked" / name).read_bytes(), ASKED[name]["options"]
    page = preview(file=file, game="pad", title="Whist", wins="highest")
    described(page, options).press("Import them as Whist")
    standings = api("GET /standings?game=pad&title=Whist").json["players"]
    assert {each["name"]: each["won"] for each in standings if each["won"]} == ASKED[name]["wins"]
    again = preview(file=file, game="")
    if "--date" in options:
        again = again.press("Continue", {"day": "2024-06-01"})
    assert "0 new matches" in again.text


def test_the_game_and_who_wins_are_asked_for_and_one_tap_then_imports(api, preview):
    page = preview(file=CLEAN, game="")
    assert "don’t say which game" in page.text
    page = page.press("Continue", {"title": "Gris"})
    assert "highest or the lowest" in page.text
    page = page.press("Continue", {"wins": "lowest"})
    assert page.texts("#wins") == ["4 matches. Åsa won 3, Bjørn 1."]
    assert "4 matches were added" in page.press("Import them").text
    assert "already under Gris: 4" in preview(file=CLEAN).text


def test_an_import_that_read_the_sheet_in_another_way_can_be_undone_first(api, preview):
    sheet = "Date,Anna,Bo\n2024-03-09,16,9\n2024-03-09,3,8"
    preview(pasted=sheet).press("Import them")
    page = preview(pasted=sheet).press("Where are").press("Continue", {"rows": "deals"})
    page = page.press("Continue", {"deals": "points"})
    assert "seems to be this sheet" in page.text
    page = page.press("Take it all out")
    assert (stored(api), "seems to be" in page.text) == ([], False)
    assert "1 match was added" in page.press("Import them").text


def test_odd_winners_can_be_kept_and_many_columns_left_out_at_once(preview):
    rows = "2024-03-09,Al,Bo,16,9,Al,1,2\n2024-03-10,Al,Bo,16,9,Bo,1,2"
    page = preview(pasted=f"Date,P1,P2,S1,S2,Winner,Al,Bo\n{rows}").press("Leave out those")
    assert "disagree with the totals" in page.text
    assert page.press("Continue").texts("#wins") == ["2 matches. Al won 1, Bo 1."]
