from datetime import UTC, datetime

import pytest

from scorepad.seasons.operations import MAX_SEASONS
from tests.support.api import Api, outcome
from tests.support.races import at_once
from tests.support.season import enter

EASTER = {"name": "Easter", "from": "2025-04-12", "to": "2025-04-21"}


def save(api, **changes):
    reply = api("POST /seasons", EASTER | changes)
    assert reply.status_code == 201, reply.json
    return f"/seasons/{reply.json['id']}"


def test_a_season_made_afterwards_holds_the_matches_of_its_days(api):
    for day, sides in (("11", "Bo Ola"), ("12", "Kari Ola"), ("21", "Kari Bo"), ("22", "Bo Ola")):
        enter(api, f"2025-04-{day}", sides, [2, 1])
    season = api(f"GET {save(api)}").json
    assert api("GET /seasons").json == {"seasons": [season]}
    standings = api("GET /standings?from=2025-04-12&to=2025-04-21&rank_by=wins").json
    unset = dict.fromkeys(("game", "title", "best_days", "min_played"))
    derived = {"id": season["id"], "rank_by": "wins", "finished": True, "champions": ["Kari"]}
    assert season == EASTER | unset | derived | standings
    assert api("POST /seasons", season).status_code == 201


def test_overlapping_seasons_each_keep_to_their_own_game(api):
    enter(api, "2025-04-12", "Kari Ola", [2, 1])
    enter(api, "2025-04-12", "Ola Kari", [16, 1], game="kasino", rules={})
    save(api, game="pad", title=" WHIST")
    save(api, game="kasino", title="")
    save(api, **{"from": None})
    champions = [each["champions"] for each in api("GET /seasons").json["seasons"]]
    assert champions == [["Kari"], ["Ola"], ["Kari", "Ola"]]


def test_nobody_is_champion_until_the_last_day_has_passed(api):
    enter(api, "2025-04-12", "Kari Ola", [2, 1])
    for last_day in (None, str(datetime.now(UTC).date())):
        season = api(f"GET {save(api, to=last_day)}").json
        assert (season["finished"], season["champions"]) == (False, [])


def test_too_few_matches_make_no_champion(api):
    enter(api, "2025-04-12", "Kari Ola", [2, 1])
    assert api(f"GET {save(api, min_played=2)}").json["champions"] == []


def test_the_title_follows_a_deleted_match(api):
    enter(api, "2025-04-12", "Kari Ola", [5, 1])
    big_win = enter(api, "2025-04-13", "Kari Ola", [1, 9])
    season = save(api, game="pad", title="Whist", rank_by="points")
    assert api(f"GET {season}").json["champions"] == ["Ola"]
    api(f"DELETE {big_win}", version=1)
    assert api(f"GET {season}").json["champions"] == ["Kari"]


def test_points_give_way_to_averages_if_the_lowest_turns_out_to_win(api):
    season = save(api, game="pad", title="Golf", rank_by="points")
    enter(api, "2025-04-12", "Kari Ola", [5, 1], rules={"title": "Golf", "wins": "lowest"})
    assert api(f"GET {season}").json["champions"] == ["Ola"]


def test_a_change_touches_only_what_is_sent_and_a_refused_one_nothing(api):
    season = save(api, best_days=3)
    changed = api(f"PATCH {season}", {"name": "Påske", "to": None}).json
    assert [changed[key] for key in ("name", "from", "to", "best_days")] == [
        "Påske",
        "2025-04-12",
        None,
        3,
    ]
    refused = api(f"PATCH {season}", {"name": "Other", "game": "kasino", "rank_by": "average"})
    assert outcome(refused) == (422, "best_days_with_average")
    assert api(f"GET {season}").json == changed


def test_deleting_a_season_leaves_its_matches(api):
    match, season = enter(api, "2025-04-12", "Kari Ola", [2, 1]), save(api)
    assert api(f"DELETE {season}").status_code == 204
    assert [api(f"GET {path}").status_code for path in (season, match)] == [404, 200]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"name": " "}, "invalid_name"),
        ({"to": "2025-04-11"}, "ends_before_it_begins"),
        ({"from": 20250412}, "invalid_value"),
        ({"game": "snap"}, "unknown_game"),
        ({"game": ""}, "unknown_game"),
        ({"game": "kasino", "title": "Whist"}, "game_has_no_titles"),
        ({"title": "a\x00"}, "invalid_value"),
        ({"rank_by": "points"}, "needs_one_game"),
        ({"game": "krypkasino", "rank_by": "points"}, "lowest_wins"),
        ({"best_days": True}, "invalid_value"),
        ({"min_played": 2**31}, "invalid_value"),
        ({"colour": "red"}, "unknown_key"),
    ],
)
def test_an_impossible_season_is_refused(api, changes, code):
    assert outcome(api("POST /seasons", EASTER | changes)) == (422, code)
    assert api("GET /seasons").json == {"seasons": []}


def test_the_same_token_makes_one_season(api):
    def post():
        return api("POST /seasons", EASTER, token="a1").status_code

    assert sorted(at_once(post, post)) == [200, 201]
    assert outcome(api("POST /seasons", {"name": "Other"}, token="a1")) == (409, "token_reused")


def test_a_group_holds_only_so_many_seasons(api):
    for _ in range(MAX_SEASONS):
        save(api)
    assert outcome(api("POST /seasons", EASTER)) == (422, "too_many_seasons")


@pytest.mark.parametrize("method", ["GET", "PATCH", "DELETE"])
def test_a_season_is_its_groups_alone_and_only_the_edit_key_changes_it(app, api, method):
    season, match = save(api), enter(api, "2025-04-12", "Kari Ola", [2, 1])
    before = api(f"GET {season}").json
    table_key = api(f"GET {match}").json["score_url"].split("/g/")[1].split("/")[0]
    askers = (Api.for_new_group(app), Api(app, table_key), Api(app, api.group["view_key"]))
    statuses = [each(f"{method} {season}", {"name": "Ours"}).status_code for each in askers]
    assert statuses == [404, 403, 200 if method == "GET" else 403]
    assert api(f"GET {season}").json == before


def test_a_restored_group_has_its_seasons(app, api):
    enter(api, "2025-04-12", "Kari Ola", [2, 1])
    save(api, game="pad", title="Whist", rank_by="points", best_days=8, min_played=1)
    restored = Api(app, api("POST /import", api("GET /export").json).json["key"])
    [ours], [theirs] = (each("GET /seasons").json["seasons"] for each in (api, restored))
    its_own = {"id": None, "players": None}
    assert (ours | its_own, theirs["champions"]) == (theirs | its_own, ["Kari"])
