"""Which matches count as one game, in standings, seasons, imports and exports."""

import pytest

from tests.support.api import Api

# Each winner plays one match, so a table's winners tell which matches it counts.
MATCHES = {
    "Ready": {"preset": "gurka"},
    "Norsk": {"rules": {"title": " agurk", "wins": "lowest"}},
    "Svensk": {"rules": {"title": "Gurka", "wins": "lowest"}},
    "Backwards": {"rules": {"title": "Gurka"}},
    "Searched": {"rules": {"title": "Kurkku", "wins": "lowest"}},
    "Renamed": {"preset": "gurka", "rules": {"title": "Gris"}},
    "Plain": {"preset": "standard"},
    "Other": {"preset": "skyjo"},
}
CHOSEN = [
    ({"game": "gurka"}, {"Ready", "Norsk", "Svensk"}),
    ({"game": "skyjo"}, {"Other"}),
    ({"game": "pad", "title": "Gurka"}, {"Ready", "Svensk", "Backwards"}),
    ({"game": "pad", "title": "Kurkku"}, {"Searched"}),
    ({"game": "pad", "title": "Gris"}, {"Renamed"}),
    ({"game": "pad", "title": ""}, {"Plain"}),
    ({"game": "pad"}, set(MATCHES)),
]


@pytest.fixture
def club(api):
    for name, match in MATCHES.items():
        won = {"sides": [[name], [None]], "final_totals": [5, 9], "named_winners": [0]}
        assert api("POST /matches", {"game": "pad", **match, **won}).status_code == 201
    return api


def names(table):
    return {row["name"] for row in table["players"]}


def test_standings_and_seasons_choose_the_same_matches_also_after_a_restore(app, club):
    for choice, expected in CHOSEN:
        query = "&".join(f"{key}={value}" for key, value in choice.items())
        if choice.get("title") != "":  # An empty parameter is no filter.
            assert names(club(f"GET /standings?{query}").json) == expected, choice
        assert names(club("POST /seasons", {"name": "Cup", **choice}).json) == expected, choice
    restored = Api(app)
    restored.key = restored("POST /import", club("GET /export").json).json["key"]
    for api in (club, restored):
        assert [*map(names, api("GET /seasons").json["seasons"])] == [each for _, each in CHOSEN]


def test_a_ready_made_game_is_listed_once_in_the_readers_language(phone, club):
    page = phone.open(f"/g/{club.key}/standings", headers={"Accept-Language": "nb"})
    games = page.texts(".filters a[href*='game=']")
    assert games[:4] == ["Agurk", "Gurka", "Kurkku", "Gris"]
    player = club("GET /standings?game=gurka").json["players"][0]["id"]
    for path in ("standings", "records", "history", f"players/{player}"):
        assert "Cucumber" in phone.open(f"/g/{club.key}/{path}?game=gurka").text


def test_a_ready_made_game_is_ranked_by_its_totals_with_no_title(club):
    assert names(club("GET /standings?game=skyjo&rank_by=average").json) == {"Other"}
    refused = club("POST /seasons", {"name": "Cup", "game": "golf", "rank_by": "points"})
    assert refused.json["errors"][0]["code"] == "lowest_wins"


def test_a_files_skyjo_is_won_by_the_lowest_and_adds_nothing_twice(phone, api):
    played = {"sides": [["Kari"], ["Ola"]], "final_totals": [30, 12], "played_on": "2024-03-02"}
    api("POST /matches", {"game": "pad", "preset": "gurka", **played})
    sheet = "Date;Game;Kari;Ola\n2024-03-01;Skyjo;104;61\n2024-03-02;Agurk;30;12"

    def preview():
        return phone.open(f"/g/{api.key}/data/import").press("Show what", {"pasted": sheet})

    assert "1 match was added" in preview().press("Import them").text
    first = api("GET /standings?game=skyjo").json["players"][0]
    assert (first["name"], first["won"]) == ("Ola", 1)
    assert "2 are in the group already" in preview().text
