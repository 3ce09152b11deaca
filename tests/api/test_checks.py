"""Which keys the API accepts, and the order in which a request is checked."""

import json

import pytest

from scorepad.api.routing import OPERATIONS, Key
from tests.support.api import Api, outcome
from tests.support.matches import deal, document, points
from tests.support.releases import SECOND_RELEASE
from tests.support.samples import SAMPLES


def requests(match, wanted, number=1):
    for operation, _ in OPERATIONS:
        if wanted(operation):
            path = operation.path.replace("/matches/<id>", match).partition("<")
            yield f"{operation.method} {path[0]}{number if path[1] else ''}"


@pytest.mark.parametrize("key", [None, "0" * 32, "å ø"])
def test_without_a_groups_key_only_the_open_operations_answer(app, api, key):
    closed = list(requests(api.start(document()), lambda each: each.key is not Key.NONE))
    assert len(closed) > 10
    assert {outcome(Api(app, key)(request)) for request in closed} == {(401, "wrong_key")}


def test_the_view_key_reads_but_neither_writes_nor_exports(app, api):
    match, watcher = api.start(document()), Api(app, api.group["view_key"])
    season = api("POST /seasons", {"name": "Easter"}).json["id"]
    writes = [*requests(match, lambda each: each.method != "GET" and each.key is not Key.NONE)]
    assert {outcome(watcher(each)) for each in [*writes, "GET /export"]} == {(403, "view_only")}
    for request in requests(match, lambda each: each.key is Key.VIEW, season):
        assert watcher(request).status_code == 200
        assert api.key not in watcher(request).text


def test_another_groups_match_is_not_found_whatever_is_sent(app, api):
    theirs = Api.for_new_group(app).start(document(points(1, 2)))
    asked = requests(theirs, lambda each: "<id>" in each.path)
    assert {outcome(api(request, data="{")) for request in asked} == {(404, "not_found")}


def test_size_comes_before_syntax_and_legality_before_conflicts(api):
    first = f"PUT {api.start(document(points(1, 2)))}/deals/1"
    assert outcome(api(first, data="{" * 1_100_000, version=99)) == (413, "too_large")
    assert outcome(api(first, data="{", version=99)) == (400, "not_json")
    assert outcome(api(first, deal({"aces": 3}, {"aces": 3}), version=99))[0] == 422
    assert outcome(api(first, points(2, 2), version=99)) == (412, "stale_version")


def test_a_failure_says_where_it_is_in_the_callers_language(api):
    match = document(points(1, 2), deal({}, {"sweeps": -1}))
    assert api("POST /score", match, headers={"Accept-Language": "sv"}).json["errors"] == [
        {
            "code": "invalid_value",
            "message": "sweeps: Använd ett heltal från 0 till 1\xa0000\xa0000.",
            "deal": 2,
            "side": 1,
            "field": "sweeps",
        }
    ]


def test_an_unknown_address_or_method_is_json_too(api):
    assert outcome(api("GET /nothing")) == (404, "not_found")
    assert outcome(api(f"DELETE /matches/a/deals/{'9' * 5000}")) == (404, "not_found")
    assert outcome(api("DELETE /games")) == (405, "wrong_method")


@pytest.mark.parametrize(
    "query", ["game=snap", "from=yesterday", "to=2024-02-30", "from=1700000000", "title=%00"]
)
def test_a_wrong_filter_is_refused_by_name(api, query):
    reply = api(f"GET /standings?{query}")
    assert (reply.status_code, reply.json["errors"][0]["field"]) == (422, query.split("=")[0])


@pytest.mark.parametrize("day", ["0001-01-01", "1899-12-31", "9999-12-31"])
def test_a_day_on_which_nobody_can_have_played_is_refused(api, day):
    match, dated = api.start(document()), {"played_on": day}
    draw = {"game": "kasino", "players": ["Kari", "Ola"], "sides": 2, "team_size": 1}
    for reply in (
        api("POST /matches", document() | dated),
        api(f"PATCH {match}", dated, version=1),
        api("POST /draws", draw | dated),
    ):
        assert outcome(reply) == (422, "invalid_value")
        assert reply.json["errors"][0]["field"] == "played_on"


@pytest.mark.parametrize("value", ["a\ud800", float("nan"), float("inf")], ids=ascii)
def test_an_export_with_a_value_that_json_cannot_hold_is_refused(app, value):
    export = SECOND_RELEASE.read("export.json")
    export["imports"][0]["choices"]["odd"] = value
    assert outcome(Api(app)("POST /import", data=json.dumps(export))) == (400, "not_json")


def test_half_a_character_in_another_apps_file_is_pointed_out(api, phone):
    plays = json.loads((SAMPLES / "bgstats.json").read_bytes())
    plays["players"][0]["name"] = "Runa\ud800"
    page = phone.open(f"/g/{api.key}/data/import")
    [error] = page.press("Show what", {"file": json.dumps(plays).encode()}).errors
    assert "half of a character" in error
    assert "Runa”" in error
