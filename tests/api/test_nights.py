from collections import Counter
from datetime import date, timedelta
from functools import partial
from itertools import combinations

import pytest

from scorepad.groups.operations import find_group
from scorepad.players.operations.editing import add_player, merge_players
from scorepad.players.operations.roster import Roster
from tests.support.api import Api, outcome
from tests.support.races import at_once
from tests.support.season import enter

DAY = date(2025, 3, 6)


def people(count):
    return [f"Player {number}" for number in range(count)]


def asked(came, game="canasta", sides=2, team_size=2, day=DAY, **rest):
    names = people(came) if isinstance(came, int) else came
    lineup = {"sides": sides, "team_size": team_size}
    return {"game": game, "players": names, "played_on": str(day)} | lineup | rest


def draw(api, *arguments, **options):
    reply = api("POST /draws", asked(*arguments, **options))
    assert reply.status_code == 201, reply.json
    return reply.json


def teams(drawn):
    return [frozenset(side) for match in drawn["matches"] for side in match["sides"]]


def abandon(api, match):
    reply = api(f"PATCH /matches/{match['id']}", {"ended": "abandoned"}, version=match["version"])
    assert reply.status_code == 200


def discard(api, match):
    assert api(f"DELETE /matches/{match['id']}", version=match["version"]).status_code == 204


def test_everyone_gets_a_seat_or_sits_out_and_each_table_a_key_of_its_own(api):
    drawn = draw(api, 10, rules={"target": 3000})
    seated = [name for team in teams(drawn) for name in team]
    assert sorted(seated + drawn["sitting_out"]) == people(10)
    assert [match["table"] for match in drawn["matches"]] == [1, 2]
    assert len({match["score_url"].split("/")[4] for match in drawn["matches"]}) == 2
    for match in drawn["matches"]:
        assert (match["rules"]["target"], match["played_on"]) == (3000, str(DAY))
        assert api(f"GET /matches/{match['id']}").json == match


def test_sixteen_players_get_ten_evenings_without_a_repeated_partner(api):
    evenings = [draw(api, 16, day=DAY + timedelta(weeks=week)) for week in range(10)]
    assert len({team for evening in evenings for team in teams(evening)}) == 80


def test_only_last_years_matches_of_that_game_count_and_no_deleted_one(api):
    enter(api, DAY - timedelta(days=365), "A+B C+D", [1, 0])
    enter(api, DAY, "A+C B+D", [1, 0])
    for _ in range(2):
        enter(api, DAY - timedelta(days=366), "A+D B+C", [1, 0])
        enter(api, DAY, "A+D B+C", [1, 0], rules={"title": "Bridge"})
        enter(api, DAY, "A+D B+C", [1, 0], game="canasta", rules={})
        discard(api, api(f"GET {enter(api, DAY, 'A+D B+C', [1, 0])}").json)
    drawn = draw(api, list("ABCD"), game="pad", rules={"title": "whist"})
    assert set(teams(drawn)) == {frozenset("AD"), frozenset("BC")}


def test_nobody_sits_out_twice_in_a_day_before_everyone_has_once(api):
    resting = [name for _ in range(5) for name in draw(api, 10)["sitting_out"]]
    assert Counter(resting) == Counter(people(10))


def test_a_newcomer_does_not_sit_out_again_and_again(api):
    days = (DAY + timedelta(weeks=week) for week in range(20))
    for _ in range(10):
        draw(api, 5, day=next(days))
    with_newcomer = [*people(4), "New"]
    resting = [draw(api, with_newcomer, day=next(days))["sitting_out"] for _ in range(4)]
    assert resting[0] == ["New"]
    assert ["New"] not in resting[1:]


def test_who_sat_out_follows_a_merge_but_not_a_round_that_was_deleted(app, api):
    rested = {name for _ in range(4) for name in draw(api, 5)["sitting_out"]}
    with app.app_context():
        group = find_group(api.key)
        for name in rested:
            kept = add_player(group, f"{name} Hansen")
            merge_players(Roster(group.id).find(name), kept)
    for _ in range(4):
        drawn = draw(api, 5)
        assert set(drawn["sitting_out"]) == set(people(5)) - rested
        discard(api, *drawn["matches"])


