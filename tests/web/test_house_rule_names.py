"""A match remembers which house rules it began with."""

import json

import pytest

from tests.support.arrivals import arrival
from tests.support.matches import document


def save_rules(phone, api, name, **values):
    form = phone.open(f"/g/{api.key}/rules/new/kasino/norwegian")
    return form.press("Save", {"name": name, "is_default": "y", **values})


@pytest.fixture
def match(phone, api):
    save_rules(phone, api, "Hytteregler", target="9")
    form = phone.open(f"/g/{api.key}/matches/new?game=kasino")
    return form.press("Start the match", {"table": "2x1", "seat-0": "Kari", "seat-1": "Ola"})


def test_a_match_and_its_rematch_are_headed_by_their_house_rules(match):
    rematch = match.save_points(9, 2).press("Rematch")
    for page in (match, rematch, match.phone.open(f"{match.url}/rules")):
        assert "Hytteregler" in page.text
        assert "Norwegian" not in page.text


def test_the_name_follows_a_rename_and_outlives_the_rules(phone, api, match):
    listed = (
        phone.open(f"/g/{api.key}/rules").follow("Change Hytte").press("Save", {"name": "Påske"})
    )
    listed.follow("Change Påske").press("Delete these")
    assert "Påske" in match.reload().texts("#bar")[0]


def test_a_rematch_is_offered_under_the_same_house_rules_as_they_now_are(phone, api, match):
    listed = save_rules(phone, api, "Byregler", target="9")
    listed.follow("Change Hytte").press("Save", {"target": "30"})
    rematch = match.save_points(9, 2).press("Rematch under “Hytteregler”")
    assert "Hytteregler · Deal 1 · to 30" in rematch.texts("#bar")[0]


def test_a_program_gets_the_default_house_rules_by_name_unless_it_gives_its_own(api, match):
    assert api("POST /matches", document()).json["house_rules"] == "Hytteregler"
    assert api("POST /matches", document(preset="norwegian")).json["house_rules"] is None
    night = {"game": "kasino", "players": ["Kari", "Ola"], "sides": 2, "team_size": 1}
    assert api("POST /draws", night).json["matches"][0]["house_rules"] == "Hytteregler"


def test_a_match_that_was_begun_with_no_connection_keeps_the_name(phone, api, match):
    begun = arrival(document=json.dumps(document(house_rules="Hytteregler")))
    csrf = match.inputs()["csrf_token"]
    page = phone.post(f"/g/{api.key}/on-this-phone", begun | {"csrf_token": csrf})
    assert page.texts(".status")[0].startswith("Hytteregler")
