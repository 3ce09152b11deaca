"""The standings of each day, and the reigns."""

from datetime import date, timedelta
from itertools import groupby
from random import Random

import pytest

from scorepad.api import standings as endpoints
from scorepad.api.replies import History
from scorepad.matches.operations import matches
from scorepad.players.operations.editing import merge_players
from scorepad.players.operations.roster import Roster
from tests.support.api import Api, outcome
from tests.support.matches import points
from tests.support.season import correct, enter, play

FIRST_DAY = date(2025, 1, 1)
WHIST = "game=pad&title=Whist"
FILTERS = ("", "game=kasino", WHIST, "from=2025-01-04", "game=kasino&from=2025-01-03&to=2025-01-07")
RANKINGS = (
    "",
    "rank_by=wins",
    "best_days=2",
    "min_played=3",
    "rank_by=placings&best_days=3&min_played=2",
    "rank_by=points",
    "rank_by=points&best_days=2",
    "rank_by=average",
    "rank_by=average&min_played=2",
    "rank_by=rating",
    "rank_by=rating&min_played=3",
)


def add_a_tangled_past(group, chance):
    """Matches entered out of order, with teams, guests and ties, then corrected and merged."""

    def some(sides, **rest):
        day = FIRST_DAY + timedelta(days=chance.randrange(9))
        names = chance.sample(["Åsa", "Bo", "Cia", "Dan", "Ørjan", "?"], 4)
        seated = sides.format(*names)
        return lambda *deals, **more: play(group, str(day), seated, *deals, **rest, **more)

    for _ in range(5):
        some("{}+{} {}+{}")(final_totals=[chance.randrange(3), chance.randrange(3)])
        some("{} {} {}")(named_winners=[chance.randrange(3)])
        for way in ("highest", "lowest"):  # So the majority changes from day to day.
            whist = some("{} {} {}", game="pad", rules={"title": "Whist", "wins": way})
            whist(final_totals=[chance.randrange(-3, 4) for _ in range(3)])
    correct(some("{} {}")(points(16, 3)), 1, points(3, 16))
    correct(some("{} {}")(points(16, 3)), 1, points(1, 1))
    matches.discard_match(some("{} {}")(points(16, 3)))
    play(group, "2025-01-05", "Bosse Cia", final_totals=[16, 0])
    roster = Roster(group.id)
    merge_players(roster.find("Bosse"), roster.find("Bo"))


def reigns_in(days):
    def leaders(day):
        return {each["name"] for each in day["players"] if each["place"] == 1}

    began = [(names, next(run)["day"]) for names, run in groupby(days, leaders) if names]
    ended = [day for _, day in began[1:]] + [None]
    return [(*reign, to) for reign, to in zip(began, ended, strict=False)]


def assert_each_day_equals_the_standings(api, query):
    history, now = api(f"GET /standings/history?{query}"), api(f"GET /standings?{query}")
    assert outcome(history) == outcome(now), query
    if now.status_code != 200:
        return
    days = history.json["days"]
    for day in days:
        then = api(f"GET /standings?to={day['day']}&{query}").json["players"]
        expected = [{key: row[key] for key in ("name", "place", "value")} for row in then]
        assert day["players"] == expected, (query, day["day"])
    assert [row["value"] for row in days[-1]["players"]] == [
        row["value"] for row in now.json["players"]
    ]
    told = [(set(each["names"]), each["from"], each["to"]) for each in history.json["reigns"]]
    assert told == reigns_in(days), query


@pytest.mark.parametrize(("seed", "is_imported"), [(1, False), (2, True)])
def test_each_day_equals_the_standings_up_to_that_day(app, group, seed, is_imported):
    add_a_tangled_past(group, Random(seed))
    api = Api(app, group.edit_key)
    if is_imported:
        api.key = api("POST /import", api("GET /export").json).json["key"]
    for chosen in FILTERS:
        for ranking in RANKINGS:
            assert_each_day_equals_the_standings(api, f"{chosen}&{ranking}")


@pytest.fixture
def race(api):
    enter(api, "2025-01-01", "Ola Kari", [2, 1])
    enter(api, "2025-02-01", "Ola Kari", [1, 2])
    enter(api, "2025-03-01", "Ola Kari", [1, 2])
    enter(api, "2025-04-01", "Ola Kari", [1, 2])
    return api


def test_a_reign_lasts_while_the_same_names_are_first(race):
    answer = race("GET /standings/history").json
    assert [day["day"][5:] for day in answer["days"]] == ["01-01", "02-01", "03-01", "04-01"]
    assert answer["reigns"] == [
        {"names": ["Ola"], "from": "2025-01-01", "to": "2025-02-01"},
        {"names": ["Kari", "Ola"], "from": "2025-02-01", "to": "2025-03-01"},
        {"names": ["Kari"], "from": "2025-03-01", "to": None},
    ]
    assert answer["next"] is None
    assert History.model_validate(answer).model_dump(mode="json") == answer


@pytest.mark.parametrize("query", ["", f"{WHIST}&rank_by=points&from=2025-01-01"])
def test_the_pages_add_up_to_the_whole(race, monkeypatch, query):
    whole = race(f"GET /standings/history?{query}").json
    monkeypatch.setattr(endpoints, "_DAYS_TO_A_PAGE", 2)
    first = race(f"GET /standings/history?{query}").json
    second = race(f"GET {first['next'].partition('/api/v1')[2]}").json
    assert (len(first["days"]), second["next"]) == (2, None)
    for part in ("days", "reigns"):
        assert first[part] + second[part] == whole[part]


def test_a_group_with_no_matches_has_an_empty_history(api):
    assert api("GET /standings/history").json == {"days": [], "reigns": [], "next": None}


def test_a_rating_counts_every_evening(api):
    reply = api("GET /standings/history?rank_by=rating&best_days=2")
    assert outcome(reply) == (422, "best_days_with_rating")
