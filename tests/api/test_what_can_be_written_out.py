"""Nothing is taken in that would make a group's export or spreadsheet unusable."""

import json

import pytest

from tests.support.api import Api, outcome
from tests.support.matches import document
from tests.support.releases import SECOND_RELEASE
from tests.support.samples import SAMPLES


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