@pytest.mark.parametrize(
    ("came", "game", "sides", "sizes", "resting"),
    [
        (10, "thirty_one", 4, [4, 3, 3], 0),
        (3, "thirty_one", 4, [3], 0),
        (5, "thirty_one", 4, [4], 1),
        (5, "kasino", 2, [2, 2], 1),
        (5, "pad", 2, [2, 2], 1),
        (5, "canasta", 3, [3], 2),
    ],
)
def test_some_tables_are_one_smaller_where_the_rules_allow(api, came, game, sides, sizes, resting):
    drawn = draw(api, came, game, sides, team_size=1)
    assert [len(match["sides"]) for match in drawn["matches"]] == sizes
    assert len(drawn["sitting_out"]) == resting


def test_nine_at_three_tables_all_meet_once_in_four_rounds(api):
    tables = [match for _ in range(4) for match in draw(api, 9, "kasino", 3, 1)["matches"]]
    met = {frozenset(a + b) for match in tables for a, b in combinations(match["sides"], 2)}
    assert len(met) == 36


def test_a_table_gets_the_lowest_number_that_no_unfinished_match_of_the_day_holds(api):
    first, _, third = draw(api, 12)["matches"]
    abandon(api, first)
    discard(api, third)
    assert [match["table"] for match in draw(api, 12)["matches"]] == [1, 3, 4]
    assert draw(api, 4, day=DAY + timedelta(days=1))["matches"][0]["table"] == 1


def test_a_token_gives_one_draw_however_often_it_comes(app, api):
    def send(came):
        return Api(app, api.key)("POST /draws", asked(came), token="night")

    one, other = at_once(partial(send, 9), partial(send, 9))
    assert {one.status_code, other.status_code} == {200, 201}
    assert one.json == other.json == send(9).json
    assert outcome(send(8)) == (409, "token_reused")
    assert len(api("GET /matches").json["matches"]) == 2


def test_draws_at_the_same_moment_take_account_of_each_other(app, api):
    rounds = at_once(*[partial(draw, Api(app, api.key), 4)] * 3)
    assert len({team for drawn in rounds for team in teams(drawn)}) == 6
    assert {drawn["matches"][0]["table"] for drawn in rounds} == {1, 2, 3}


def test_a_drawn_match_that_is_posted_back_takes_neither_its_table_nor_its_key(api):
    (match,) = draw(api, 4)["matches"]
    copy = api("POST /matches", match).json
    assert copy["table"] is None
    assert copy["score_url"].split("/")[4] != match["score_url"].split("/")[4]


@pytest.mark.parametrize(
    ("body", "code", "advice"),
    [
        (asked(3), "too_few_players", "Add 1 more player,"),
        (asked(0), "too_few_players", "Add 4 more players"),
        (asked(1, "thirty_one", 4, 1), "too_few_players", "needs 3 players"),
        (asked(201), "too_many_players", "at most 200"),
        (asked(["Åsa", "Bo", "Cia", " åsa"]), "seated_twice", "åsa is listed twice"),
        (asked(["Åsa", "Bo", "Cia", " "]), "invalid_name", "Type a name"),
        (asked(8, "thirty_one"), "wrong_sides", "at most 1"),
        (asked(10, "kasino", 5, 1), "wrong_sides", "2 to 4 sides"),
        (asked(8, sides=0), "invalid_value", "sides"),
        (asked(8, preset="ours"), "unknown_preset", "Use one of"),
        (asked(8, rules={"goal": 1}), "unknown_key", "goal"),
    ],
)
def test_an_impossible_draw_says_what_to_change_and_stores_nothing(api, body, code, advice):
    before = api("GET /export").json
    reply = api("POST /draws", body)
    assert outcome(reply) == (422, code)
    assert advice in reply.json["errors"][0]["message"]
    after = api("GET /export").json
    assert (after["players"], after["matches"]) == (before["players"], before["matches"])
