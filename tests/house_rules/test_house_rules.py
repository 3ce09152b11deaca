import json

import pytest

from tests.support.arrivals import arrival
from tests.support.matches import EIGHT_FOUR_INPUTS, document


@pytest.fixture
def new_rules(phone, group):
    return phone.open(f"/g/{group.edit_key}/rules/new/kasino/norwegian")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"target": "0"}, "Use a whole number from 1 to 1,000,000."),
        ({"decks": "3"}, "Use a whole number from 1 to 2."),
        ({"ace_points": ""}, "Type a number."),
        ({"spades_over": "13"}, "The pack has only 13 spades, so nobody would score."),
        ({"count_as_taken": "y", "target": ""}, "Counting cards as they are taken needs a target."),
    ],
)
def test_nonsense_is_refused_beside_its_field(new_rules, typed, message):
    refused = new_rules.press("Save", {"name": "Ours"} | typed)
    assert refused.texts(f".rule:has([name={next(iter(typed))}]) .error") == [message]


def test_what_differs_from_the_preset_stands_out(new_rules):
    listed = new_rules.press("Save", {"name": "Ours", "sweep_points": "0", "building": "y"})
    assert listed.texts(".rule-sets small") == ["Kasino · Norwegian · Sweeps: 0 · Building: Yes"]
    assert listed.follow("Ours").texts(".differs mark") == ["Usually: No", "Usually: 1"]


def test_house_rules_are_the_default_only_while_they_are_ticked(phone, new_rules):
    listed = new_rules.press("Save", {"name": "Short", "target": "11", "is_default": None})
    assert "to 16" in phone.start().text
    listed.follow("Short").press("Save", {"is_default": "y"})
    assert "to 11" in phone.start().text
    listed.follow("Short").press("Save", {"is_default": None})
    assert "to 16" in phone.start().text


def test_deleting_the_default_promotes_no_other(phone, new_rules):
    new_rules.press("Save", {"name": "Short", "target": "11"})
    listed = new_rules.press("Save", {"name": "Long", "target": "50"})
    assert "to 50" in phone.start().text
    assert listed.follow("Long").press("Delete these").texts("mark") == []
    assert "to 16" in phone.start().text


def test_canasta_house_rules_hold_at_any_table(phone, group):
    form = phone.open(f"/g/{group.edit_key}/rules/new/canasta/classic")
    form.press("Save", {"name": "Ours", "target": "3000"})
    assert "to 3,000" in phone.start("A", "B", "C", game="canasta").text


def test_a_match_can_differ_for_one_evening(phone):
    tonight = phone.start(other_rules="y").press("Save", {"sweep_points": "2"})
    assert tonight.press("Save deal", EIGHT_FOUR_INPUTS).totals == [10, 4]
    assert phone.start().press("Save deal", EIGHT_FOUR_INPUTS).totals == [8, 4]


def test_new_rules_rescore_a_match_or_name_the_deal_that_prevents_it(phone):
    match = phone.start().save_points(1, 1).press("Save deal", EIGHT_FOUR_INPUTS)
    rules = match.follow("Menu").follow("Change this match’s rules")
    refused = rules.press("Save", {"spades_over": "6"})
    assert "deal 2 is not possible" in refused.errors[0]
    assert refused.texts(".rules > p small")[0].startswith("Count the spades")
    assert rules.press("Save", {"most_spades_points": "2"}).totals == [10, 5]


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
    listed = phone.open(f"/g/{api.key}/rules").follow("Hytte").press("Save", {"name": "Påske"})
    listed.follow("Påske").press("Delete these")
    assert "Påske" in match.reload().texts("#bar")[0]


def test_a_rematch_is_offered_under_the_same_house_rules_as_they_now_are(phone, api, match):
    listed = save_rules(phone, api, "Byregler", target="9")
    listed.follow("Hytte").press("Save", {"target": "30"})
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
