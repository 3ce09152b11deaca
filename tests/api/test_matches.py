import gzip
import json

from tests.support.api import outcome
from tests.support.matches import EIGHT_FOUR, document, points


def test_a_stored_match_can_be_posted_back_as_it_came(api, phone):
    stored = api(f"GET {api.start(document(EIGHT_FOUR, played_on='2024-03-09'))}").json
    assert api("POST /score", stored).json == stored["result"]
    copy = api("POST /matches", stored).json
    assert copy["id"] != stored["id"]
    assert copy | {key: stored[key] for key in ("id", "url", "score_url")} == stored
    assert phone.open(stored["url"]).totals == [8, 4]


def test_case_spacing_and_composition_make_no_new_player(api):
    first = api("POST /matches", document(sides=[["Åsa Berg"], [None]])).json
    second = api("POST /matches", document(sides=[[" a\u030asa  BERG"], [None]])).json
    assert second["player_ids"] == first["player_ids"]
    assert second["sides"] == [["Åsa Berg"], [None]]


def test_an_illegal_match_leaves_no_players_behind(api):
    assert outcome(api("POST /matches", document(played_on="soon")))[0] == 422
    assert api("GET /export").json["players"] == []


def test_the_house_rules_apply_unless_a_preset_or_rules_are_given(api, phone):
    rules = phone.open(f"{api.group['url']}rules/new/kasino/swedish")
    rules.press("Save", {"name": "Ours", "target": "21"})
    usual = api("POST /matches", document()).json
    assert (usual["preset"], usual["rules"]["target"]) == ("swedish", 21)
    own = api("POST /matches", document(rules={})).json
    assert (own["preset"], own["rules"]["target"]) == ("norwegian", 16)


def test_a_match_with_a_token_is_made_once(api):
    first, again = (api("POST /matches", document(), token="a") for _ in range(2))
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    other = api("POST /matches", document(game="mulle"), token="a")
    assert (outcome(other), other.json["match"]) == ((409, "token_reused"), first.json)


def test_the_etag_holds_until_anything_changes_a_players_name_included(api, phone):
    match = api.start(document())
    etag = api(f"GET {match}").headers["ETag"]
    assert outcome(api(f"GET {match}", headers={"If-None-Match": '"1"'})) == 304
    unchanged = {"If-None-Match": etag, "Accept-Encoding": "gzip"}
    reply = api(f"GET {match}", headers=unchanged)
    assert (reply.status_code, reply.headers["ETag"]) == (304, etag)
    [[kari], _] = api(f"GET {match}").json["player_ids"]
    phone.open(f"{api.group['url']}players/{kari}/edit").press("Save", {"name": "Karin"})
    reply = api(f"GET {match}", headers=unchanged)
    sides = json.loads(gzip.decompress(reply.data))["sides"]
    assert (reply.headers["ETag"][:3], sides[0]) == ('"2-', ["Karin"])


def test_amending_rescores_ends_reopens_and_dates(api):
    amend = f"PATCH {api.start(document(points(12, 3)))}"
    assert outcome(api(amend, {"ended": "counted"})) == (428, "version_needed")
    assert outcome(api(amend, {"deals": []}, version=1)) == (422, "unknown_key")
    assert api(amend, {"ended": "abandoned"}, version=1).json["result"]["finished"]
    assert outcome(api(amend, {"ended": None}, version=1)) == (412, "stale_version")
    assert not api(amend, {"ended": None}, version=2).json["result"]["finished"]
    last = api(amend, {"rules": {"target": 11}, "played_on": "2020-01-02"}, version=3).json
    assert (last["result"]["winners"], last["played_on"]) == ([0], "2020-01-02")


def test_a_discarded_match_is_gone_from_the_api(api):
    match = api.start(document(points(16, 3)))
    assert outcome(api(f"DELETE {match}")) == (428, "version_needed")
    assert outcome(api(f"DELETE {match}", version=1)) == 204
    assert outcome(api(f"GET {match}")) == (404, "not_found")
    assert api("GET /standings").json == {"players": []}


def test_the_list_is_newest_first_and_a_new_match_does_not_shift_its_pages(api):
    made = [api.start(document(played_on=f"2024-01-{day // 2 + 1:02}")) for day in range(52)]
    first = api("GET /matches").json
    api.start(document())
    second = api(f"GET {first['next'].partition('/api/v1')[2]}").json
    listed = [f"/matches/{each['id']}" for each in first["matches"] + second["matches"]]
    assert (listed, second["next"]) == (made[::-1], None)


def test_standings_count_each_winner_of_finished_matches_in_the_period(api):
    teams = [["Kari", "Ola"], ["Åsa", "Bo"]]
    api.start(document(points(16, 3), sides=teams, played_on="2024-01-01"))
    api.start(document(points(3, 16), played_on="2024-06-01"))
    api.start(document(points(3, 4), played_on="2024-06-01"))

    def table(query):
        players = api(f"GET /standings?{query}").json["players"]
        return [(each["name"], each["won"], each["played"]) for each in players]

    assert table("") == [("Ola", 2, 2), ("Kari", 1, 2), ("Åsa", 0, 1), ("Bo", 0, 1)]
    assert table("game=kasino&title=&from=2024-06-01&to=") == [("Ola", 1, 1), ("Kari", 0, 1)]
    assert table("game=canasta") == table("to=2023-12-31") == []
